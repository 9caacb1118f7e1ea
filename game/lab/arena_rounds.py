"""One round of the arena: who sits where, with which cards, and how it ended."""

import random
from array import array
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.ai.cast import CAST
from game.ai.shouts import notices, remembers_call
from game.lab.arena_bots import load_bot
from game.match.batch_play import play_through
from game.match.record import DEAL_NUMBERS, Record
from game.match.seats import Seat
from game.match.session import Session
from game.rules.dice import Dice
from game.rules.errors import BadInput
from game.rules.game import CALL, CATCH, Move, Result, View
from game.rules.options import Options

MOST_MOVES = 5000

_BOT_SEEDS = 2**31


@dataclass(frozen=True, slots=True)
class Contest:
    game: str
    #: As typed: built-in bots, characters, yardsticks, and paths of plug-ins.
    entries: tuple[str, ...]
    rounds: int
    seed: int = 0
    options: Options = field(default_factory=dict)
    keep_records: bool = False

    def deal_of(self, index: int) -> int:
        """Rounds count from 0. Each deal is played once per seat, in consecutive rounds."""
        return index // len(self.entries)

    def entry_at(self, index: int, seat: int) -> int:
        return (seat - index) % len(self.entries)

    def seat_of(self, index: int, entry: int) -> int:
        return (entry + index) % len(self.entries)


class PlayedRound(NamedTuple):
    index_in_contest: int
    #: By seat. None if the round was abandoned.
    result: Result | None
    #: By entry: the time of each choice between two or more moves.
    seconds: tuple["array[float]", ...]
    record: Record | None


class ArenaTable:
    def __init__(self, contest: Contest, announce: Callable[[int, int, int], None]) -> None:
        """`announce` is told the entry, round and move (0, 0 while loading) before a bot's code runs."""
        self._contest = contest
        self._announce = announce
        self._bots = []
        for entry, name in enumerate(contest.entries):
            announce(entry, 0, 0)
            self._bots.append(load_bot(name, entry))

    def play(self, index: int) -> PlayedRound:
        contest = self._contest
        session = self._dealt(index)
        # A stream apart from the deal's: no seed that a bot is given says anything about the cards.
        seeds = Dice("arena bots", contest.seed, contest.deal_of(index))
        random.seed(seeds.below(_BOT_SEEDS))
        seconds = tuple(array("d") for _ in contest.entries)

        def move(view: View) -> Move:
            assert view.seat is not None
            entry, number = contest.entry_at(index, view.seat), len(view.history) + 1
            self._announce(entry, index + 1, number)
            try:
                chosen, taken = self._bots[entry].move(view, seeds.below(_BOT_SEEDS))
            except BadInput as error:
                place = f"round {index + 1}, move {number}"
                raise BadInput(f"{contest.entries[entry]}: {place}: {error} ({_position(view)})") from None
            if len(view.legal) > 1:
                seconds[entry].append(taken)
            return chosen

        def move_or_shout(view: View) -> Move:
            return self._shout(index, view) or move(view)

        play_through(session, move_or_shout, until=lambda: session.move_number >= MOST_MOVES)
        record = replace(session.record, deal_number=None) if contest.keep_records else None
        return PlayedRound(index, session.results[0] if session.round_over else None, seconds, record)

    def _shout(self, index: int, view: View) -> Move | None:
        """Only a character can forget to call, and then the others catch them as they would at the table."""
        if view.exposed is None:
            return None
        contest = self._contest
        seeds = Dice("arena shouts", contest.seed, contest.deal_of(index), len(view.history))
        others = list(contest.entries)
        exposed = others.pop(contest.entry_at(index, view.exposed))
        if exposed not in CAST or remembers_call(exposed, seeds.below(_BOT_SEEDS)):
            return CALL
        return CATCH if any(notices(other, seeds.below(_BOT_SEEDS)) for other in others) else None

    def _dealt(self, index: int) -> Session:
        contest = self._contest
        names = (contest.entries[contest.entry_at(index, seat)] for seat in range(len(contest.entries)))
        number = Dice("arena deals", contest.seed, contest.deal_of(index)).below(DEAL_NUMBERS)
        options = {**contest.options, "rounds": 1}
        return Session.resume(Record(contest.game, tuple(map(Seat, names)), options, deal_number=number))


def _position(view: View) -> str:
    parts = {"hand": view.hand, "table": view.table, "legal": view.legal}
    listed = (f"{name}: {' '.join(items) or 'empty'}" for name, items in parts.items())
    return f"seat {view.seat}; {'; '.join(listed)}"
