"""The running match: the sole holder of the true state."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from game.match.catalogue import rules_for
from game.match.fields import inside
from game.match.record import DEAL_NUMBERS, Record, Round
from game.match.seats import Seat, Sitting
from game.rules.dice import Dice
from game.rules.errors import BadInput, Message
from game.rules.events import Event
from game.rules.game import CATCH, Card, Deal, Move, Past, Reason, Result, View
from game.rules.vri.state import Caught


class _Position(NamedTuple):
    state: Any
    #: How many reshuffles it took to get here.
    reshuffles: int
    #: Who made the move that led here, if it was a catch and that is known.
    catcher: int | None = None


def fresh_deal_number() -> int:
    return secrets.randbelow(DEAL_NUMBERS)


class Session:
    def __init__(self, record: Record) -> None:
        """Sets the table that the record describes, with nothing dealt. See `resume` and `retrace`."""
        self.rules = rules_for(record.game, len(record.seats), record.options, record.deck)
        self._header = replace(record, rounds=())
        self._earlier: list[Round] = []
        self._results: list[Result] = []
        self._deal: Deal | None = None
        #: This round's position at the deal and after each move.
        self._positions: list[_Position] = []
        self._history: list[tuple[int, Move]] = []
        self._stocks: list[tuple[Card, ...]] = []
        #: The views of the present position that have been asked for.
        self._views: dict[int | None, View] = {}
        #: While a record is retraced, the reshuffles that it wrote down.
        self._written: tuple[tuple[Card, ...], ...] | None = None

    @classmethod
    def resume(cls, record: Record) -> "Session":
        """The session at the record's last position. A record with no rounds gets its first deal."""
        session = cls(record)
        for _ in session.retrace(record):
            pass
        if not record.rounds:
            session.deal()
        return session

    def retrace(self, record: Record) -> Iterator[list[Event]]:
        """Checks and plays a record, pausing after each deal and with the events of each move."""
        if len(record.rounds) > self.rules.rounds:
            raise BadInput(
                Message(
                    "there are {count} rounds, but only {agreed} agreed",
                    count=len(record.rounds),
                    agreed=self.rules.rounds,
                )
            )
        for number, played in enumerate(record.rounds, 1):
            if number > 1 and not self.round_over:
                raise BadInput(
                    Message(
                        "round {before}: it is unfinished, but round {number} follows",
                        before=number - 1,
                        number=number,
                    )
                )
            with inside(Message("round {number}", number=number)):
                self.deal(played.deal)
            yield []
            catchers = iter(played.catchers)
            for count, move in enumerate(played.moves, 1):
                self._written = played.reshuffles
                try:
                    events = self.play(move, next(catchers, None) if move == CATCH else None)
                except BadInput as error:
                    raise BadInput(
                        Message(
                            "round {number}, move {count}: {fault}", number=number, count=count, fault=error
                        )
                    ) from None
                finally:
                    self._written = None
                yield events

    @property
    def record(self) -> Record:
        return replace(self._header, rounds=(*self._earlier, self._this_round()))

    def _this_round(self) -> Round:
        assert self._deal is not None
        moves = tuple(move for _, move in self._history)
        made = zip(moves, self._positions[1:], strict=True)
        catchers = [after.catcher for move, after in made if move == CATCH] if CATCH in moves else []
        while catchers and catchers[-1] is None:
            catchers.pop()
        return Round(self._deal, moves, tuple(self._stocks), tuple(catchers))

    @property
    def _state(self) -> Any:
        return self._positions[-1].state

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._header.seats

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.is_human)

    @property
    def sitting(self) -> Sitting:
        return self._header.sitting

    @property
    def round_number(self) -> int:
        return len(self._earlier) + 1

    @property
    def move_number(self) -> int:
        return len(self._history)

    @property
    def turn(self) -> int | None:
        turn: int | None = self._state.turn
        return turn

    @property
    def round_over(self) -> bool:
        return self.turn is None

    @property
    def results(self) -> tuple[Result, ...]:
        return tuple(self._results)

    @property
    def winners(self) -> tuple[int, ...] | None:
        """None until the match is over."""
        return self.rules.leaders(self._results) if len(self._results) == self.rules.rounds else None

    def view(self, seat: int | None) -> View:
        if seat not in self._views:
            self._views[seat] = self.rules.view(self._state, seat, Past(tuple(self._history), self.results))
        return self._views[seat]

    @property
    def events(self) -> list[Event]:
        """Of this round so far."""
        steps = zip(pairwise(self._positions), self._history, strict=True)
        return [
            event
            for (before, after), (_seat, move) in steps
            for event in self._events(before.state, move, after)
        ]

    def _events(self, before: Any, move: Move, after: _Position) -> list[Event]:
        events = self.rules.events(before, move, after.state)
        return events if after.catcher is None else [Caught(events[0].seat, after.catcher), *events[1:]]

    def open_stock(self) -> tuple[Card, ...]:
        """For looking back at a finished round; no player may be shown it."""
        return self.rules.stock(self._state)

    def deal(self, deal: Deal | None = None) -> None:
        """Begins the next round, with the given cards or else those of the deal number."""
        assert self._deal is None or (self.round_over and self.winners is None)
        deal = deal or self.rules.deal(self._dice("deal", len(self._results) + 1))
        state = self.rules.begin(deal)
        if self._deal is not None:
            self._earlier.append(self._this_round())
        self._deal, self._positions, self._history = deal, [_Position(state, 0)], []
        self._stocks, self._views = [], {}

    def end_if_settled(self) -> None:
        """The record then agrees on the rounds that were played, so every reader finds it finished."""
        if self.round_over and self.winners is None and self.rules.is_settled(self._results):
            header = replace(self._header, options={**self._header.options, "rounds": len(self._results)})
            self.rules = rules_for(header.game, len(header.seats), header.options, header.deck)
            self._header, self._views = header, {}

    def refusal(self, move: Move) -> Reason | None:
        return self.rules.refusal(self._state, move)

    def refusal_of_run(self, moves: Sequence[Move]) -> Reason | None:
        """For moves in a row, of which only the last may draw or end the turn."""
        state = self._state
        for move in moves[:-1]:
            if reason := self.rules.refusal(state, move):
                return reason
            state = self.rules.step(state, move, tuple)
            if state.turn != self.turn:
                return Reason("not-now")
        return self.rules.refusal(state, moves[-1])

    def play(self, move: Move, catcher: int | None = None) -> list[Event]:
        """Makes a move, or raises BadInput and changes nothing."""
        before = self._state
        if reason := self.refusal(move):
            raise BadInput(self.rules.explain(before, move, reason))
        after = self.rules.step(before, move, self._reshuffle)
        self._positions.append(_Position(after, len(self._stocks), catcher))
        self._views = {}
        self._history.append((self.rules.mover(before, move), move))
        if after.turn is None:
            self._results.append(self.rules.result(after))
            if self._written is None:
                self._return_lent_seats()
        return self._events(before, move, self._positions[-1])

    def _reshuffle(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        self._stocks.append(self._new_stock(cards, len(self._stocks)))
        return self._stocks[-1]

    def _new_stock(self, cards: tuple[Card, ...], index: int) -> tuple[Card, ...]:
        if self._written is None:
            return self._dice("reshuffle", self.round_number, index).shuffled(cards)
        if index >= len(self._written):
            raise BadInput(Message("the stock is empty, and reshuffle {number} is missing", number=index + 1))
        if sorted(self._written[index]) != sorted(cards):
            raise BadInput(Message("reshuffle {number} is not the pile less its top card", number=index + 1))
        return self._written[index]

    def _dice(self, *purpose: int | str) -> Dice:
        if self._header.deal_number is None:
            self._header = replace(self._header, deal_number=fresh_deal_number())
        return Dice(self.rules.name, str(self._header.deal_number), *purpose)

    def rewind(self, move_number: int, assisted: bool) -> None:
        """Goes back to an earlier position of a round that is still running."""
        assert not self.round_over
        del self._positions[move_number + 1 :], self._history[move_number:]
        del self._stocks[self._positions[-1].reshuffles :]
        self._views = {}
        if assisted:
            self._header = replace(self._header, assisted=True)

    def is_slip(self, move_number: int) -> bool:
        """Whether going back there is a plain undo: one seat's own moves, and no card drawn since."""
        undone = self._history[move_number:]
        stocks = {self.rules.stock(position.state) for position in self._positions[move_number:]}
        return not self.round_over and len({seat for seat, _ in undone}) == 1 and len(stocks) == 1

    def reseat(self, seat: int, occupant: Seat) -> None:
        seats = (*self.seats[:seat], occupant, *self.seats[seat + 1 :])
        self._header = replace(self._header, seats=seats)

    def _return_lent_seats(self) -> None:
        for index, seat in enumerate(self.seats):
            if seat.lent_by:
                self.reseat(index, replace(seat, control=seat.lent_by, lent_by=""))

    def sit(self, sitting: Sitting) -> None:
        self._header = replace(self._header, sitting=sitting)
