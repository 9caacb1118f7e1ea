"""The one mouth of the window. Every line goes to the voice, to the transcript, or to both."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.language import current_language
from game.ui.preferences import Preferences
from game.words.text import Text, plain


class Speech(NamedTuple):
    """What a run asks for, whatever the setting."""

    aloud: bool = False
    #: Hears every line that is or would be spoken.
    transcribe: Callable[[str], object] | None = None


AS_SET = Speech()


class Speaker:
    def __init__(self, preferences: Preferences, speech: Speech) -> None:
        self._preferences = preferences
        self._forced, self.transcribe = speech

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
        return False

    def switch(self, aloud: bool) -> None:
        self._forced = False
        self._preferences.change(speech=aloud)

    def say(self, text: Text) -> None:
        """After what is being said."""
        if self.transcribe and (line := plain(text, current_language())):
            self.transcribe(line)

    def hush(self) -> None:
        """Drops all that has not been heard yet."""
