"""The loop's own duties: dropped files, sizes, and an unexpected error."""

import pygame
import pytest

from game.ai.worker import Job
from game.match.record import Record
from game.match.seats import Seat
from game.match.session import Session
from game.storage.home import Home
from game.storage.records import record_text
from game.ui import launch
from game.ui.app import App
from game.ui.rehearsal.player import Player
from game.ui.rehearsal.screens.table import sit
from game.ui.rehearsal.studio import rehearsal
from game.ui.scenes.table import TableScene
from game.ui.window import SMALLEST, Window
from tests.ui.table.stagehand import elfer_table, force, moves_of


def test_a_dropped_record_opens_and_is_left_as_it_is(driver, tmp_path):
    path, text = tmp_path / "game.json", record_text(elfer_table(("R12",)))
    path.write_text(text, encoding="utf-8")
    driver.post(pygame.DROPFILE, file=str(path))
    driver.step()
    player = Player(driver)
    player.lay("R12")
    assert moves_of(player)[4] == "R12"
    assert path.read_text(encoding="utf-8") == text


def test_a_bad_dropped_file_is_named_and_the_game_goes_on(driver, tmp_path):
    player = sit(driver, elfer_table(("R12",)))
    (tmp_path / "bad.json").write_text('{"format": 99}')
    driver.post(pygame.DROPFILE, file=str(tmp_path / "bad.json"))
    driver.step()
    assert "bad.json: format 99 is newer" in driver.app.banner.messages[0]
    assert driver.app.stack.top is player.table


def test_a_resized_window_is_drawn_for_its_own_pixels(driver):
    player = sit(driver, elfer_table(("R12",)))
    driver.app.window.native.size = (1600, 700)
    driver.step(2)
    assert driver.app.canvas.pixels == (1600, 700)
    player.lay("R12")
    assert moves_of(player)[4] == "R12"


def test_on_a_dense_screen_the_mouse_is_in_points_and_the_picture_in_pixels(driver, monkeypatch):
    dense = pygame.Surface((2048, 1200))
    monkeypatch.setattr(Window, "surface", dense)
    player = sit(driver, elfer_table(("R12", "R13")))
    assert driver.app.canvas.pixels == dense.size
    player.lay("R12")
    driver.click("turn")
    assert moves_of(player)[4:] == ["R12", "end"]


@pytest.fixture
def shown(tmp_path, monkeypatch):
    """The texts of the message boxes."""
    shown = []
    monkeypatch.setenv("ELEVENS_HOME", str(tmp_path))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(pygame, "quit", lambda: None)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, kind: shown.append(text))
    return shown


def test_an_unexpected_error_saves_the_match_and_says_where_the_log_is(tmp_path, monkeypatch, shown):
    def run(app):
        force(app.stack.top.client, "R12")
        app.navigator.to_title()
        raise RuntimeError("out of the blue")

    monkeypatch.setattr(App, "run", run)
    assert launch.open_match(elfer_table(("R12",))) == 1
    (log,) = (tmp_path / "logs").iterdir()
    assert "out of the blue" in log.read_text(encoding="utf-8")
    assert str(log) in shown[0]
    home = Home(tmp_path)
    assert Session.resume(home.matches.load(home.matches.unfinished()[0].id)).move_number == 5
    home.close()


@pytest.mark.parametrize("broken", ["__init__", "update", "compose"])
def test_a_match_that_breaks_the_table_is_set_aside_and_can_be_tried_again(
    tmp_path, monkeypatch, shown, broken
):
    offered, banners = [], []

    def run(app):
        app.frame([], 0)
        offered.append("continue" in app.stack.top.focus.controls)
        banners.extend(app.banner.messages)

    monkeypatch.setattr(App, "run", run)
    with monkeypatch.context() as patch:
        patch.setattr(TableScene, broken, lambda *_arguments: 1 / 0)
        assert launch.open_match(elfer_table(("R12",))) == 0
        assert launch.open_title() == 0
    assert (offered, shown) == ([False, False], [])
    (log,) = (tmp_path / "logs").iterdir()
    assert "under Matches" in banners[0]
    assert str(log) in banners[1]
    with rehearsal(SMALLEST, folder=tmp_path) as driver:
        (waiting,) = driver.app.home.matches.unfinished()
        assert driver.app.navigator.continue_match(waiting.id)
        assert len(driver.scene(TableScene).client.view.history) == 4
        driver.app.navigator.to_title()
        driver.step()
        assert "continue" in driver.controls


@pytest.mark.parametrize(("bot", "times"), [("expert", 1), ("casual", 0)])
def test_a_stand_in_for_a_bot_that_does_not_answer_is_owned_up_to_once(driver, monkeypatch, bot, times):
    said = []
    monkeypatch.setattr(driver.app.worker, "submit", lambda work: Job(work, done=True))
    monkeypatch.setattr(driver.app.banner, "say", said.append)
    driver.app.preferences.change(speed=300, reduced_motion=True)
    driver.app.navigator.start_match(Record("elfer", (Seat("", bot), Seat("", bot)), deal_number=11))
    driver.dt = 0.5
    driver.until(lambda: len(driver.scene(TableScene).client.view.history) > 8)
    assert said == ["A computer player did not answer, so a stand-in makes its move."] * times
