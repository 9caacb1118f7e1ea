"""The lobby's table: a place card for every seat, and for every phone that has none."""

from typing import NamedTuple

from game.match.seats import Seat
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.language import _
from game.ui.menus.baize import label
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import grown, write
from game.ui.phones.gathering import Elsewhere, Gathering, Holder
from game.web.guest import Guest

SIGNS = {Elsewhere.PHONE: "phone", Elsewhere.LAPTOP: "keyboard", Elsewhere.COMPUTER: "computer"}

_NAME = Style(Type.HEADING, font="title", elide=True)
_NAME_HEIGHT, _STATE_HEIGHT = 38, 26
#: As shares of a place's width, and of the face.
_FACE, _BADGE = 0.8, 0.34


class Place(NamedTuple):
    #: None for a phone without a seat.
    seat: int | None
    #: None until a phone has said who holds it.
    person: Seat | None
    holder: Holder
    #: Others have seats, and it has none.
    seatless: bool = False

    @property
    def state(self) -> str:
        if not isinstance(self.holder, Guest):
            return {
                Elsewhere.PHONE: _("Waiting for a phone"),
                Elsewhere.LAPTOP: _("At the laptop"),
                Elsewhere.COMPUTER: _("Computer"),
            }[self.holder]
        if not self.holder.present:
            return _("Phone is away")
        if self.person is None:
            return _("Choosing a name")
        return _("No seat is free") if self.seatless else _("Has joined")


def places_of(gathering: Gathering) -> list[Place]:
    seated = [Place(index, seat, gathering.holder(index)) for index, seat in enumerate(gathering.seats)]
    holders = [place.holder for place in seated]
    rest = (guest for guest in gathering.party.room.guests if guest not in holders)
    return [*seated, *(Place(None, guest.person, guest, bool(seated)) for guest in rest)]


def draw_place(canvas: Canvas, box: Box, place: Place, hop: float) -> None:
    """`hop` lifts the face, as a share of its size."""
    holder = place.holder
    words = aloud(place.person.name, place.state) if place.person else place.state
    canvas.read_as(box, words, news=isinstance(holder, Guest))
    state, box = box.cut_bottom(grown(canvas, _STATE_HEIGHT), GAP_S)
    name, room = box.cut_bottom(grown(canvas, _NAME_HEIGHT), GAP_S)
    size = min(room.w * _FACE, room.h)
    face = Box.around(room.centre, size, size).moved(0, -hop * size)
    joined = isinstance(holder, Guest) and holder.present
    if place.person and place.person.portrait and holder is not Elsewhere.PHONE:
        mood = "happy" if joined else "worried" if isinstance(holder, Guest) else "calm"
        canvas.portrait(place.person.portrait, face.centre, size, mood)
        badge = Box.around(face.at(0.88, 0.8), size * _BADGE, size * _BADGE)
        canvas.plate(badge.inset(-2), "ink")
        canvas.plate(badge, "gold" if joined else "paper")
        canvas.icon("phone" if isinstance(holder, Guest) else SIGNS[holder], badge.centre, badge.w * 0.66)
    else:
        canvas.plate(face, "night", alpha=0.35)
        canvas.plate(face, "gold" if joined else "chalk_soft", line=3)
        canvas.icon("phone", face.centre, size * 0.5, "gold" if joined else "chalk_soft")
    if place.person:
        label(canvas, place.person.name, name.inset(GAP_S, 0), _NAME, "gold" if joined else "paper")
    write(canvas, place.state, state, Style(Type.SMALL, "chalk", "bold"))
