"""The wider policy, overruled by the solver, and by search where that shows a clearly better move."""

import time

import numpy as np

from game.ai.elfer import stakes
from game.ai.elfer.beliefs import Guesser
from game.ai.elfer.expert import Plan, plans
from game.ai.elfer.policy import masters_network
from game.ai.elfer.reach import can_go_out, elfer
from game.ai.elfer.search import generator, try_moves
from game.ai.elfer.solver import winning_moves
from game.ai.elfer.tables import habits, with_own_hand
from game.rules.elfer.state import END
from game.rules.game import Move, View

#: With a larger stock the end is so far off that search knows no more than the policy.
_LARGEST_STOCK = 20
#: The limit among several rivals, until one is seen to hold a card back. Earlier than that, search lays
#: all it can so as to draw, which pays against careful players and loses against dumpers.
_LARGEST_STOCK_AMONG_STRANGERS = 10
_MOST_PLANS = 8
_WORLDS = 128
#: The outlook judges a world after so many steps. That finds as much as playing to the end; 12 finds less.
_STEPS = 28
#: Each stage tries the plans that are left in new worlds, until the stages or the playouts are used up.
_STAGES = 4
_PLAYOUTS = 2048
#: A gain is clear when it passes this by so many standard errors.
_MARGIN = 0.001
_CLEAR_ERRORS = 0.7
#: A plan is dropped when, with so many standard errors added, it would not beat the best by this much.
_WORTHWHILE = 0.008
_HOPEFUL_ERRORS = 1.5


def choose(view: View, seed: int, ceiling: float | None) -> Move:
    deadline = time.perf_counter() + (np.inf if ceiling is None else ceiling)
    view, rules = elfer(view)
    liked = plans(view, masters_network(rules))
    if can_go_out(view) or view.stock > _largest_stock(view):
        return liked[0].move
    if winning := winning_moves(view):
        liked = [plan for plan in liked if plan.move in winning]
    # With no stock left, a second card in one turn gains nothing but fewer points.
    if len(liked) == 1 or (rules.rounds == 1 and (winning or (view.laid and not view.stock))):
        return liked[0].move
    return _search(view, _candidates(view, liked), generator(view, seed), deadline)


def _largest_stock(view: View) -> int:
    holders = (seat for seat, holds in enumerate(habits(view).holds) if holds and seat != view.seat)
    is_known = len(view.counts) == 2 or next(holders, None) is not None
    return _LARGEST_STOCK if is_known else _LARGEST_STOCK_AMONG_STRANGERS


def _candidates(view: View, liked: list[Plan]) -> list[Plan]:
    """The policy's plan, each card as the turn's last, and laying all so as to draw next turn.

    Those that the policy scorns are tried too: it is far surer than it has reason to be.
    """
    first = liked[0]
    stops = [plan._replace(goes_on=False) for plan in liked]
    if not view.stock or not view.table:
        return [first, *(plan for plan in stops if plan != first)][:_MOST_PLANS]
    dump = next(plan for plan in liked if plan.move != END)._replace(goes_on=True, dumps=True)
    return [first, dump, *(plan for plan in stops if plan != first)][:_MOST_PLANS]


def _search(view: View, moves: list[Plan], random: np.random.Generator, deadline: float) -> Move:
    """The first move, unless another is clearly better."""
    started = time.perf_counter()
    if started > deadline:
        return moves[0].move
    guesser = Guesser(view, _WORLDS, random)
    gains, playouts = np.zeros((len(moves), _WORLDS)), 0
    for stage in range(1, _STAGES + 1):
        worlds = guesser.worlds()
        cards = with_own_hand(view, worlds.cards)
        worth = stakes.worth(view, try_moves(view, moves, cards, worlds.styles, _STEPS, random))
        playouts += worth.size
        # A chain's worlds resemble each other, so the chain is the unit of the error.
        gains += (worth - worth[0] - gains) / stage
        best, kept = _verdict(gains)
        chosen, moves, gains = moves[best].move, [moves[index] for index in kept], gains[kept]
        now = time.perf_counter()
        decided = all(plan.move == chosen for plan in moves)
        if decided or playouts + len(moves) * _WORLDS > _PLAYOUTS or now + (now - started) > deadline:
            break
        started = now
    return chosen


def _verdict(gains: np.ndarray) -> tuple[int, list[int]]:
    """The row to play as things stand, and the rows to try further, if any. The first is the yardstick."""
    means, errors = gains.mean(1), gains.std(1) / _WORLDS**0.5
    least = means - _CLEAR_ERRORS * errors - _MARGIN
    best = int(least.argmax()) if least.max() > 0 else 0
    leads = gains - gains[best]
    hopes = leads.mean(1) + leads.std(1) / _WORLDS**0.5 * _HOPEFUL_ERRORS
    rivals = np.flatnonzero(hopes > _WORTHWHILE).tolist()
    return best, sorted({0, best, *rivals}) if rivals else []
