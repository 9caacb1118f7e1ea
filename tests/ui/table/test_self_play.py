"""A turn with no choice, in the window."""

import pytest

from game.ui.benchmark import pace
from game.ui.input.actions import Action
from game.ui.rehearsal.screens.table import sit
from tests.ui.table.stagehand import elfer_table, force, moves_of, said

MISSES = ("G14", "G15", "B14")


def stuck(driver):
    return sit(driver, elfer_table(("G13",), stock=MISSES))


def test_it_says_so_and_shows_the_drawn_cards_until_the_next_turn(driver):
    player = stuck(driver)
    client, picker = player.client, player.table.picker
    assert "the turn plays itself" in said(driver)
    driver.until(lambda: client.view.turn == 1)
    assert tuple(picker.set_aside()) == MISSES
    assert all(client.stage.layout.right.x < pose.x for pose in picker.set_aside().values())
    for move in ("R12", "end"):
        force(client, move)
    assert not picker.set_aside()


@pytest.mark.parametrize(
    "nudge",
    [
        lambda driver: driver.click("card.G13"),
        lambda driver: driver.click("turn"),
        lambda driver: driver.press(Action.CONFIRM),
        lambda driver: driver.press(Action.LEFT, pad=0),
    ],
)
def test_any_input_hurries_it_and_is_not_refused(driver, nudge):
    def frames_taken(act):
        frames, client = [], stuck(driver).client
        driver.watch = lambda: frames.append(client.complaint)
        act(driver)
        driver.until(lambda: client.view.turn == 1)
        assert not any(frames)
        return len(frames)

    assert frames_taken(nudge) < frames_taken(lambda _driver: None) * 0.8


def test_impatient_presses_do_not_spill_into_the_decision_that_follows(driver):
    player = sit(driver, elfer_table(("R12", "R13")))
    for _ in range(10):
        driver.press(Action.CONFIRM)
    assert moves_of(player)[4:] == ["R12"]


def test_it_waits_while_the_hand_is_arranged(driver):
    player = stuck(driver)
    driver.press(Action.ARRANGE)
    driver.wait(2)
    assert (player.table.picker.arranging, moves_of(player)[4:]) == (True, [])


def test_the_benchmark_counts_the_same_every_time():
    table = pace.TABLES["Elfer Raus, one against three"]
    effort = pace.measure(*table, deals=1)
    assert effort == pace.measure(*table, deals=1)
    assert 0 < effort.inputs < 30
