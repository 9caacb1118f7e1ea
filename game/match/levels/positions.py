"""A level's set position, from the cards that it names to a whole deal."""

import re
from collections.abc import Mapping
from typing import Any

from game.match.fields import expect, required
from game.match.levels.keys import number_in, only_keys
from game.rules.dice import Dice
from game.rules.elfer.cards import cards_of, span
from game.rules.elfer.play import Elfer
from game.rules.errors import BadInput, Message, Subject, quoted
from game.rules.game import AnyRules, Card, Deal

_RUN = re.compile(r"([RYGB])([0-9]{1,2})[-–]\1?([0-9]{1,2})")


def position_from_data(data: Mapping[str, Any], rules: AnyRules) -> Deal:
    """The cards that are not named lie under the stock, in an order that never changes."""
    only_keys(data, ("hands", "table", "stock", "first"))
    hands = tuple(
        _cards(hand, Message("each entry of {what}", what="'hands'"), rules)
        for hand in required(data, "hands", list)
    )
    table = _cards(data.get("table", ""), "'table'", rules)
    stock = _cards(data.get("stock", ""), "'stock'", rules)
    start = None
    if isinstance(rules, Elfer):
        table += tuple(card for card in cards_of(rules.prelaid) if card not in table)
    elif table:
        table, start = table[:-1], table[-1]
    else:
        raise BadInput(Message("'table' is missing: it names the pile, the top card last"))
    named = {card for cards in (*hands, table, stock, (start,)) for card in cards}
    rest = Dice("position").shuffled(card for card in rules.cards if card not in named)
    deal = Deal(hands, stock + rest, start, number_in(data, "first", range(rules.seats)) or 0, table)
    rules.begin(deal)
    return deal


def _cards(value: object, what: Subject, rules: AnyRules) -> tuple[Card, ...]:
    cards: list[Card] = []
    for word in expect(value, str, what).replace(",", " ").split():
        run = _RUN.fullmatch(word)
        named = span(run[1], int(run[2]), int(run[3])) if run else (word,)
        if not set(named) <= set(rules.cards):
            example = (
                Message("R7 or a run such as R7-12") if isinstance(rules, Elfer) else Message("H3, DJ or C10")
            )
            raise BadInput(
                Message(
                    "{what}: {card} is not a card of this game, such as {example}",
                    what=what,
                    card=quoted(word),
                    example=example,
                )
            )
        cards += named
    return tuple(cards)
