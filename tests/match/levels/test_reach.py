import json
import random
import re
import tomllib
from dataclasses import replace

import pytest

from game.match.catalogue import ONLY_IN
from game.match.conditions import AT_MOST, YES_OR_NO, Condition, Kind
from game.match.levels.autoplay import play_out
from game.match.levels.judging import Status, judge
from game.match.levels.level_format import level_from_data, level_of
from game.match.levels.reach import check_reach
from game.match.record_format import from_data, to_data
from game.match.seats import Seat
from game.match.session import Session
from game.rules.errors import BadInput

NO_PAIRS = 'rules.pairs = "none"\n'
PILE = 'position = { hands = ["H2 H3 H4", "S2"], table = "D4" }\n'
ROWS = 'position = { hands = ["Y20 G2 G20 B20", "Y1 G1 B19"], table = "R1-20 Y2-19 G3-19 B1-18" }\n'
HOARDER = 'opponents = [{ name = "G", habit = "hoarder", moves = "draw H5,C2" }]\n'


def level(game, keys):
    data = {"format": 1, "game": game, "title": "T", "opponents": [{"name": "G"}]}
    return level_from_data("test", data | tomllib.loads(keys))


def refusal(chosen):
    try:
        check_reach(chosen)
    except BadInput as error:
        return str(error)
    return ""


@pytest.mark.parametrize(
    ("game", "keys", "complaint"),
    [
        (
            "vri",
            NO_PAIRS + PILE + "goal.pairs = 2",
            "goal: 'pairs' needs pairs = \"add-subtract\" in the rules",
        ),
        ("vri", NO_PAIRS + "stars.sums = 1", "stars: 'sums' needs pairs ="),
        ("vri", NO_PAIRS + "stars.differences = 1", "stars: 'differences' needs pairs ="),
        ("vri", "goal.products = 1", "goal: 'products' needs pairs = \"all\""),
        ("vri", "rules.per_mille = false\ngoal.per_mille = 1", "goal: 'per_mille' needs per_mille = true"),
        ("vri", HOARDER + 'goal.force = "H6"', "goal: 'force': no opponent lays H6, since a hoarder"),
        (
            "vri",
            "rules.rounds = 3\nstars.turns = 2",
            "stars: 'turns' allows 2, but it takes at least 3 for 'rules'",
        ),
        ("vri", "goal = { out = true, singles = 0 }\nstars.draws = 0", "stars: 'draws' .* 'out', 'singles'"),
        (
            "vri",
            "goal.twists = 1\nstars.singles = 0",
            "stars: 'singles' allows 0, but it takes at least 1 .* 'twists'",
        ),
        ("vri", PILE + "goal = { twists = 1, draws = 0 }", "goal: 'draws' allows 0"),
        ("vri", PILE + "goal = { thirds = 1, draws = 0 }", "goal: 'draws' allows 0"),
        ("vri", "goal = { sums = 2, turns = 3 }\nstars.turns = 1", "stars: 'turns' allows 1"),
        ("elfer", 'rules.layout = "outside-in"\ngoal.force = "R20"', "goal: 'force': R20 is on the table"),
        ("elfer", 'rules.layout = "junior"\nstars.force = "G11"', "stars: 'force': G11 is on the table"),
        ("elfer", "goal.stuck = 9999", "goal: 'stuck' cannot be 9999: these cards allow at most 120"),
    ],
)
def test_what_the_level_rules_out_is_refused_with_the_cause(game, keys, complaint):
    assert re.match(complaint, refusal(level(game, keys)))


@pytest.mark.parametrize(
    ("game", "keys", "possible", "impossible"),
    [
        ("vri", "goal = { out = true, turns = # }", 4, 3),
        ("vri", NO_PAIRS + "goal = { out = true, turns = # }", 7, 6),
        ("vri", NO_PAIRS + "goal.out = true\nstars.singles = #", 7, 6),
        ("vri", NO_PAIRS + "goal = { thirds = 2, singles = # }", 2, 1),
        ("vri", "goal = { left = #, turns = 2 }", 3, 2),
        ("vri", "goal = { sums = 2, differences = 1, turns = # }\nstars.twists = 1", 4, 3),
        ("vri", "goal = { pairs = #, draws = 1 }", 4, 5),
        ("vri", "goal = { per_mille = #, turns = 5 }", 5, 6),
        ("vri", "goal = { stuck = #, turns = 2 }", 3, 4),
        ("vri", "goal.rivals_left = #", 51, 52),
        ("vri", HOARDER + 'goal.force = "H#"', 5, 6),
        ("elfer", "goal.run = #", 60, 61),
        ("elfer", "goal = { run = #, draws = 0 }", 20, 21),
        ("elfer", "rules.rounds = 3\ngoal = { rounds = #, turns = 2 }", 2, 3),
        ("elfer", ROWS + "goal.run = #", 4, 5),
        ("elfer", ROWS + "stars.holds = #", 3, 4),
        ("elfer", ROWS + "goal = { out = true, turns = 3 }\nstars.holds = #", 2, 3),
        ("elfer", ROWS + "stars.rivals_left = #", 21, 22),
    ],
)
def test_each_bound_lies_where_the_rules_put_it(game, keys, possible, impossible):
    assert not refusal(level(game, keys.replace("#", str(possible))))
    assert refusal(level(game, keys.replace("#", str(impossible))))


def test_two_stars_need_not_go_together():
    assert not refusal(level("vri", "stars = { twists = 1, singles = 0 }"))


def test_a_fixed_deal_cannot_force_the_players_own_card():
    card = Session.resume(level("elfer", "deal = 7").record(Seat(""))).view(0).hand[0]
    assert "in the player's own hand" in refusal(level("elfer", f'deal = 7\ngoal.force = "{card}"'))
    assert not refusal(level("elfer", f'deal = 7\nrules.rounds = 2\ngoal.force = "{card}"'))


def test_a_save_that_carries_an_impossible_level_still_opens():
    impossible = level("vri", NO_PAIRS + PILE + "goal.pairs = 2")
    record = from_data(json.loads(json.dumps(to_data(impossible.record(Seat("Zoë"))))))
    assert level_of(record) == impossible
    assert judge(impossible, record).status is Status.RUNNING


@pytest.mark.parametrize("seed", range(25))
def test_what_a_match_achieved_is_never_refused(seed):
    chance = random.Random(seed)
    game, tables = chance.choice(
        [
            ("vri", ["", NO_PAIRS, 'rules = { pairs = "all", per_mille = false, rounds = 2 }', PILE]),
            ("vri", ['rules.play_on = true\nopponents = [{ name = "A" }, { name = "B" }]', NO_PAIRS + PILE]),
            ("elfer", ["", 'rules = { layout = "junior", rounds = 2 }', ROWS]),
        ]
    )
    chosen = level(game, f"deal = {seed}\n{chance.choice(tables)}")
    record = play_out(
        chosen, chosen.record(Seat("")), lambda view, _: chance.choice(view.legal[:-1] or view.legal), seed
    )
    kinds = [kind for kind in Kind if ONLY_IN.get(kind, game) == game and kind not in YES_OR_NO - {Kind.OUT}]
    counted = judge(replace(chosen, stars=tuple(map(Condition, kinds))), record).stars
    achieved = tuple(
        Condition(condition.kind, count)
        for condition, count, _ in counted
        if count or condition.kind in AT_MOST
    )
    assert not refusal(replace(chosen, goal=achieved))
