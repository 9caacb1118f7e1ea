"""What the menus know of Vri Åtter."""

from typing import TYPE_CHECKING

from game.rules.game import Card
from game.rules.vri.play import Vri
from game.ui.language import _
from game.ui.menus.exhibits import Exhibit
from game.ui.menus.game_menus import Blurbs, GameMenus
from game.ui.menus.vri.faces import shipped_face

if TYPE_CHECKING:
    from game.ui.menus.pages import Page
    from game.ui.menus.setup_guide import SetupGuide


class VriMenus(GameMenus[Vri]):
    emblem_cards = ("S2", "H3", "D8")
    title_fan = ("S2", "C10", "H9", "D8")
    title_cast = ("liesl", "ingrid", "yusuf")

    def exhibit(self, card: Card) -> Exhibit:
        return shipped_face(card)

    def blurbs(self) -> Blurbs:
        return Blurbs(
            pitch=_("Crazy Eights with fractions"),
            origin=_("Skage Hansen's game for the getSmart cards. Our decks are a reconstruction."),
            tour=_("Along the fjords"),
            farewell=_(
                "Same suit, same value, a pair or an eight: that is all there is to it. "
                "Now, off to the fjords!"
            ),
            mean_score=_("Cards left, on average"),
            some_help=_("You can ask for hints, but no cards are marked."),
        )

    def rule_book(self, rules: Vri) -> "list[Page]":
        from game.ui.menus.vri.rule_book import pages

        return pages(rules)

    def setup_guide(self) -> "SetupGuide[Vri]":
        from game.ui.menus.vri.setup_guide import VriGuide

        return VriGuide()
