"""A class of light clients, in a process of their own. Each knows only its page. They print what they did."""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from typing import Any

import msgspec

from game.rules.vri.cards import is_eight
from game.web import asks
from game.web.trial import TrialPhone

_THINKING = (0.5, 2.0)
#: The chance of a drop after each page, and how long one lasts: the longest brings the computer in.
_DROPPING, _DROP_SECONDS = 0.02, (1, 4, 8, 25)
_GUESSING = 0.6


class Report(msgspec.Struct):
    name: str
    #: In seconds, from sending a move to the page that answers it.
    delays: list[float]
    #: Those that the page showed as made.
    moves: list[str]
    #: The plays that belong in the maths log.
    attempts: int = 0
    drops: int = 0


class _Pupil:
    def __init__(self, port: int, code: str, name: str) -> None:
        self.report = Report(name, [], [])
        self._phone, self._chance = TrialPhone(port, code, name), Random(name)
        self._letters = 1
        self._content = b""
        self._page: dict[str, Any] = {"answered": 0}
        self._guessed_at = ""

    def play(self, until: float) -> Report:
        self._await_answer()
        while time.monotonic() < until:
            self._phone.load_pictures(self._content)
            screen = self._page["screen"]
            if screen.get("your_turn"):
                time.sleep(self._chance.uniform(*_THINKING))
                self._move(screen)
            elif screen.get("results") and not screen["results"]["ready"]["pressed"]:
                time.sleep(_THINKING[1])
                self._ask(asks.Ready(True))
            else:
                if self._chance.random() < _DROPPING:
                    self.report.drops += 1
                    time.sleep(self._chance.choice(_DROP_SECONDS))
                self._listen()
        return self.report

    def _move(self, screen: dict[str, Any]) -> None:
        ask, is_attempt = self._choice(screen)
        act, start = msgspec.convert(ask, asks.Act), time.perf_counter()
        self._ask(act)
        self.report.delays.append(time.perf_counter() - start)
        after = self._page["screen"]
        if after.get("round") != screen["round"]:
            return  # It has been moved to another table meanwhile.
        made = _move_number(after) != _move_number(screen)
        self.report.moves += ask["action"]["moves"] if made else ()
        self.report.attempts += is_attempt and (made or bool(after["refusal"]))

    def _choice(self, screen: dict[str, Any]) -> tuple[Any, bool]:
        """One guess at the value, then the suit, then an eight, and at last the stock."""
        pile, cards = screen["table"], [held for held in screen["cards"] if not is_eight(held["card"])]
        follow = [held for held in cards if held["card"][0] == pile["suit"]]
        others = [held for held in cards if held not in follow]
        guesses = self._guessed_at != _move_number(screen) and self._chance.random() < _GUESSING
        self._guessed_at = _move_number(screen)
        if guesses and others and not is_eight(pile["top"]):
            return self._chance.choice(others)["lay"], True
        if follow:
            return follow[0]["lay"], False
        if twists := pile["twists"]:
            return next(iter(twists.values()))[pile["suit"]], False
        return screen["moves"][0]["ask"], False

    def _ask(self, ask: asks.Ask) -> None:
        self._letters += 1
        self._phone.send(ask)
        self._await_answer()

    def _await_answer(self) -> None:
        while self._page["answered"] < self._letters:
            self._listen()

    def _listen(self) -> None:
        if content := self._phone.await_page():
            self._content, self._page = content, json.loads(content)


def _move_number(screen: dict[str, Any]) -> str:
    return str(screen["at"]).partition(".")[0]


def _attend(port: int, code: str, until: float, name: str) -> Report:
    return _Pupil(port, code, name).play(until)


def main(port: str, code: str, seconds: str, *names: str) -> None:
    with ThreadPoolExecutor(len(names)) as pool:
        reports = list(pool.map(partial(_attend, int(port), code, time.monotonic() + float(seconds)), names))
    sys.stdout.buffer.write(msgspec.json.encode(reports))


if __name__ == "__main__":
    main(*sys.argv[1:])
