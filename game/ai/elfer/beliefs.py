"""Guesses at the unseen cards and at each rival's style, as likely as the moves so far make them.

A draw or a pass proves that a seat lacks the cards that fitted. What it chose to lay, and when it
stopped, only makes some hands likelier than others: Metropolis steps swap cards towards those hands.
"""

from typing import NamedTuple

import numpy as np

from game.ai.elfer import styles
from game.ai.elfer.reach import elfer
from game.ai.elfer.sides import SIDES, STEPS, TRAITS, Array, codes_of, rows_of
from game.ai.elfer.tables import habits, has_long_sides, outline, unseen, word
from game.rules.elfer.cards import BIT, STRIDE, every, mask_of
from game.rules.elfer.state import END
from game.rules.game import DRAW, View

_SWAPS = 12
_SWAPS_PER_STYLE = 6
#: Of each rival, only the latest moves are weighed against the guessed hands.
_MOVES_WEIGHED = 12
#: The share of choices that fit no style, and of stops by one who never stops or could go out.
_SLIP = 0.1
_RARE = 0.02
#: How much oftener than other cards a swap moves one that fits now.
_FITTING_FOCUS = 6

_ODDS = np.exp((styles.APPEAL / np.maximum(styles.WHIM, 1)[:, None]).clip(-15, 15))
_HELD = TRAITS["held"]


class Worlds(NamedTuple):
    #: For each guess, the unseen cards: the rivals' hands by seat, then the stock.
    cards: Array
    #: For each guess and seat, a style.
    styles: Array


class _Moment(NamedTuple):
    """A rival lays a card of its own choice, or stops when it might have gone on."""

    seat: int
    table: int
    #: The card's bit; 0 for a stop.
    card: int
    #: The cards that it held then and has laid since.
    laid_since: int
    drawn_since: int
    #: The cards that it had laid in this turn, counted up to two.
    laid: int
    closest_rival: int
    stock: int


def _moments(view: View) -> list[_Moment]:
    """From the latest back."""
    view, rules = elfer(view)
    table, counts, stock = mask_of(view.table), list(view.counts), view.stock
    laid, drawn = [0] * rules.seats, [0] * rules.seats
    moves = [END, END, *(move for _, move in view.history)]
    moments = []
    for index, (seat, move) in reversed(list(enumerate(view.history))):
        earlier, last = moves[index : index + 2]
        card = BIT.get(move, 0)
        table ^= card
        counts[seat] += bool(card) - (move == DRAW)
        stock += move == DRAW
        drawn[seat] += (move == DRAW) - (bool(card) and last == DRAW)
        laid[seat] |= card * (last != DRAW)
        closed = last not in BIT or table.bit_count() == 1 or (earlier == DRAW and rules.stops_after_draw)
        if seat != view.seat and table and (last != DRAW if card else move == END and not closed):
            closest = min(counts[:seat] + counts[seat + 1 :])
            in_turn = (last in BIT) * (1 + (earlier in BIT))
            moments.append(_Moment(seat, table, card, laid[seat], drawn[seat], in_turn, closest, stock))
    return moments


def _haste(moments: list[_Moment], seats: int) -> Array:
    """By moment and style, the chance of going on."""
    closest = np.array([moment.closest_rival for moment in moments])[:, None]
    haste = np.where(closest <= styles.ALARM, 1, styles.HASTE)
    haste[:, styles.LEARNED] = [styles.learned_haste(seats, each.stock, each.laid) for each in moments]
    return haste.clip(_RARE / 4, 1 - _RARE)


def _style_odds(view: View, moments: list[_Moment]) -> Array:
    """By seat and style, the chance as far as going on and proven stops tell it."""
    view, rules = elfer(view)
    odds = np.tile(np.log(styles.PRIOR), (rules.seats, 1))
    for moment, haste in zip(moments, _haste(moments, rules.seats), strict=True):
        if moment.laid and moment.card:
            odds[moment.seat] += np.log(haste)
        elif moment.laid and moment.laid_since & rules.fitting(moment.table, view.centre):
            odds[moment.seat] += np.log(1 - haste)
    odds = np.exp(odds - odds.max(1, keepdims=True))
    chances: Array = odds / odds.sum(1, keepdims=True)
    return chances


