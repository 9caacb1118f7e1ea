"""The events are those that SDL sends on X11 after a window is minimised in the middle of a drag."""

import pygame
import pytest

from game.ui.rehearsal.screens.coach import dealt
from game.ui.rehearsal.screens.rush import answer, running
from game.ui.rehearsal.screens.table import sit
from game.ui.scenes.rush import RushScene
from game.ui.scenes.rush.hand import control_name
from game.ui.scenes.rush.pause import RushPause
from tests.ui.games.vri.test_wheel import turn_by_hand
from tests.ui.table.stagehand import elfer_table, moves_of


def minimise(driver):
    for kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
        driver.post(kind)
        driver.step()


def follow(driver, monkeypatch, path):
    """The places, each with whether the button is really down. SDL reports it held, until the release."""
    for at, down in path:
        monkeypatch.setattr(pygame.mouse, "get_pressed", lambda desktop, down=down: (down, False, False))
        driver.post(pygame.MOUSEMOTION, pos=driver._position(at), rel=(0, 0), buttons=(1, 0, 0))
        driver.step()
    driver.mouse(path[-1][0], False)


@pytest.mark.parametrize("dragged", [False, True])
def test_the_press_that_sdl_drops_is_put_back(driver, monkeypatch, dragged):
    player = sit(driver, elfer_table(("R12", "R9")))
    driver.drag("card.R9", (640, 300), release=False)
    minimise(driver)
    card = driver.control("card.R12").box.centre
    path = [(card, False), ((640, 400), True), ((640, 300), True)] if dragged else [(card, False)]
    follow(driver, monkeypatch, path)
    assert moves_of(player)[4:] == ["R12"]


def test_a_button_that_was_held_is_let_go_unpressed(driver):
    player = sit(driver, elfer_table(("R12", "R9")))
    driver.hover("menu")
    driver.mouse("menu", True)
    minimise(driver)
    driver.mouse("menu", False)
    assert driver.app.stack.top is player.table


def test_the_wheel_is_let_go_and_the_next_click_counts(driver, monkeypatch):
    player = sit(driver, dealt("H8", "S2"))
    wheel = player.client.stage.presenter.wheel
    player.lay("H8")
    turn_by_hand(driver, 180, 30)
    minimise(driver)
    driver.settle()
    assert (wheel.segment, player.table.picker.picked, moves_of(player)) == (0, (), ["draw"])
    follow(driver, monkeypatch, [("card.H8", False)])
    driver.settle()
    assert player.table.picker.picked == ("H8",)


def test_rush_pauses_with_the_card_back_and_one_click_resumes(driver, monkeypatch):
    scene = running(driver)
    driver.drag(control_name(answer(scene.rush)[0]), scene.cards.layout.target.box.centre, release=False)
    minimise(driver)
    assert driver.scene(RushPause)
    follow(driver, monkeypatch, [("resume", False)])
    assert driver.scene(RushScene)
    follow(driver, monkeypatch, [(scene.cards.layout.target.box.centre, False)])
    assert scene.hand.picked is None and not scene.rush.turns
