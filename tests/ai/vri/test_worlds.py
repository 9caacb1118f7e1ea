import numpy as np
import pytest

from game.ai.vri import novice
from game.ai.vri.arrays import count, flags
from game.ai.vri.brain import shipped_brain
from game.ai.vri.position import position_of
from game.ai.vri.worlds import worlds
from game.rules.game import Past
from tests.ai.vri.rounds import TABLES, at_random, positions, set_view, views


def sampled(view, number):
    return worlds(position_of(view, shipped_brain().factors), number, np.random.default_rng(0))


def holds(games, seat, cards):
    """The share of worlds in which the seat holds all of these cards."""
    numbers = [games.deck.number[card] for card in cards.split()]
    return flags(games.hands[:, seat])[:, numbers].all(axis=1).mean()


@pytest.mark.parametrize("table", TABLES)
def test_a_world_has_every_card_once_and_looks_like_the_view(table):
    for view in views(TABLES[table], 1, novice.choose)[::4]:
        games = sampled(view, 6)
        deck = games.deck
        assert (count(games.hands) == [held for held in view.counts if held]).all()
        for game in range(6):
            hands = [[deck.names[card] for card in np.flatnonzero(flags(hand))] for hand in games.hands[game]]
            stock = [deck.names[card] for card in games.stock[game, : view.stock]]
            assert tuple(hands[games.turn[game]]) == view.hand
            everything = [*(card for hand in hands for card in hand), *stock, *view.table]
            assert sorted(everything) == sorted(deck.names)


def test_who_drew_on_a_suit_seldom_holds_it():
    history = [(1, "draw"), (1, "draw"), (1, "draw"), (1, "pass")]
    games = sampled(set_view(["S2 S3 C4", "D2 D3 D4 D5 D6"], "H9", history), 2000)
    assert holds(games, 1, "H3") < holds(games, 1, "C3") / 3


def test_who_laid_one_card_seldom_held_a_pair():
    games = sampled(set_view(["S2 S3 C4", "D2 D3"], "H9 HJ", [(1, "HJ")]), 20000)
    makes_a_half, does_not = "D2 C2", "D2 CK"
    assert holds(games, 1, makes_a_half) < holds(games, 1, does_not) / 2


def test_a_reshuffle_shows_the_other_hand_of_two():
    rules = TABLES["two"]
    state, past = next(
        (state, past)
        for seed in range(50)
        for state, past in positions(rules, seed, at_random)
        if len(state.pile) == 1 and len(state.stock) > 10 and len(past.history) > 40
    )
    games = sampled(rules.view(state, state.turn, past), 200)
    rival = 1 - state.turn
    assert np.mean([holds(games, rival, card) for card in rules.hand(state, rival)]) > 0.8


def test_shouts_and_timeouts_in_the_history_are_followed():
    rules = TABLES["two"]
    state, past = next((state, past) for state, past in positions(rules, 3) if state.exposed is not None)
    history = (*past.history, (state.exposed, "catch"), (state.turn, "timeout"))
    for _, move in history[-2:]:
        state = rules.step(state, move, tuple)
    position = position_of(rules.view(state, state.turn, Past(history)), shipped_brain().factors)
    assert [(seen.drawn, seen.telling) for seen in position.history[-2:]] == [(3, False), (1, False)]
