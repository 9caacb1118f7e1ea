from game.rules.vri.state import Play
from game.ui.input.actions import Action
from game.ui.rehearsal.screens.moments import set_position
from game.ui.rehearsal.screens.table import SOLO, sit
from tests.ui.table.stagehand import moves_of, said


def test_the_wheel_opens_on_the_suit_that_the_hint_named(driver):
    player = sit(driver, set_position("vri", ("D8 H3", "S2 S3 S4"), "C9", "", SOLO[:2]))
    player.await_turn()
    for _ in range(4):
        driver.click("hint")
    driver.until(lambda: "and twist to" in said(driver))
    player.lay("D8")
    driver.wait(0.6)
    driver.press(Action.CONFIRM)
    assert Play.parse(moves_of(player)[0]) == Play(("D8",), "H")
