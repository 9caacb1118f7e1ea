"""The games by name."""

import csv
from collections.abc import Mapping, Sequence
from functools import cache

from game.match.own_deck import NAMES
from game.rules.elfer.play import Elfer
from game.rules.errors import BadInput, Message, quoted, suggestion
from game.rules.game import AnyRules
from game.rules.options import Option
from game.rules.vri.cards import Deck, MathsCard
from game.rules.vri.play import Vri
from game.shipped import ASSETS

TITLES = {Elfer.name: "Elfer Raus", Vri.name: "Vri Åtter"}


def check_game(game: str) -> str:
    if game not in TITLES:
        raise BadInput(
            Message("unknown game {game}: {advice}", game=quoted(game), advice=suggestion(game, TITLES))
        )
    return game


def is_maths_game(game: str) -> bool:
    """Whether it is played with maths decks, and so has a coach and takes a teacher's deck."""
    return game == Vri.name


def options_of(game: str) -> Sequence[Option]:
    return Elfer.offered if check_game(game) == Elfer.name else Vri.offered


def rules_for(game: str, seats: int, options: Mapping[str, object], deck: Deck | None = None) -> AnyRules:
    """Raises BadInput for an unknown game or option, and for a table that cannot be dealt.

    A teacher's `deck` takes the place of the blue one, and the options treat it as they would that one.
    """
    if check_game(game) == Elfer.name:
        if deck is not None:
            raise BadInput(Message("Elfer Raus cannot be played with a maths deck"))
        return Elfer(seats, options)
    # By name, so that the order of a file's rows changes no deal and sorts no hand by value.
    first = shipped_deck("blue") if deck is None else sorted(deck, key=lambda card: NAMES.index(card.name))
    return Vri(seats, options, (*first, *shipped_deck("yellow")))


@cache
def shipped_deck(name: str) -> Deck:
    lines = (ASSETS / "decks" / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return tuple(MathsCard.parse(row["card"], row["face"]) for row in csv.DictReader(lines, delimiter="\t"))
