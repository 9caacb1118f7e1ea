"""The voice's own process: the speech library takes seconds to start, and may only be used by one thread."""

import signal
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING, NamedTuple

from game.words.aloud import aloud
from game.words.language import Language

if TYPE_CHECKING:
    from prism import Backend

_POLL_SECONDS = 0.01
#: It would go on with its queue when told to stop, so it gets no more until it has finished.
_STOPS_ONE_LINE = "Speech Dispatcher"
#: Most screen readers cannot tell when they have finished. This is the pace of espeak-ng, and its breath.
_LETTERS_A_SECOND = 15
_BREATH_SECONDS = 0.3
#: The others may need this long to begin.
_ONSET_SECONDS = 0.3
#: The voices that can speak each language, best first. Any other region will do after these.
_VOICES = {
    "en": ("en-gb", "en-us", "en"),
    "de": ("de-de", "de"),
    "nb": ("nb", "no"),
    "nn": ("nn", "nb", "no"),
}


class Line(NamedTuple):
    """Its `number` is sent back when it and all before it have been spoken. None is sent to hush."""

    number: int
    text: str
    language: str
    #: The game's speed, which is how the owner of a fast screen reader shortens the waiting.
    haste: float


def serve(pipe: Connection) -> None:
    """Ends at once where there is no voice, and else when the window's process does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # An older Linux cannot load the library, and ValueError is how it says that nothing can speak.
    with suppress(ImportError, ValueError, EOFError, OSError):
        import prism

        context = prism.Context()
        while True:
            # A screen reader that is closed hands over to the next best voice.
            with suppress(prism.PrismError):
                Synthesiser(context.create_best()).follow(pipe)


class Synthesiser:
    def __init__(self, backend: "Backend") -> None:
        self._backend = backend
        self._features = backend.features
        self._language = ""
        self._not_before = 0.0
        self._unsaid: list[Line] = []
        self._last_number = 0

    def follow(self, pipe: Connection) -> None:
        while True:
            order = pipe.recv()
            try:
                self._take(order)
                while self._unsaid or self._is_speaking():
                    # What is said in one frame comes together.
                    while pipe.poll(_POLL_SECONDS):
                        self._take(pipe.recv())
                    if self._unsaid and not (self._backend.name == _STOPS_ONE_LINE and self._is_speaking()):
                        self._say()
            finally:
                pipe.send(self._last_number)

    def _take(self, order: Line | None) -> None:
        if order:
            self._unsaid.append(order)
            self._last_number = order.number
        else:
            self._unsaid, self._not_before = [], 0.0
            if self._features.supports_stop:
                self._backend.stop()

    def _say(self) -> None:
        lines, self._unsaid = self._unsaid, []
        if lines[-1].language != self._language:
            self._language = lines[-1].language
            self._choose_voice()
        spoken = [aloud(line.text, Language(line.language)) for line in lines]
        if not (words := " ".join(line + "." * line[-1].isalnum() for line in spoken if line)):
            return
        self._backend.output(words)
        now = time.monotonic()
        if self._features.supports_is_speaking:
            self._not_before = now + _ONSET_SECONDS
        else:
            seconds = len(words) / _LETTERS_A_SECOND + _BREATH_SECONDS * len(lines)
            self._not_before = max(now, self._not_before) + seconds / lines[-1].haste

    def _is_speaking(self) -> bool:
        if time.monotonic() < self._not_before:
            return True
        return self._features.supports_is_speaking and self._backend.speaking

    def _choose_voice(self) -> None:
        """A screen reader keeps its own voice, and so does a system whose voice has the language."""
        backend, wanted = self._backend, _VOICES[self._language]
        if not (self._features.supports_set_voice and self._features.supports_get_voice_language):
            return
        tags = [backend.get_voice_language(index).lower() for index in range(backend.voices_count)]
        able = [index for index, tag in enumerate(tags) if tag[:3].rstrip("-_") in wanted]
        if able and backend.voice not in able:
            ranks = {tag: rank for rank, tag in enumerate(wanted)}
            backend.voice = min(able, key=lambda index: ranks.get(tags[index], len(wanted)))
