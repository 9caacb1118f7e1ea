"""How many people play, and their names one after another."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.match.seats import LONGEST_NAME, Seat
from game.storage.profiles import Profiles
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _, ngettext
from game.ui.menus.phrases import aloud
from game.ui.navigator import Navigator


def choose_count(
    canvas: Canvas, form: Form, row: Box, counts: Sequence[int], chosen: int, choose: Callable[[int], object]
) -> None:
    for count, box in zip(counts, row.columns(len(counts), GAP_S), strict=True):
        words = ngettext("{count} person", "{count} people", count).format(count=count)
        kind, says = Kind.PRIMARY if count == chosen else Kind.PLAIN, aloud(words, chosen=count == chosen)
        face = form.button(f"people.{count}", box, "", partial(choose, count), kind=kind, says=says)
        canvas.text(str(count), face, Style(Type.LARGE, font="title"))


def call_roll(
    navigator: Navigator, profiles: Profiles, seats: Sequence[Seat], seat: Callable[[int, Seat], object]
) -> None:
    """Asks each person who has no name for one. A saved player's name seats that player.

    Cancel leaves the rest as they are.
    """
    index = next((index for index, one in enumerate(seats) if one.is_human and not one.name), None)
    if index is None:
        return

    def take(name: str) -> None:
        seated = {one.profile for one in seats}
        known = (one for one in profiles.all() if one.name.casefold() == name.casefold())
        named = next((one.seat for one in known if one.id not in seated), replace(seats[index], name=name))
        seat(index, named)
        call_roll(navigator, profiles, (*seats[:index], named, *seats[index + 1 :]), seat)

    navigator.ask_text(_("Who sits in seat {number}?").format(number=index + 1), "", LONGEST_NAME, take)
