"""Which responses are trained, against whom, and on how many deals they are measured."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from game.ai.network import Network, shipped
from game.ai.vri.brain import DRAW_LIMIT
from game.ai.vri.expert import DUEL_LIMIT
from game.lab.duels import duels, named, summary
from game.lab.training.responses import elfer, vri
from game.lab.training.vri import NO_LIMIT

_TRAINING_SEED, _NETWORKS_SEED, _TABLE_SEED = 0, 3001, 3002


class Trial(NamedTuple):
    game: str
    #: Each is one of `_PLAYERS` or an earlier trial.
    start: str
    rival: str
    batches: int
    #: Rounds against the rival's network, and deals against the real master, each played from both seats.
    rounds: int
    deals: int = 0


TRIALS = {
    "elfer-weak": Trial("elfer", "table-expert", "table-expert", 60, 20_000),
    "elfer-control": Trial("elfer", "expert", "expert", 150, 20_000),
    "elfer-response": Trial("elfer", "master", "master", 600, 20_000, 120),
    "vri-weak": Trial("vri", "untrained", "untrained", 30, 4000),
    "vri-control": Trial("vri", "expert", "expert", 150, 20_000),
    "vri-plain": Trial("vri", "master", "master", 300, 20_000, 500),
    "vri-hoarder": Trial("vri", "hoarder", "master", 0, 4000, 150),
    "vri-hoarding": Trial("vri", "hoarder", "master", 150, 4000, 150),
    "vri-defence": Trial("vri", "master", "vri-hoarding", 80, 4000),
}
_UNTRAINED = Network.fresh(
    (*map(len, shipped("vri-policy").weights), 1), np.random.default_rng(_TRAINING_SEED)
)
_PLAYERS: dict[tuple[str, str], elfer.Response | vri.Response] = {
    ("elfer", "table-expert"): elfer.Response(shipped("elfer-table")),
    ("elfer", "expert"): elfer.Response(shipped("elfer-duel")),
    ("elfer", "master"): elfer.Response(shipped("elfer-duel-master")),
    ("vri", "untrained"): vri.Response(_UNTRAINED, 0),
    ("vri", "expert"): vri.Response(shipped("vri-policy"), DUEL_LIMIT),
    ("vri", "hoarder"): vri.Response(shipped("vri-policy"), NO_LIMIT),
    ("vri", "master"): vri.Response(shipped("vri-policy-master"), DRAW_LIMIT),
}


def _player(game: str, name: str, folder: Path) -> Any:
    """A response that the folder holds already is not trained again."""
    if name not in TRIALS:
        return _PLAYERS[game, name]
    trial, file = TRIALS[name], folder / f"{name}.json"
    start = _player(game, trial.start, folder)
    if not trial.batches:
        return start
    if not file.exists():
        start.trained(_player(game, trial.rival, folder), trial.batches, _TRAINING_SEED).network.save(file)
    return start._replace(network=Network.load(file))


def report(name: str, folder: Path) -> Iterator[str]:
    trial = TRIALS[name]
    response, rival = (_player(trial.game, player, folder) for player in (name, trial.rival))
    wins = response.wins(rival, trial.rounds, _NETWORKS_SEED)
    yield f"{name} against the network of {trial.rival}: {summary(wins[:, None].astype(float).tolist())}"
    if trial.deals:
        wins = duels(trial.game, response.choose, named("master"), trial.deals, 1, _TABLE_SEED)
        yield f"{name} against the real master: {summary(wins)}"
