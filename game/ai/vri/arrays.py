"""A deck's tables as NumPy arrays. A set of cards is a bitmask whose last axis holds its 64-bit words."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.ai.network import Floats
from game.rules.vri.tables import Tables

Masks = NDArray[np.uint64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

_WORD = 64


class DeckArrays:
    """Cards, suits and values go by number. The number after the last of each means "none"."""

    def __init__(self, tables: Tables) -> None:
        self.names = tables.names
        self.suits = tables.suits
        self.number = {name: number for number, name in enumerate(self.names)}
        self.blank = len(self.names)
        self.words = self.blank // _WORD + 1
        self.width = self.words * _WORD
        equals = list(dict.fromkeys(tables.same_value[name] for name in self.names))
        self.values = len(equals)
        self.suit = np.array([*(self.suits.index(tables.suit[name]) for name in self.names), len(self.suits)])
        self.value = np.array([*(equals.index(tables.same_value[name]) for name in self.names), self.values])

        self.bit = self.masks([*(tables.bit[name] for name in self.names), 0])
        self.every, self.eights = self.masks([tables.mask_of(self.names), tables.eights])
        self.plain = self.every & ~self.eights
        self.is_eight = count(self.bit & self.eights) > 0
        self.of_suit = self.masks([*(tables.of_suit[suit] for suit in self.suits), 0])
        self.of_value = self.masks([*equals, 0])
        #: A row of weights by card, times one of these, gives their sums by suit or by value.
        self.by_suit = spread(self.of_suit[:-1] & self.plain).T.copy()
        self.by_value = spread(self.of_value[:-1]).T.copy()

        examples = [tables.cards_of(mask)[0] for mask in equals]
        #: By target value and card, the cards with which that card makes the target.
        self.partners = np.zeros((self.values + 1, self.blank + 1, self.words), np.uint64)
        for value, top in enumerate(examples):
            partners = tables.partners(top)
            self.partners[value, :-1] = self.masks(partners[name] for name in self.names)
        #: The chance that two cards make the value of a third.
        self.pair_rate = float(count(self.partners[self.value[:-1]]).mean()) / self.blank
        self.partner_values = self._partner_values()
        self._reach = self._reach_by_byte()

    def masks(self, masks: Iterable[int]) -> Masks:
        packed = b"".join(mask.to_bytes(8 * self.words, "little") for mask in masks)
        return np.frombuffer(packed, np.uint64).reshape(-1, self.words).copy()

    def matching(self, top: Ints, suit: Ints) -> Masks:
        """The cards, eights apart, that may be laid alone."""
        matching: Masks = self.of_suit.take(suit, 0) | self.of_value.take(self.value[top], 0)
        matching &= self.plain
        return matching

    def reach(self, hands: Masks) -> Masks:
        """By hand and target value, the cards that make that target with some other card of the hand."""
        octets = hands.view(np.uint8)
        reach: Masks = self._reach[0].take(octets[:, 0], 0)
        for place in range(1, len(self._reach)):
            reach |= self._reach[place].take(octets[:, place], 0)
        return reach

    def _reach_by_byte(self) -> Masks:
        table = np.zeros(((self.blank + 7) // 8, 256, self.values, self.words), np.uint64)
        for card in range(self.blank):
            place, bit = divmod(card, 8)
            table[place, np.arange(256) >> bit & 1 == 1] |= self.partners[:-1, card]
        return table

    def _partner_values(self) -> Ints:
        """By rank, target and value, the values that make the target with it, filled up with "none"."""
        examples = [int(np.argmax(self.value == value)) for value in range(self.values)]
        makes = spread(self.partners[:-1, examples]) @ self.by_value > 0
        ranked = np.sort(np.where(makes, np.arange(self.values), self.values))
        return ranked[..., : max(1, makes.sum(-1).max())].transpose(2, 0, 1).copy()


arrays_for = lru_cache(maxsize=4)(DeckArrays)


def count(masks: Masks) -> NDArray[np.uint8]:
    counts = np.bitwise_count(masks)
    # A deck has two words at most, and a sum over so short an axis is slow.
    return counts[..., 0] if masks.shape[-1] == 1 else counts[..., 0] + counts[..., 1]


def flags(masks: Masks) -> Flags:
    """One flag per card."""
    octets = np.ascontiguousarray(masks).view(np.uint8)
    unpacked = np.unpackbits(octets.ravel(), bitorder="little").view(np.bool_)
    return unpacked.reshape(*masks.shape[:-1], masks.shape[-1] * _WORD)


def spread(masks: Masks) -> Floats:
    """One number per card: 1 if it is in the set."""
    return flags(masks).astype(np.float32)


def packed(cards: Flags) -> Masks:
    return np.packbits(cards, axis=-1, bitorder="little").view(np.uint64)


def members(masks: Masks) -> tuple[Ints, Ints]:
    """Every card of every set, as the set's row and the card."""
    row, card = np.divmod(np.flatnonzero(flags(masks)), masks.shape[-1] * _WORD)
    return row, card


def shares(weights: NDArray[Any]) -> Floats:
    """Scaled to sum to 1 along the last axis. A row of noughts stays one."""
    scaled: Floats = weights / (np.einsum("...i->...", weights)[..., None] + np.float32(1e-30))
    return scaled
