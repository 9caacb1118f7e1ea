"""A new scene is printed over several frames once the app has started."""

import pygame
import pytest

from game.ui import app as app_module
from game.ui.input.actions import Action
from game.ui.rehearsal.screens.table import family, sit
from game.ui.rehearsal.studio import rehearsal
from game.ui.scenes.pause import PauseScene
from game.ui.window import SMALLEST
from tests.play.clients import position


@pytest.fixture
def slow(driver, monkeypatch):
    """No frame has time for more than one new picture."""
    monkeypatch.setattr(app_module, "_PRINTING_SECONDS", 0)
    driver.settle()
    driver.app._started = True
    return driver


def picture(driver):
    return pygame.image.tobytes(driver.app.window.surface, "RGB")


def test_the_lid_lifts_before_the_scene_is_whole_and_the_picture_ends_the_same(slow):
    title = picture(slow)
    slow.app.navigator.settings()
    slow.step(4)
    assert not slow.app.stack.printed
    assert picture(slow) != title
    slow.until(lambda: not slow.awake, seconds=1000)
    in_instalments = picture(slow)
    with rehearsal(SMALLEST, dt=0.05) as at_once:
        at_once.app.navigator.settings()
        at_once.settle()
        assert picture(at_once) == in_instalments


def test_with_reduced_motion_no_half_printed_scene_shows(slow):
    slow.app.preferences.change(reduced_motion=True)
    slow.settle()
    title = picture(slow)
    slow.app.navigator.settings()
    slow.step(4)
    assert (slow.app.stack.printed, picture(slow)) == (False, title)


def test_a_key_that_comes_early_meets_the_whole_scene(slow):
    slow.app.navigator.settings()
    slow.step()
    slow.press(Action.BACK)
    assert len(slow.app.stack.scenes) == 1


def test_a_secret_hand_does_not_wait_for_the_next_scene(slow):
    slow.app._started = False
    player = sit(slow, position("elfer", ("R12 R13", "R10"), "R11", seats=family(2)))
    player.await_turn()
    slow.app._started = True
    slow.hold(Action.MENU, True)
    assert slow.scene(PauseScene)
    assert slow.app.stack.printed


def test_a_hand_that_is_turned_up_bit_by_bit_ends_whole(slow):
    slow.app._started = False
    player = sit(slow, position("elfer", ("R12 R13 B1 G2 Y3", "R10"), "R11", seats=family(2)))
    slow.settle()
    slow.app._started = True
    slow.press(Action.REVEAL)
    slow.until(lambda: not slow.awake, seconds=1000)
    stage = player.client.stage
    shown = [stage.painter._drawn[sprite].picture for sprite in stage.zones.hands[0]]
    assert sorted(picture.card for picture in shown) == sorted(player.client.view.hand)
    assert not any(picture.overdue for picture in shown)
