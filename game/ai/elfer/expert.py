"""Plays the learned policy, with no search."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.ai.elfer import policy
from game.ai.elfer.reach import can_go_out, elfer
from game.ai.elfer.tables import Tables, unseen, with_own_hand
from game.ai.network import Network
from game.rules.elfer.cards import BIT, COLOURS, HIGHEST, STRIDE, number_of
from game.rules.elfer.state import END
from game.rules.game import Card, Move, View


class Plan(NamedTuple):
    move: Move
    #: The logarithm of the odds that the policy gives it.
    liking: float = 0.0
    #: The turn is not to end with this move.
    goes_on: bool = False
    #: It is to go on until nothing fits, whatever the policy thinks.
    dumps: bool = False


def choose(view: View, seed: int, ceiling: float | None) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    view, rules = elfer(view)
    network = policy.experts_network(rules)
    # Most turns end after one card, and that takes only one look at the table to decide.
    if END in view.legal and not can_go_out(view) and _wish_to_stop(view, network) > 0:
        return END
    return plans(view, network)[0].move


def plans(view: View, network: Network) -> list[Plan]:
    """Every legal move, the best liked first."""
    view, rules = elfer(view)
    if not view.table:
        found = _openings(view)
    elif view.legal[0] not in BIT or (view.draws and rules.stops_after_draw):
        found = [Plan(view.legal[0])]
    else:
        out = can_go_out(view)
        found = [
            Plan(card, max(stop, go_on), out or go_on > stop)
            for card, (stop, go_on) in _marks(view, network).items()
            if card in view.legal
        ]
        if END in view.legal:
            found.append(
                Plan(
                    END, -np.inf if out else max(plan.liking for plan in found) + _wish_to_stop(view, network)
                )
            )
    return sorted(found, key=lambda plan: -plan.liking)


def _marks(view: View, network: Network) -> dict[Card, list[float]]:
    # The policy never reads the unseen cards, so any order of them will do.
    tables = Tables(view, with_own_hand(view, unseen(view)[None]))
    games = np.zeros(1, np.intp)
    offered = policy.options(tables, tables.choice(games, tables.ahead(games, tables.movers(games))))
    steps = tables.fronts[0].tolist()
    cards = (
        f"{COLOURS[side // 2]}{steps[side] if side % 2 else STRIDE - steps[side]}" for side in offered.slots
    )
    return dict(zip(cards, policy.scores(network, offered).tolist(), strict=True))


def _wish_to_stop(view: View, network: Network) -> float:
    """The policy decides this as it lays a card, so the last card is taken back to ask it."""
    view, _ = elfer(view)
    *earlier, (seat, card) = view.history
    before = replace(
        view,
        hand=(*view.hand, card),
        table=tuple(other for other in view.table if other != card),
        counts=tuple(count + (other == seat) for other, count in enumerate(view.counts)),
        history=tuple(earlier),
        laid=bool(earlier) and earlier[-1][1] in BIT,
    )
    stop, go_on = _marks(before, network)[card]
    return stop - go_on


def _openings(view: View) -> list[Plan]:
    """Where the first card names the centre: a middling number of which this hand holds many."""
    held = Counter(map(number_of, view.hand))
    return [Plan(card, held[number_of(card)] - abs(number_of(card) - HIGHEST / 2) / 4) for card in view.legal]
