"""The page of each game."""

from game.rules.elfer.play import Elfer
from game.rules.vri.play import Vri
from game.web.pages.elfer import ElferPage
from game.web.pages.game_page import GamePage
from game.web.pages.vri.page import VriPage

PAGES: dict[str, type[GamePage]] = {Elfer.name: ElferPage, Vri.name: VriPage}
