"""What the networks look at. Nothing here names a card or a value, so any deck will do."""

from typing import NamedTuple

import numpy as np

from game.ai.network import Floats
from game.ai.vri.arrays import DeckArrays, Ints, Masks, count, shares, spread
from game.ai.vri.beliefs import Beliefs
from game.ai.vri.playouts import Moves, Playouts

# A hand larger than this is no different from one of this size.
_LARGE = 12
_SIZES = np.array(
    [[size == 1, size == 2, size == 3, size % 2, size / 7] for size in range(_LARGE + 1)], np.float32
)
_FEW = np.array([[number > 0, number > 1, number > 2] for number in range(4)], np.float32)


class _Shape(NamedTuple):
    #: By hand, its numbers of cards, of eights and of other cards.
    sizes: Floats
    #: By hand and suit, the cards that are no eights.
    suits: Floats
    #: By hand, kind of answer and target value, how well the hand answers that target.
    answers: Floats
    reach: Masks


def _shape(deck: DeckArrays, hands: Masks, drawable: Masks) -> _Shape:
    plain, eights = hands & deck.plain, hands & deck.eights
    cards, reach = spread(plain), deck.reach(plain)
    in_pairs = count(reach & plain[:, None])
    answers = np.empty((len(hands), 5, deck.values), np.float32)
    answers[:, 0] = cards @ deck.by_value > 0
    answers[:, 1] = in_pairs > 0
    answers[:, 2] = in_pairs > 2
    answers[:, 3] = count(reach & eights[:, None]) > 0
    answers[:, 4] = count(reach & drawable[:, None]) / (count(drawable)[:, None] + np.float32(1))
    sizes = (_sizes(count(hands)), _few(count(eights)), _few(count(plain)))
    return _Shape(np.concatenate(sizes, axis=1), cards @ deck.by_suit, answers, reach)


def _sizes(counts: Ints | np.typing.NDArray[np.uint8]) -> Floats:
    return _SIZES.take(counts, 0, mode="clip")


def _few(counts: Ints | np.typing.NDArray[np.uint8]) -> Floats:
    return _FEW.take(counts, 0, mode="clip")


def _against(answers: Floats, targets: list[Floats]) -> Floats:
    """How well each hand answers each of several distributions of the next target."""
    return (answers @ np.stack(targets, axis=1).transpose(0, 2, 1)).reshape(len(answers), -1)


def _dot(left: Floats, right: Floats) -> Floats:
    products: Floats = np.einsum("ij,ij->i", left, right)
    return products


def _setting(playouts: Playouts, games: Ints) -> Floats:
    deck = playouts.deck
    setting = np.empty((len(games), 8), np.float32)
    setting[:, :4] = playouts.seats == 2, 2 / playouts.seats, 4 / len(deck.suits), min(deck.pair_rate, 0.4)
    setting[:, 4] = playouts.left[games] < 3
    setting[:, 5:] = _few(playouts.draws[games])
    return setting


