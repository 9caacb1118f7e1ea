"""Many tables of Elfer Raus at once, as arrays. A test holds each step to the engine."""

from typing import NamedTuple

import numpy as np

from game.ai.elfer.reach import elfer
from game.ai.elfer.sides import SIDES, STEPS, Array, codes_of, rows_of
from game.rules.elfer.cards import BIT, COLOURS, HIGHEST, STRIDE, mask_of
from game.rules.elfer.play import Elfer
from game.rules.elfer.state import END
from game.rules.game import DRAW, View

_ROW = (1 << STRIDE) - 1
_USUAL_CENTRES = range(10, 13)


def word(flags: Array) -> Array:
    """Each row of eight flags as one number, which is far quicker than reducing along the row."""
    return flags.view(np.uint64)[:, 0]


# A seat's marks are a byte for each side, about the card that is next there.
_LACKED, _PASSED_OVER = 1, 2
_EVERY_SIDE = word(np.ones((1, SIDES), np.uint8))[0]
_ALL_BUT = ~(255 * word(np.eye(SIDES, dtype=np.uint8)))


def outline(rules: Elfer, table: int, centre: int) -> tuple[list[int], list[int]]:
    """By side, the step of the next card, and a span with a one for each card left."""
    fronts: list[int] = []
    lengths: list[int] = []
    for colour in range(len(COLOURS)):
        row = table >> colour * STRIDE & _ROW
        if rules.prelaid:
            gap = rules.deck & _ROW & ~row
            down, up = gap.bit_length() - 1, (gap & -gap).bit_length() - 1
            down, up = (down, up) if gap else (0, STRIDE)
            lengths += [gap.bit_count()] * 2
        else:
            down, up = ((row & -row).bit_length() - 2, row.bit_length()) if row else (centre, centre)
            lengths += [down, STRIDE - up]
        fronts += [STRIDE - down, up]
    return fronts, [(1 << length) - 1 for length in lengths]


def has_long_sides(view: View) -> bool:
    view, rules = elfer(view)
    return view.centre not in _USUAL_CENTRES and rules.highest == HIGHEST


class Habits(NamedTuple):
    """What the moves so far have shown of each seat."""

    #: Cards that fitted when the seat had nothing to lay, and when it stopped of its own accord.
    lacks: list[int]
    passed_over: list[int]
    #: 1 if its last turn began with nothing to lay.
    stuck: list[int]
    #: 1 once it has laid a card that it had passed over.
    holds: list[int]
    #: Cards laid first in a turn, and cards laid after those.
    firsts: list[int]
    extras: list[int]


def habits(view: View) -> Habits:
    view, rules = elfer(view)
    seen = Habits(*([0] * rules.seats for _ in Habits._fields))
    table = mask_of(view.table) - sum(BIT.get(move, 0) for _, move in view.history)
    last, closed = END, False
    for seat, move in view.history:
        if move in BIT:
            closed = not table or (last == DRAW and rules.stops_after_draw)
            table |= BIT[move]
            if last == END:
                seen.stuck[seat] = 0
            if last != DRAW:
                (seen.firsts if last == END else seen.extras)[seat] += 1
                seen.holds[seat] |= seen.passed_over[seat] & BIT[move] > 0
        elif last == END:
            seen.stuck[seat] = 1
            seen.lacks[seat] = rules.fitting(table, view.centre)
        elif last != DRAW and not closed:
            seen.passed_over[seat] = rules.fitting(table, view.centre)
        last = move
    return seen


class Choice(NamedTuple):
    """Tables whose mover holds a fitting card, with the mover's rows in the side tables."""

    games: Array
    movers: Array
    rows: Array
    #: A card that two sides share is marked on the first only.
    fits: Array
    shared: Array

    def only(self, picked: Array) -> "Choice":
        return Choice(*(field.take(picked, axis=0) for field in self))


