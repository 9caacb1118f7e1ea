"""The window's end of the line to the voice. Nothing here waits: a thread starts the process and feeds it."""

import multiprocessing
import threading
from contextlib import suppress
from queue import SimpleQueue

from game.ai.processes import spawn
from game.ui.speech.synthesiser import Line, serve


class VoiceLine:
    def __init__(self) -> None:
        self._pipe, self._theirs = multiprocessing.Pipe()
        self._orders: SimpleQueue[Line | None] = SimpleQueue()
        self._sent = self._spoken = 0
        self._ended = False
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
                self._spoken = max(self._spoken, self._pipe.recv())
        except (EOFError, OSError):
            self._ended = True

    @property
    def ended(self) -> bool:
        """There is no voice, or no longer."""
        self._listen()
        return self._ended

    @property
    def busy(self) -> bool:
        return not self.ended and self._spoken < self._sent

    def say(self, text: str, language: str, haste: float) -> None:
        self._sent += 1
        self._orders.put(Line(self._sent, text, language, haste))

    def hush(self) -> None:
        self._spoken = self._sent
        self._orders.put(None)
