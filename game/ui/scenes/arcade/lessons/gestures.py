"""What the learner's hand has to do next for a move, in words for the device in use."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.rules.elfer.state import END
from game.rules.game import DRAW, Card, Move
from game.rules.vri.state import CALL, CATCH, Play
from game.ui.drawing.box import Point
from game.ui.games.elfer.presenter import ElferPresenter
from game.ui.games.vri.presenter import VriPresenter
from game.ui.input.actions import Action, Device
from game.ui.language import _
from game.ui.table.buttons import TURN
from game.ui.table.picker import DROP, Picker, control_name

#: The control and the shortcut for each move that is no card.
_BUTTONS = {
    DRAW: (TURN, Action.DRAW),
    END: (TURN, Action.END),
    CALL: ("call", Action.CALL),
    CATCH: ("catch", Action.CATCH),
}
#: Where on a button the finger lies, so that the label can still be read.
_FINGER = (0.08, 0.5)
#: And on a card: below its value, but so far from the window's edge that the hand is whole.
_CARD_FINGER = (0.45, 0.89)
_FINGER_ROOM = 40


class Gesture(NamedTuple):
    words: str
    at: Point
    #: For a drag: where it ends, and the card that comes along.
    to: Point | None = None
    card: Card = ""
    #: What to press there, unless the mouse is in use.
    key: Action | None = None
    #: The hand points from the left. Under a button or a card there may be no room for it.
    sideways: bool = False


def cards_of(moves: Sequence[Move]) -> tuple[Card, ...]:
    """The cards that a step's moves lay."""
    return tuple(card for move in moves if move not in _BUTTONS for card in Play.parse(move).cards)


def gesture_for(picker: Picker, moves: Sequence[Move]) -> Gesture | None:
    """None while the control that it needs is not there."""
    if moves[0] in _BUTTONS:
        return _button(picker, *_BUTTONS[moves[0]])
    play, cards, picked = Play.parse(moves[0]), cards_of(moves), picker.picked
    presenter = picker.stage.presenter
    if isinstance(presenter, VriPresenter) and presenter.choosing:
        return _twist(picker, presenter, play.twist or "")
    if len(play.cards) == 2 and picked == cards[::-1]:
        swap = _button(picker, "swap", Action.SWAP)
        return swap and swap._replace(words=_("Swap them, to get the other card on top.") + " " + swap.words)
    if picked == cards:
        return _lay(picker)
    if stray := [card for card in picked if card not in cards and isinstance(presenter, VriPresenter)]:
        return _card(
            picker, stray[0], _("Click it again to put it back."), _("Put it back with {key}."), Action.BACK
        )
    if len(play.cards) == 2:
        card = next(card for card in cards if card not in picked)
        return _card(
            picker, card, _("Click the two lit cards."), _("Pick each of the two lit cards with {key}.")
        )
    pick = _card(
        picker, cards[-1], _("Drag the lit card onto the table."), _("Move to the lit card and press {key}.")
    )
    return (
        pick._replace(to=_landing(picker, cards[-1]), card=cards[-1]) if pick and _has_mouse(picker) else pick
    )


def _has_mouse(picker: Picker) -> bool:
    return picker.host.app.devices.last is Device.MOUSE


def _worded(picker: Picker, for_mouse: str, for_keys: str, key: Action) -> str:
    app = picker.host.app
    return for_mouse if _has_mouse(picker) else for_keys.format(key=app.devices.prompt(key, app.settings))


def _card(
    picker: Picker, card: Card, for_mouse: str, for_keys: str, key: Action = Action.CONFIRM
) -> Gesture | None:
    control, sprite = picker.focus.controls.get(control_name(card)), picker.stage.near_sprite(card)
    if not (control and sprite and sprite.pose):
        return None
    # The control is only as wide as what shows of the card.
    x, y = control.box.at(*_CARD_FINGER)[0], sprite.pose.box.at(*_CARD_FINGER)[1]
    lowest = picker.host.app.canvas.box.bottom - _FINGER_ROOM
    return Gesture(_worded(picker, for_mouse, for_keys, key), (x, min(y, lowest)), key=key, sideways=True)


def _button(picker: Picker, name: str, key: Action) -> Gesture | None:
    control = picker.focus.controls.get(name)
    words = _worded(picker, _("Click the button that the hand points at."), _("Press {key}."), key)
    return Gesture(words, control.box.at(*_FINGER), sideways=True) if control else None


def _landing(picker: Picker, card: Card) -> Point:
    presenter = picker.stage.presenter
    if isinstance(presenter, ElferPresenter):
        return presenter.board(picker.stage).pose(card).box.centre
    return picker.drop_box().centre


def _lay(picker: Picker) -> Gesture:
    lays = picker.focus.name == DROP or [picker.focus.name] == [*map(control_name, picker.picked)]
    key = Action.CONFIRM if lays else Action.UP
    for_mouse = _("Let go over the table.") if picker.grip else _("Now click where the hand points.")
    for_keys = _("Press {key} to lay.") if key is Action.CONFIRM else _("Press {key} to move to the table.")
    return Gesture(_worded(picker, for_mouse, for_keys, key), picker.drop_box().at(0.5, 0.8), key=key)


def _twist(picker: Picker, presenter: VriPresenter, suit: str) -> Gesture | None:
    suits, wheel = presenter.tables.suits, presenter.wheel
    box = presenter.field(picker.stage).wheel
    if not suit:
        return None
    if suits[wheel.segment] == suit:
        return _button(picker, "twist", Action.CONFIRM)
    bearing = round(wheel.degrees + 360 * suits.index(suit) / len(suits))
    x, y = pygame.Vector2(0, -box.w / 3).rotate(bearing) + box.centre
    words = _worded(picker, _("Click that suit on the wheel."), _("Turn the wheel with {key}."), Action.RIGHT)
    return Gesture(words, (x, y), key=Action.RIGHT)
