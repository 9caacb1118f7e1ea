"""The rules of Vri Åtter."""

from collections.abc import Mapping, Sequence

from game.rules.dice import Dice
from game.rules.errors import BadInput, Message
from game.rules.events import Drew, Event, Laid, Passed, Reshuffled, WentOut
from game.rules.game import (
    CALL,
    CATCH,
    DRAW,
    TIMEOUT,
    Card,
    Deal,
    Move,
    Past,
    Reason,
    Result,
    Rules,
    Shuffle,
    places_by,
    with_hand,
)
from game.rules.options import Option
from game.rules.vri import words
from game.rules.vri.cards import Deck, is_eight, is_yellow
from game.rules.vri.faces import Unit
from game.rules.vri.pairs import SIGNS, Equation, equation
from game.rules.vri.state import (
    PASS,
    Blocked,
    Called,
    Caught,
    Paired,
    Play,
    TimedOut,
    Twisted,
    VriState,
    VriView,
)
from game.rules.vri.tables import tables_for

HAND_SIZE = 7
LEAST_STOCK = 10
MOST_DRAWS = 3
PENALTY = 3


class Vri(Rules[VriState]):
    name = "vri"
    counts_rounds_won = True
    offered = (
        Option("rounds", 1, range(1, 6), Message("a whole number from 1 to 5")),
        Option("pairs", "add-subtract", tuple(SIGNS)),
        Option("per_mille", True, (True, False)),
        Option("decks", "blue", ("blue", "blue+yellow")),
        Option("eight_suits", False, (False, True)),
        Option("play_on", False, (False, True)),
        Option("hourglass", 0, (0, *range(10, 301)), Message("0 (off) or 10 to 300 seconds")),
    )
    hand_size = HAND_SIZE

    def __init__(self, seats: int, options: Mapping[str, object], box: Deck) -> None:
        """`box` holds the cards of both decks; the options pick those that are played with."""
        super().__init__(seats, options)
        self._box = box
        eight_suits = bool(self.options["eight_suits"])
        yellow = eight_suits or self.options["decks"] != "blue"
        deck = tuple(
            card
            for card in box
            if (yellow or not is_yellow(card.name))
            and (self.options["per_mille"] or card.face.unit is not Unit.PER_MILLE)
        )
        most_seats = max(0, len(deck) - 1 - LEAST_STOCK) // HAND_SIZE
        if seats > most_seats:
            raise BadInput(
                Message(
                    "{count} cards are enough for at most {most} players, not {seats}: "
                    "the deal must leave {stock} in the stock",
                    count=len(deck),
                    most=most_seats,
                    seats=seats,
                    stock=LEAST_STOCK,
                )
            )
        self.signs = SIGNS[str(self.options["pairs"])]
        self.hourglass = int(self.options["hourglass"])
        self.play_on = bool(self.options["play_on"])
        self.tables = tables_for(deck, self.signs, eight_suits)
        self.cards = self.tables.names

    def __reduce__(self) -> tuple[object, ...]:
        # A view sent to another process finds the tables in that process's cache.
        return Vri, (self.seats, self.options, self._box)

    def deal(self, dice: Dice) -> Deal:
        hands, rest = self._cut(dice.shuffled(self.cards))
        return Deal(hands, rest[1:], rest[0], dice.below(self.seats))

    def begin(self, deal: Deal) -> VriState:
        if deal.start is None:
            raise BadInput(Message("'start' is missing: one card is turned up to start the pile"))
        pile = (*(deal.table or ()), deal.start)
        self._check_cards(deal, pile)
        hands = tuple(map(self.tables.mask_of, deal.hands))
        return VriState(hands, pile, deal.stock, self._first_by_lot(deal), self.tables.suit[deal.start])

    def _may_draw(self, state: VriState) -> bool:
        return state.draws < MOST_DRAWS and (bool(state.stock) or len(state.pile) > 1)

    def _going_out_ends_round(self, state: VriState) -> bool:
        return not self.play_on or len(state.out) == self.seats - 2

    def _eight_twists(self, state: VriState, hand: int) -> bool:
        return hand.bit_count() > 1 or not self._going_out_ends_round(state)

    def _matching(self, state: VriState) -> int:
        return self.tables.of_suit[state.suit] | self.tables.same_value[state.pile[-1]]

    def legal(self, state: VriState) -> list[Move]:
        if state.turn is None:
            return []
        tables = self.tables
        hand = state.hands[state.turn]
        moves = tables.cards_of(hand & self._matching(state) & ~tables.eights)
        if hand & tables.eights:
            eights = tables.cards_of(hand & tables.eights)
            twists = self._eight_twists(state, hand)
            moves += [f"{eight}>{suit}" for eight in eights for suit in tables.suits] if twists else eights
        partners = tables.partners(state.pile[-1])
        for card in tables.cards_of(hand):
            if others := partners[card] & hand:
                moves += [f"{card},{other}" for other in tables.cards_of(others)]
        moves.append(DRAW if self._may_draw(state) else PASS)
        return moves

    def refusal(self, state: VriState, move: Move) -> Reason | None:
        if state.turn is None:
            return Reason("round-over")
        if move == DRAW:
            if self._may_draw(state):
                return None
            return Reason("no-more-draws" if state.draws == MOST_DRAWS else "stock-empty")
        if move == PASS:
            return Reason("must-draw") if self._may_draw(state) else None
        if move in (CALL, CATCH):
            return Reason("nobody-exposed") if state.exposed is None else None
        if move == TIMEOUT:
            return None if self.hourglass else Reason("no-hourglass")
        return self._refuse_play(state, state.hands[state.turn], Play.parse(move))

    def _refuse_play(self, state: VriState, hand: int, play: Play) -> Reason | None:
        cards, twist = play
        bit = self.tables.bit
        if len(cards) > 2 or cards[0] not in bit or cards[-1] not in bit:
            return Reason("no-such-move")
        for card in cards:
            if not bit[card] & hand:
                return Reason("not-held", (card,))
        if len(cards) == 1 and is_eight(cards[0]):
            if not self._eight_twists(state, hand):
                return None if twist is None else Reason("last-eight", cards)
            return None if twist in self.tables.suits else Reason("name-a-suit", cards)
        if twist is not None:
            return Reason("cannot-twist", cards)
        if len(cards) == 1:
            return None if bit[cards[0]] & self._matching(state) else Reason("no-match", cards)
        if cards[0] == cards[1]:
            return Reason("same-card", cards)
        if self.tables.partners(state.pile[-1])[cards[0]] & bit[cards[1]]:
            return None
        return Reason("no-pair" if self.signs else "pairs-off", cards)

    def step(self, state: VriState, move: Move, shuffle: Shuffle) -> VriState:
        hands, pile, stock, seat, suit, out, exposed, draws, passes = state
        assert seat is not None
        if move == DRAW:
            return VriState(*self._drawn(state, seat, 1, shuffle), seat, suit, out, None, draws + 1, passes)
        if move == CALL:
            return state._replace(exposed=None)
        if move == CATCH:
            assert exposed is not None
            return VriState(
                *self._drawn(state, exposed, PENALTY, shuffle), seat, suit, out, None, draws, passes
            )
        if move == TIMEOUT:
            drawn = self.step(state, DRAW, shuffle) if self._may_draw(state) else state
            return self.step(drawn, PASS, shuffle)
        if move == PASS:
            passes = 0 if draws else passes + 1
            turn = None if passes == self.seats - len(out) else self._next_seat(seat, out)
            return VriState(hands, pile, stock, turn, suit, out, None, 0, passes)
        cards, twist = Play.parse(move)
        hand = hands[seat] & ~(self.tables.bit[cards[0]] | self.tables.bit[cards[-1]])
        return VriState(
            with_hand(hands, seat, hand),
            pile + cards,
            stock,
            None if not hand and self._going_out_ends_round(state) else self._next_seat(seat, out),
            twist or self.tables.suit[cards[-1]],
            out if hand else (*out, seat),
            seat if hand.bit_count() == 1 else None,
        )

    def _next_seat(self, seat: int, out: tuple[int, ...]) -> int:
        seat = (seat + 1) % self.seats
        return self._next_seat(seat, out) if seat in out else seat

    def _drawn(
        self, state: VriState, seat: int, count: int, shuffle: Shuffle
    ) -> tuple[tuple[int, ...], tuple[Card, ...], tuple[Card, ...]]:
        """Hands, pile and stock after a seat has drawn so many cards, or as many as there are."""
        pile, stock = state.pile, state.stock
        if len(stock) < count and len(pile) > 1:
            stock += shuffle(pile[:-1])
            pile = pile[-1:]
        hand = state.hands[seat] | self.tables.mask_of(stock[:count])
        return with_hand(state.hands, seat, hand), pile, stock[count:]

    def equation(self, first: Card, second: Card, target: Card) -> Equation | None:
        card = self.tables.card
        return equation(card[first], card[second], card[target], self.signs)

    def mover(self, state: VriState, move: Move) -> int:
        if move in (CALL, CATCH) and state.exposed is not None:
            return state.exposed
        return super().mover(state, move)

    def events(self, before: VriState, move: Move, after: VriState) -> list[Event]:
        seat = self.mover(before, move)
        drawn = after.hands[seat].bit_count() - before.hands[seat].bit_count()
        draws: list[Event] = [Drew(seat)] * drawn
        if drawn > len(before.stock):
            draws.insert(len(before.stock), Reshuffled(seat))
        passing: list[Event] = [Passed(seat)] if after.turn is not None else [Passed(seat), Blocked(seat)]
        without_cards: dict[Move, list[Event]] = {
            DRAW: draws,
            PASS: passing,
            CALL: [Called(seat)],
            CATCH: [Caught(seat), *draws],
            TIMEOUT: [TimedOut(seat), *draws, *passing],
        }
        if move in without_cards:
            return without_cards[move]
        cards, twist = Play.parse(move)
        events: list[Event] = [Laid(seat, cards)]
        if len(cards) == 2 and (made := self.equation(cards[0], cards[1], before.pile[-1])):
            events.append(Paired(seat, made))
        if twist:
            events.append(Twisted(seat, twist))
        if not after.hands[seat]:
            events.append(WentOut(seat))
        return events

    def hand(self, state: VriState, seat: int) -> tuple[Card, ...]:
        return tuple(self.tables.cards_of(state.hands[seat]))

    def stock(self, state: VriState) -> tuple[Card, ...]:
        return state.stock

    def view(self, state: VriState, seat: int | None, past: Past) -> VriView:
        return VriView(
            rules=self,
            seat=seat,
            turn=state.turn,
            hand=() if seat is None else self.hand(state, seat),
            legal=tuple(self.legal(state)) if seat == state.turn else (),
            counts=tuple(hand.bit_count() for hand in state.hands),
            stock=len(state.stock),
            table=state.pile,
            draws=state.draws,
            history=past.history,
            results=past.results,
            exposed=state.exposed,
            suit=state.suit,
            out=state.out,
            passes=state.passes,
        )

    def result(self, state: VriState) -> Result:
        left = tuple(hand.bit_count() for hand in state.hands)
        marks = [(count, 0 if count else state.out.index(seat)) for seat, count in enumerate(left)]
        return Result(left, places_by(marks))

    def totals(self, results: Sequence[Result]) -> tuple[int, ...]:
        return tuple(sum(seat in result.winners for result in results) for seat in range(self.seats))

    def leaders(self, results: Sequence[Result]) -> tuple[int, ...]:
        totals = self.totals(results)
        return tuple(seat for seat, total in enumerate(totals) if total == max(totals))

    def is_settled(self, results: Sequence[Result]) -> bool:
        *_others, second, first = sorted(self.totals(results))
        return first - second > self.rounds - len(results)

    def explain(self, state: VriState, move: Move, reason: Reason) -> Message:
        return words.explain(self.tables, state, move, reason)
