"""The players' name plates, their faces, and the round's number."""

from functools import partial

from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.language import _
from game.ui.table.sprites import ASPECT
from game.ui.table.stage_state import StageState
from game.words.game_words import GameWords, card_count

#: Someone else with this few cards is a worry.
_NEARLY_OUT = 2
#: As shares of a plate's height.
_BADGE = 0.32
_LAST_CARD = 0.34
_NAME_HEIGHT = 0.54
#: The sizes of the name and of the line under it, and the plate's height below which they are smaller.
_TYPE, _SLIM_TYPE, _SLIM = (Type.BODY, Type.FINE), (Type.SMALL, Type.FINE), 50
#: The same for a plate that is read across a room, and the height from which it is one.
_LARGE_TYPE, _LARGE = (Type.LARGE, Type.HEADING), 80
#: A narrower plate shows a card in place of the word, once it has a standing to tell too.
_NARROW_PLATE = 200
_CARD_MARK = 13
_COUNT_WIDTH = 21
_DIVIDER = 1.5


def draw(canvas: Canvas, stage: StageState, words: GameWords) -> None:
    view, lit = stage.view, stage.spotlight if stage.dealing else stage.view.turn
    state = stage, stage.layout.round_label, stage.layout.field, view.round_number, stage.dealing
    canvas.unchanged("round", state, partial(_draw_round, canvas, stage, words.rules.rounds))
    places = [(seat, stage.plates.box(stage.layout, seat), str(seat)) for seat in stage.layout.seats]
    if stage.near is not None:
        places.append((stage.near, stage.layout.own_plate, "near"))
    for seat, box, name in places:
        looks = stage.seats[seat], len(stage.zones.hands[seat]), _mood(stage, seat), _stir(stage, seat)
        plate = partial(_draw_plate, canvas, stage, words, seat, box, seat == lit)
        canvas.unchanged(f"plate.{name}", (state, box, looks, seat == lit), plate, may_lag=True)


def _draw_round(canvas: Canvas, stage: StageState, agreed: int) -> None:
    if agreed == 1:
        return
    box = stage.layout.round_label
    # Open hands leave it only a narrow place under the menu button.
    size, align = (Type.BODY, 0.0) if box.x < stage.layout.field.centre[0] else (Type.SMALL, 0.5)
    label, number = box.inset(0, GAP_S).cut_top(20)
    canvas.text(_("Round"), label, Style(Type.SMALL, "chalk_soft", align=align))
    rounds = _("{number} of {rounds}").format(number=stage.view.round_number, rounds=agreed)
    canvas.text(rounds, number.cut_top(size * 1.4)[0], Style(size, "chalk", "title", align))


def _draw_plate(canvas: Canvas, stage: StageState, words: GameWords, seat: int, box: Box, lit: bool) -> None:
    marked = not stage.dealing and len(stage.zones.hands[seat]) == 1
    if lit or marked:
        canvas.plate(box.inset(-3), "red_field" if lit and marked else "paper")
    canvas.plate(box, "gold" if lit else "red" if marked else "night")
    face, room = box.cut_left(box.h, GAP_S)
    canvas.portrait(
        stage.seats[seat].portrait, face.moved(*_stir(stage, seat)).centre, box.h - 6, _mood(stage, seat)
    )
    if marked:
        _draw_last_card(canvas, face)
    if not stage.seats[seat].is_human:
        badge = Box.around(face.at(0.8, 0.82), box.h * _BADGE, box.h * _BADGE)
        canvas.plate(badge, "paper")
        canvas.icon("computer", badge.centre, badge.w * 0.75)
    name_size, facts_size = _SLIM_TYPE if box.h < _SLIM else _TYPE if box.h < _LARGE else _LARGE_TYPE
    room = room.cut_right(GAP)[1].middle(h=(name_size + facts_size) * 1.35)
    name, facts = room.cut_top(room.h * _NAME_HEIGHT)
    ink = "ink" if lit else "chalk"
    canvas.text(stage.seats[seat].name, name, Style(name_size, ink, "title", 0, elide=True))
    style = Style(
        facts_size,
        "ink" if lit else "chalk" if marked else "chalk_soft",
        "bold" if lit or marked else "text",
        0,
    )
    _draw_facts(canvas, stage, words, seat, facts, style, narrow=box.w < _NARROW_PLATE)


def _draw_last_card(canvas: Canvas, face: Box) -> None:
    """A card stuck in the hat, so that the mark is more than a colour."""
    card = Box.around(face.at(0.06, 0.28), face.h * _LAST_CARD, face.h * _LAST_CARD * ASPECT)
    canvas.plate(card.inset(-2), "red_field", GAP_S + 1)
    canvas.plate(card, "paper", GAP_S - 1)
    canvas.text("1", card, Style(card.w, "red", "title"))


def _stir(stage: StageState, seat: int) -> Point:
    reaction = stage.reactions.by_seat.get(seat)
    return reaction.stir if reaction and not stage.reduced_motion else (0, 0)


def _draw_facts(
    canvas: Canvas, stage: StageState, words: GameWords, seat: int, box: Box, style: Style, narrow: bool
) -> None:
    count = len(stage.zones.hands[seat])
    facts = [card_count(words.language, count)]
    if stage.view.round_number > 1:
        total = stage.view.rules.totals(stage.view.results[: stage.view.round_number - 1])[seat]
        facts.append(words.standing(total))
    if narrow and len(facts) > 1:
        mark, box = box.cut_left(_CARD_MARK, GAP_XS)
        canvas.put(stage.painter.art(canvas, None, _CARD_MARK, compact=False), mark.centre)
        number, box = box.cut_left(_COUNT_WIDTH, GAP_XS)
        canvas.text(str(count), number, style._replace(font="bold", align=0.5))
        divider, box = box.cut_left(_DIVIDER, GAP_S)
        canvas.plate(divider.middle(h=style.size), style.colour, alpha=0.5)
        del facts[0]
    canvas.text(" · ".join(facts), box, style)


def _mood(stage: StageState, seat: int) -> str:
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
