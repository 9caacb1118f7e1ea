"""How each game is shown and handled at the table."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.rules.elfer.play import Elfer
from game.rules.game import AnyRules
from game.rules.vri.play import Vri
from game.ui.games.elfer.picker import ElferPicker
from game.ui.games.elfer.presenter import ElferPresenter
from game.ui.games.vri.picker import VriPicker
from game.ui.games.vri.presenter import VriPresenter
from game.ui.input.focus import Focus
from game.ui.table.client import TableClient
from game.ui.table.picker import Picker
from game.ui.table.presenter import Presenter


class _GameAtTable(NamedTuple):
    #: Given the game's own rules.
    presenter: Callable[[Any], Presenter]
    picker: Callable[[TableClient, Focus], Picker]


_GAMES = {
    Elfer.name: _GameAtTable(ElferPresenter, ElferPicker),
    Vri.name: _GameAtTable(VriPresenter, VriPicker),
}


def presenter_for(rules: AnyRules) -> Presenter:
    return _GAMES[rules.name].presenter(rules)


def picker_for(client: TableClient, focus: Focus) -> Picker:
    return _GAMES[client.rules.name].picker(client, focus)
