"""The menus, worked by someone who hears the transcript and sees nothing."""

import re

import pygame
import pytest

from game.match.rush import SECONDS, ways_by_value
from game.rules.vri.faces import Face
from game.storage.players.high_scores import RUSH, RUSH_BY_EAR, top_ten
from game.storage.settings import Settings
from game.ui.input.actions import Action, keys_of
from game.ui.rehearsal.screens import all_screens
from game.ui.scenes.rush import RushScene
from game.ui.scenes.title import TitleScene
from game.ui.scenes.title.scene import ATTRACT_SECONDS
from game.ui.speech.speaker import Speaker
from game.ui.speech.wording import echo
from game.words.vri.sums import written
from tests.ui.ear import Ear, elfer_cards


def listening_to(driver):
    ear = Ear(driver)
    ear.listen()
    return ear


def at(driver, screen):
    all_screens()[screen](driver)
    return listening_to(driver)


def test_the_first_press_moves_the_focus_and_tab_goes_both_ways(driver):
    ear = listening_to(driver)
    assert ear.heard == ["Elevens & Eights", "Learn to play Elfer Raus", "F1 lists the keys."]
    assert ear.press(Action.RIGHT) == ["Learn to play Vri Åtter"]
    assert ear.press("tab", mod=pygame.KMOD_SHIFT) == ["Learn to play Elfer Raus"]
    assert ear.press(Action.LAST) == ["For teachers"]
    assert ear.press(Action.RIGHT) == ear.press(Action.BACK) == ["For teachers"]
    assert not driver.app.stack.top.doze(ATTRACT_SECONDS)
    driver.app.banner.say("The disk is full.")
    assert ear.listen() == ["The disk is full."]
    driver.wait(1)
    assert ear.listen() == []


@pytest.mark.parametrize(("arrow", "mod"), [("down", 0), ("up", pygame.KMOD_SHIFT)])
def test_up_and_down_pass_every_button_as_tab_does(driver, arrow, mod):
    ear = listening_to(driver)
    stops = [control for control in driver.controls.values() if control.focusable]
    by_arrow = [ear.press(arrow) for _ in stops]
    assert ["Settings"] in by_arrow and by_arrow == [ear.press("tab", mod=mod) for _ in stops]


def test_a_new_player_is_made_by_ear_and_hears_who_is_playing(driver):
    ear = listening_to(driver)
    for button in ("Players", "New player", "Type a name"):
        ear.find("down", button)
        ear.press("return")
    driver.type("Ana")
    assert ear.press("return")[-1] == "Save"
    assert ear.press("return") == ["Players", "Player: Ana, Playing now, chosen"]


def test_a_new_class_is_named_and_its_lesson_is_next(driver):
    ear = listening_to(driver)
    for button in ("For teachers", "New class", "Type a name"):
        ear.find("down", button)
        ear.press("return")
    driver.type("Ana")
    assert ear.press("return")[-1] == "Add one pupil"
    ear.press("return")
    driver.type("Owls")
    assert ear.press("return") == ["For teachers: Owls", "Start a lesson"]


def test_a_page_of_settings_does_not_list_its_bare_headings(driver):
    ear = at(driver, "settings-speech")
    for tab in ("Look", "Sound"):
        ear.find("tab", tab)
        assert ear.press("return") == [f"{tab}: chosen"]


def test_a_greyed_control_is_reached_and_a_changed_value_is_said(driver):
    ear = at(driver, "settings-speech")
    assert ear.press(Action.LAST) == ["Saved data"]
    assert ear.press("tab", mod=pygame.KMOD_SHIFT) == ["Reset all, unavailable"]
    assert ear.press(Action.CONFIRM) == ["Reset all, unavailable"]
    driver.click("tab.sound")
    driver.reach("music_volume")
    ear.listen()
    assert ear.press(Action.RIGHT) == ["Music volume: fifty percent"]


def test_the_text_is_stepped_through_in_whole_rows(driver):
    ear = at(driver, "cup-league")
    lines = ear.press(Action.READ_SCREEN)[:-1]
    assert any(re.fullmatch(r"Place four: \w+, \w+ points?, \w+ won, \w+ lost", line) for line in lines)
    assert [ear.press(Action.LATER_LINE) for _ in range(3)] == [[line] for line in lines[:3]]
    assert ear.press(Action.EARLIER_LINE) == [lines[1]]


