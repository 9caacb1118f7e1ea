"""The events are those that SDL sends on X11 after a window is minimised in the middle of a drag."""

import pygame
import pytest

from game.ui.rehearsal.screens.table import sit
from tests.ui.table.stagehand import elfer_table, moves_of


def minimise(driver):
    for kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
        driver.post(kind)
        driver.step()


@pytest.mark.parametrize("dragged", [False, True])
def test_the_press_that_sdl_drops_is_put_back(driver, monkeypatch, dragged):
    player = sit(driver, elfer_table(("R12", "R9")))
    driver.drag("card.R9", (640, 300), release=False)
    minimise(driver)
    card = driver.control("card.R12").box.centre
    path = [(card, False), ((640, 400), True), ((640, 300), True)] if dragged else [(card, False)]
    for at, down in path:
        monkeypatch.setattr(pygame.mouse, "get_pressed", lambda desktop, down=down: (down, False, False))
        driver.post(pygame.MOUSEMOTION, pos=driver._position(at), rel=(0, 0), buttons=(1, 0, 0))
        driver.step()
    driver.mouse(path[-1][0], False)
    assert moves_of(player)[4:] == ["R12"]


def test_a_button_that_was_held_is_let_go_unpressed(driver):
    player = sit(driver, elfer_table(("R12", "R9")))
    driver.hover("menu")
    driver.mouse("menu", True)
    minimise(driver)
    driver.mouse("menu", False)
    assert driver.app.stack.top is player.table
