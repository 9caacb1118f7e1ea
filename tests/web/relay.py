"""A Wi-Fi that fails when it is told to: it carries a phone's connections to the game, on loopback."""

import socket
import threading
import time
from contextlib import suppress


class Relay:
    def __init__(self, target_port):
        self._target_port = target_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._open = set()
        self._down_until = 0
        self._cuts_after_a_letter = None
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self, seconds):
        """Ends every connection, and takes no new one for so long."""
        self._down_until = time.monotonic() + seconds
        for connection in tuple(self._open):
            _end(connection)

    def lose_next_answer(self, seconds):
        """The game gets the next letter, and the phone is cut off before it hears of that."""
        self._cuts_after_a_letter = seconds

    def close(self):
        _end(self._listener)
        self.cut(0)

    def _accept(self):
        with self._listener, suppress(OSError):
            while True:
                phone, _address = self._listener.accept()
                threading.Thread(target=self._connect, args=(phone,), daemon=True).start()

    def _connect(self, phone):
        with phone, suppress(OSError):
            if time.monotonic() >= self._down_until:
                with socket.create_connection(("127.0.0.1", self._target_port)) as game:
                    self._open.add(phone)
                    answers = threading.Thread(target=self._carry, args=(game, phone), daemon=True)
                    answers.start()
                    self._carry(phone, game)
                    answers.join()
        self._open.discard(phone)

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(2**16):
                if b'{"number"' in data and (seconds := self._cuts_after_a_letter) is not None:
                    self._cuts_after_a_letter = None
                    self.cut(seconds)
                    sink.sendall(data)
                    time.sleep(0.05)
                    break
                sink.sendall(data)
        _end(sink)


def _end(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
