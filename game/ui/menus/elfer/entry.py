"""What the menus know of Elfer Raus."""

from typing import TYPE_CHECKING

from game.rules.elfer.play import Elfer
from game.rules.game import Card
from game.ui.language import _
from game.ui.menus.elfer.faces import ElferFace
from game.ui.menus.exhibits import Exhibit
from game.ui.menus.game_menus import Blurbs, GameMenus

if TYPE_CHECKING:
    from game.ui.menus.pages import Page
    from game.ui.menus.setup_guide import SetupGuide


class ElferMenus(GameMenus[Elfer]):
    emblem_cards = ("G10", "Y12", "R11")
    title_fan = ("B8", "G9", "Y10", "R11")
    title_cast = ("greta", "otto", "nils")

    def exhibit(self, card: Card) -> Exhibit:
        return ElferFace(card)

    def blurbs(self) -> Blurbs:
        return Blurbs(
            pitch=_("Build the rows, block the others"),
            origin=_("A classic family game, published by Ravensburger."),
            tour=_("Up the river"),
            farewell=_("Cards left in your hand count against you, so shed high numbers. Now, up the river!"),
            mean_score=_("Points left, on average"),
            some_help=_("You can ask for hints. Cards that fit are marked."),
        )

    def rule_book(self, rules: Elfer) -> "list[Page]":
        from game.ui.menus.elfer.rule_book import pages

        return pages(rules)

    def setup_guide(self) -> "SetupGuide[Elfer]":
        from game.ui.menus.elfer.setup_guide import ElferGuide

        return ElferGuide()
