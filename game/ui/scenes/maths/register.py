"""The class by topic, ruled like a register: a column for each pupil, and a mark in each square."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.match.coach.overview import ClassTopic, Pupil, Standing, standing, weak_overall
from game.match.coach.progress import LEAST_EVIDENCE, Tally
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.language import _, current_language
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import NOTE, grown, write
from game.words.vri.topics import topic_name

#: Of topics, below the row of all together.
ROWS = 7
_TOPIC_WIDTH, _COUNT_WIDTH = 225, 84
_NAMES_HEIGHT, _KEY_HEIGHT = 112, 26
_WIDEST_COLUMN, _HIGHEST_ROW, _LARGEST_MARK = 110, 64, 36
#: From this width on, a name stands upright.
_UPRIGHT = 90


class Register(NamedTuple):
    """Where its parts lie."""

    topics: Box
    names: Box
    squares: Box
    counts: Box
    key: Box

    @classmethod
    def laid(cls, canvas: Canvas, room: Box, pupils: int, topics: int) -> "Register":
        key, room = room.cut_bottom(grown(canvas, _KEY_HEIGHT), GAP_S)
        head = grown(canvas, _NAMES_HEIGHT)
        room = room.middle(
            _TOPIC_WIDTH + _COUNT_WIDTH + pupils * _WIDEST_COLUMN, head + topics * _HIGHEST_ROW
        )
        names, room = room.cut_top(head)
        labels, room = room.cut_left(_TOPIC_WIDTH)
        counts, squares = room.cut_right(_COUNT_WIDTH)
        return cls(labels, names._replace(x=squares.x, w=squares.w), squares, counts, key)

    def columns(self, pupils: int) -> list[Box]:
        return list(self.names._replace(h=self.names.h + self.squares.h).columns(pupils, 0))


class _Row(NamedTuple):
    name: str
    #: For each pupil. None for one who has not met it.
    tallies: list[Tally | None]
    needing_help: Sequence[Pupil]


def _rows(pupils: Sequence[Pupil], topics: Sequence[ClassTopic]) -> list[_Row]:
    overall = [pupil.overall if pupil.overall.attempts else None for pupil in pupils]
    return [
        _Row(_("All topics together"), overall, weak_overall(pupils)),
        *(
            _Row(
                topic_name(current_language(), each.topic),
                [pupil.topics.get(each.topic) for pupil in pupils],
                each.needing_help,
            )
            for each in topics
        ),
    ]


def draw(
    canvas: Canvas, places: Register, pupils: Sequence[Pupil], topics: Sequence[ClassTopic], chosen: int
) -> None:
    whole = places.key._replace(y=places.names.y, h=places.key.bottom - places.names.y)
    rows = _rows(pupils, topics)
    canvas.read_as(whole, *(_in_words(each, pupils[chosen].name, each.tallies[chosen]) for each in rows))
    for index, (pupil, column) in enumerate(zip(pupils, places.columns(len(pupils)), strict=True)):
        if index == chosen:
            canvas.plate(column, "sky", GAP_S)
        elif index % 2 == 0:
            canvas.plate(column, "paper_shade", GAP_S, alpha=0.6)
        _draw_name(canvas, column.cut_top(places.names.h)[0], pupil.name)
    parts = (box.rows(len(rows), 0) for box in (places.topics, places.squares, places.counts))
    for each, label, row, count in zip(rows, *parts, strict=True):
        canvas.plate(Box(label.x, label.y, count.right - label.x, 1.5), "paper_edge")
        style = Style(Type.SMALL, "red" if each is rows[0] else "ink", "bold", align=0)
        write(canvas, each.name, label.cut_right(GAP_S)[1], style)
        for tally, square in zip(each.tallies, row.columns(len(pupils), 0), strict=True):
            if tally:
                size = min(_LARGEST_MARK, square.w - GAP_XS, square.h - GAP_S)
                draw_mark(canvas, standing(tally), square.centre, size)
        write(canvas, _count(each.tallies[chosen]), count, Style(Type.SMALL, font="bold", align=1))
    head = places.counts._replace(y=places.names.y, h=places.names.h - GAP_S).cut_left(GAP_S)[1]
    canvas.text(
        f"{pupils[chosen].name}:",
        head.cut_bottom(2 * _KEY_HEIGHT)[0].cut_top(_KEY_HEIGHT)[0],
        NOTE._replace(align=1, elide=True),
    )
    canvas.text(_("right"), head.cut_bottom(_KEY_HEIGHT)[0], NOTE._replace(align=1))
    _draw_key(canvas, places.key)


def _in_words(row: _Row, chosen: str, tally: Tally | None) -> str:
    """A row: how the chosen pupil stands, and who needs help."""
    weak = [pupil.name for pupil in row.needing_help]
    own = aloud(chosen, _count(tally), _meanings()[standing(tally)]) if tally else ""
    parts = row.name, own, aloud(_("Needs help"), *weak) if weak else ""
    return ". ".join(filter(None, parts))


def _count(tally: Tally | None) -> str:
    return _("{count} of {total}").format(count=tally.right, total=tally.attempts) if tally else "–"


def _draw_name(canvas: Canvas, box: Box, name: str) -> None:
    style, box = Style(Type.SMALL, font="bold", elide=True), box.inset(0, GAP_S)
    if box.w >= _UPRIGHT:
        canvas.text(name, box.inset(GAP_XS, 0), style, down=1)
        return
    lying = canvas.lettering(name, Box(0, 0, box.h, _KEY_HEIGHT), style)
    turned = canvas.cached(("turned", name, canvas.size(box)), lambda: pygame.transform.rotate(lying, 90))
    canvas.put(turned, box.at(0.5, 1), (0.5, 1))
    canvas.written.append((name, box))


def draw_mark(canvas: Canvas, mark: Standing, at: Point, size: float) -> None:
    """Each has a shape of its own, for whoever cannot tell the inks."""
    box = Box.around(at, size, size)
    if mark is Standing.WEAK:
        canvas.plate(box, "red", size / 6)
        canvas.icon("cross", at, size * 0.66, "paper")
    elif mark is Standing.UNSURE:
        canvas.plate(box.inset(size / 10), "yellow_field")
        canvas.plate(box.inset(size / 10), "ink", line=1.5)
    elif mark is Standing.SECURE:
        canvas.icon("check", at, size * 0.9, "green")
    else:
        canvas.plate(box.inset(size * 0.38), "ink_soft")


def _meanings() -> dict[Standing, str]:
    return {
        Standing.WEAK: _("Needs help"),
        Standing.UNSURE: _("Not yet secure"),
        Standing.SECURE: _("Secure"),
        Standing.THIN: _("Under {count} attempts: too few to tell").format(count=LEAST_EVIDENCE),
    }


def _draw_key(canvas: Canvas, row: Box) -> None:
    for mark, words in _meanings().items():
        sign, row = row.cut_left(row.h, GAP_S)
        draw_mark(canvas, mark, sign.centre, sign.h - GAP_S)
        row = row.cut_left(write(canvas, words, row, NOTE).w, GAP_L + GAP)[1]
