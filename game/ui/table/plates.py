"""The players' name plates, their faces and what they blurt out, and the round's number."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.language import _, current_language
from game.ui.table.layout import Layout
from game.ui.table.sprites import Spring
from game.words.game_words import card_count

if TYPE_CHECKING:
    from game.ui.table.stage import Stage

_REACTION_SECONDS = 1.8
_POP_SECONDS = 0.14
_BUBBLE = Style(Type.SMALL, "ink", "bold")
_BUBBLE_ROOM = (240, 38)
#: Someone else with this few cards is a worry.
_NEARLY_OUT = 2
#: As shares of a plate's height.
_BADGE = 0.32
_NAME_HEIGHT = 0.54
#: The sizes of the name and of the line under it, and the plate's height below which they are smaller.
_TYPE, _SLIM_TYPE, _SLIM = (Type.BODY, Type.FINE), (Type.SMALL, Type.FINE), 50
#: A narrower plate shows a card in place of the word, once it has a standing to tell too.
_NARROW_PLATE = 200
_CARD_MARK = 13
_COUNT_WIDTH = 21
_DIVIDER = 1.5
_GLIDE = (19.0, 0.8)


class Places:
    """Where the far plates are now. They glide along with their open hands."""

    def __init__(self) -> None:
        self._across: dict[int, Spring] = {}

    def snap(self) -> None:
        self._across = {}

    def update(self, layout: Layout, dt: float) -> bool:
        wanted = {seat: place.plate.x for seat, place in layout.seats.items()}
        self._across = {seat: self._across.get(seat) or Spring(x) for seat, x in wanted.items()}
        return sum(self._across[seat].step(x, _GLIDE, dt) for seat, x in wanted.items()) > 0

    def box(self, layout: Layout, seat: int) -> Box:
        plate = layout.seats[seat].plate
        return plate._replace(x=self._across[seat].value) if seat in self._across else plate


@dataclass
class _Reaction:
    mood: str
    words: str
    age: float = 0


class Reactions:
    """They answer public events only, so a face never gives a hand away."""

    def __init__(self) -> None:
        self.by_seat: dict[int, _Reaction] = {}

    def add(self, seat: int, mood: str, words: str = "") -> None:
        self.by_seat[seat] = _Reaction(mood, words)

    def update(self, dt: float) -> bool:
        for reaction in self.by_seat.values():
            reaction.age += dt
        self.by_seat = {seat: one for seat, one in self.by_seat.items() if one.age < _REACTION_SECONDS}
        return bool(self.by_seat)

    def draw(self, canvas: Canvas, stage: "Stage") -> None:
        for seat, reaction in self.by_seat.items():
            if not reaction.words:
                continue
            far = seat in stage.layout.seats
            plate = stage.plates.box(stage.layout, seat) if far else stage.layout.own_plate
            if not far or stage.layout.seats[seat].spread or stage.margins[0]:
                _draw_bubble_on(canvas, plate, reaction.words)
                continue
            popped = 1 if stage.app.settings.reduced_motion else min(1, reaction.age / _POP_SECONDS)
            reach = plate.h / 2 + _BUBBLE_ROOM[1] * (0.2 + 0.5 * popped)
            room = Box.around((plate.centre[0], plate.centre[1] + reach), *_BUBBLE_ROOM)
            bubble = room.middle(canvas.lettering(reaction.words, room, _BUBBLE).width / canvas.scale + 30)
            canvas.plate(bubble.inset(-2), "ink")
            canvas.plate(bubble, "paper")
            canvas.text(reaction.words, room, _BUBBLE)


def _draw_bubble_on(canvas: Canvas, plate: Box, words: str) -> None:
    """Beside the face, where an open hand, a level's goal or buttons lie next to the plate."""
    bubble = plate.cut_left(plate.h)[1]
    canvas.plate(bubble.inset(-2), "ink", 18)
    canvas.plate(bubble, "paper", 16)
    canvas.text(words, bubble.inset(GAP_S, GAP_XS), _BUBBLE)


