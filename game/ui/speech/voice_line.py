"""The window's end of the line to the voice. Nothing here waits: a thread starts the process and feeds it."""

import multiprocessing
import threading
import time
from contextlib import suppress
from queue import SimpleQueue

from game.ai.processes import spawn
from game.ui.speech.synthesiser import Line, serve

#: No working voice is slower to begin, or to speak a text whose figures have yet to become words.
_START_SECONDS = 10
_LETTERS_A_SECOND = 2


class VoiceLine:
    def __init__(self) -> None:
        self._pipe, self._theirs = multiprocessing.Pipe()
        self._orders: SimpleQueue[Line | None] = SimpleQueue()
        self._sent = self._spoken = 0
        self._ended = self._stalled = False
        self._due = 0.0
        threading.Thread(target=self._feed, name="voice", daemon=True).start()

    def _feed(self) -> None:
        with suppress(OSError):
            with self._theirs:
                spawn("elevens-voice", serve, self._theirs)
            while True:
                self._pipe.send(self._orders.get())

    def _listen(self) -> None:
        try:
            while not self._ended and self._pipe.poll():
                if (spoken := self._pipe.recv()) > self._spoken:
                    self._spoken, self._stalled = spoken, False
        except (EOFError, OSError):
            self._ended = True
        self._stalled |= self._spoken < self._sent and time.monotonic() > self._due

    @property
    def ended(self) -> bool:
        """There is no voice, or no longer."""
        self._listen()
        return self._ended

    @property
    def stalled(self) -> bool:
        """Until it finishes a line again. With no sound device, speech-dispatcher takes lines and hangs."""
        return not self.ended and self._stalled

    @property
    def busy(self) -> bool:
        return not (self.ended or self._stalled) and self._spoken < self._sent

    def say(self, text: str, language: str, haste: float) -> None:
        if self._spoken == self._sent:
            self._due = time.monotonic() + _START_SECONDS
        self._due += len(text) / _LETTERS_A_SECOND
        self._sent += 1
        self._orders.put(Line(self._sent, text, language, haste))

    def hush(self) -> None:
        self._spoken = self._sent
        self._orders.put(None)
