"""A card of Elfer Raus in a sentence."""

from dataclasses import dataclass

from game.rules.elfer.cards import colour_of, number_of
from game.rules.game import Card
from game.words.language import Language


@dataclass(frozen=True)
class ElferCard:
    card: Card

    def plain(self, language: Language) -> str:
        _ = language.gettext
        names = {
            "R": _("red {number}"),
            "Y": _("yellow {number}"),
            "G": _("green {number}"),
            "B": _("blue {number}"),
        }
        return names[colour_of(self.card)].format(number=number_of(self.card))
