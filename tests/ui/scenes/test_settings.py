import json

import pygame
import pytest

from game.ui.input.actions import Action, buttons_of, keys_of
from game.ui.language import language
from game.ui.rehearsal.screens.house import visit
from game.ui.scenes.settings import SettingsScene, options
from game.ui.scenes.settings.rebinding import Rebinding
from tests.ui.table.stagehand import said


def open_settings(driver, *clicks):
    visit(driver, driver.app.navigator.settings, *clicks)


def push_button(driver, button):
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        driver.post(kind, instance_id=0, button=button)
        driver.step()


@pytest.mark.parametrize("pad", ["mouse", None, 0])
def test_every_setting_is_saved(driver, pad):
    open_settings(driver)
    for name in (
        *("reduced_motion.True", "tab.sound", "music_volume", "muted.True"),
        *("tab.dice", "speed.200", "take_back.True", "auto_end.never", "auto_play.False"),
        *("tab.gamepad", "pads.True"),
    ):
        if pad == "mouse":
            driver.click(f"{name}.5" if name == "music_volume" else name)
        else:
            driver.choose(name, pad)
    driver.app.home.flush()
    saved = json.loads((driver.app.home.folder / "settings.json").read_text(encoding="utf-8"))
    wanted = {"music_volume": 50, "speed": 200, "auto_end": "never", "auto_play": False}
    wanted |= dict.fromkeys(("reduced_motion", "muted", "take_back", "pad_per_player"), True)
    assert wanted.items() <= saved.items()


def test_pack_and_language_take_effect_at_once(driver):
    open_settings(driver, "pack.large-print", "language.de")
    assert (driver.app.canvas.pack.name, language()) == ("large-print", "de")
    driver.click("language.en")
    assert language() == "en"


def test_a_key_that_is_taken_swaps_and_reset_undoes_it(driver):
    open_settings(driver, "tab.keyboard", "bind.draw")
    driver.press(Action.MUTE)
    keys = keys_of(driver.app.settings)
    assert (keys[Action.DRAW], keys[Action.MUTE], driver.app.settings.muted) == ("m", "d", False)
    driver.key("d", True)
    assert driver.app.settings.muted
    driver.click("reset")
    driver.wait(0.4)
    driver.click("yes")
    assert not driver.app.settings.keys


def test_a_national_letter_can_be_bound(driver):
    open_settings(driver, "tab.keyboard", "bind.mute")
    for _ in range(2):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            driver.post(kind, key=ord("å"), mod=0, unicode="å", scancode=0)
        driver.step()
    assert driver.app.settings.keys == {"mute": "å"}
    assert driver.app.settings.muted


def test_back_can_be_given_escape_again(driver):
    open_settings(driver, "tab.keyboard")
    for key in ("q", "escape"):
        driver.choose("bind.back")
        driver.key(key, True)
        driver.key(key, False)
        assert keys_of(driver.app.settings)[Action.BACK] == key
    driver.scene(SettingsScene)


@pytest.mark.parametrize("tab", ["tab.keyboard", "tab.gamepad"])
def test_rebinding_is_cancelled_by_escape_a_click_or_waiting(driver, tab):
    open_settings(driver, tab)
    for cancel in (lambda: driver.press(Action.BACK), lambda: driver.click("cancel"), lambda: driver.wait(8)):
        driver.click("bind.draw")
        driver.wait(0.3)
        driver.scene(Rebinding)
        cancel()
        driver.scene(SettingsScene)
    assert not driver.app.settings.keys and not driver.app.settings.pad_buttons


def test_a_pad_rebinds_itself_and_leaves_nothing_unbound(driver):
    open_settings(driver, "tab.gamepad")
    before = buttons_of(driver.app.settings)
    driver.choose("bind.confirm", 0)
    push_button(driver, before[Action.BACK])
    driver.choose("bind.mute", 0)
    push_button(driver, before[Action.DRAW])
    driver.scene(Rebinding)
    push_button(driver, pygame.CONTROLLER_BUTTON_GUIDE)
    assert buttons_of(driver.app.settings) == before | {
        Action.CONFIRM: before[Action.BACK],
        Action.BACK: before[Action.CONFIRM],
        Action.MUTE: pygame.CONTROLLER_BUTTON_GUIDE,
    }


def test_the_packs_are_not_listed_from_the_disk_in_every_frame(driver, monkeypatch):
    driver.click("settings")
    monkeypatch.setattr(options, "pack_names", lambda: pytest.fail("the folder was read again"))
    driver.step()
    assert {"pack.retro", "pack.large-print"} <= set(driver.controls)


def test_the_data_folder_is_named_only_when_asked_for(driver):
    opened, folder = [], driver.app.home.folder
    driver.app.navigator.open_folder = lambda folder, failed: opened.append(folder)
    driver.click("settings")
    assert folder.name not in said(driver)
    driver.click("saved")
    assert str(folder) in said(driver).replace("\n", "")
    driver.click("folder")
    assert opened == [folder]