def draw(canvas: Canvas, stage: "Stage") -> None:
    seats = [
        (seat, len(stage.zones.hands[index]), _mood(stage, index)) for index, seat in enumerate(stage.seats)
    ]
    lit = stage.spotlight if stage.dealing else stage.view.turn
    boxes = {seat: stage.plates.box(stage.layout, seat) for seat in stage.layout.seats}
    state = stage.presenter, stage.layout, boxes, stage.round_number, stage.near, seats, lit
    canvas.unchanged("plates", state, partial(_draw_all, canvas, stage, boxes, lit))


def _draw_all(canvas: Canvas, stage: "Stage", boxes: dict[int, Box], lit: int | None) -> None:
    _draw_round(canvas, stage)
    for seat, box in boxes.items():
        _draw_plate(canvas, stage, seat, box, seat == lit)
    if stage.near is not None:
        _draw_plate(canvas, stage, stage.near, stage.layout.own_plate, stage.near == lit)


def _draw_round(canvas: Canvas, stage: "Stage") -> None:
    box = stage.layout.round_label
    # Open hands leave it only a narrow place under the menu button.
    size, align = (Type.BODY, 0.0) if box.x < stage.layout.field.centre[0] else (Type.SMALL, 0.5)
    label, number = box.inset(0, GAP_S).cut_top(20)
    canvas.text(_("Round"), label, Style(Type.SMALL, "chalk_soft", align=align))
    rounds = _("{number} of {rounds}").format(number=stage.round_number, rounds=stage.view.rules.rounds)
    canvas.text(rounds, number.cut_top(size * 1.4)[0], Style(size, "chalk", "title", align))


def _draw_plate(canvas: Canvas, stage: "Stage", seat: int, box: Box, lit: bool) -> None:
    if lit:
        canvas.plate(box.inset(-3), "paper")
    canvas.plate(box, "gold" if lit else "night")
    face, words = box.cut_left(box.h, GAP_S)
    canvas.portrait(stage.seats[seat].portrait, face.centre, box.h - 6, _mood(stage, seat))
    if not stage.seats[seat].is_human:
        badge = Box.around(face.at(0.8, 0.82), box.h * _BADGE, box.h * _BADGE)
        canvas.plate(badge, "paper")
        canvas.icon("computer", badge.centre, badge.w * 0.75)
    name_size, facts_size = _SLIM_TYPE if box.h < _SLIM else _TYPE
    words = words.cut_right(GAP)[1].middle(h=(name_size + facts_size) * 1.35)
    name, facts = words.cut_top(words.h * _NAME_HEIGHT)
    ink = "ink" if lit else "chalk"
    canvas.text(stage.seats[seat].name, name, Style(name_size, ink, "title", 0, elide=True))
    style = Style(facts_size, "ink" if lit else "chalk_soft", "bold" if lit else "text", 0)
    _draw_facts(canvas, stage, seat, facts, style, narrow=box.w < _NARROW_PLATE)


def _draw_facts(canvas: Canvas, stage: "Stage", seat: int, box: Box, style: Style, narrow: bool) -> None:
    count = len(stage.zones.hands[seat])
    facts = [card_count(current_language(), count)]
    if stage.round_number > 1:
        total = stage.view.rules.totals(stage.view.results[: stage.round_number - 1])[seat]
        facts.append(stage.presenter.words.standing(total))
    if narrow and len(facts) > 1:
        mark, box = box.cut_left(_CARD_MARK, GAP_XS)
        canvas.put(stage.painter.art(canvas, None, _CARD_MARK, compact=False), mark.centre)
        number, box = box.cut_left(_COUNT_WIDTH, GAP_XS)
        canvas.text(str(count), number, style._replace(font="bold", align=0.5))
        divider, box = box.cut_left(_DIVIDER, GAP_S)
        canvas.plate(divider.middle(h=style.size), style.colour, alpha=0.5)
        del facts[0]
    canvas.text(" · ".join(facts), box, style)


def _mood(stage: "Stage", seat: int) -> str:
    view = stage.view
    if seat in stage.reactions.by_seat:
        return stage.reactions.by_seat[seat].mood
    if stage.dealing:
        return "calm"
    if view.counts[seat] <= _NEARLY_OUT:
        return "happy"
    if seat == view.turn and not stage.seats[seat].is_human:
        return "thinking"
    return "worried" if min(view.counts) <= _NEARLY_OUT else "calm"
