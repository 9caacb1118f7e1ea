"""The maths decks that come with the game."""

import csv
from functools import cache

from game.rules.vri.cards import Deck, MathsCard
from game.shipped import ASSETS


@cache
def shipped_deck(name: str) -> Deck:
    lines = (ASSETS / "decks" / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return tuple(MathsCard.parse(row["card"], row["face"]) for row in csv.DictReader(lines, delimiter="\t"))


def is_own(deck: Deck | None) -> bool:
    """A record carries the easy deck as it would a teacher's, so that every release can open it."""
    return deck is not None and deck != shipped_deck("easy")
