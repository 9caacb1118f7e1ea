"""The players' name plates, their faces and what they blurt out, and the round's number."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.language import _, ngettext

if TYPE_CHECKING:
    from game.ui.table.stage import Stage

_REACTION_SECONDS = 1.8
_POP_SECONDS = 0.14
_BUBBLE = Style(18, "ink", "bold")
_BUBBLE_ROOM = (240, 38)
#: Someone else with this few cards is a worry.
_NEARLY_OUT = 2
_BADGE = 20
_TAG_HEIGHT = 19
_NARROW_PLATE = 200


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
            plate = stage.layout.seats[seat].plate if far else stage.layout.own_plate
            if not far or stage.layout.seats[seat].spread.h > plate.h / 2:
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
    """Beside the face, where an open hand or buttons lie next to the plate."""
    bubble = plate.cut_left(plate.h)[1].cut_top(_TAG_HEIGHT / 2 + 2)[1]
    canvas.plate(bubble.inset(-2), "ink", 18)
    canvas.plate(bubble, "paper", 16)
    canvas.text(words, bubble.inset(6, 2), _BUBBLE)


def draw(canvas: Canvas, stage: "Stage") -> None:
    seats = [
        (seat, len(stage.zones.hands[index]), _mood(stage, index)) for index, seat in enumerate(stage.seats)
    ]
    lit = stage.spotlight if stage.dealing else stage.view.turn
    state = stage.presenter, stage.layout, stage.round_number, stage.near, seats, lit
    canvas.unchanged("plates", state, partial(_draw_all, canvas, stage, lit))


def _draw_all(canvas: Canvas, stage: "Stage", lit: int | None) -> None:
    label, number = stage.layout.round_label.inset(0, 6).cut_top(20)
    canvas.text(_("Round"), label, Style(17, "chalk_soft", align=0))
    rounds = _("{number} of {rounds}").format(number=stage.round_number, rounds=stage.view.rules.rounds)
    canvas.text(rounds, number, Style(22, "chalk", "title", align=0))
    for seat, place in stage.layout.seats.items():
        _draw_plate(canvas, stage, seat, place.plate, seat == lit)
    if stage.near is not None:
        _draw_plate(canvas, stage, stage.near, stage.layout.own_plate, stage.near == lit)


def _draw_plate(canvas: Canvas, stage: "Stage", seat: int, box: Box, lit: bool) -> None:
    if lit:
        canvas.plate(box.inset(-3), "paper")
    canvas.plate(box, "gold" if lit else "night")
    face, words = box.cut_left(box.h, 4)
    canvas.portrait(stage.seats[seat].portrait, face.centre, box.h - 6, _mood(stage, seat))
    if not stage.seats[seat].is_human:
        badge = Box.around(face.at(0.84, 0.8), _BADGE, _BADGE)
        canvas.plate(badge, "paper")
        canvas.icon("computer", badge.centre, _BADGE - 5)
    name, facts = words.cut_right(10)[1].inset(0, 7).cut_top(27)
    canvas.text(stage.seats[seat].name, name, Style(19, "ink" if lit else "chalk", "title", 0, elide=True))
    count = len(stage.zones.hands[seat])
    lines = [ngettext("{count} card", "{count} cards", count).format(count=count)]
    if stage.round_number > 1:
        total = stage.view.rules.totals(stage.view.results[: stage.round_number - 1])[seat]
        lines.append(stage.presenter.standing(total))
    style = Style(16, "ink" if lit else "chalk_soft", "bold" if lit else "text", 0)
    if len(lines) > 1 and box.w < _NARROW_PLATE:
        _draw_tag(canvas, lines.pop(), box)
    canvas.text(" · ".join(lines), facts, style)


def _draw_tag(canvas: Canvas, text: str, plate: Box) -> None:
    """What a narrow plate has no room for hangs on its upper edge."""
    style, room = Style(14, "ink", "bold"), Box.around(plate.at(0.72, 0), plate.w / 2, _TAG_HEIGHT)
    canvas.plate(room.middle(canvas.lettering(text, room, style).width / canvas.scale + 14), "paper")
    canvas.text(text, room, style)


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
