import json

import pytest

from game.match.levels.judging import Status, judge
from game.match.levels.level_format import level_from_data, level_of
from game.match.record_format import from_data, to_data
from game.match.seats import Seat
from game.match.session import Session
from game.rules.errors import BadInput

ROWS = {"hands": ["Y20 G2 G20 B20", "Y1 G1 B19"], "table": "R1-20 Y2-19 G3-19 B1-18"}
#: 0.1, 0.5, 0.15, 3/5, 2/3, 20 % and 400 ‰ against 1/4, 10 % and 5 %, on 2/5.
PILE = {"hands": ["H4 H9 H8 DA D3 CK S3", "D9 C2 CA"], "table": "D2"}


def level(game="elfer", rival=None, **keys):
    data = {"format": 1, "game": game, "title": "T", "opponents": [{"name": "Mons", **(rival or {})}]}
    return level_from_data("test", data | keys)


def played(chosen, moves):
    session = Session.resume(chosen.record(Seat("Zoë")))
    for move in moves.split():
        session.play(move)
    return session


def outcome(chosen, moves):
    return judge(chosen, played(chosen, moves).record)


@pytest.mark.parametrize(
    ("goal", "moves", "status"),
    [
        ({"out": True, "turns": 2}, "Y20 end Y1 end G20", Status.RUNNING),
        ({"out": True, "turns": 2}, "Y20 end Y1 end G20 end", Status.LOST),
        ({"out": True, "turns": 2}, "Y20 end Y1 B19 end G2 G20 B20", Status.WON),
        ({"out": True}, "G2 end Y1 G1 B19", Status.LOST),
        ({"force": "B19", "turns": 1}, "Y20 end", Status.RUNNING),
        ({"force": "B19", "turns": 1}, "Y20 end B19", Status.WON),
        ({"force": "B19", "turns": 1}, "Y20 end Y1 end", Status.LOST),
        ({"force": "B19", "turns": 1}, "Y20 end B19 end G2 end Y1 G1", Status.WON),
        ({"force": "B19", "turns": 1}, "Y20 end Y1 end G20 end B19", Status.LOST),
        ({"left": 20}, "Y20 G20 G2 end", Status.RUNNING),
        ({"left": 20}, "Y20 G20 G2 end Y1 G1 B19", Status.WON),
        ({"left": 19}, "Y20 G20 G2 end Y1 G1 B19", Status.LOST),
        ({"place": 1}, "Y20 G20 G2 end Y1 G1 B19", Status.LOST),
        ({"stuck": 1}, "Y20 end Y1 B19 end G20 end end", Status.WON),
        ({"holds": 1}, "Y20 G20 G2 end", Status.RUNNING),
        ({"holds": 1}, "Y20 G20 end", Status.WON),
        ({"run": 3}, "Y20 end Y1 end G20 G2", Status.RUNNING),
        ({"run": 3}, "Y20 G20 G2", Status.WON),
    ],
)
def test_a_puzzle_ends_as_soon_as_it_is_decided(goal, moves, status):
    assert outcome(level(position=ROWS, goal=goal), moves).status is status


@pytest.mark.parametrize(
    ("moves", "counted"),
    [
        ("DA", {"singles"}),
        ("D3", {"singles"}),
        ("S3", {"singles", "equals", "per_mille"}),
        ("H8>C", {"singles", "twists"}),
        ("H9,H4", {"pairs", "differences"}),
        ("DA,D3", {"pairs", "products", "thirds"}),
        ("DA D9 H4,H8", {"singles", "pairs", "sums"}),
        ("draw", {"draws"}),
        ("timeout", {"draws", "lapses"}),
        ("DA draw draw draw pass", {"singles", "stuck"}),
        ("DA D9 H4,H8 C2,CA", {"singles", "pairs", "sums"}),
    ],
)
def test_what_a_play_of_vri_counts_as(moves, counted):
    kinds = "singles equals pairs sums differences products thirds per_mille twists draws lapses stuck"
    rules = {"pairs": "all", "hourglass": 60}
    goal = {"win": True} | dict.fromkeys(kinds.split(), 9)
    standings = outcome(level("vri", position=PILE, rules=rules, goal=goal), moves).goal
    assert {each.condition.kind: each.reached for each in standings if each.reached} == dict.fromkeys(
        counted, 1
    )


def test_being_caught_is_a_lapse_and_no_turn():
    position = {"hands": ["DA D3", "D9 C2"], "table": "D2"}
    puzzle = level("vri", position=position, stars={"lapses": 0})
    caught, called = outcome(puzzle, "DA catch"), outcome(puzzle, "DA call D9 catch D3")
    assert (caught.stars[2].status, caught.turns) == (Status.LOST, 1)
    assert (called.star_count, called.turns) == (3, 2)


def test_stars_show_live_and_are_earned_only_with_the_goal():
    puzzle = level(position=ROWS, stars={"run": 3, "turns": 1})
    running = outcome(puzzle, "Y20 G20 G2")
    assert [star.status for star in running.stars] == [Status.RUNNING, Status.WON, Status.RUNNING]
    assert running.star_count == outcome(puzzle, "Y20 G20 G2 end Y1 G1 B19").star_count == 0
    assert outcome(puzzle, "Y20 end Y1 B19 end G2 G20 B20").earned == (True, True, False)


def test_a_whole_match_goes_on_when_its_goal_is_reached():
    match = level(deal=25, goal={"run": 1})
    assert judge(match, match.record(Seat("Zoë"))).turns == 0
    so_far = outcome(match, "R11")
    assert (so_far.goal[0].status, so_far.status) == (Status.WON, Status.RUNNING)


@pytest.mark.parametrize(
    ("rival", "moves", "expected"),
    [
        ({}, "Y20 end", None),
        ({"moves": "B19 end"}, "Y20 end", "B19"),
        ({"moves": "B19 end"}, "Y20 end B19", "end"),
        ({"moves": "B19 end"}, "Y20 end B19 end G2 end", None),
        ({"moves": "G1", "habit": "eager"}, "Y20 end", "Y1"),
        ({"habit": "eager"}, "Y20 end Y1", "B19"),
        ({"habit": "hoarder"}, "Y20 end Y1", "end"),
        ({"habit": "eager"}, "", None),
    ],
)
def test_a_script_comes_before_a_habit_and_a_habit_before_the_bot(rival, moves, expected):
    puzzle = level(rival=rival, position=ROWS)
    session = played(puzzle, moves)
    assert puzzle.scripted(session.view(session.turn)) == expected


def test_a_save_carries_its_level_and_its_position():
    puzzle = level(position=ROWS, goal={"out": True})
    data = json.loads(json.dumps(to_data(played(puzzle, "Y20 end").record)))
    record = from_data(data)
    assert level_of(record) == puzzle
    assert Session.resume(record).view(1).legal == ("Y1", "B19")
    assert level_of(from_data(data | {"level": None})) is None
    with pytest.raises(BadInput, match=r"^level: goal: unknown key 'oot'"):
        from_data(data | {"level": data["level"] | {"goal": {"oot": True}}})
    with pytest.raises(BadInput, match=r"^level: it is for another game"):
        from_data(data | {"game": "vri"})
