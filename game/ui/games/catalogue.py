"""The presenter and the picker of each game."""

from game.rules.elfer.play import Elfer
from game.rules.game import AnyRules
from game.rules.vri.play import Vri
from game.ui.games.elfer.picker import ElferPicker
from game.ui.games.elfer.presenter import ElferPresenter
from game.ui.games.presenter import Presenter
from game.ui.games.vri.picker import VriPicker
from game.ui.games.vri.presenter import VriPresenter
from game.ui.input.focus import Focus
from game.ui.table.host import Host
from game.ui.table.picker import Picker


def presenter_for(rules: AnyRules) -> Presenter:
    if isinstance(rules, Elfer):
        return ElferPresenter(rules)
    assert isinstance(rules, Vri)
    return VriPresenter(rules)


def picker_for(host: Host, focus: Focus) -> Picker:
    return (ElferPicker if isinstance(host.session.rules, Elfer) else VriPicker)(host, focus)
