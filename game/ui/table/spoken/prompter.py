"""Says whose turn it is and what there is to decide, once for each position."""

import math

from game.rules.game import Card
from game.ui.table.picker import Picker
from game.ui.table.spoken.listener import Listener
from game.ui.table.spoken.occasion import Occasion
from game.ui.table.spoken.readings import Readings
from game.words.telling import Telling, said
from game.words.text import Text

_WARNING_SECONDS = 10


class Prompter:
    def __init__(self, picker: Picker, listener: Listener, occasion: Occasion) -> None:
        self._picker, self._client, self._listener = picker, picker.client, listener
        self._occasion = occasion
        self._said: set[Text] = set()
        self._taught = picker.stage.kit.display.taught
        self._from_start = False
        self._seconds = 0

    def forget(self, from_start: bool) -> None:
        """With `from_start`, even a turn that is under way is told as if it began."""
        self._said, self._from_start = set(), from_start

    def tell(self, telling: Telling, drawn: Card | None) -> None:
        client, listener = self._client, self._listener
        for line in self._prompts(telling, drawn):
            if line not in self._said:
                self._said.add(line)
                listener.speaker.say(line)
        before, self._seconds = self._seconds, math.ceil(client.glass_left)
        if before - 1 == self._seconds == _WARNING_SECONDS and client.person_in_turn is not None:
            listener.speaker.say(telling.seconds_left(self._seconds))

    def _prompts(self, telling: Telling, drawn: Card | None) -> list[Text]:
        client, confides, view = self._client, self._listener.confides, self._client.view
        offers, readings = client.latest.offers, Readings(client, self._listener, telling)
        lines = [telling.call_now() if client.reminds_of_call else ""]
        if offers.callers or offers.catchers:
            lines.append(self._taught_once(telling.shout_keys()))
        if view.turn is None or not client.seats[view.turn].is_human or client.latest.forced:
            return lines
        begins = self._from_start or not view.history or view.history[-1][0] != view.turn
        if begins:
            lines.append(self._picker.reminder() if confides else "")
            lines.append(said(readings.whose_turn(), telling.task(view)))
        # Whoever plays a secret hand by eye is told only once that it can be read aloud.
        if begins or confides or not client.secret:
            lines.append(self._occasion.prompt(client) or readings.next_step(drawn))
        return [*lines, self._taught_once(telling.first_keys()) if confides else ""]

    def _taught_once(self, line: Text) -> Text:
        is_new = line not in self._taught
        self._taught.add(line)
        return line if is_new else ""
