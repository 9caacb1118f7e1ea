"""The tables of a lesson as the projector shows them: only what anyone at that table could see."""

import math
from collections.abc import Sequence
from collections.abc import Set as AbstractSet
from functools import partial

from game.match.seats import Seat
from game.play.lesson_table import LessonTable
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, GAP_XS
from game.ui.drawing.text import Style
from game.ui.language import _, current_language
from game.ui.menus import exhibits
from game.ui.menus.baize import baize
from game.ui.menus.phrases import aloud, round_count
from game.words.game_words import card_count

_LARGEST_TABLE = (440, 290)
#: A table's width to its height.
_SHAPE = 1.5
_TALLEST_ROW = 64
_RAIL_SHARE, _WIDEST_RAIL = 0.17, 62
_INKS = ("red", "green", "blue", "yellow")
#: A narrower row has no room for a face beside the name.
_ROOMY = 180
_TWO_FIGURES = 10


def table_boxes(room: Box, count: int) -> list[Box]:
    def size(across: int) -> float:
        return min(room.w / across, _SHAPE * room.h / math.ceil(count / across))

    across = max(range(1, count + 1), key=size)
    down = math.ceil(count / across)
    room = room.middle(across * _LARGEST_TABLE[0], down * _LARGEST_TABLE[1])
    boxes = [box for row in room.rows(down) for box in row.columns(across)]
    last, indent = (down - 1) * across, (len(boxes) - count) * (boxes[0].w + GAP) / 2
    return [*boxes[:last], *(box.moved(indent, 0) for box in boxes[last:count])]


def draw_tables(
    canvas: Canvas, room: Box, tables: Sequence[LessonTable], count: int, here: AbstractSet[str]
) -> None:
    """`count` includes those that are still being dealt."""
    rows = max((len(table.runner.seats) for table in tables), default=0)
    for table, box in zip(tables, table_boxes(room, count), strict=False):
        view, seats = table.runner.public_view, table.runner.seats
        winners = view.results[-1].winners if view.turn is None else ()
        away = tuple(bool(seat.profile) and seat.profile not in here for seat in seats)
        state = box, rows, seats, view.counts, winners, away, table.rounds
        draw = partial(_draw_table, canvas, box, table, rows, winners, away)
        canvas.unchanged(f"table.{table.kept.number}", state, draw, may_lag=True)


def _draw_table(
    canvas: Canvas, box: Box, table: LessonTable, rows: int, winners: Sequence[int], away: Sequence[bool]
) -> None:
    view, seats = table.runner.public_view, table.runner.seats
    hands = (
        f"{seat.name} {card_count(current_language(), count)}"
        for seat, count in zip(seats, view.counts, strict=True)
    )
    canvas.read_as(
        box, aloud(_("Table {number}").format(number=table.kept.number), *hands, round_count(table.rounds))
    )
    room = baize(canvas, box, view.rules.name).inset(GAP_S)
    rail, room = room.cut_left(min(room.w * _RAIL_SHARE, _WIDEST_RAIL), GAP_S)
    _draw_rail(canvas, rail, table.kept.number, table.rounds)
    height = min(room.rows(rows, GAP_XS)[0].h, _TALLEST_ROW)
    lines = room.middle(h=len(seats) * (height + GAP_XS) - GAP_XS).rows(len(seats), GAP_XS)
    for index, (seat, line) in enumerate(zip(seats, lines, strict=True)):
        cards, line = line.cut_right(min(line.h, line.w * 0.22), GAP_XS)
        _draw_name(canvas, line, seat, index in winners, away[index])
        if index in winners:
            canvas.icon("crown", cards.centre, cards.w * 0.9, "gold")
        elif not winners:
            _draw_hand(canvas, cards, view.rules.name, view.counts[index])


def _draw_rail(canvas: Canvas, rail: Box, number: int, rounds: int) -> None:
    """The table's number, over a star with the rounds that it has finished."""
    disc, ink = rail.cut_top(rail.w)[0], _INKS[(number - 1) % len(_INKS)]
    canvas.plate(disc, "paper")
    canvas.plate(disc.inset(GAP_XS + 0.5), f"{ink}_field")
    canvas.text(str(number), disc, Style(round(disc.h * 0.56), f"on_{ink}", "title"))
    if rounds:
        star = rail.cut_bottom(rail.w)[0]
        canvas.icon("star", star.centre, star.w * 1.2, "gold")
        canvas.text(str(rounds), star.moved(0, 1), Style(round(star.h * 0.44), "ink", "title"))


def _draw_name(canvas: Canvas, line: Box, seat: Seat, won: bool, away: bool) -> None:
    if away or line.w > _ROOMY:
        face, line = line.cut_left(min(line.h, line.w * 0.22), GAP_S)
        if away:
            canvas.icon("phone-away", face.centre, face.w * 0.8, "gold")
        else:
            canvas.portrait(seat.portrait, face.centre, face.w - GAP_XS, "happy" if won else "calm")
    size = round(min(line.h * 0.72, line.w * 0.2))
    colour = "gold" if won else "chalk" if seat.profile and not away else "chalk_soft"
    style = Style(size, colour, "bold" if seat.profile else "text", 0, elide=True)
    canvas.text(seat.name, line.middle(h=size * 1.35), style)


def _draw_hand(canvas: Canvas, box: Box, game: str, count: int) -> None:
    card = box.middle(box.w * 0.74, box.w * 0.96).moved(GAP_XS, 0)
    if count > 1:
        exhibits.show(
            canvas, exhibits.Back(game), card.moved(-card.w * 0.24, 0).centre, round(card.w * 0.8), -GAP
        )
    canvas.plate(card, "gold" if count == 1 else "paper", card.w * 0.16)
    canvas.text(
        str(count),
        card.inset(-GAP_XS),
        Style(round(card.h * (0.62 if count < _TWO_FIGURES else 0.46)), "ink", "title"),
    )
