"""A level's set position, from the cards that it names to a whole deal."""

from collections.abc import Mapping
from typing import Any

from game.match.catalogue import GAMES
from game.match.fields import expect, required
from game.match.levels.keys import number_in, only_keys
from game.rules.dice import Dice
from game.rules.errors import BadInput, Message, Subject, quoted
from game.rules.game import AnyRules, Card, Deal


def position_from_data(data: Mapping[str, Any], rules: AnyRules) -> Deal:
    """The cards that are not named lie under the stock, in an order that never changes."""
    only_keys(data, ("hands", "table", "stock", "first"))
    hands = tuple(
        _cards(hand, Message("each entry of {what}", what="'hands'"), rules)
        for hand in required(data, "hands", list)
    )
    table = _cards(data.get("table", ""), "'table'", rules)
    stock = _cards(data.get("stock", ""), "'stock'", rules)
    table, start = GAMES[rules.name].table_and_start(rules, table)
    named = {card for cards in (*hands, table, stock, (start,)) for card in cards}
    rest = Dice("position").shuffled(card for card in rules.cards if card not in named)
    deal = Deal(hands, stock + rest, start, number_in(data, "first", range(rules.seats)) or 0, table)
    rules.begin(deal)
    return deal


def _cards(value: object, what: Subject, rules: AnyRules) -> tuple[Card, ...]:
    game = GAMES[rules.name]
    cards: list[Card] = []
    for word in expect(value, str, what).replace(",", " ").split():
        named = game.cards_named(word)
        if not set(named) <= set(rules.cards):
            raise BadInput(
                Message(
                    "{what}: {card} is not a card of this game, such as {example}",
                    what=what,
                    card=quoted(word),
                    example=game.card_example,
                )
            )
        cards += named
    return tuple(cards)
