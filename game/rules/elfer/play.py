"""The rules of Elfer Raus."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain

from game.rules.dice import Dice
from game.rules.elfer import words
from game.rules.elfer.cards import (
    BIT,
    COLOURS,
    HIGHEST,
    cards_of,
    colour_of,
    every,
    mask_of,
    number_of,
    points,
    span,
)
from game.rules.elfer.state import END, ElferState, ElferView, TurnedOver
from game.rules.errors import BadInput, Message
from game.rules.events import Drew, Event, Laid, Passed, WentOut
from game.rules.game import DRAW, Card, Deal, Move, Past, Reason, Result, Rules, Shuffle, places_by, with_hand
from game.rules.options import Option

_HAND_SIZES = {2: 20, 3: 20, 4: 15, 5: 12, 6: 10}
_JUNIOR_HAND = 5
_JUNIOR_HIGHEST = 11
_CENTRES = (0, *(every(number) for number in range(1, HIGHEST + 1)))


@cache
def _sides(centre: int, highest: int) -> tuple[tuple[tuple[Card, ...], int], ...]:
    """What is turned over when complete: both sides of the centre, or else the whole row."""
    ends = [(1, centre - 1), (centre + 1, highest)] if centre else [(1, highest)]
    sides = [span(colour, low, high) for colour in COLOURS for low, high in ends if low <= high]
    return tuple((side, mask_of(side)) for side in sides)


class Elfer(Rules[ElferState]):
    name = "elfer"
    offered = (
        Option("rounds", 3, range(1, 6), Message("a whole number from 1 to 5")),
        Option("after_draw", "stop", ("stop", "continue")),
        Option("start", "11", ("11", "10", "12", "chosen")),
        Option("layout", "classic", ("classic", "outside-in", "junior")),
    )

    def __init__(self, seats: int, options: Mapping[str, object]) -> None:
        super().__init__(seats, options)
        junior = self.options["layout"] == "junior"
        classic = self.options["layout"] == "classic"
        self.highest = _JUNIOR_HIGHEST if junior else HIGHEST
        self.hand_size = _JUNIOR_HAND if junior else _HAND_SIZES[seats]
        self.most_draws = 1 if junior else 3
        self.stops_after_draw = self.options["after_draw"] == "stop"
        self.deck = every(*range(1, self.highest + 1))
        self.cards = tuple(cards_of(self.deck))
        #: The cards that begin on the table.
        self.prelaid = 0 if classic else every(1, self.highest)
        #: The number that opens the rows; 0 where a lot picks the first seat.
        self.centre = int(self.options["start"]) if classic and self.options["start"] != "chosen" else 0

    def deal(self, dice: Dice) -> Deal:
        while True:
            hands, stock = self._cut(dice.shuffled(cards_of(self.deck & ~self.prelaid)))
            if not self.centre:
                return Deal(hands, stock, first=dice.below(self.seats))
            if self._opening_card(tuple(map(mask_of, hands))):
                return Deal(hands, stock)

    def begin(self, deal: Deal) -> ElferState:
        for card in chain(*deal.hands, deal.stock):
            if BIT.get(card, 0) & self.prelaid:
                raise BadInput(
                    Message("{card} begins on the table in this layout, so it cannot be dealt", card=card)
                )
        laid = cards_of(self.prelaid) if deal.table is None else deal.table
        self._check_cards(deal, laid)
        hands, table = tuple(map(mask_of, deal.hands)), mask_of(laid)
        if deal.table is not None:
            self._check_rows(table)
        if table or not self.centre:
            return ElferState(hands, table, deal.stock, self._first_by_lot(deal), self.centre)
        opening = self._opening_card(hands)
        if not opening:
            raise BadInput(
                Message(
                    "no hand holds a card numbered {number}, so the cards had to be dealt again",
                    number=self.centre,
                )
            )
        first = next(seat for seat, hand in enumerate(hands) if hand & opening)
        return ElferState(hands, 0, deal.stock, first, self.centre)

    def _check_rows(self, table: int) -> None:
        """A set position must be one that play could have led to."""
        if not self.centre and not self.prelaid:
            raise BadInput(Message("a set position needs a fixed 'start', not 'chosen'"))
        if not table:
            raise BadInput(Message("a set position needs at least one card on the table"))
        grown = self.prelaid
        while more := self.fitting(grown, self.centre) & table:
            grown |= more
        if grown != table:
            raise BadInput(
                Message("{card} cannot lie on the table: its row has a gap", card=cards_of(table ^ grown)[0])
            )

    def _opening_card(self, hands: Sequence[int]) -> int:
        held = sum(hands) & _CENTRES[self.centre]
        return held & -held

    def fitting(self, table: int, centre: int) -> int:
        """The mask of all cards that fit. Rows have no gaps, so a neighbour on either side will do."""
        return (table << 1 | table >> 1 | _CENTRES[centre]) & self.deck & ~table

    def _playable(self, state: ElferState, hand: int) -> int:
        if state.closed:
            return 0
        if state.table:
            return hand & self.fitting(state.table, state.centre)
        return self._opening_card((hand,)) if state.centre else hand

    def _may_draw(self, state: ElferState) -> bool:
        return not state.laid and state.draws < self.most_draws and bool(state.stock)

    def legal(self, state: ElferState) -> list[Move]:
        if state.turn is None:
            return []
        moves = cards_of(self._playable(state, state.hands[state.turn]))
        if state.laid:
            moves.append(END)
        return moves or [DRAW if self._may_draw(state) else END]

    def refusal(self, state: ElferState, move: Move) -> Reason | None:
        if state.turn is None:
            return Reason("round-over")
        hand = state.hands[state.turn]
        playable = self._playable(state, hand)
        bit = BIT.get(move, 0)
        if bit & playable:
            return None
        if move in (END, DRAW):
            if playable and not state.laid:
                return Reason("must-lay", tuple(cards_of(playable)))
            if move == END:
                return Reason("must-draw") if self._may_draw(state) else None
            if state.laid:
                return Reason("already-laid")
            return (
                None if self._may_draw(state) else Reason("no-more-draws" if state.stock else "stock-empty")
            )
        if not bit & self.deck:
            return Reason("no-such-move")
        if not bit & hand:
            return Reason("not-held", (move,))
        if state.closed:
            return Reason("stop-after-draw" if state.draws else "stop-after-opening")
        if not state.table:
            return Reason("must-open", tuple(cards_of(playable)))
        return Reason("does-not-fit", (move, *self._awaited(state, move)))

    def _awaited(self, state: ElferState, card: Card) -> list[Card]:
        """The cards of which one must lie on the table before this one fits."""
        below, above = BIT[card] >> 1, BIT[card] << 1
        if not state.centre:
            return cards_of((below | above) & self.deck)
        return cards_of(above if number_of(card) < state.centre else below)

    def step(self, state: ElferState, move: Move, shuffle: Shuffle) -> ElferState:
        hands, table, stock, seat, centre, draws, _, _ = state
        assert seat is not None
        if move == END:
            return ElferState(hands, table, stock, (seat + 1) % self.seats, centre)
        if move == DRAW:
            hands = with_hand(hands, seat, hands[seat] | BIT[stock[0]])
            return ElferState(hands, table, stock[1:], seat, centre, draws + 1)
        bit = BIT[move]
        hand = hands[seat] ^ bit
        closed = not table or (draws > 0 and self.stops_after_draw)
        centre = centre if table else number_of(move)
        turn = seat if hand else None
        return ElferState(with_hand(hands, seat, hand), table | bit, stock, turn, centre, draws, True, closed)

    def run_to(self, view: ElferView, card: Card) -> tuple[Card, ...]:
        """The shortest run of held cards that may be laid now and ends with this card; else empty."""
        if card in view.legal:
            return (card,)
        if not view.table or (view.draws and self.stops_after_draw):
            return ()
        runs = (
            span(colour_of(card), number_of(first), number_of(card))
            for first in view.legal
            if first in BIT and colour_of(first) == colour_of(card)
        )
        return min((run for run in runs if set(run) <= set(view.hand)), key=len, default=())

    def _finished_sides(self, state: ElferState) -> list[tuple[Card, ...]]:
        return [side for side, mask in _sides(state.centre, self.highest) if state.table & mask == mask]

    def events(self, before: ElferState, move: Move, after: ElferState) -> list[Event]:
        seat = self.mover(before, move)
        if move == DRAW:
            return [Drew(seat)]
        if move == END:
            return [] if before.laid else [Passed(seat)]
        events: list[Event] = [Laid(seat, (move,))]
        for side in self._finished_sides(after):
            if move in side:
                ripple = sorted(side, key=lambda card: abs(number_of(card) - number_of(move)))
                events.append(TurnedOver(seat, tuple(ripple)))
        if after.turn is None:
            events.append(WentOut(seat))
        return events

    def hand(self, state: ElferState, seat: int) -> tuple[Card, ...]:
        return tuple(cards_of(state.hands[seat]))

    def stock(self, state: ElferState) -> tuple[Card, ...]:
        return state.stock

    def view(self, state: ElferState, seat: int | None, past: Past) -> ElferView:
        return ElferView(
            rules=self,
            seat=seat,
            turn=state.turn,
            hand=() if seat is None else self.hand(state, seat),
            legal=tuple(self.legal(state)) if seat == state.turn else (),
            counts=tuple(hand.bit_count() for hand in state.hands),
            stock=len(state.stock),
            table=tuple(cards_of(state.table)),
            draws=state.draws,
            history=past.history,
            results=past.results,
            centre=state.centre,
            laid=state.laid,
            closed=state.closed,
            fitting=tuple(cards_of(self.fitting(state.table, state.centre))),
            turned=frozenset(card for side in self._finished_sides(state) for card in side),
        )

    def result(self, state: ElferState) -> Result:
        scores = tuple(map(points, state.hands))
        return Result(scores, places_by(scores))

    def totals(self, results: Sequence[Result]) -> tuple[int, ...]:
        return tuple(sum(result.scores[seat] for result in results) for seat in range(self.seats))

    def leaders(self, results: Sequence[Result]) -> tuple[int, ...]:
        totals = self.totals(results)
        return tuple(seat for seat, total in enumerate(totals) if total == min(totals))

    def explain(self, state: ElferState, move: Move, reason: Reason) -> Message:
        return words.explain(move, reason)
