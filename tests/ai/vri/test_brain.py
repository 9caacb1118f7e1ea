import numpy as np
import pytest

from game.ai.network import Network
from game.ai.vri import brain
from game.ai.vri.arrays import arrays_for
from game.ai.vri.beliefs import Beliefs
from game.ai.vri.playouts import Playouts
from tests.ai.vri.rounds import TABLES


@pytest.mark.parametrize("size", [1, 7, 100])
def test_many_moves_are_scored_in_small_batches_as_they_would_be_at_once(size, monkeypatch):
    shipped, scores, batches = brain.shipped_brain(), Network.scores, []
    games = Playouts.dealt(arrays_for(TABLES["two"].tables), 2, 200, np.random.default_rng(1))
    beliefs, moves = Beliefs.at_deal(games, shipped.factors), games.legal(games.running())
    at_once = shipped.scores(games, beliefs, moves)

    monkeypatch.setattr(brain, "_MOVES_AT_ONCE", size)
    monkeypatch.setattr(Network, "scores", lambda self, rows: batches.append(len(rows)) or scores(self, rows))
    assert shipped.scores(games, beliefs, moves) == pytest.approx(at_once, abs=1e-3)
    assert max(batches) < size + np.bincount(moves.game).max()
