"""What the learner's hand has to do next for a move, in words for the device in use."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.rules.elfer.state import END
from game.rules.game import CALL, CATCH, DRAW, Card, Move
from game.rules.vri.state import Play
from game.ui.games.vri.presenter import VriPresenter
from game.ui.input.actions import Action, Device
from game.ui.input.devices import Devices
from game.ui.language import _
from game.ui.scenes.arcade.tutorial.signs import Arrow, Glove, Ring, Sign
from game.ui.table.buttons import TURN
from game.ui.table.picker import DROP, Picker, control_name
from game.words import tutorial_keys
from game.words.telling import Telling
from game.words.text import Text
from game.words.vri.inline import Suit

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


def cards_of(moves: Sequence[Move]) -> tuple[Card, ...]:
    """The cards that a step's moves lay."""
    return tuple(card for move in moves if move not in _BUTTONS for card in Play.parse(move).cards)


def by_ear(picker: Picker, telling: Telling, moves: Sequence[Move]) -> Text:
    if moves[0] in _BUTTONS:
        return tutorial_keys.press(telling, _BUTTONS[moves[0]][1])
    play, presenter = Play.parse(moves[0]), picker.stage.presenter
    if isinstance(presenter, VriPresenter) and presenter.choosing and play.twist:
        return tutorial_keys.twist(telling, Suit(play.twist))
    return tutorial_keys.pick(telling, cards_of(moves)[-len(play.cards) :], picker.picked)


class Gestures:
    def __init__(self, picker: Picker, devices: Devices) -> None:
        self._picker, self._devices = picker, devices

    def towards(self, moves: Sequence[Move]) -> Gesture | None:
        """None while the control that it needs is not there."""
        if moves[0] in _BUTTONS:
            return self._button(*_BUTTONS[moves[0]])
        play, cards, picked = Play.parse(moves[0]), cards_of(moves), self._picker.picked
        presenter = self._picker.stage.presenter
        if isinstance(presenter, VriPresenter) and presenter.choosing:
            return self._twist(presenter, play.twist or "")
        if len(play.cards) == 2 and picked == cards[::-1]:
            swap = self._button("swap", Action.SWAP)
            why = _("The top card becomes the next target, and my example needs the other one. Swap them.")
            return swap and swap._replace(words=why if self._has_mouse() else f"{why} {swap.words}")
        if picked == cards:
            return self._lay()
        if stray := [card for card in picked if card not in cards and isinstance(presenter, VriPresenter)]:
            return self._card(
                stray[0], _("Click it again to put it back."), _("Put it back with {key}."), Action.BACK
            )
        if len(play.cards) == 2:
            card = next(card for card in cards if card not in picked)
            if picked:
                return self._card(
                    card, _("Now click the other lit card."), _("Now pick the other lit card with {key}.")
                )
            return self._card(
                card, _("Click the two lit cards."), _("Pick each of the two lit cards with {key}.")
            )
        has_own_place = presenter.place_of(self._picker.stage, cards[-1]) is not None
        for_mouse = (
            _("Click the lit card, or drag it onto the table.")
            if has_own_place
            else _("Drag the lit card onto the table.")
        )
        pick = self._card(cards[-1], for_mouse, _("Move to the lit card and press {key}."))
        if not (pick and self._has_mouse()):
            return pick
        lifts = (sign._replace(way="up") for sign in pick.signs if isinstance(sign, Arrow))
        return pick._replace(signs=(*lifts, self._landing(cards[-1])))

    def _has_mouse(self) -> bool:
        return self._devices.last is Device.MOUSE

    def _worded(self, for_mouse: str, for_keys: str, key: Action) -> str:
        settings = self._picker.stage.kit.preferences.current
        return for_mouse if self._has_mouse() else for_keys.format(key=self._devices.prompt(key, settings))

    def _card(
        self, card: Card, for_mouse: str, for_keys: str, key: Action = Action.CONFIRM
    ) -> Gesture | None:
        control, sprite = (
            self._picker.focus.controls.get(control_name(card)),
            self._picker.stage.near_sprite(card),
        )
        if not (control and sprite and sprite.pose):
            return None
        # The control is only as wide as what shows of the card.
        edge = control.box.centre[0], sprite.pose.box.y
        return Gesture(self._worded(for_mouse, for_keys, key), (Arrow(edge, "down"),))

    def _button(self, name: str, key: Action) -> Gesture | None:
        control = self._picker.focus.controls.get(name)
        words = self._worded(_("Click the button that the hand points at."), _("Press {key}."), key)
        return Gesture(words, (Glove(control.box.at(*_FINGER)),)) if control else None

    def _landing(self, card: Card, key: Action | None = None) -> Sign:
        """Where a card goes."""
        stage = self._picker.stage
        if place := stage.presenter.place_of(stage, card):
            return Ring(place)
        pile = self._picker.drop_box()
        assert pile is not None
        return Glove(pile.at(0, 0.5), key=key)

    def _lay(self) -> Gesture:
        lays = self._picker.focus.name == DROP or [self._picker.focus.name] == [
            *map(control_name, self._picker.picked)
        ]
        key = Action.CONFIRM if lays else Action.UP
        sign = self._landing(self._picker.picked[-1], key)
        for_mouse = _("Let go over the table.") if self._picker.grip else _("Now click the pile.")
        for_keys = (
            _("Press {key} to lay.") if key is Action.CONFIRM else _("Press {key} to move to the table.")
        )
        return Gesture(self._worded(for_mouse, for_keys, key), (sign,))

    def _twist(self, presenter: VriPresenter, suit: str) -> Gesture | None:
        suits, wheel = presenter.tables.suits, presenter.wheel
        box = presenter.field(self._picker.stage).wheel
        if not suit:
            return None
        if suits[wheel.segment] == suit:
            return self._button("twist", Action.CONFIRM)
        bearing = round(wheel.degrees + 360 * suits.index(suit) / len(suits))
        x, y = pygame.Vector2(0, -box.w * _EMBLEM_REACH).rotate(bearing) + box.centre
        # From the nearer side, so as to cover neither the hub nor the words under the wheel.
        from_right = x > box.at(0.5 + _EMBLEM_CLEARANCE, 0)[0]
        finger = x + box.w * _EMBLEM_CLEARANCE * (1 if from_right else -1), y
        words = self._worded(
            _("Click that suit on the wheel."), _("Turn the wheel with {key}."), Action.RIGHT
        )
        return Gesture(words, (Glove(finger, from_right, Action.RIGHT),))
