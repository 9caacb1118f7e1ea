from fractions import Fraction

from game.lab.yellow_deck import best_values, deck_of, pairs_by_target, table_text
from game.match.own_deck import own_card
from game.match.shipped_decks import shipped_deck
from game.rules.vri.cards import is_eight
from game.rules.vri.faces import Unit
from game.shipped import ASSETS

BLUE, YELLOW = shipped_deck("blue"), shipped_deck("yellow")


def test_the_count_chooses_the_shipped_deck():
    shipped = (ASSETS / "decks" / "yellow.tsv").read_text(encoding="utf-8")
    assert table_text(deck_of(best_values(BLUE))) == shipped


def test_its_cards_are_fit_to_print():
    assert len({own_card(card.name[1:], str(card.face)).name for card in YELLOW}) == 52
    assert all(card.face.unit is not Unit.PER_MILLE for card in YELLOW)
    assert len({card.value for card in YELLOW if is_eight(card.name)}) == 4


def test_it_helps_the_poor_targets_and_leaves_none_barren():
    alone, mixed = (
        {
            target: Fraction(count, others * (others - 1) // 2)
            for target, count in pairs_by_target(deck, "+−").items()
        }
        for deck, others in ((BLUE, 51), (BLUE + YELLOW, 103))
    )
    assert all(mixed[target] > alone[target] for target in map(Fraction, ("1/6", "1/3", "2/3")))
    assert min(mixed.values()) > min(alone.values())
