"""Clients that know the runner only through JSON, and tables for them to sit at."""

from dataclasses import replace
from itertools import count
from random import Random

from game.ai.catalogue import choose
from game.ai.worker import Job, Worker
from game.match.record import Record, Round
from game.match.seats import Seat
from game.match.session import Session
from game.play.messages import Refused, Update
from game.play.modes import Mode
from game.play.opening import Opener
from game.play.requests import Play, Request
from game.play.runner import Runner
from game.rules.game import Deal
from tests.play import wire

ANN, BOB, OTTO = Seat("Ann"), Seat("Bob"), Seat("Otto", "casual")
STEP = 0.25


class InstantWorker(Worker):
    def submit(self, work):
        return Job(work, done=True, result=work())


class Client:
    def __init__(self, runner, seat=None):
        self.seat = seat
        self._rules = runner.rules
        self._connection = runner.connect(seat)
        self._numbers = count()
        #: All that has come, as it came.
        self.wire = []
        self._latest = None

    def read(self):
        messages = []
        for sent in self._connection.receive():
            self.wire.append(wire.encode(sent))
            messages.append(wire.read_message(self.wire[-1], self._rules))
            assert messages[-1] == sent
            if isinstance(sent, Update):
                self._latest = messages[-1]
        return messages

    @property
    def latest(self):
        self.read()
        return self._latest

    @property
    def view(self):
        return self.latest.view

    @property
    def moves(self):
        return [move for _seat, move in self.view.history]

    def request(self, action):
        return wire.encode(Request(next(self._numbers), self.latest.position, action))

    def deliver(self, content):
        """Returns the answers."""
        self.read()
        self._connection.submit(wire.read_request(content))
        return self.read()

    def ask(self, action):
        return self.deliver(self.request(action))

    def refusal(self, action):
        """The reason's code, or None if it was granted."""
        return next((each.reason.code for each in self.ask(action) if isinstance(each, Refused)), None)

    def play(self, *moves, **stated):
        return self.refusal(Play(self.view.turn if self.seat is None else self.seat, moves, **stated))

    def choice(self):
        return choose("casual", self.view, len(self.view.history))


def run(home, record, match_id="match", seed=1):
    return Runner(record, home, InstantWorker(), seed, Mode(), match_id)


def opener(home):
    return Opener(home, InstantWorker(), Random(1), tuple)


def wait(runner, seconds):
    for _ in range(round(seconds / STEP)):
        runner._match.home.flush()
        runner.tick(STEP)


def truth(runner):
    return runner._match.session.record


def position(game, hands, table, stock="", seats=(ANN, BOB), **options):
    """Seat 0 is to move. The cards that are not named lie in the stock, under those of `stock`."""
    record = Record(game, seats, options, deal_number=1)
    hands, table, stock = tuple(tuple(hand.split()) for hand in hands), table.split(), stock.split()
    named = {*table, *stock, *(card for hand in hands for card in hand)}
    stock = (*stock, *(card for card in Session(record).rules.cards if card not in named))
    start = table.pop() if game == "vri" else None
    return replace(record, rounds=(Round(Deal(hands, stock, start, 0, tuple(table))),))
