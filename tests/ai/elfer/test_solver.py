from functools import cache

import pytest

from game.ai.elfer import casual, master
from game.ai.elfer.solver import winning_moves
from game.rules.elfer.play import Elfer


@cache
def winner(rules, state):
    """By trying every move of the engine, turns of several cards included."""
    if state.turn is None:
        return state.hands.index(0)
    wins = any(winner(rules, rules.step(state, move, None)) == state.turn for move in rules.legal(state))
    return state.turn if wins else 1 - state.turn


def endings(positions, rules, deals, most_cards):
    for deal in range(deals):
        for state, view in positions(rules, deal, [casual]):
            if not view.stock and not view.draws and sum(view.counts) <= most_cards:
                yield state, view


@pytest.mark.parametrize("options", [{}, {"start": "chosen"}, {"layout": "outside-in"}], ids=str)
def test_it_agrees_with_trying_everything(positions, options):
    rules, telling = Elfer(2, options), 0
    for state, view in endings(positions, rules, 60, 16):
        right = [move for move in view.legal if winner(rules, rules.step(state, move, None)) == view.seat]
        assert winning_moves(view) == right
        telling += 0 < len(right) < len(view.legal)
    assert telling >= 10


def test_the_master_never_lets_a_forced_win_go(positions):
    rules, asked = Elfer(2, {"rounds": 1}), 0
    for _, view in endings(positions, rules, 20, 40):
        if len(view.legal) > 1 and (winning := winning_moves(view)):
            assert master.choose(view, 0, None) in winning
            asked += 1
    assert asked > 20


def test_it_says_nothing_while_cards_are_hidden_or_past_its_budget(positions):
    assert all(winning_moves(view) is None for _, view in positions(Elfer(3, {}), 0))
    assert all(winning_moves(view) is None for _, view in positions(Elfer(2, {}), 0) if view.stock)
    _, view = max(endings(positions, Elfer(2, {}), 5, 40), key=lambda found: sum(found[1].counts))
    assert winning_moves(view, 1) is None