def test_typing_is_echoed_and_the_switch_works_in_the_line(driver):
    driver.app.navigator.ask_text("Name", "", 3, print)
    ear = listening_to(driver)
    assert ear.heard[0] == "Name. Type, then press Enter."
    driver.type("Or")
    assert ear.listen() == ["capital O", "r"]
    assert ear.press("backspace") == ["r deleted"]
    assert ear.press(Action.SPEECH) == [
        "Speech is on.",
        "Name: O. Type, then press Enter.",
        "F1 lists the keys.",
    ]
    assert ear.press(Action.SPEECH)[0] == "Speech is off. F2 turns it on."
    assert driver.app.stack.top.text == "O" and not driver.app.settings.speech


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [("Ana", "Anna", "n"), ("Anna", "Ana", "n deleted"), ("A", "A ", "Space"), ("Bo", "", "Bo deleted")],
)
def test_an_edit_is_told_wherever_it_is_made(driver, before, after, words):
    assert echo(before, after) == words


def test_the_switch_ends_the_demo_and_is_heard(driver):
    driver.app.stack.top.doze(ATTRACT_SECONDS)
    driver.step()
    driver.press(Action.SPEECH)
    assert driver.app.settings.speech and driver.scene(TitleScene)


def test_an_older_binding_keeps_its_key_and_the_list_tells_the_truth(driver):
    driver.app.preferences.change(keys={"mute": "r"})
    keys = keys_of(driver.app.settings)
    assert len(set(keys.values())) == len(keys_of(Settings()))
    ear = listening_to(driver)
    assert ear.press("r") == ["Mute: On"]
    assert {"R: Mute", "F3: Read the screen"} <= set(ear.press(Action.LIST_KEYS))
    assert ear.press(Action.LIST_KEYS) == ear.heard[:2]


def test_the_review_of_an_unfinished_match_tells_of_its_finished_round_alone(driver):
    ear = at(driver, "round-results")
    held = driver.app.stack.scenes[-2].client.latest.round_end.hands
    driver.click("review")
    driver.click("last")
    lines = ear.listen() + ear.press(Action.READ_SCREEN)
    names = [seat.name for seat in driver.app.stack.top.stage.seats]
    told = next(line for line in lines if line.startswith(f"{names[0]}: "))
    assert held[0] and {f"{colour[0].upper()}{number}" for colour, number in elfer_cards(told)} == {*held[0]}
    assert not any("Deal number" in line for line in lines)


def test_rush_says_what_is_new_and_waits_a_while_for_the_voice(driver, monkeypatch):
    ear = at(driver, "rush-start")
    rush = driver.scene(RushScene).rush
    assert ear.heard[0].startswith("Target: ") and len(ear.heard) == 1 + len(rush.hand) + 1
    monkeypatch.setattr(Speaker, "busy", True)
    left = rush.seconds_left
    number = str(rush.hand.index(ways_by_value(rush.hand)[rush.target.value][0].cards[0]) + 1)
    assert ear.press(number)[0].endswith(", picked")
    verdict, card = ear.press(number)
    assert verdict.startswith("Right! Score") and "Target: " in verdict and card.startswith("Card ")
    assert rush.seconds_left == left
    ear.press(Action.MENU)
    assert ear.press(Action.BACK)[0].startswith("Target: ")
    driver.dt = SECONDS / 4
    driver.until(lambda: rush.over)
    home = driver.app.home
    assert not top_ten(home, RUSH) and [entry.score for entry in top_ten(home, RUSH_BY_EAR)] == [rush.score]


@pytest.mark.parametrize(("sign", "word"), [("×", "mal"), ("÷", "geteilt durch")])
@pytest.mark.parametrize(("face", "name"), [("pie 1/2", "Kreis ein halb"), ('1/2 "Hälfte"', "Hälfte")])
def test_a_school_sign_is_said_beside_a_picture_or_a_label(driver, sign, word, face, name):
    driver.app.preferences.change(language="de")
    ear = Ear(driver)
    driver.app.speaker.say((written(Face("2"), sign, Face.parse(face)),))
    assert ear.heard == [f"zwei {word} {name}"]


@pytest.mark.parametrize("digits", [False, True])
def test_whoever_types_by_ear_is_spared_the_keys_on_the_screen(driver, digits):
    driver.app.navigator.ask_text("Name", "7", 3, print, digits)
    ear = listening_to(driver)
    assert [ear.press("tab")[0].split(":")[0] for _ in range(3)] == ["Cancel", "Done", "Name"]
    driver.press(Action.DOWN, 0)
    driver.reach("key.5", 0)
