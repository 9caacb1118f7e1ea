import json
import random
import re
import shutil

import pytest

from game.match.conditions import Condition, Kind
from game.match.levels.habits import Habit
from game.match.levels.judging import judge
from game.match.levels.level import Opponent
from game.match.levels.level_format import level_of
from game.match.record_format import from_data
from game.match.seats import Help, Seat, Sitting
from game.match.session import Session
from game.rules.errors import BadInput
from game.shipped import LEVELS
from game.storage.levels import own_levels, quick_start, read_level, shipped_files
from game.storage.records import read_record, record_text
from tests.paths import DATA, ROOT

SAMPLE = DATA / "levels" / "format-1.toml"
VRI = SAMPLE.read_text(encoding="utf-8")
ELFER = (LEVELS / "elfer-green-eleven.toml").read_text(encoding="utf-8")


@pytest.fixture
def read(tmp_path):
    def from_content(content):
        path = tmp_path / SAMPLE.name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_level(path)

    return from_content


def test_the_frozen_sample_keeps_its_meaning():
    level = read_level(SAMPLE)
    assert (level.id, level.game, level.tour) == ("own/format-1", "vri", "")
    assert level.opponents == (Opponent("Bjørn", "casual", "bear", ("draw", "draw"), Habit.HOARDER),)
    assert level.goal == (Condition(Kind.OUT), Condition(Kind.TURNS, 2))
    assert level.stars == (Condition(Kind.GOAL), Condition(Kind.PAIRS, 2), Condition(Kind.DRAWS, 0))
    record = level.record(Seat("Zoë", help=Help.FULL, profile="p1"))
    assert record.seats[0] == Seat("Zoë", help=Help.NONE, profile="p1")
    assert (record.sitting, record.classroom, record.deal_number) == (Sitting.OPEN, True, 7)
    session = Session.resume(record)
    assert (session.view(0).table, session.view(0).counts) == (("H2", "D2"), (4, 2))
    assert session.open_stock()[:2] == ("C3", "C4")


def test_a_text_falls_back_on_english_and_then_on_any_language():
    level = read_level(SAMPLE)
    assert [level.title.said_in(code) for code in ("nb", "de")] == ["Fire kort på hånden", "Four cards"]
    assert level.line.said_in("nb") == "Schöne Grüße!"
    assert quick_start("vri").idea.said_in("en") == ""


def test_nynorsk_falls_back_on_bokmal():
    assert read_level(SAMPLE).title.said_in("nn") == "Fire kort på hånden"


def test_a_save_keeps_nynorsk_out_of_the_level_where_release_1_would_refuse_it(read):
    level = read(VRI.replace("title.nb", 'title.nn = "Fire kort"\ntitle.nb').replace("line.de", "line.nn"))
    saved = json.loads(record_text(level.record(Seat("Zoë"))))
    assert saved["level"]["title"].keys() == {"en", "nb"} and saved["level"]["line"] == "Schöne Grüße!"
    assert saved["level_nn"] == {"title": "Fire kort", "line": "Schöne Grüße!"}
    assert level_of(from_data(saved)) == level


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_what_notepad_saves_is_the_same_level(read, encoding):
    assert read(VRI.replace("\n", "\r\n").replace(" = ", "\u00a0= ").encode(encoding)) == read_level(SAMPLE)


