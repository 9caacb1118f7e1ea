from xml.etree import ElementTree

import pytest

from game.lab.levels.curve import chart, measure
from game.lab.levels.records import replayed, three_star_line
from game.match.levels.judging import judge
from game.match.levels.level_format import level_from_data
from game.match.levels.solver import Solver
from game.rules.errors import BadInput
from game.storage.levels import quick_start, tour


def puzzle(game, hands, table, goal, habit="eager", stock=""):
    position = {"hands": hands, "table": table, "stock": stock}
    data = {"format": 1, "game": game, "title": "T", "position": position, "goal": goal}
    return level_from_data("test", data | {"opponents": [{"name": "Mons", "habit": habit}]})


def test_a_win_that_needs_the_opponents_help_is_no_proof():
    door = (["Y20 G2 G20 B20", "Y1 G1 B19"], "R1-20 Y2-19 G3-19 B1-18")
    # The eager opponent lays B19 at once, but it could lay Y1 alone.
    hasty = Solver(puzzle("elfer", *door, {"out": True, "turns": 2}))
    assert hasty.blind_chance() > 0
    assert not hasty.is_solvable()
    assert Solver(puzzle("elfer", *door, {"out": True, "turns": 3})).is_solvable()


def test_a_proof_never_rests_on_the_stock():
    assert not Solver(puzzle("vri", ["H4", "C3"], "D2", {"out": True}, stock="H9")).is_solvable()
    cards = (["DA H7", "C3"], "D2", {"out": True})
    assert not Solver(puzzle("vri", *cards, stock="C2 C4 C7")).is_solvable()
    sleeper = Solver(puzzle("vri", *cards, habit="hoarder"))
    assert sleeper.solution() == ["DA", "draw", "draw", "draw", "pass", "H7"]


def test_the_blind_chance_is_exact():
    # Of 3/5 and 2/3, only 2/3 first leaves a way to 0.6.
    assert Solver(puzzle("vri", ["DA D3 H7", "C3"], "D2", {"out": True}, "hoarder")).blind_chance() == 0.5


def test_the_solver_refuses_what_it_cannot_prove():
    with pytest.raises(BadInput, match="needs a set position"):
        Solver(quick_start("vri"))


def test_a_record_is_kept_while_it_is_good_and_else_found_anew():
    level = tour("vri")[0]
    line = three_star_line(level, "0 no such moves")
    assert judge(level, replayed(level, line)).star_count == 3
    assert three_star_line(level, "0" + line) == "0" + line


def test_the_curve_has_a_point_for_each_level():
    points = [measure(level, 4) for level in tour("vri")[:3]]
    assert [point.matches for point in points] == [4, 4, 0]
    assert points[2].row == "| vri-stepping-stones | 33 % | exact | 33 % | puzzle |"
    assert len(ElementTree.fromstring(chart(points)).findall(".//{*}circle")) == 3
