"""Plays batches of tables to the end."""

from collections.abc import Callable
from functools import partial

import numpy as np

from game.ai.elfer import policy, styles
from game.ai.elfer.sides import Array, codes_of
from game.ai.elfer.tables import Choice, Tables, word
from game.rules.dice import Dice
from game.rules.elfer.cards import COLOURS, STRIDE, cards_of
from game.rules.elfer.play import Elfer
from game.rules.game import Past

#: Gives `2 * side` for each table of a choice, plus 1 to go on.
Decider = Callable[[Tables, Choice], Array]

#: More steps than any round takes.
TO_THE_END = 1000
_BENCHMARK_TABLES = 1024


def play_out(tables: Tables, by_player: Array, luck: Array, most: int, learned: Decider | None = None) -> int:
    """Plays up to `most` steps at each table, every player in its style. Returns the steps made in all."""
    learned = learned or partial(policy.decide, policy.masters_network(tables.rules))
    scripted = partial(styles.decide, by_player, luck)
    live, steps = np.flatnonzero(tables.winner < 0), 0
    for _ in range(most):
        if not len(live):
            break
        steps += len(live)
        advance(tables, live, by_player, learned, scripted)
        live = live[tables.winner[live] < 0]
    return steps


def advance(tables: Tables, live: Array, by_player: Array, learned: Decider, scripted: Decider) -> None:
    """At each table: a draw, the end of a turn, a card and perhaps the end, or the whole hand."""
    movers = tables.movers(live)
    ahead = tables.ahead(live, movers)
    able = word((ahead & 1).astype(bool)) != 0
    out = tables.can_go_out(live, ahead)
    tables.go_out(live[out])
    tables.miss(live[~able])
    able &= ~out
    is_learned = by_player[movers] == styles.LEARNED
    decisions = np.zeros(len(live), np.intp)
    for decide, chosen in ((learned, able & is_learned), (scripted, able & ~is_learned)):
        if len(picked := np.flatnonzero(chosen)):
            decisions[picked] = decide(tables, tables.choice(live[picked], ahead.take(picked, axis=0)))
    games, decisions = live[able], decisions[able]
    tables.lay(games, decisions >> 1)
    closed = tables.must_stop(games)
    tables.end(games[closed])
    tables.stop(games[~closed & (decisions & 1 == 0)])


def fresh_tables(rules: Elfer, deals: int, random: np.random.Generator) -> Tables:
    """New deals, each after its opening. A chosen start is chosen at random."""
    deck = codes_of(cards_of(rules.deck & ~rules.prelaid))
    held = rules.seats * rules.hand_size
    cards = np.empty((0, len(deck)), np.intp)
    while len(cards) < deals:
        shuffled = random.permuted(np.tile(deck, (deals, 1)), axis=1)
        opens = (shuffled[:, :held] % STRIDE == rules.centre).any(1) | (not rules.centre)
        cards = np.concatenate([cards, shuffled[opens]])
    cards = cards[:deals]
    tables = Tables(rules.view(rules.begin(rules.deal(Dice())), None, Past()), cards)
    if rules.centre:
        hands = cards[:, :held]
        places = np.where(hands % STRIDE == rules.centre, hands, len(COLOURS) * STRIDE).argmin(1)
    else:
        places = random.integers(held, size=deals)
    tables.turn[:] = places // rules.hand_size
    if not rules.prelaid:
        games = np.arange(tables.size)
        tables.play(games, cards[games, places])
        tables.end(games)
    return tables


def random_moves(seed: int) -> int:
    """For the speed benchmark: four aimless players at a batch of tables. A step counts as one move."""
    random = np.random.default_rng(seed)
    tables = fresh_tables(Elfer(4, {}), _BENCHMARK_TABLES, random)
    by_player = np.full(tables.size * tables.seats, list(styles.STYLES).index("aimless"))
    return play_out(tables, by_player, random.integers(styles.LUCKS, size=tables.size), TO_THE_END)
