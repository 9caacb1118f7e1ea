"""The batched playouts against the engine, move by move."""

from itertools import islice

import numpy as np
import pytest

from game.ai.vri import playouts as fast
from game.ai.vri.arrays import arrays_for, flags
from game.ai.vri.beliefs import Beliefs
from game.ai.vri.brain import shipped_brain
from game.ai.vri.playouts import Playouts
from game.ai.vri.position import position_of
from game.rules.game import Deal, Past
from game.rules.vri.state import Play
from tests.ai.vri.rounds import TABLES

GAMES = 8
FIRST_PLACE_ONLY = [name for name, rules in TABLES.items() if not rules.play_on]


def cards(batch, mask):
    return tuple(batch.deck.names[card] for card in np.flatnonzero(flags(mask)))


def stock(batch, game):
    return tuple(batch.deck.names[card] for card in batch.stock[game, : batch.left[game]][::-1])


def deal(batch, game):
    hands = tuple(cards(batch, hand) for hand in batch.hands[game])
    return Deal(hands, stock(batch, game), batch.deck.names[batch.top[game]], int(batch.turn[game]))


def texts(batch, moves):
    deck = batch.deck
    for game, under, top, suit, may_draw in zip(*moves, batch.may_draw(moves.game), strict=True):
        laid = tuple(deck.names[card] for card in (under, top) if card != deck.blank)
        twists = len(laid) == 1 and deck.is_eight[top] and batch.counts[game, batch.turn[game]] > 1
        idle = "draw" if may_draw else "pass"
        yield str(Play(laid, deck.suits[suit] if twists else None)) if laid else idle


def side_by_side(rules, idling):
    """After every step, the batch, its beliefs, and the engine's states and histories."""
    random = np.random.default_rng(5)
    batch = Playouts.dealt(arrays_for(rules.tables), rules.seats, GAMES, random)
    beliefs = Beliefs.at_deal(batch, shipped_brain().factors)
    states = [rules.begin(deal(batch, game)) for game in range(GAMES)]
    histories = [()] * GAMES
    while len(running := batch.running()):
        moves = batch.legal(running)
        names = np.array(list(texts(batch, moves)))
        for game in running:
            assert sorted(names[moves.game == game]) == sorted(rules.legal(states[game]))
        rows = moves.best(random.random(len(names)) + idling * (moves.top == batch.deck.blank))
        beliefs.observe(batch, moves.only(rows))
        batch.step(moves.only(rows), random)
        for game, move in zip(running, names[rows].tolist(), strict=True):

            def shuffle(pile, game=game):
                order = (batch.deck.names[batch.stock[game, batch.left[game]]], *stock(batch, game))
                assert sorted(order) == sorted(pile)
                return order

            histories[game] += ((states[game].turn, move),)
            states[game] = rules.step(states[game], move, shuffle)
        yield batch, beliefs, [(game, states[game], histories[game]) for game in running]


@pytest.mark.parametrize("idling", [0, 0.9], ids=["random", "until blocked"])
@pytest.mark.parametrize("table", FIRST_PLACE_ONLY)
def test_every_step_is_the_engines(table, idling):
    rules, blocked = TABLES[table], 0
    for batch, _, games in side_by_side(rules, idling):
        for game, state, _ in games:
            hands = [rules.hand(state, seat) for seat in range(rules.seats)]
            assert [cards(batch, hand) for hand in batch.hands[game]] == hands
            assert batch.counts[game].tolist() == [len(hand) for hand in hands]
            assert stock(batch, game) == state.stock
            assert set(cards(batch, batch.buried[game])) == set(state.pile[:-1])
            assert batch.deck.names[batch.top[game]] == state.pile[-1]
            assert batch.deck.suits[batch.suit[game]] == state.suit
            assert (batch.draws[game], batch.passes[game]) == (state.draws, state.passes)
            assert (None if batch.over[game] else batch.turn[game]) == state.turn
            if state.turn is None:
                assert tuple(np.flatnonzero(batch.wins()[game])) == rules.result(state).winners
                blocked += not state.out
    assert blocked or not idling


@pytest.mark.parametrize("table", ["two", "eight suits"])
def test_a_view_gives_the_beliefs_that_training_had(table):
    rules, compared = TABLES[table], 0
    for _, beliefs, games in islice(side_by_side(rules, -0.5), 60):
        for game, state, history in games[:3]:
            laid = sum(len(Play.parse(move).cards) for _, move in history if move not in ("draw", "pass"))
            if state.turn is not None and len(state.pile) > laid:
                retraced = position_of(rules.view(state, state.turn, Past(history)), beliefs.factors).beliefs
                assert retraced.weights[0] == pytest.approx(beliefs.weights[game], rel=1e-4)
                assert (retraced.stocked[0] == beliefs.stocked[game]).all()
                compared += 1
    assert compared > 50


def test_random_moves_counts_whole_rounds_and_repeats(monkeypatch):
    monkeypatch.setattr(fast, "_BENCHMARK_GAMES", 20)
    assert fast.random_moves(1) == fast.random_moves(1) > 20 * 13
