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
@pytest.mark.usefixtures("by_hand")
def test_a_click_on_the_stock_says_why_not_and_lays_nothing(driver, on_label):
    player = sit(driver, elfer_table(("R12",)))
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


@pytest.mark.parametrize("on_stock", [False, True])
def test_any_burst_of_clicks_draws_once(driver, on_stock):
    player = sit(driver, dealt(HAND, "H10"))
    target = stock(player) if on_stock else driver.control("turn").box.centre
    for _ in range(6):
        driver.click(target)
        driver.wait(0.2)
    assert moves_of(player)[1:] == ["draw"]


@pytest.mark.parametrize("by_key", [False, True])
def test_a_burst_on_a_card_does_not_lay_the_one_that_takes_its_place(driver, by_key):
    player = sit(driver, elfer_table(("R9", "R12", "R13", "Y11", "G11", "B11")))
    driver.reach("card.R9")
    place = driver.control("card.R9").box.centre
    for _ in range(4):
        driver.press(Action.CONFIRM) if by_key else driver.click(place)
        driver.wait(0.1)
    assert (moves_of(player)[4:], player.client.complaint) == (["R9"], "")


def test_the_next_card_can_be_clicked_at_once(driver):
    player = sit(driver, elfer_table(("R9", "R12", "Y11")))
    for card in ("R9", "Y11"):
        driver.click(f"card.{card}")
    assert moves_of(player)[4:] == ["R9", "Y11"]


@pytest.mark.parametrize("pad", ["mouse", None, 0])
def test_one_gesture_draws_to_the_limit_and_passes(driver, pad):
    player = sit(driver, dealt(HAND, "H10"))
    driver.click("draw-out") if pad == "mouse" else driver.press(Action.END, pad)
    driver.until(lambda: player.client.person_in_turn is None, seconds=4)
    assert moves_of(player) == ["draw", "draw", "draw", "pass"]


def test_keys_draw_as_fast_as_they_are_pressed(driver):
    player = sit(driver, dealt(HAND, "H10"))
    for _ in range(2):
        driver.press(Action.DRAW)
    assert moves_of(player)[1:] == ["draw", "draw"]


@pytest.mark.parametrize("by_key", [False, True])
@pytest.mark.usefixtures("by_hand")
def test_a_greyed_turn_button_says_why(driver, by_key):
    player = sit(driver, elfer_table(("R12",)))
    assert not driver.control("turn").enabled
    driver.press(Action.DRAW) if by_key else driver.click("turn")
    assert "has to be laid" in said(driver)
    assert len(moves_of(player)) == 4


@pytest.mark.parametrize("press", [Action.CONFIRM, Action.END, Action.LEFT, "turn", "card.H2"])
def test_any_press_stops_drawing_out_even_after_the_last_card(driver, press):
    player = sit(driver, dealt("H2 S8 D2 C6 D10 S7 C7", "H10"))
    driver.press(Action.END)
    driver.until(lambda: len(moves_of(player)) == 3)
    driver.wait(0.8)
    driver.press(press) if isinstance(press, Action) else driver.click(press)
    driver.wait(3)
    assert moves_of(player) == ["draw"] * 3
    assert player.client.may_lay


def test_a_double_click_does_not_stop_drawing_out(driver):
    player = sit(driver, dealt(HAND, "H10"))
    place = driver.control("draw-out").box.centre
    for _ in range(2):
        driver.click(place)
    driver.until(lambda: player.client.person_in_turn is None, seconds=4)
    assert moves_of(player)[-1] == "pass"
