"""The computer's characters to choose from: a row of medallions from the weakest up, each with its rating."""

from collections.abc import Callable, Collection
from functools import partial

from game.ai.cast import CAST, Character
from game.match.rating import ladder
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _, current_language
from game.ui.menus.choices import Choice
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import grown, write
from game.words.cast import habit

_ROWS = 2
_RATING_HEIGHT = 24


def as_choice(character: Character, game: str) -> Choice:
    rating = _("Rating {rating}").format(rating=character.rating(game))
    return Choice(rating, habit(character.id, game, current_language()))


def choose_character(
    canvas: Canvas,
    form: Form,
    room: Box,
    game: str,
    chosen: Character | None,
    taken: Collection[str],
    choose: Callable[[Character], object],
) -> None:
    """`taken` holds the faces that are at the table already."""
    cells = [cell for row in room.rows(_ROWS, GAP) for cell in row.columns(-(-len(CAST) // _ROWS), GAP_S)]
    for character, cell in zip(ladder(game), cells, strict=False):
        name, is_chosen, is_free = f"character.{character.id}", character == chosen, character.id not in taken
        face = form.button(
            name,
            cell,
            "",
            partial(choose, character),
            kind=Kind.PRIMARY if is_chosen else Kind.PLAIN,
            enabled=is_free,
            says=aloud(character.name, *as_choice(character, game), chosen=is_chosen),
        )
        rating, picture = face.inset(GAP_S).cut_bottom(grown(canvas, _RATING_HEIGHT), GAP_XS)
        size, mood = min(picture.w, picture.h), "happy" if is_chosen or form.is_lit(name) else "calm"
        canvas.portrait(character.id, picture.centre, size, mood)
        if not is_free:
            canvas.plate(Box.around(picture.centre, size, size), "paper_shade", alpha=0.65)
        text = str(character.rating(game)) if is_free else _("Seated")
        write(canvas, text, rating, Style(Type.SMALL, "ink" if is_free else "ink_soft", "bold"))
