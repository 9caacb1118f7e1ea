"""Chances of winning the round, for looking back at it. They assume good play from there on."""

from collections.abc import Sequence

import numpy as np

from game.ai.elfer import styles
from game.ai.elfer.beliefs import Guesser
from game.ai.elfer.expert import Plan, plans
from game.ai.elfer.policy import masters_network
from game.ai.elfer.reach import elfer
from game.ai.elfer.search import generator, try_moves
from game.ai.elfer.sides import codes_of
from game.ai.elfer.tables import with_own_hand
from game.rules.game import Move, View

_WORLDS = 128
_STEPS = 12
#: Moves are compared by whole rounds: the outlook's own errors would make good ones look like mistakes.
_TO_THE_END = 1000


def move_chances(view: View, seed: int) -> dict[Move, float]:
    """The chance of the seat in turn after each legal move, by what that seat could know."""
    random, moves = generator(view, seed), _plans(view)
    worlds = Guesser(view, _WORLDS, random).worlds()
    seen = try_moves(view, moves, with_own_hand(view, worlds.cards), worlds.styles, _TO_THE_END, random)
    found = dict(
        zip((plan.move for plan in moves), seen.chances[..., view.seat].mean(1).tolist(), strict=True)
    )
    return {move: found[move] for move in view.legal}


def chances(views: Sequence[View], seed: int) -> tuple[float, ...]:
    """Each seat's chance, given every seat's view: all hands are open, and the stock's order is unknown."""
    if views[0].turn is None:
        return tuple(float(not count) for count in views[0].counts)
    view = views[views[0].turn]
    held = [card for each in views for card in each.hand]
    known = {*held, *view.table}
    deal = codes_of([*held, *(card for card in view.rules.cards if card not in known)])
    size = _WORLDS if view.stock > 1 else 1
    everyone = np.full((size, len(views)), styles.LEARNED)
    seen = try_moves(
        view, _plans(view)[:1], np.tile(deal, (size, 1)), everyone, _STEPS, generator(view, seed)
    )
    return tuple(seen.chances[0].mean(0).tolist())


def _plans(view: View) -> list[Plan]:
    view, rules = elfer(view)
    return plans(view, masters_network(rules))