class Tables:
    """A player is `game * seats + seat`. Laid cards stay in `hands`: the fronts move past them."""

    def __init__(self, view: View, cards: Array) -> None:
        """What everyone sees, and for each table a row of card codes: the hands by seat, then the stock."""
        view, rules = elfer(view)
        assert view.turn is not None
        self.rules, self.seats, self.size = rules, rules.seats, len(cards)
        self.long = has_long_sides(view)
        starts = np.cumsum([0, *view.counts])
        held = cards[:, : starts[-1]]
        self.hands = np.add.reduceat(STEPS.take(held, axis=0), starts[:-1], 1, np.int32).reshape(-1, SIDES)
        self.points = np.add.reduceat(held % STRIDE, starts[:-1], 1).ravel()
        #: Drawn from the back.
        self.stock = cards[:, : starts[-1] - 1 : -1]

        fronts, spans = outline(rules, mask_of(view.table), view.centre)
        self.fronts, self.spans = (
            np.array([by_side], np.int32).repeat(self.size, 0) for by_side in (fronts, spans)
        )
        seen = habits(view)
        by_seat = np.array([view.counts, seen.stuck, seen.holds, seen.firsts, seen.extras], np.int16)
        self.counts, self.stuck, self.holds, self.firsts, self.extras = np.tile(by_seat, self.size)
        bits = [
            1 << side // 2 * STRIDE + (front if side % 2 else STRIDE - front) if spans[side] else 0
            for side, front in enumerate(fronts)
        ]
        marks = [
            [_LACKED * bool(bit & lacks) | _PASSED_OVER * bool(bit & passed_over) for bit in bits]
            for lacks, passed_over in zip(seen.lacks, seen.passed_over, strict=True)
        ]
        self._marks = word(np.array(marks, np.uint8))[None].repeat(self.size, 0)
        by_table = np.array([[view.turn], [view.stock], [view.draws], [view.laid], [-1]], np.intp)
        self.turn, self.stock_left, self.draws, self.laid, self.winner = by_table.repeat(self.size, 1)

    def movers(self, games: Array) -> Array:
        movers: Array = games * self.seats + self.turn[games]
        return movers

    def ahead(self, games: Array, players: Array) -> Array:
        patterns: Array = self.hands.take(players, axis=0)
        patterns >>= self.fronts.take(games, axis=0)
        patterns &= self.spans.take(games, axis=0)
        return patterns

    def choice(self, games: Array, ahead: Array) -> Choice:
        fronts = self.fronts.take(games, axis=0).ravel()
        fits = (ahead & 1).astype(bool)
        shared = np.zeros_like(fits)
        shared.ravel()[::2] = twins = fronts[::2] + fronts[1::2] == STRIDE
        fits.ravel()[1::2] &= ~twins
        rows = rows_of(ahead, self.spans.take(games, axis=0), self.long)
        return Choice(games, self.movers(games), rows, fits, shared)

    def rivals(self, games: Array) -> Array:
        """The other players of each table, a row for each place after the mover."""
        seats = (np.arange(1, self.seats)[:, None] + np.arange(self.seats)) % self.seats
        rivals: Array = seats.take(self.turn[games], axis=1) + games * self.seats
        return rivals

    def lacked_by_all(self, players: Array) -> Array:
        """For each column of players, a word that flags the sides whose next card all are known to lack."""
        lacked: Array = np.bitwise_and.reduce(self._marks.ravel()[players]) & _LACKED * _EVERY_SIDE
        return lacked

    def must_stop(self, games: Array) -> Array:
        """Whether the next card laid is the last of the turn."""
        stops: Array = (self.draws[games] > 0) & self.rules.stops_after_draw
        return stops

    def can_go_out(self, games: Array, ahead: Array) -> Array:
        if self.rules.prelaid:
            runs = np.bitwise_count(ahead & ~(ahead + 1))
            free = np.minimum(runs[:, ::2] + runs[:, 1::2], np.bitwise_count(ahead[:, ::2])).sum(1)
            clear = free == self.counts[self.movers(games)]
        else:
            clear = word((ahead & (ahead + 1)).astype(bool)) == 0
        out: Array = clear & ~self.must_stop(games)
        return out

    def go_out(self, games: Array) -> None:
        movers = self.movers(games)
        self.counts[movers] = self.points[movers] = 0
        self.winner[games] = self.turn[games]

    def play(self, games: Array, codes: Array) -> None:
        """Lays a given card at each table. On an empty table its number becomes the centre."""
        colours, numbers = np.divmod(codes, STRIDE)
        if not self.rules.prelaid:
            empty = (self.fronts[games].reshape(-1, 4, 2).sum(2) == STRIDE).all(1)
            steps = np.tile(np.stack([STRIDE - numbers[empty], numbers[empty]], 1), len(COLOURS))
            self.fronts[games[empty]], self.spans[games[empty]] = steps, (1 << STRIDE - steps) - 1
        self.lay(games, 2 * colours + (self.fronts[games, 2 * colours + 1] == numbers))

    def lay(self, games: Array, sides: Array) -> None:
        fronts, spans = self.fronts.ravel(), self.spans.ravel()
        at, movers = games * SIDES + sides, self.movers(games)
        steps = fronts[at]
        shared = np.flatnonzero(steps + fronts[at ^ 1] == STRIDE)
        fronts[at] = steps + 1
        spans[at] >>= 1
        if self.rules.prelaid:
            spans[at ^ 1] >>= 1
        else:
            twins = at[shared] ^ 1
            fronts[twins] += 1
            spans[twins] >>= 1
        laid, draws = self.laid[games], self.draws[games]
        marks: Array = self._marks.view(np.uint8).reshape(-1, SIDES)
        self.holds[movers[(marks[movers, sides] >= _PASSED_OVER) & (draws == 0)]] = 1
        unchanged = _ALL_BUT[sides]
        unchanged[shared] &= _ALL_BUT[sides[shared] ^ 1]
        self._marks[games] = self._marks.take(games, axis=0) & unchanged[:, None]
        if self.rules.prelaid:
            # The last card of a gap is next on both sides, and keeps the marks that it had.
            meet, marks = spans[at] == 1, marks.reshape(self.size, self.seats, SIDES)
            marks[games[meet], :, sides[meet]] = marks[games[meet], :, sides[meet] ^ 1]

        first = movers[(laid | draws) == 0]
        self.stuck[first] = 0
        self.firsts[first] += 1
        self.extras[movers[laid > 0]] += 1
        self.laid[games] = 1
        self.points[movers] -= np.where(sides & 1, steps, STRIDE - steps)
        self.counts[movers] = counts = self.counts[movers] - 1
        out = games[counts == 0]
        self.winner[out] = self.turn[out]

    def miss(self, games: Array) -> None:
        """With nothing to lay, draws a card if that is allowed, and else ends the turn."""
        unlaid = self.laid[games] == 0
        stuck = self.movers(games[unlaid])
        self.stuck[stuck] = 1
        self._marks.ravel()[stuck] |= _LACKED * _EVERY_SIDE
        may_draw = unlaid & (self.draws[games] < self.rules.most_draws) & (self.stock_left[games] > 0)
        self.end(games[~may_draw])
        if len(games := games[may_draw]):
            movers = self.movers(games)
            self.stock_left[games] = left = self.stock_left[games] - 1
            codes = self.stock[games, left]
            self.hands[movers] = self.hands.take(movers, axis=0) | STEPS.take(codes, axis=0)
            self.points[movers] += codes % STRIDE
            self.counts[movers] += 1
            self.draws[games] += 1

    def stop(self, games: Array) -> None:
        """Ends a turn in which more might have been laid."""
        self._marks.ravel()[self.movers(games)] |= _PASSED_OVER * _EVERY_SIDE
        self.end(games)

    def end(self, games: Array) -> None:
        self.turn[games] = (self.turn[games] + 1) % self.seats
        self.laid[games] = self.draws[games] = 0


def unseen(view: View) -> Array:
    """The codes of the cards that this seat cannot see, in a fixed order."""
    known = {*view.hand, *view.table}
    return codes_of(card for card in view.rules.cards if card not in known)


def with_own_hand(view: View, hidden: Array) -> Array:
    """Rows of unseen cards as rows for `Tables`."""
    at = sum(view.counts[: view.seat])
    hand = codes_of(view.hand)[None].repeat(len(hidden), 0)
    return np.concatenate([hidden[:, :at], hand, hidden[:, at:]], axis=1)
