"""A data folder that release 1 wrote while it was played, and what that release reads from it."""

import shutil
from collections import Counter
from datetime import date
from random import Random

import pytest

from game.match.daily import daily_level
from game.match.seats import Help
from game.play.opening import Opener
from game.storage.decks import read_deck
from game.storage.levels import own_levels, shipped_levels
from game.storage.matches.statistics import HeadToHead, Tally
from game.storage.players.coach_log import read_log
from game.storage.players.collection import collection_of
from game.storage.players.daily_tries import first_try
from game.storage.players.high_scores import RUSH, daily_table, top_ten
from game.storage.players.progress import progress_of
from game.storage.players.rivalries import rivalries_of
from game.ui.input.actions import Action, keys_of
from tests.paths import DATA
from tests.play.clients import InstantWorker

KARI, ASE = "pb2533a29d8b9", "pb9740aea24ef"
DAY = date(2026, 12, 31)


@pytest.fixture
def home(start, folder, told):
    shutil.copytree(DATA / "release-1", folder)
    home = start()
    for match_id in home.matches.ids():
        assert home.matches.summary(match_id)
    yield home
    home.flush()
    assert told(home) == []


def test_the_settings_and_the_players(home):
    settings, keys = home.settings, keys_of(home.settings)
    assert (settings.language, settings.pack, settings.profile) == ("nb", "large-print", KARI)
    assert settings.presets["Søndag"].game == "elfer" and len(settings.last_tables["vri"].deck) == 52
    assert (keys[Action.DRAW], keys[Action.HINT]) == ("t", "f1") and len(set(keys.values())) == len(keys)
    people = [(each.name, each.portrait, each.help) for each in home.profiles.all()]
    assert people == [("Kari", "fox", Help.FULL), ("Åse & Zoë", "owl", Help.NONE)]


def test_the_finished_matches(home):
    totals = sorted(match.totals for match in home.matches.finished())
    assert totals == [(0, 1), (0, 6), (0, 64), (1, 0), (1, 0), (1, 0, 2)]
    figures = home.profiles.statistics(KARI)
    assert figures.games == {"vri": Tally(3, 1, 5, 2, 4, 0), "elfer": Tally(2, 2, 2, 2, 0, 0)}
    assert figures.against_profiles == {ASE: HeadToHead(won=0, drawn=0, lost=1)}
    assert rivalries_of(home, KARI, "elfer")["nils"].leads == [1]


def test_a_match_a_level_and_a_daily_deal_go_on(home):
    opener = Opener(home, InstantWorker(), Random(1), tuple)
    opened = [opener.resume(match_id) for match_id in sorted(each.id for each in home.matches.unfinished())]
    assert [(each.level and each.level.id, len(each.runner.public_view.history)) for each in opened] == [
        ("daily/elfer/2026-12-31", 6),
        ("own/mine", 1),
        (None, 13),
    ]
    assert first_try(home, KARI, daily_level("elfer", DAY)).match_id == opened[0].runner.match_id


def test_stars_scores_and_prizes(home):
    def stars(player):
        return {
            level.id: won for level in shipped_levels() if (won := progress_of(home, player).stars(level))
        }

    assert (stars(KARI), stars("")) == ({"elfer-junior": 1, "vri-same-value": 3}, {"vri-same-value": 3})
    assert [top_ten(home, table)[0].score for table in (RUSH, daily_table("vri"))] == [1200, 4]
    assert collection_of(home, KARI).earned == ("harlequin", "atomic")


def test_the_maths_logs(home):
    def grades(player):
        return Counter(each[1].name for each in read_log(home.profiles, player)[DAY].elements())

    assert (grades(KARI), grades(ASE)) == ({"RIGHT": 13, "HELPED": 16}, {"RIGHT": 5})


def test_own_levels_and_decks(home):
    levels, problems = own_levels(home.folder / "levels")
    assert ([level.id for level in levels], problems) == (["own/mine"], [])
    assert read_deck(home.folder / "decks" / "kortstokk.csv") == home.settings.last_tables["vri"].deck
