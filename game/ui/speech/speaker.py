"""The one mouth of the window. Every line goes to the voice, to the transcript, or to both."""

from collections.abc import Callable
from typing import NamedTuple

from game.storage.text_files import unwritable
from game.ui.language import _, complaint, current_language
from game.ui.preferences import Preferences
from game.ui.speech.voice_line import VoiceLine
from game.words.aloud import aloud
from game.words.language import Language
from game.words.text import Text, plain


class Speech(NamedTuple):
    """What a run asks for, whatever the setting."""

    aloud: bool = False
    #: Hears every line that is or would be spoken.
    transcribe: Callable[[str], object] | None = None
    #: Only a player's own launch has one, so that no rehearsal makes a sound.
    open_voice: Callable[[], VoiceLine] | None = None


AS_SET = Speech()


class Speaker:
    def __init__(self, preferences: Preferences, speech: Speech) -> None:
        self._preferences = preferences
        self._forced, self.transcribe, self._open_voice = speech
        self._voice: VoiceLine | None = None
        self._mute = self._has_stalled = False
        self._troubles: list[str] = []

    @property
    def aloud(self) -> bool:
        return self._forced or self._preferences.current.speech

    @property
    def on(self) -> bool:
        """Whether anyone listens. If not, no line is worth putting together."""
        return self.aloud or self.transcribe is not None

    @property
    def busy(self) -> bool:
        """Whether the voice has yet to finish."""
        return self.aloud and self._voice is not None and self._voice.busy

    def switch(self, aloud: bool) -> None:
        """Switching on looks for a voice again, if there was none."""
        self._forced = self._mute = False
        self._preferences.change(speech=aloud)

    def say(self, *lines: Text) -> None:
        """After what is being said. Empty lines are left out."""
        for text in lines:
            if self.on and (line := plain(text, Language(current_language().code, by_ear=True))):
                self._utter(line)

    def _utter(self, line: str) -> None:
        language = current_language()
        if self.aloud and self._open_voice and not self._mute:
            self._voice = self._voice or self._open_voice()
            self._voice.say(line, language.code, self._preferences.current.speed / 100)
        if self.transcribe:
            try:
                self.transcribe(aloud(line, language))
            except OSError as error:
                self.transcribe = None
                self._troubles.append(_("The transcript {fault}").format(fault=complaint(unwritable(error))))

    def hush(self) -> None:
        """Drops all that has not been heard yet."""
        if self._voice:
            self._voice.hush()

    def take_troubles(self) -> list[str]:
        if self._voice and self._voice.ended:
            self._voice, self._mute = None, True
            self._troubles.append(
                _("No screen reader or voice was found, so the game plays on without speech.")
            )
        elif self._voice and self._voice.stalled and not self._has_stalled:
            self._has_stalled = True
            self._troubles.append(
                _("The voice does not answer, so the game plays on without waiting for it.")
            )
        troubles, self._troubles = self._troubles, []
        return troubles