def _steps(mask: int) -> list[int]:
    """A set of cards as its steps on each side."""
    rows = (mask >> shift & (1 << STRIDE) - 1 for shift in range(0, STRIDE * SIDES // 2, STRIDE))
    return [steps for row in rows for steps in (int(f"{row:0{STRIDE + 1}b}"[::-1], 2), row)]


class _Evidence:
    """How well a guess at a hand explains what `_style_odds` has not already counted."""

    def __init__(self, view: View, moments: list[_Moment]) -> None:
        view, rules = elfer(view)
        self._long = has_long_sides(view)
        self._seats = np.array([moment.seat for moment in moments])
        self._by_seat = (self._seats[:, None] == np.arange(rules.seats)).astype(np.float32)
        outlines = np.array([outline(rules, moment.table, view.centre) for moment in moments], np.int32)
        self._fronts, self._spans = outlines.swapaxes(0, 1).copy()
        self._known = np.array([_steps(moment.laid_since) for moment in moments], np.int32)
        laid = np.array([_steps(moment.card) for moment in moments], np.int32) >> self._fronts & 1
        self._lays = laid.any(1)
        self._chosen = np.arange(len(moments)) * SIDES + laid.argmax(1)
        self._shared = 2 * np.flatnonzero(self._fronts[:, ::2] + self._fronts[:, 1::2] == STRIDE)
        proven = (self._known >> self._fronts & self._spans & 1).any(1)
        self._stops = np.where((self._lays | proven)[:, None], 1, 1 - _haste(moments, rules.seats)).astype(
            np.float32
        )
        # A card in the hand now may have been drawn after the moment, which blurs what the choice shows.
        blur = [moment.drawn_since / view.counts[moment.seat] for moment in moments]
        self._slip = (_SLIP + np.array(blur, np.float32)).clip(0, 1)
        # The round has gone on, so a hand that is known whole was not one that could go out.
        self._whole = np.array([not moment.drawn_since and not rules.prelaid for moment in moments])

    def weigh(self, hands: Array, by_seat: Array) -> Array:
        """By guess and seat, the logarithm of the likelihood."""
        size, style = len(hands), by_seat.take(self._seats, axis=1)
        ahead = (hands.take(self._seats, axis=1) | self._known) >> self._fronts & self._spans
        rows = rows_of(ahead, self._spans, self._long)
        held = _HELD.take(rows).reshape(size, -1)
        odds = _ODDS.take(rows + (style * _ODDS.shape[1])[..., None]).reshape(size, -1)
        odds[:, self._shared] *= odds[:, self._shared + 1]
        held[:, self._shared + 1] = 0
        odds *= held
        ones = np.ones(SIDES, np.float32)
        fits, total = ((values.reshape(-1, SIDES) @ ones).reshape(size, -1) for values in (held, odds))
        choice = (1 - self._slip) * odds[:, self._chosen] / (total + 1e-30) + self._slip / np.maximum(fits, 1)
        stop = np.where(fits, self._stops[np.arange(len(self._seats)), style], 1)
        clear = word((ahead & (ahead + 1)).astype(bool).reshape(-1, SIDES)).reshape(size, -1) == 0
        chances = np.where(self._lays, choice, stop) * np.where(clear & self._whole, _RARE, 1)
        logs: Array = np.log(chances) @ self._by_seat
        return logs


def _no_evidence(hands: Array, by_seat: Array) -> Array:
    return np.zeros(by_seat.shape)


def _lacks(view: View) -> list[int]:
    """By seat, the cards that it cannot hold."""
    view, rules = elfer(view)
    lacks = habits(view).lacks
    laid = [BIT[move] for _, move in view.history if move in BIT]
    if rules.centre and laid and len(laid) == len(view.table):
        # Whoever held a card that ranks before the opening card would have opened with it.
        return [cards | every(rules.centre) & laid[0] - 1 for cards in lacks]
    return lacks


def _deal(allowed: Array, holders: Array, size: int, random: np.random.Generator) -> Array:
    """For each guess, a place for each unseen card. `allowed` is by card and holder."""
    guesses = np.arange(size)
    lots = random.random((size, len(holders)))
    places = np.empty(lots.shape, np.intp)
    room = allowed[:, holders]
    free = room.all(1)
    # Seats lack cards for as long as these have fitted, so the sets nest and tightest first always succeeds.
    for card in sorted(np.flatnonzero(~free), key=lambda card: room[card].sum()):
        places[:, card] = place = (random.random(lots.shape) * (room[card] & (lots < 1))).argmax(1)
        lots[guesses, place] = 1
    places[:, free] = lots.argsort(1)[:, : free.sum()]
    return places


def _pick(chances: Array, shape: tuple[int, ...], random: np.random.Generator) -> Array:
    """Indices into the last axis, drawn by their chances."""
    picked: Array = (random.random(shape)[..., None] > chances.cumsum(-1)[..., :-1]).sum(-1)
    return picked


def _latest(moments: list[_Moment]) -> list[_Moment]:
    seats = sorted({moment.seat for moment in moments})
    return [each for seat in seats for each in [m for m in moments if m.seat == seat][:_MOVES_WEIGHED]]


class Guesser:
    """Independent chains of guesses. Each call of `worlds` takes every chain some steps further."""

    def __init__(self, view: View, size: int, random: np.random.Generator) -> None:
        view, rules = elfer(view)
        self._seat, self._random, self._chains = view.seat, random, np.arange(size)
        self._codes = unseen(view)
        counts = [count * (seat != view.seat) for seat, count in enumerate(view.counts)]
        # The stock is one more holder, after the seats.
        holders = np.arange(rules.seats + 1)
        self._holders = holders.repeat([*counts, view.stock])
        lacks = (*_lacks(view), 0)
        self._allowed = np.array(
            [[not cards >> code & 1 for cards in lacks] for code in self._codes.tolist()]
        )
        self._places = _deal(self._allowed, self._holders, size, random)
        self._steps = STEPS[self._codes]
        holds = self._holders[self._places][:, None] == holders[:, None]
        self._hands = (holds @ self._steps.astype(float)).astype(np.int32)
        focus = np.where(np.isin(self._codes, codes_of(view.fitting)), _FITTING_FOCUS, 1)
        self._focus = focus / focus.sum()

        moments = _moments(view)
        self._odds = _style_odds(view, moments)
        self._styles = _pick(self._odds, (size, rules.seats), random)
        self._weigh = _Evidence(view, _latest(moments)).weigh if moments else _no_evidence
        self._likelihood = self._weigh(self._hands, self._styles)
        self._wander()

    def worlds(self) -> Worlds:
        self._wander()
        cards = np.empty_like(self._places)
        cards[self._chains[:, None], self._places] = self._codes
        by_seat = self._styles.copy()
        by_seat[:, self._seat] = styles.LEARNED
        return Worlds(cards, by_seat)

    def _wander(self) -> None:
        shape = (_SWAPS, len(self._chains))
        firsts = self._random.choice(len(self._codes), shape, p=self._focus)
        seconds = self._random.integers(len(self._codes), size=shape)
        for count, (first, second) in enumerate(zip(firsts, seconds, strict=True), 1):
            self._try_swap(first, second)
            if count % _SWAPS_PER_STYLE == 0:
                self._try_styles()

    def _try_swap(self, first: Array, second: Array) -> None:
        chains, places = self._chains, self._places
        here, there = places[chains, first], places[chains, second]
        giver, taker = self._holders[here], self._holders[there]
        hands, change = self._hands.copy(), self._steps[first] ^ self._steps[second]
        hands[chains, giver] ^= change
        hands[chains, taker] ^= change
        weighed = self._weigh(hands, self._styles)
        likely = (self._likelihood - weighed).sum(1) < self._random.standard_exponential(len(chains))
        taken = np.flatnonzero(likely & self._allowed[first, taker] & self._allowed[second, giver])
        self._hands[taken], self._likelihood[taken] = hands[taken], weighed[taken]
        places[taken, first[taken]], places[taken, second[taken]] = there[taken], here[taken]

    def _try_styles(self) -> None:
        other = _pick(self._odds, self._styles.shape, self._random)
        weighed = self._weigh(self._hands, other)
        taken = self._likelihood - weighed < self._random.standard_exponential(weighed.shape)
        self._styles, self._likelihood = (
            np.where(taken, other, self._styles),
            np.where(taken, weighed, self._likelihood),
        )
