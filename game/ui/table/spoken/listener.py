"""Whoever hears the table, and how much they may be told of the hand at the bottom."""

from game.rules.game import Card
from game.ui.input.actions import Action
from game.ui.input.devices import Devices
from game.ui.language import current_language
from game.ui.speech.wording import key_for
from game.ui.table.picker import Picker
from game.ui.table.picker.marks import Mark
from game.words.catalogue import telling_for
from game.words.telling import Marks, Telling


class Listener:
    def __init__(self, picker: Picker, devices: Devices) -> None:
        self._picker, self._client, self._devices = picker, picker.client, devices
        self.speaker = picker.stage.kit.display.speaker
        #: The seat whose secret hand its owner has asked to hear, until it is put away.
        self._asked: int | None = None

    def key(self, name: str) -> str:
        """For an action, on the pad if that is in use."""
        action, settings = Action(name), self._client.stage.kit.preferences.current
        return self._devices.prompt(action, settings) or key_for(action, settings)

    def telling(self) -> Telling:
        return telling_for(self._client.rules, current_language(), self._client.stage.voice, self.key)

    @property
    def confides(self) -> bool:
        """The whole room hears the voice, so to pick up a secret hand is not yet to ask for it."""
        near = self._client.latest.seating.near
        return near is not None and (not self._client.secret or near == self._asked)

    def may_know(self, seat: int) -> bool:
        return not self._client.secret or (self.confides and seat == self._asked)

    def ask(self) -> None:
        if self._client.secret:
            self._asked = self._client.latest.seating.near

    def follow(self) -> None:
        """Not another word of a hand that has been put away."""
        if self._asked not in (None, self._client.latest.seating.near):
            self._asked = None
            self.speaker.hush()

    def hand(self) -> list[Card]:
        """In the order in which it is held."""
        view = self._client.view
        return [] if view.seat is None else self._client.stage.arrangements[view.seat].order(view.hand)

    def marks(self, telling: Telling) -> Marks | None:
        """None where the screen leaves it to the player to find what fits."""
        client, marked = self._client, self._picker.marked()
        seat = client.view.seat
        if seat is None or not self._picker.in_turn or client.seats[seat].help not in telling.marked_at:
            return None
        in_pair = {card for card, mark in marked.items() if mark is Mark.IN_PAIR}
        return Marks(marked.keys() - in_pair, in_pair)
