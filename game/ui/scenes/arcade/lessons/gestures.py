"""What the learner's hand has to do next for a move, in words for the device in use."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.rules.elfer.state import END
from game.rules.game import CALL, CATCH, DRAW, Card, Move
from game.rules.vri.state import Play
from game.ui.drawing.box import Point
from game.ui.games.elfer.presenter import ElferPresenter
from game.ui.games.vri.presenter import VriPresenter
from game.ui.input.actions import Action, Device
from game.ui.language import _
from game.ui.scenes.arcade.lessons.signs import Arrow, Glove, Ring, Sign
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
_FINGER = (0.05, 0.5)
#: How far a suit's emblem lies from the wheel's hub, and the finger from the emblem, in wheel widths.
_EMBLEM_REACH, _EMBLEM_CLEARANCE = 0.28, 0.11


class Gesture(NamedTuple):
    words: str
    signs: tuple[Sign, ...]
    #: Where to click, or where a drag begins and where it ends.
    at: Point
    to: Point | None = None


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
        why = _("The top card becomes the next target, and my example needs the other one. Swap them.")
        return swap and swap._replace(words=why if _has_mouse(picker) else f"{why} {swap.words}")
    if picked == cards:
        return _lay(picker)
    if stray := [card for card in picked if card not in cards and isinstance(presenter, VriPresenter)]:
        return _card(
            picker, stray[0], _("Click it again to put it back."), _("Put it back with {key}."), Action.BACK
        )
    if len(play.cards) == 2:
        card = next(card for card in cards if card not in picked)
        if picked:
            return _card(
                picker, card, _("Now click the other lit card."), _("Now pick the other lit card with {key}.")
            )
        return _card(
            picker, card, _("Click the two lit cards."), _("Pick each of the two lit cards with {key}.")
        )
    pick = _card(
        picker, cards[-1], _("Drag the lit card onto the table."), _("Move to the lit card and press {key}.")
    )
    if not (pick and _has_mouse(picker)):
        return pick
    landing, to = _landing(picker, cards[-1])
    lifts = (sign._replace(way="up") for sign in pick.signs if isinstance(sign, Arrow))
    return pick._replace(signs=(*lifts, landing), to=to)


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
    x, face = control.box.centre[0], sprite.pose.box
    return Gesture(
        _worded(picker, for_mouse, for_keys, key), (Arrow((x, face.y), "down"),), (x, face.centre[1])
    )


def _button(picker: Picker, name: str, key: Action) -> Gesture | None:
    control = picker.focus.controls.get(name)
    words = _worded(picker, _("Click the button that the hand points at."), _("Press {key}."), key)
    if control is None:
        return None
    finger = control.box.at(*_FINGER)
    return Gesture(words, (Glove(finger),), finger)


def _landing(picker: Picker, card: Card, key: Action | None = None) -> tuple[Sign, Point]:
    """The sign for where a card goes, and the point to take it to."""
    presenter = picker.stage.presenter
    if isinstance(presenter, ElferPresenter):
        place = presenter.board(picker.stage).pose(card).box
        return Ring(place), place.centre
    rim = picker.drop_box().at(0, 0.5)
    return Glove(rim, key=key), rim


def _lay(picker: Picker) -> Gesture:
    lays = picker.focus.name == DROP or [picker.focus.name] == [*map(control_name, picker.picked)]
    key = Action.CONFIRM if lays else Action.UP
    sign, at = _landing(picker, picker.picked[-1], key)
    click = (
        _("Now click the place in the gold frame.") if isinstance(sign, Ring) else _("Now click the pile.")
    )
    for_mouse = _("Let go over the table.") if picker.grip else click
    for_keys = _("Press {key} to lay.") if key is Action.CONFIRM else _("Press {key} to move to the table.")
    return Gesture(_worded(picker, for_mouse, for_keys, key), (sign,), at)


def _twist(picker: Picker, presenter: VriPresenter, suit: str) -> Gesture | None:
    suits, wheel = presenter.tables.suits, presenter.wheel
    box = presenter.field(picker.stage).wheel
    if not suit:
        return None
    if suits[wheel.segment] == suit:
        return _button(picker, "twist", Action.CONFIRM)
    bearing = round(wheel.degrees + 360 * suits.index(suit) / len(suits))
    x, y = pygame.Vector2(0, -box.w * _EMBLEM_REACH).rotate(bearing) + box.centre
    # From the nearer side, so as to cover neither the hub nor the words under the wheel.
    from_right = x > box.at(0.5 + _EMBLEM_CLEARANCE, 0)[0]
    finger = x + box.w * _EMBLEM_CLEARANCE * (1 if from_right else -1), y
    words = _worded(picker, _("Click that suit on the wheel."), _("Turn the wheel with {key}."), Action.RIGHT)
    return Gesture(words, (Glove(finger, from_right, Action.RIGHT),), (x, y))
