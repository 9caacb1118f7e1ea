"""A run of Rush in words, and a clock that waits for them."""

import math

from game.match.rush import HAND_SIZE, Rush
from game.ui.input.actions import Action
from game.ui.language import _, current_language, ngettext
from game.ui.scene import Script
from game.ui.speech.speaker import Speaker
from game.words.text import Text, rich, sentences
from game.words.vri.inline import Value
from game.words.vri.rush import explanation, sum_line

#: For one target the sand waits no longer, or asking again and again would stop it for good.
_PATIENCE_SECONDS = 15
_WARNINGS = (10, 30)


def card_words(rush: Rush, place: int) -> Text:
    """With the number that plays it. Suits do not count."""
    return rich(_("Card {number}: {value}"), number=place + 1, value=Value(rush.hand[place].face))


def keys() -> dict[Action | str, Text]:
    return {
        f"1–{HAND_SIZE}": _("Pick that card"),
        Action.CONFIRM: _("Pick the card"),
        Action.UP: _("Play the card"),
        Action.DOWN: _("Put the card back"),
        Action.READ_HAND: _("Read my hand"),
        Action.READ_TABLE: _("Read the target"),
        Action.READ_SCORES: _("Score and time"),
    }


class ByEar:
    def __init__(self, rush: Rush, speaker: Speaker) -> None:
        self._rush, self._speaker = rush, speaker
        #: Such a run had more time than others, so it goes into a table of its own.
        self.has_waited = False
        self._turns_before_pause = 0
        self._target, self._patience = rush.target, 2.0 * _PATIENCE_SECONDS

    def counted(self, dt: float) -> float:
        """How much of this time the sand runs."""
        if self._target != self._rush.target:
            self._target, self._patience = self._rush.target, _PATIENCE_SECONDS
        if not self._speaker.busy or self._patience <= 0:
            return dt
        self._patience -= dt
        self.has_waited = True
        return 0

    def resume(self) -> None:
        """The last verdict is no news after a pause."""
        self._turns_before_pause = len(self._rush.turns)

    def answers(self, action: Action) -> bool:
        lines = {
            Action.READ_HAND: self._hand(),
            Action.READ_TABLE: [self._aim()],
            Action.READ_SCORES: [self._standing()],
        }.get(action, [])
        self._speaker.say(*lines)
        return bool(lines)

    def script(self) -> Script:
        """Only what has changed is said, so after a play that is the target and the new cards."""
        warning = next((_seconds(mark) for mark in _WARNINGS if self._rush.seconds_left <= mark), "")
        return Script(self._situation(), [*self._hand(), warning], [self._standing()])

    def _aim(self) -> Text:
        return rich(_("Target: {value}"), value=Value(self._rush.target.face))

    def _hand(self) -> list[Text]:
        return [card_words(self._rush, place) for place in range(HAND_SIZE)]

    def _situation(self) -> Text:
        rush = self._rush
        if len(rush.turns) > self._turns_before_pause and rush.turns[-1].right:
            return sentences((_("Right! Score {score}.").format(score=rush.score), self._aim()))
        if not rush.stall:
            return self._aim()
        return sentences(
            (_("No."), explanation(current_language(), rush.turns[-1]), sum_line(rush.turns[-1]))
        )

    def _standing(self) -> Text:
        rush = self._rush
        score = _("Score {score}, multiplier {multiplier}").format(
            score=rush.score, multiplier=rush.multiplier
        )
        return sentences((score, _seconds(math.ceil(rush.seconds_left))))


def _seconds(count: int) -> str:
    return ngettext("{count} second left.", "{count} seconds left.", count).format(count=count)
