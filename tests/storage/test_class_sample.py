"""A teacher's data folder of format 1, which every later version must open whole."""

import shutil
from collections import Counter
from contextlib import closing
from datetime import date
from fractions import Fraction

from game.match.coach.notation import Notation
from game.match.coach.progress import Exercise, Grade, Task
from game.match.levels.level_format import level_of
from game.match.seats import Help, Seat
from game.match.session import Session
from game.storage.decks import read_deck
from game.storage.home import Home
from game.storage.levels import read_level
from game.storage.players.coach_log import read_log
from game.storage.records import read_record
from tests.paths import DATA

SAMPLE = DATA / "class-1"
PUPIL = "p00000000000a"


def test_the_maths_log(tmp_path):
    with closing(Home(shutil.copytree(SAMPLE, tmp_path / "home"))) as home:
        log = read_log(home.profiles, PUPIL)
        assert not home.take_notices()
    added = Task((Notation.DECIMAL, Notation.PERCENT), Notation.FRACTION, "+")
    matched = Task((Notation.PERCENT,), Notation.DECIMAL, "=")
    right, helped, wrong, _missed = Grade
    assert log[date(2027, 3, 4)] == Counter(
        {
            Exercise(Task((), Notation.FRACTION, "−"), wrong): 1,
            Exercise(added, right): 3,
            Exercise(added, wrong): 1,
            Exercise(matched, right): 2,
            Exercise(matched, helped): 1,
        }
    )
    assert log[date(2027, 3, 5)].total() == 3


def test_the_deck_and_a_match_with_it():
    deck = read_deck(SAMPLE / "decks" / "kortstokk-1.csv")
    assert len(deck) == 52
    assert deck[0].value == Fraction(1, 4)
    record = read_record(SAMPLE / "matches" / "own-deck.json")
    assert set(record.deck) == set(deck)
    assert record.classroom
    assert record.seats == (
        Seat("Åse", "casual", "fox", Help.NONE, PUPIL, handed_over=True),
        Seat("Jörg", lent_by="novice"),
    )
    assert Session.resume(record).move_number == 6


def test_a_match_that_carries_its_level():
    record = read_record(SAMPLE / "matches" / "level.json")
    assert level_of(record) == read_level(DATA / "levels" / "format-1.toml")
    assert Session.resume(record).move_number == 2
