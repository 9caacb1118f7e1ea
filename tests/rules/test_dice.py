from collections import Counter

from game.match.catalogue import rules_for
from game.rules.dice import Dice


def chi_squared(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


# Each bound is the value that a fair source passes once in a thousand tries.


def test_every_order_of_four_cards_is_as_likely():
    orders = Counter(Dice("orders", number).shuffled("abcd") for number in range(12_000))
    assert chi_squared(orders, 24) < 49.7


def test_every_card_of_a_deck_reaches_every_place_as_often():
    dice = Dice("places")
    places = Counter(pair for _ in range(1000) for pair in enumerate(dice.shuffled(range(52))))
    # A shuffle fills each row and column once, which leaves 51² degrees of freedom, scaled by 52/51.
    assert chi_squared(places, 52 * 52) * 51 / 52 < 2829.6


def test_the_lot_is_fair():
    rules = rules_for("elfer", 5, {"layout": "junior"})
    assert chi_squared(Counter(rules.deal(Dice(number)).first for number in range(600)), 5) < 18.5
