"""The cards of a teacher's deck that no arithmetic reaches, and so may have been mistyped."""

from collections import Counter

from game.rules.vri.cards import Deck, MathsCard
from game.rules.vri.pairs import SIGNS, partner_values


def lone_cards(deck: Deck) -> list[MathsCard]:
    """Those whose value is not that of another card, nor the sum or the difference of two others."""
    counts = Counter(card.value for card in deck)

    def made_by_a_pair(card: MathsCard) -> bool:
        others = counts - Counter([card.value])
        return any(
            others[partner] > (partner == value)
            for value in others
            for partner in partner_values(value, card.value, SIGNS["add-subtract"])
        )

    return [card for card in deck if counts[card.value] == 1 and not made_by_a_pair(card)]
