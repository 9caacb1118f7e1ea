"""The stock and the turn's button."""

import pytest

from game.ui.input.actions import Action
from game.ui.rehearsal.screens.coach import HAND, dealt
from game.ui.rehearsal.screens.table import sit
from tests.ui.table.stagehand import elfer_table, moves_of, said


def stock(player):
    stage = player.client.stage
    return stage.presenter.stock_pose(stage.layout.field).box.centre


@pytest.mark.parametrize("picks", [(), ("H2",), ("C6", "D10")])
def test_a_click_on_the_stock_puts_the_picks_back_and_draws(driver, picks):
    player = sit(driver, dealt("H2 S8 D2 C6 D10 S7 C7", "H10"))
    for card in picks:
        driver.click(f"card.{card}")
    driver.click(stock(player))
    assert moves_of(player) == ["draw", "draw"]
    assert not player.table.picker.picked


@pytest.mark.parametrize("on_label", [False, True])
def test_a_click_on_the_stock_says_why_not_and_lays_nothing(driver, on_label):
    player = sit(driver, elfer_table(("R12",)))
    driver.click("card.R12")
    driver.click(player.client.stage.stock_label.centre if on_label else stock(player))
    assert len(moves_of(player)) == 4 and not player.table.picker.picked
    assert "has to be laid" in said(driver)


@pytest.mark.parametrize("on_stock", [False, True])
@pytest.mark.parametrize(("pause", "draws"), [(0, 1), (0.35, 1), (0.6, 2)])
def test_a_double_click_draws_once(driver, on_stock, pause, draws):
    player = sit(driver, dealt(HAND, "H10"))
    target = stock(player) if on_stock else "turn"
    driver.click(target)
    driver.wait(pause)
    driver.click(target)
    assert moves_of(player)[1:] == ["draw"] * draws


def test_keys_draw_as_fast_as_they_are_pressed(driver):
    player = sit(driver, dealt(HAND, "H10"))
    for _ in range(2):
        driver.press(Action.DRAW)
    assert moves_of(player)[1:] == ["draw", "draw"]


@pytest.mark.parametrize("by_key", [False, True])
def test_a_greyed_turn_button_says_why(driver, by_key):
    player = sit(driver, elfer_table(("R12",)))
    assert not driver.control("turn").enabled
    driver.press(Action.DRAW) if by_key else driver.click("turn")
    assert "has to be laid" in said(driver)
    assert len(moves_of(player)) == 4
