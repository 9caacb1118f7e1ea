import pytest

from game.ai.elfer import casual, novice
from game.rules.dice import Dice
from game.rules.elfer.play import Elfer
from game.rules.game import Past

TABLES = [
    (2, {}),
    (4, {}),
    (3, {"after_draw": "continue"}),
    (6, {"start": "10"}),
    (2, {"start": "12", "after_draw": "continue"}),
    (2, {"start": "chosen"}),
    (5, {"start": "chosen"}),
    (2, {"layout": "outside-in"}),
    (4, {"layout": "outside-in", "after_draw": "continue"}),
    (2, {"layout": "junior"}),
    (6, {"layout": "junior"}),
]


@pytest.fixture(params=TABLES, ids=str)
def rules(request):
    return Elfer(*request.param)


@pytest.fixture
def positions():
    """Every state of a round with the mover's view. The novice has the odd seats, unless `bots` is given."""

    def play(rules, deal, bots=(casual, novice)):
        state, history = rules.begin(rules.deal(Dice("test", deal))), ()
        while state.turn is not None:
            view = rules.view(state, state.turn, Past(history))
            yield state, view
            bot = bots[state.turn % len(bots)]
            move = view.legal[0] if len(view.legal) == 1 else bot.choose(view, deal, None)
            state, history = rules.step(state, move, None), (*history, (state.turn, move))

    return play
