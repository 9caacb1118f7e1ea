from pathlib import Path

import pytest

from game.lab.levels.records import read_lines, replayed
from game.lab.levels.trials import obvious_play
from game.match.levels.judging import Status, judge
from game.match.levels.level import LANGUAGES
from game.match.levels.solver import Solver
from game.match.session import Session
from game.rules.errors import BadInput
from game.storage.levels import shipped_files, shipped_levels, tour

LINES = read_lines(Path(__file__).parents[2] / "data" / "levels" / "three-stars.txt")
PUZZLES = [level for level in shipped_levels() if level.is_puzzle]


def each(levels):
    return pytest.mark.parametrize("level", levels, ids=lambda level: level.id)


def test_the_tours_are_whole():
    assert len(shipped_levels()) == len(shipped_files()) - 2 >= 40
    assert len(PUZZLES) >= 12
    assert set(LINES) == {level.id for level in shipped_levels()}
    for levels in map(tour, ("elfer", "vri")):
        assert len({level.place for level in levels}) == len(levels)
        assert (levels[-1].opponents[0].bot, levels[-1].options["rounds"]) == ("master", 5)


@each(shipped_levels())
def test_a_level_speaks_every_language_and_has_three_different_stars(level):
    assert {tuple(text.texts) for text in (level.title, level.idea, level.line)} == {LANGUAGES}
    assert len(set(level.stars)) == 3
    assert len({rival.portrait for rival in level.opponents} - {""}) == len(level.opponents)


@each(shipped_levels())
def test_the_record_earns_three_stars(level):
    assert judge(level, replayed(level, LINES[level.id])).star_count == 3


@each(PUZZLES)
def test_three_stars_can_be_forced_and_the_obvious_play_fails(level):
    assert Solver(level, stars=3).is_solvable()
    assert judge(level, obvious_play(level)).status is Status.LOST


@each(PUZZLES)
def test_the_opponents_of_a_puzzle_keep_to_their_habits_and_show_the_cards_that_they_may_lay(level):
    session = Session.resume(replayed(level, "0"))
    for move in LINES[level.id].split()[1:]:
        if session.turn:
            assert level.scripted(session.view(session.turn)) == move
            assert level.open_hands or move in ("draw", "pass")
        session.play(move)


@pytest.mark.parametrize("game", ["elfer", "vri"])
def test_the_puzzles_of_a_tour_grow_harder(game):
    chances = [Solver(level).blind_chance() for level in tour(game) if level.is_puzzle]
    assert chances == sorted(chances, reverse=True)


@pytest.mark.parametrize("line", ["lonely", "level R11 end"])
def test_a_file_of_records_may_have_blank_lines_and_names_a_broken_one(tmp_path, line):
    path = tmp_path / "records.txt"
    path.write_text("first 7 R11 end\n\n")
    assert read_lines(path) == {"first": "7 R11 end"}
    path.write_text(f"first 7 R11 end\n\n{line}\n")
    with pytest.raises(BadInput, match="line 3"):
        read_lines(path)
