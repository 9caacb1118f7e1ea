"""A table of high scores, lit up like an arcade cabinet."""

from collections.abc import Sequence

from game.storage.players.high_scores import PLACES, HighScore
from game.ui.cast import name_of, portrait_of
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, Type
from game.ui.drawing.text import Style
from game.ui.menus import phrases
from game.ui.menus.sheets import write

_FRAME = 24
_NAME_HEIGHT = 40
_PLACE_WIDTH, _SCORE_WIDTH, _DAY_WIDTH = 50, 104, 116
_BULB = 9
_BULB_STEP = 30
#: The medals, and then the two inks in which the other rows take turns.
_MEDALS = ("gold", "chalk_soft", "orange_ray")
_ROW_INKS = ("sky", "chalk")


def draw_board(
    canvas: Canvas,
    box: Box,
    entries: Sequence[HighScore],
    lit: int,
    own_place: int | None = None,
    leads: bool = False,
) -> None:
    """The first `lit` rows of a table, in a frame of bulbs. Scores that are `leads` carry their sign."""
    rows = (
        (name_of(entry), phrases.signed(entry.score, plus=leads), phrases.day(entry.day)) for entry in entries
    )
    canvas.read_as(box, *(phrases.placed(place, *row) for place, row in enumerate(rows, 1)))
    canvas.plate(box, "red_ray", 22)
    canvas.plate(box.inset(_FRAME - 4), "night", 10)
    _draw_bulbs(canvas, box.inset((_FRAME - 4) / 2), lit)
    for place, row in enumerate(box.inset(_FRAME + 2).rows(PLACES, 0)[:lit], 1):
        ink = _MEDALS[place - 1] if place <= len(_MEDALS) else _ROW_INKS[place % 2]
        if place == own_place:
            canvas.plate(row, "gold", 10)
            ink = "ink"
        number, row = row.cut_left(_PLACE_WIDTH, GAP)
        write(canvas, str(place), number, Style(Type.HEADING, ink, "title", 1))
        if place <= len(entries):
            _draw_entry(canvas, row, entries[place - 1], ink, leads)
        else:
            canvas.plate(row.inset(GAP_L, 0).middle(h=2), "chalk", alpha=0.2)


def _draw_entry(canvas: Canvas, row: Box, entry: HighScore, ink: str, lead: bool) -> None:
    portrait, name = portrait_of(entry), name_of(entry)
    face, row = row.cut_left(row.h + GAP)
    day, row = row.cut_right(GAP)[1].cut_right(_DAY_WIDTH, GAP)
    score, label = row.cut_right(_SCORE_WIDTH, GAP)
    canvas.portrait(portrait, face.centre, row.h - 6)
    write(canvas, name, label.middle(h=_NAME_HEIGHT), Style(Type.HEADING, ink, "title", 0, elide=True))
    write(canvas, phrases.signed(entry.score, plus=lead), score, Style(Type.LARGE, ink, "title", 1))
    write(canvas, phrases.day(entry.day), day, Style(Type.FINE, ink, "bold", 1))


def _draw_bulbs(canvas: Canvas, track: Box, shift: int) -> None:
    across, down = round(track.w / _BULB_STEP), round(track.h / _BULB_STEP)
    spots = [(step / across, edge) for edge in (0.0, 1.0) for step in range(1, across)]
    spots += [(edge, step / down) for edge in (0, 1) for step in range(1, down)]
    for index, spot in enumerate(spots):
        canvas.plate(Box.around(track.at(*spot), _BULB, _BULB), "gold" if (index + shift) % 3 else "paper")
