"""Only one character hoards. The bots do not, the hints never advise it, and the review does not miss it."""

from functools import cache, partial
from itertools import pairwise
from statistics import median
from types import SimpleNamespace

import pytest

from game.ai.catalogue import choose
from game.ai.vri import casual, expert, master
from game.ai.vri.advice import advise
from game.ai.vri.brain import DRAW_LIMIT
from game.ai.vri.judge import move_chances
from game.match.catalogue import rules_for
from game.match.review import judge
from game.rules.vri.play import HAND_SIZE
from tests.ai.vri.rounds import TABLES, views

AMARA = SimpleNamespace(choose=partial(choose, "amara"))
SPARSE = rules_for("vri", 3, {"eight_suits": True})


def against_casual(bot, seed, rules=TABLES["two"]):
    """The views of a round in which the bot has seat 0. With no time to search, the master is quick."""
    return views(rules, seed, lambda view, seed, _: (casual if view.seat else bot).choose(view, seed, 0))


@cache
def temptations(rules):
    """Positions in which the hoarder draws on a large hand, though it could lay."""
    seen = (view for seed in range(6) for view in against_casual(AMARA, seed, rules))
    choices = [
        view for view in seen if view.seat == 0 and len(view.legal) > 1 and len(view.hand) > DRAW_LIMIT
    ]
    found = [view for view in choices if AMARA.choose(view, 0, 0) in ("draw", "pass")]
    assert len(found) >= 5
    return found[:: len(found) // 12 or 1]


@cache
def duels(bot):
    return [against_casual(bot, seed) for seed in range(100)]


@pytest.mark.parametrize("bot", [expert, master])
def test_a_duel_is_little_longer_than_one_of_casual_players(bot):
    assert median(map(len, duels(bot))) <= 1.5 * median(map(len, duels(casual)))


@pytest.mark.parametrize("bot", [expert, master])
def test_a_draw_by_choice_is_the_exception(bot):
    drew = [
        after.history[-1][1] in ("draw", "pass")
        for seen in duels(bot)
        for view, after in pairwise(seen)
        if view.seat == 0 and len(view.legal) > 1
    ]
    assert 0 < sum(drew) < len(drew) / 4


@pytest.mark.parametrize("rules", [TABLES["two"], SPARSE], ids=["duel", "eight suits"])
def test_where_the_hoarder_draws_the_bots_and_the_hint_lay(rules):
    for view in temptations(rules):
        moves = {expert.choose(view, 0, None), master.choose(view, 0, None), advise(view).move}
        assert not moves & {"draw", "pass"}


def test_the_review_never_holds_a_hoard_up_as_the_better_move():
    for view in temptations(TABLES["two"]):
        found = move_chances(view, 0)
        assert max(found, key=found.get) not in ("draw", "pass")
        # Another way to lay may well be better.
        better = judge(view, casual.choose(view, 0, None)).better
        assert better is None or better.move not in ("draw", "pass")


def test_amara_draws_a_great_hand_and_then_sheds_it():
    rounds = [against_casual(AMARA, seed) for seed in range(7)]
    assert median(max(view.counts[0] for view in seen) for seen in rounds) > 1.5 * HAND_SIZE
    assert median(map(len, rounds)) < 3 * median(map(len, duels(casual)))


def test_a_hint_draws_by_choice_only_to_save_an_eight_or_to_stop_a_rival():
    choices = [view for seen in duels(master)[:30] for view in seen if view.seat == 0 and len(view.legal) > 1]
    drawn = [advise(view) for view in choices if master.choose(view, 0, 0) in ("draw", "pass")][:16]
    assert {advice.code for advice in drawn if advice.move in ("draw", "pass")} <= {
        "saves-eight",
        "awaited-suit",
    }
    assert any(advice.move not in ("draw", "pass") for advice in drawn)
