"""Who won each match of an evening, and at which game."""

from collections.abc import Sequence

from game.match.catalogue import TITLES
from game.match.evening import Played
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.language import _, ngettext
from game.ui.menus.sheets import well

_LINES = 8
_HEAD, _TALLEST_ROW, _NUMBER, _GAME = 36, 72, 34, 110


def draw_recap(canvas: Canvas, room: Box, matches: Sequence[Played]) -> None:
    """Of a long evening, the last matches."""
    left_out = len(matches) - _LINES + 1 if len(matches) > _LINES else 0
    lines = min(_LINES, len(matches))
    head, room = room.middle(h=_HEAD + GAP_S + lines * _TALLEST_ROW).cut_top(_HEAD, GAP_S)
    canvas.text(_("The winners"), head, Style(Type.HEADING, "red", "title"))
    rows = room.rows(max(1, lines), GAP_S)
    if left_out:
        earlier = ngettext("{count} earlier match", "{count} earlier matches", left_out)
        canvas.text(earlier.format(count=left_out), rows.pop(0), Style(Type.SMALL, "ink_soft"))
    for index, row in zip(range(left_out, len(matches)), rows, strict=False):
        _draw_match(canvas, row, index + 1, matches[index])


def _draw_match(canvas: Canvas, row: Box, number: int, match: Played) -> None:
    well(canvas, row)
    # The number stands by the game: next to a name it would read as a place.
    figure, row = row.inset(GAP, 0).cut_left(_NUMBER, GAP_S)
    canvas.text(str(number), figure, Style(Type.BODY, "ink_soft", "title"))
    game, row = row.cut_left(_GAME, GAP_S)
    canvas.text(TITLES.get(match.game, ""), game, Style(Type.SMALL, "ink_soft", "bold", 0))
    winners = [one for one in match.finishers if one.place == 1]
    face, names = row.cut_left(row.h, GAP_S)
    if len(winners) == 1:
        canvas.portrait(winners[0].portrait, face.centre, face.h - GAP, "happy")
    else:
        canvas.icon("crown", face.centre, face.h * 0.6, "brass_dark")
    style = Style(Type.HEADING, "ink", "title", 0, elide=True)
    canvas.text(" & ".join(one.name for one in winners), names, style)
