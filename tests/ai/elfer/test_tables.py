"""The batched tables, held to the engine step by step."""

import numpy as np
import pytest

from game.ai.elfer import policy, styles
from game.ai.elfer.playouts import TO_THE_END, advance, fresh_tables, play_out, random_moves
from game.ai.elfer.sides import codes_of
from game.ai.elfer.tables import Tables
from game.rules.dice import Dice
from game.rules.elfer.cards import BIT, COLOURS, points
from game.rules.game import Past


def row_of(rules, state):
    return codes_of(
        [*(card for seat in range(rules.seats) for card in rules.hand(state, seat)), *state.stock]
    )


def card_at(tables, game, side):
    step = tables.fronts[game, side]
    return f"{COLOURS[side // 2]}{step if side % 2 else 21 - step}"


class Twin:
    """The engine, following one table."""

    def __init__(self, rules, state, history):
        self.rules, self.state, self.history = rules, state, history

    @property
    def legal(self):
        return self.rules.legal(self.state)

    def play(self, move):
        assert self.rules.refusal(self.state, move) is None
        self.history += ((self.state.turn, move),)
        self.state = self.rules.step(self.state, move, None)

    def as_tables(self):
        view = self.rules.view(self.state, None, Past(self.history))
        return Tables(view, row_of(self.rules, self.state)[None])

    def could_go_out(self):
        state = self.state
        while cards := [move for move in self.rules.legal(state) if move in BIT]:
            state = self.rules.step(state, cards[0], None)
        return state.turn is None


def assert_same(tables, game, twin):
    state, players = twin.state, slice(game * tables.seats, (game + 1) * tables.seats)
    assert tables.counts[players].tolist() == [hand.bit_count() for hand in state.hands]
    assert tables.points[players].tolist() == [points(hand) for hand in state.hands]
    if state.turn is None:
        assert tables.winner[game] == state.hands.index(0)
        return
    assert (tables.winner[game], tables.turn[game]) == (-1, state.turn)
    assert (tables.stock_left[game], tables.draws[game]) == (len(state.stock), state.draws)
    assert tables.laid[game] == state.laid


@pytest.mark.parametrize("deal", range(2))
def test_every_step_is_the_engines(rules, deal):
    random = np.random.default_rng(deal)
    first = rules.begin(rules.deal(Dice(deal)))
    twins = [Twin(rules, first._replace(stock=Dice(game).shuffled(first.stock)), ()) for game in range(3)]
    tables = Tables(rules.view(first, None, Past()), np.array([row_of(rules, twin.state) for twin in twins]))
    if not rules.prelaid:
        openings = [str(random.choice(twin.legal)) for twin in twins]
        tables.play(np.arange(3), codes_of(openings))
        tables.end(np.arange(3))
        for twin, opening in zip(twins, openings, strict=True):
            twin.play(opening)
            twin.play("end")
    decided = {}

    def decide(tables, choice):
        features = policy.options(tables, choice)
        decisions = []
        for index, (game, fits) in enumerate(zip(choice.games, choice.fits, strict=True)):
            twin, sides = twins[game], np.flatnonzero(fits)
            assert sorted(card_at(tables, game, side) for side in sides) == sorted({*twin.legal} - {"end"})
            # A table built from the history must show the policy what one played there shows it.
            rebuilt, only = twin.as_tables(), np.zeros(1, np.intp)
            again = policy.options(rebuilt, rebuilt.choice(only, rebuilt.ahead(only, rebuilt.movers(only))))
            assert (again.features == features.features[features.slots // 8 == index]).all()
            side, go_on = random.choice(sides), random.integers(2)
            decided[game] = card_at(tables, game, side), go_on
            decisions.append(2 * side + go_on)
        return np.array(decisions)

    while len(live := np.flatnonzero(tables.winner < 0)):
        decided.clear()
        advance(tables, live, np.zeros(3 * rules.seats, int), decide, None)
        for game in live:
            twin = twins[game]
            if game in decided:
                card, go_on = decided[game]
                assert len(twin.rules.hand(twin.state, twin.state.turn)) == 1 or not twin.could_go_out()
                twin.play(card)
                if twin.legal and (not go_on or twin.state.closed):
                    twin.play("end")
            elif twin.could_go_out():
                while twin.legal:
                    twin.play(twin.legal[0])
            else:
                [forced] = twin.legal
                assert forced not in BIT
                twin.play(forced)
            assert_same(tables, game, twin)


def test_every_style_plays_fresh_tables_to_one_winner(rules):
    random = np.random.default_rng(1)
    tables = fresh_tables(rules, 32, random)
    by_player = random.integers(len(styles.STYLES), size=32 * rules.seats)
    play_out(tables, by_player, random.integers(styles.LUCKS, size=32), TO_THE_END)
    counts = tables.counts.reshape(32, -1)
    assert ((counts == 0) == (tables.winner[:, None] == np.arange(rules.seats))).all()
    assert ((counts == 0).sum(1) == 1).all()


def test_the_benchmark_repeats():
    assert random_moves(3) == random_moves(3) > 50_000
