"""Says where the focus is: always after a step, and else only when that is news for a decision."""

from game.rules.game import Card
from game.ui.speech.wording import stated
from game.ui.table.buttons import TURN
from game.ui.table.picker import DROP, Picker, control_name
from game.ui.table.spoken.listener import Listener
from game.words.text import Text, joined


class Pointing:
    def __init__(self, picker: Picker, listener: Listener) -> None:
        self._picker, self._focus, self._listener = picker, picker.focus, listener
        #: The control that the listener knows to have the focus, and its words.
        self._known: tuple[str | None, Text] = None, ""

    def forget(self) -> None:
        self._known = None, ""

    def go_to_drawn(self, card: Card) -> None:
        """It has just been named."""
        if not self._picker.picked and control_name(card) in self._focus.controls:
            self._focus.name = control_name(card)
            self._known = self._focus.name, ""

    @property
    def hides_a_play(self) -> bool:
        """The focus has gone to a marked card in silence, and a step would pass that by."""
        return self._focus.name != self._known[0] and self._card() in self._picker.marked()

    def follow(self) -> None:
        """The prompts tell of the turn's button and of the picks."""
        control, (name, label) = self._focus.control, self._known
        if control is None or control.name in (TURN, DROP):
            return
        if control.name != name or (control.label != label and self._card() is None):
            self.tell()

    def tell(self) -> None:
        control, card, listener = self._focus.control, self._card(), self._listener
        if control is None or ((card or control.name == DROP) and not listener.confides):
            return
        self._known = control.name, control.label
        along = self._picker.brings_along(card) if card else ""
        key = listener.key(control.shortcut) if control.shortcut else ""
        listener.speaker.say(joined(filter(None, (stated(control), along, key)), ", "))

    def _card(self) -> Card | None:
        held = self._picker.stage.near_poses()
        return next((card for card in held if control_name(card) == self._focus.name), None)
