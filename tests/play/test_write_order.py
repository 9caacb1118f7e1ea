"""A kill may come between any two writes, so each file must follow those that it relies on."""

import os
import shutil
import threading
from contextlib import closing, contextmanager
from random import Random

import pytest

from game.match.cup.draw import fixture_table
from game.match.rating import ladder
from game.match.session import Session
from game.play.cup import claim_fixture, present_season
from game.play.matchmaking import table_with
from game.storage.home import Home
from game.storage.players.ratings import ratings_of
from tests.play.clients import ANN
from tests.play.test_wager import opener


@pytest.fixture
def kills(home, monkeypatch, tmp_path_factory):
    """Gathers the folder as it is after each write. The disk is slow: it begins when the block ends."""

    @contextmanager
    def gathering():
        folders, replace, ready, alone = [], os.replace, threading.Event(), threading.Lock()

        def replace_and_copy(source, target):
            ready.wait()
            with alone:
                replace(source, target)
                folders.append(tmp_path_factory.mktemp("killed"))
                shutil.copytree(
                    home.folder, folders[-1], dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*", "locks")
                )

        with monkeypatch.context() as patch:
            patch.setattr(os, "replace", replace_and_copy)
            try:
                yield folders
            finally:
                ready.set()
                home.flush()

    return gathering


def test_no_match_is_saved_before_the_rating_and_the_evening_know_of_it(home, kills):
    with kills() as folders:
        match_id = opener(home).start(table_with("vri", ANN, ladder("vri")[:1])).runner.match_id
    with_match = [folder for folder in folders if (folder / "matches" / f"{match_id}.json").exists()]
    assert with_match
    for folder in with_match:
        assert match_id in (folder / "guest" / "ratings.json").read_text()
        assert match_id in (folder / "evening.json").read_text()


def test_no_pupil_is_saved_before_the_class(home, kills):
    with kills() as folders:
        # Both files of the class then wait behind this one.
        home.change_settings(muted=True)
        home.classes.create("7B", ["Åse", "Ola"])
    pupils = []
    for folder in folders:
        with closing(Home(folder)) as killed:
            pupils.append(len(killed.profiles.roster.value.profiles))
            assert pupils[-1] == sum(len(each.pupils) for each in killed.classes.all())
    assert pupils[-1] == 2


def test_a_fixture_is_rated_although_a_kill_came_right_after_its_deal(home):
    season = present_season(home, "", "vri", Random(1))
    claim_fixture(home, Session.resume(fixture_table("vri", season, 0, ANN)).record, season, "dealt")
    opener(home).fixture("vri", ANN)
    assert ratings_of(home, "").entry("vri", "dealt")