def move_features(playouts: Playouts, beliefs: Beliefs, moves: Moves) -> Floats:
    """A row per move, from what the seat in turn can know. `moves` is as `Playouts.legal` lists them."""
    deck, seats = playouts.deck, playouts.seats
    idle = moves.top == deck.blank
    games, owner = moves.game[idle], idle.cumsum() - 1
    rows = np.arange(len(owner))
    seen = playouts.hand(games) | playouts.buried.take(games, 0) | deck.bit.take(playouts.top[games], 0)
    unseen = deck.every & ~seen
    drawable = np.where(
        playouts.left[games, None] > 0, unseen & beliefs.stocked[games], playouts.buried[games]
    )

    # Where one card is likely to lie: with the next seat, the one after, the one before, and in the stock.
    others = (playouts.turn[games, None] + np.arange(1, seats)) % seats
    rivals = others[:, [0, min(1, seats - 2), -1]]
    likely = np.empty((len(games), 4, deck.width), np.float32)
    likely[:, :3] = beliefs.weights[games[:, None], rivals] * spread(unseen)[:, None]
    likely[:, 3] = spread(drawable)
    likely = shares(likely)
    flat = likely.reshape(-1, deck.width)
    suits = (flat @ deck.by_suit).reshape(len(games), 4, -1)
    values = (flat @ deck.by_value).reshape(len(games), 4, -1)
    eights = (flat @ spread(deck.eights)).reshape(-1, 4)
    counts = playouts.counts[games[:, None], rivals]
    table = (
        _setting(playouts, games),
        _sizes(counts).reshape(len(games), -1),
        _few(playouts.counts[games[:, None], others].min(axis=1) - 1),
        eights,
    )

    target = deck.value[np.where(idle, playouts.top[moves.game], moves.top)]
    shape = _shape(deck, playouts.kept(moves), drawable.take(owner, 0))
    follows, matches = suits[owner, :, moves.suit], values[owner, :, target]
    next_values = values[owner, 0]
    pair_tops = next_values * _partner_shares(deck, values[:, 0], owner, target)
    suit_tops = (likely[:, 0] + likely[:, 3] / 4).take(owner, 0) * deck.by_suit.T.take(moves.suit, 0)
    targets = [values[owner, 3], values[owner, 2], shares(suit_tops @ deck.by_value), shares(pair_tops)]
    held = np.minimum(shape.suits, 1)
    next_count = counts[owner, 0]
    pair_share = np.einsum("ij->i", pair_tops)
    columns = (
        idle & playouts.may_draw(games)[owner],
        idle,
        moves.under != deck.blank,
        deck.is_eight[moves.top],
        pair_share,
        np.exp(-pair_share * next_count * (next_count - 1) / 2),
        np.maximum(1 - follows[:, 0] - matches[:, 0] - eights[owner, 0], 0) ** next_count,
        np.einsum("ij->i", held) / len(deck.suits),
        np.minimum(_dot(shape.suits, shape.suits), 40) ** 0.5,
        _dot(held, suits[owner, 0]),
        _dot(held, suits[owner, 2]),
        _dot(held, suits[owner, 3]),
    )
    blocks = (
        np.concatenate(table, axis=1).take(owner, 0),
        shape.sizes,
        _few(shape.suits[rows, moves.suit].astype(np.intp)),
        _against(shape.answers, targets),
        shape.answers[rows, :, target],
        follows,
        matches,
        np.array(columns, np.float32).T,
    )
    return np.concatenate(blocks, axis=1)


def _partner_shares(deck: DeckArrays, values: Floats, owner: Ints, target: Ints) -> Floats:
    """By move and value, the chance that another card of the same hand makes the target with it."""
    padded = np.zeros((len(values), deck.values + 1), np.float32)
    padded[:, :-1] = values
    places = deck.partner_values.take(target, 1) + (owner * (deck.values + 1))[:, None]
    chances: Floats = padded.take(places).sum(axis=0)
    return chances


def seat_features(playouts: Playouts, games: Ints) -> Floats:
    """A row per game and seat, with every hand open but the order of the stock unknown."""
    deck, seats = playouts.deck, playouts.seats
    rows = np.arange(len(games) * seats)
    seat = rows % seats
    before, after = rows - seat + (seat - 1) % seats, rows - seat + (seat + 1) % seats
    hands = playouts.hands.take(games, 0)
    outside = deck.every & ~deck.bit.take(playouts.top[games], 0)
    for place in range(seats):
        outside &= ~hands[:, place]
    drawable = np.where(playouts.left[games, None] > 0, outside & ~playouts.buried[games], outside)
    drawable, hands = drawable.repeat(seats, axis=0), hands.reshape(-1, deck.words)
    top, suit = playouts.top[games].repeat(seats), playouts.suit[games].repeat(seats)
    target, matching = deck.value[top], deck.matching(top, suit)

    shape = _shape(deck, hands, drawable)
    held = np.minimum(shape.suits, 1)
    # What the seat before may leave on top: now, by a pair or by one card, or at some later time.
    pairing = shape.reach[rows, target] & hands
    playable = np.where(count(pairing)[:, None] > 0, pairing, hands & matching)
    tops = [shares(spread(cards)) for cards in (drawable, hands.take(before, 0), playable.take(before, 0))]
    wait = (seat - playouts.turn[games].repeat(seats)) % seats
    columns = (
        count(drawable & (matching | deck.eights)) / (count(drawable) + np.float32(1)),
        count(playable) > 0,
        np.einsum("ij->i", held) / len(deck.suits),
        *(_dot(held, cards @ deck.by_suit) for cards in tops),
    )
    brief = np.concatenate(
        (shape.sizes, shape.answers[rows, :, target], _few(count(hands & matching)), _few(wait)), axis=1
    )
    own = (
        brief,
        _against(shape.answers, [cards @ deck.by_value for cards in tops]),
        np.array(columns, np.float32).T,
        brief.take(before, 0),
        brief.take(after, 0),
        _setting(playouts, games).repeat(seats, axis=0),
    )
    return np.concatenate(own, axis=1)
