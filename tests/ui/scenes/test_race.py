import pytest

from game.play.race import Stage
from game.ui.drawing.box import Box
from game.ui.input.actions import Action
from game.ui.rehearsal.screens.phones import join
from game.ui.rehearsal.screens.race import gathered, run_out, running
from game.ui.rehearsal.screens.rush import answer, blunder
from game.ui.rehearsal.studio import rehearsal
from game.ui.scenes.race.field import tiles_for
from game.ui.scenes.rush import RushScene
from game.web.limits import PHONES


@pytest.fixture
def driver():
    with rehearsal((1024, 600), 0.05, reduced_motion=True) as driver:
        yield driver


def test_the_lobby_waits_for_a_phone_and_leafs_through_a_class(driver):
    gathered(driver, 0)
    assert not driver.control("onward").enabled
    join(driver, *"ABCDEFGHIJ")
    assert "J" in driver.app.canvas.texts and "rename.7" in driver.controls
    newest = driver.control("rename.0").label
    driver.click("leaf")
    assert driver.control("rename.2").label == newest


def test_a_miss_changes_nothing_on_the_laptop_and_a_pause_stops_all(driver):
    scene = running(driver, 2)
    racer = scene.race.racers[1]
    for _ in range(4):
        scene.race.play(racer, answer(racer.rush))
    driver.step(2)
    before = list(driver.app.canvas.texts)
    assert scene.race.racers[0] is racer and "×2" in before
    scene.race.play(racer, blunder(racer.rush))
    driver.step()
    assert driver.app.canvas.texts == before
    driver.press(Action.BACK)
    left = scene.race.seconds_left
    driver.step(3)
    assert scene.races.paused and scene.race.seconds_left == left
    driver.click("resume")
    assert not scene.races.paused


def test_it_goes_again_when_all_are_ready_and_stops_listening_when_it_is_left(driver):
    scene = running(driver, 2)
    run_out(driver, scene)
    for guest in scene.races.named:
        assert scene.race.stage is Stage.OVER
        guest.ready = True
        driver.step()
    assert scene.race.stage is Stage.COUNTDOWN
    scene.race.tick(scene.race.count)
    run_out(driver, scene)
    driver.click("leave")
    driver.scene(RushScene)
    assert driver.app.hosting.party is None


def test_everyone_has_a_place_card_of_their_own():
    room = Box(0, 0, 1070, 290)
    for count in range(PHONES + 1):
        tiles = tiles_for(room, count)
        assert len(set(tiles)) == count
        assert all(room.inset(-1).contains(tile.at(1, 1)) and tile.h > 30 for tile in tiles)
