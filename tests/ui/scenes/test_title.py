from dataclasses import replace

import pygame
import pytest

from game.match.record import Record
from game.match.seats import Seat
from game.storage.levels import tour
from game.ui.input.actions import Action
from game.ui.scenes.demo import DemoScene
from game.ui.scenes.table import TableScene
from game.ui.scenes.title import TitleScene
from game.ui.scenes.title.scene import ATTRACT_SECONDS, DEMOS
from tests.ui.table.stagehand import said, session_of


def attracted(driver):
    assert driver.scene(TitleScene).doze(ATTRACT_SECONDS)
    driver.step()
    return driver.scene(DemoScene)


def test_the_entrance_comes_to_rest_and_offers_a_newcomer_the_tutorials(driver):
    driver.until(lambda: not driver.awake, seconds=4)
    assert {"learn.elfer", "learn.vri"} <= driver.controls.keys()
    assert "continue" not in driver.controls


@pytest.mark.parametrize("game", ["elfer", "vri"])
def test_a_quick_start_seats_the_current_player(driver, game):
    profile = driver.app.home.profiles.create("Zoë", "owl")
    driver.app.preferences.change(profile=profile.id)
    driver.click(f"quick.{game}")
    record = session_of(driver.scene(TableScene).client).record
    assert record.game == game
    assert record.seats[0] == Seat("Zoë", portrait="owl", profile=profile.id)


def test_continue_is_one_press(driver):
    driver.app.navigator.start_match(Record("elfer", (Seat("Kari"), Seat("Ola")), deal_number=3))
    left = session_of(driver.scene(TableScene).client).record
    driver.app.navigator.to_title()
    driver.step()
    assert "learn.elfer" not in driver.controls
    driver.press(Action.CONFIRM, pad=0)
    assert session_of(driver.scene(TableScene).client).record == left


@pytest.mark.parametrize("door", ["new", "arcade", "rules", "players", "matches", "settings"])
def test_every_door_opens_and_leads_back(driver, door):
    title = driver.scene(TitleScene)
    driver.click(door)
    assert driver.app.stack.top is not title
    driver.press(Action.BACK)
    assert driver.app.stack.top is title


def test_the_attract_mode_waits_and_respects_reduced_motion_and_the_background(driver):
    title = driver.scene(TitleScene)
    assert not title.doze(ATTRACT_SECONDS - 1)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.step()
    assert not title.doze(ATTRACT_SECONDS)
    driver.post(pygame.WINDOWFOCUSGAINED)
    driver.step()
    driver.app.preferences.change(reduced_motion=True)
    assert not title.doze(ATTRACT_SECONDS)


def test_the_attract_mode_rests_when_nobody_comes_and_begins_again_after_a_stir(driver, monkeypatch):
    title, demos = driver.scene(TitleScene), []
    monkeypatch.setattr(driver.app.navigator, "demo", lambda: demos.append(1))
    woken = [title.doze(ATTRACT_SECONDS) for _ in range(DEMOS + 2)]
    assert (woken, len(demos)) == ([True] * DEMOS + [False] * 2, DEMOS)
    driver.hover((5, 5))
    assert title.doze(ATTRACT_SECONDS)


def test_the_attract_mode_plays_the_example_to_its_end_unsaved(driver):
    scene = attracted(driver)
    for _ in range(2000):
        if driver.app.stack.top is scene:
            scene.update(0.5)
    driver.scene(TitleScene)
    assert scene.client.view.results[0].scores == (52, 44, 12, 0)
    assert not driver.app.home.matches.unfinished() + driver.app.home.matches.finished()


@pytest.mark.parametrize(
    "stir",
    [
        lambda driver: driver.press(Action.CONFIRM),
        lambda driver: driver.press(Action.CONFIRM, pad=0),
        lambda driver: driver.hover((5, 5)),
        lambda driver: driver.type("q"),
    ],
)
def test_any_input_only_ends_the_attract_mode_and_gives_the_sound_back(driver, monkeypatch, stir):
    volumes = []
    monkeypatch.setattr(driver.app.audio, "set_volumes", lambda effects, *_rest: volumes.append(effects))
    attracted(driver)
    stir(driver)
    driver.scene(TitleScene)
    assert volumes == [0, 0.8]


@pytest.mark.parametrize("way", [("learn.vri",), ("rules", "chapter.vri", "tutorial")])
def test_the_tutorial_is_reached_from_the_title_and_the_rule_book(driver, way):
    for name in way:
        driver.click(name)
    client = driver.scene(TableScene).client
    assert (client.rules.name, client.match_id) == ("vri", None)


@pytest.mark.parametrize("own_title", ["", "<b>{x}" + "W" * 20])
def test_pause_continue_and_the_list_of_matches_name_the_level(driver, own_title):
    driver.app.preferences.change(language="de")
    record = tour("elfer")[0].record(Seat("Kari"))
    if own_title:
        record = replace(record, level={**record.level, "id": "own", "title": own_title})
    shown = own_title[:7] or "Kleine Reihen"
    driver.app.navigator.start_match(record)
    driver.step()
    driver.press(Action.MENU)
    assert shown in said(driver)
    driver.app.navigator.to_title()
    driver.settle()
    assert shown in said(driver)
    driver.click("matches")
    assert shown in said(driver)