@pytest.mark.parametrize(
    ("text", "old", "new", "complaint"),
    [
        (VRI, "format = 1\n", "", "a level must begin with the line format = 1"),
        (VRI, "format = 1", "format = 2\nmusic = 1", "format 2 is newer than this game"),
        (VRI, "stars =", "strs =", "unknown key 'strs': did you mean stars?"),
        (VRI, "turns =", "trns =", "goal: unknown key 'trns': did you mean turns?"),
        (VRI, "habit =", "habbit =", "opponent 1: unknown key 'habbit': did you mean habit?"),
        (VRI, "per_mille", "permille", "rules: unknown option 'permille': did you mean per_mille?"),
        (VRI, "title.nb", "title.no", "title: unknown key 'no': choose from en, nb, nn, de"),
        (VRI, "Four cards", "x" * 27, "title: 'en' has 27 characters, and there is room for 26"),
        (VRI, "Four cards", "a\\u001b[2J", "title: 'en' holds a control character"),
        (VRI, '"casual"', '"bots/mine.py"', "opponent 1: 'bot' cannot be 'bots/mine.py'"),
        (VRI, "draw draw", "draw end", "opponent 1: 'moves': 'end' is not a move of this game"),
        (VRI, "pairs = 2", "run = 2", "stars: 'run' belongs to the game elfer"),
        (VRI, "pairs = 2", "pairs = 2, sums = 1", "stars: the goal gives the first star"),
        (VRI, "per_mille = false", 'pairs = "none"', "goal: 'turns' allows 2, but it takes at least 4 for"),
        (VRI, "pairs = 2", "products = 1", "stars: 'products' needs pairs = \"all\" in the rules"),
        (VRI, "out = true, ", "", "goal: there is nothing to achieve"),
        (VRI, "out = true", "out = false", "goal: 'out' can only be true"),
        (VRI, "out = true", "rounds = 2", "goal: 'rounds' must be from 1 to 1, not 2"),
        (VRI, "out = true", 'force = "H4"', "'force': H4 is on the table or in the player's own hand"),
        (VRI, "D9 C2", "D9 H4", "position: H4 is dealt twice"),
        (VRI, "D9 C2", "D9 S2", "position: each entry of 'hands': 'S2' is not a card of this game"),
        (VRI, "D9 C2", "", "position: seat 1 has no cards"),
        (VRI, ', "D9 C2"', "", "position: there are 1 hands for 2 players"),
        (VRI, 'table = "H2 D2"', "", "position: 'table' is missing"),
        (VRI, "per_mille = false", "rounds = 2", "position: a set position is played for one round"),
        (
            VRI,
            '"vri"',
            "“vri”",
            "line 3, column 8, key 'game': not valid TOML: text must stand in plain double",
        ),
        (
            VRI,
            "deal = 7",
            "deal = 7\ndeal = 8",
            "line 9, column 9, key 'deal': not valid TOML: this key stands twice",
        ),
        (VRI, "deal = 7", "deal = 2027-01-01", "'deal' must be a whole number"),
        (VRI, "deal = 7", "deal = 0x" + "f" * 9000, "not valid TOML: a number is far too long"),
        (VRI, "deal = 7", "deal = " + "[" * 9000, "not valid TOML: nested far too deeply"),
        (VRI, "deal = 7", "#" * 20_000, "the file is too large"),
        (ELFER, "R3-18", "R3-9 R11-18", "position: R3 cannot lie on the table: its row has a gap"),
        (ELFER, "R3-18", "R3-21", "position: 'table': 'R3-21' is not a card"),
        (ELFER, "R3-18 Y1-17 B1-18", "", "position: a set position needs at least one card on the table"),
        (ELFER, "goal =", 'rules.start = "chosen"\ngoal =', "position: a set position needs a fixed 'start'"),
        (ELFER, "goal =", "classroom = true\ngoal =", "'classroom' belongs to the game vri"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_key(read, text, old, new, complaint):
    with pytest.raises(BadInput, match="^" + re.escape(complaint)):
        read(text.replace(old, new))


def _mangled(text, chance):
    values = [*re.findall(r"= (.*)", VRI + ELFER), "[]", "{}", '""', "-1", "1.5", "nan", "[[1]]", "07:32:00"]
    words = re.findall(r"\w+", VRI + ELFER) + list(Kind)
    for _ in range(chance.randint(1, 2)):
        pattern, choices = chance.choice(
            [(r"(?<== ).*", values), (r"\w+", words), (r".*\n", [""]), (r"(?s).", "[]{}\"'\\.,=#\n\0-9é")]
        )
        start, end = chance.choice([found.span() for found in re.finditer(pattern, text)])
        text = text[:start] + chance.choice(choices) + text[end:]
    return text


def test_a_mangled_file_gives_one_line_or_a_level_that_can_be_played_and_saved(read, tmp_path):
    chance, good = random.Random(1), 0
    for _ in range(1500):
        try:
            level = read(_mangled(chance.choice((VRI, ELFER)), chance))
        except BadInput as error:
            assert str(error).isprintable() and len(str(error)) < 400
            continue
        good += 1
        record = Session.resume(level.record(Seat("Zoë"))).record
        (tmp_path / "save.json").write_text(record_text(record), encoding="utf-8")
        assert level_of(read_record(tmp_path / "save.json")) == level
        assert len(judge(level, record).stars) == 3
    assert 100 < good < 1400


def test_a_bad_level_does_not_stop_the_others(tmp_path):
    (tmp_path / "a.toml").write_text("format = ")
    (tmp_path / "b.toml").mkdir()
    for name in ("C.TOML", "d.toml.txt", "._d.toml", "notes.txt"):
        shutil.copy(SAMPLE, tmp_path / name)
    levels, problems = own_levels(tmp_path)
    assert [level.id for level in levels] == ["own/C", "own/d"]
    assert [problem.path.name for problem in problems] == ["a.toml", "b.toml"]
    assert own_levels(tmp_path / "nowhere") == ([], [])
    assert str(own_levels(tmp_path / "notes.txt")[1][0].cause).startswith("cannot be read")


def test_a_copy_of_a_shipped_level_is_no_part_of_the_tour(tmp_path):
    copy = read_level(shutil.copy(LEVELS / "elfer-junior.toml", tmp_path / "elfer-junior.toml"))
    assert (copy.id, copy.tour, level_of(copy.record(Seat(""))).tour) == ("own/elfer-junior", "", "")


@pytest.mark.parametrize("game", ["elfer", "vri"])
def test_a_quick_start_is_one_free_round_against_novices(game):
    record = quick_start(game).record(Seat("Zoë"))
    assert (record.game, record.options["rounds"], record.deal_number) == (game, 1, None)
    assert {seat.control for seat in record.seats[1:]} == {"novice"}


def test_the_manual_has_good_examples_and_every_condition(read):
    manual = (ROOT / "docs" / "levels.md").read_text(encoding="utf-8")
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert [read(example).is_puzzle for example in examples] == [False, True]
    assert [kind for kind in Kind if f"`{kind}`" not in manual] == []


def test_hidden_files_among_the_shipped_levels_are_passed_over(tmp_path, monkeypatch):
    for name in ("a.toml", "._a.toml"):
        (tmp_path / name).touch()
    monkeypatch.setattr("game.storage.levels.LEVELS", tmp_path)
    assert shipped_files() == [tmp_path / "a.toml"]
