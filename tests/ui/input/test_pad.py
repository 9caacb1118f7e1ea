import pygame
import pytest

from game.ui.input import pad
from game.ui.input.actions import Action, Press, buttons_of
from game.ui.menus.actions import ICONS
from game.ui.rehearsal.screens.house import visit
from game.ui.rehearsal.screens.table import SOLO, played_until, sit
from game.ui.scenes.settings import SettingsScene

FULL = 32767


def tilt(axis, value):
    return pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)


def squeeze(driver, axis, values=(9000, 25000, FULL, 15000, 0)):
    for value in values:
        pygame.event.post(tilt(axis, value))
        driver.step()


@pytest.mark.parametrize(
    ("axis", "action"),
    [
        (pygame.CONTROLLER_AXIS_TRIGGERLEFT, Action.HINT),
        (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, Action.ARRANGE),
        (pygame.CONTROLLER_AXIS_RIGHTX, Action.NEXT),
        (pygame.CONTROLLER_AXIS_LEFTX, Action.RIGHT),
    ],
)
def test_a_trembling_pull_is_one_press(driver, axis, action):
    app = driver.app
    events = [tilt(axis, value) for value in (9000, 21000, 19000, FULL, 15000, 21000, 0)]
    presses = [press for event in events for press in app.devices.presses(event, app.settings)]
    assert presses == [Press(action, True, 0), Press(action, False, 0)]


def test_every_action_has_a_button_of_its_own_or_a_switch_that_a_pad_reaches(driver):
    buttons = buttons_of(driver.app.settings)
    assert len(set(buttons.values())) == len(buttons)
    assert set(ICONS) - set(buttons) == {Action.MUTE, Action.FULLSCREEN}
    for name in ("settings", "fullscreen.True", "tab.sound", "muted.True"):
        driver.choose(name, pad=0)
    assert driver.app.settings.muted and driver.app.settings.fullscreen


def test_the_left_trigger_asks_for_a_hint_at_the_table(driver):
    record = played_until("elfer", SOLO, lambda view: view.table and view.seat == 0 and view.legal)
    sit(driver, record)
    driver.settle()
    pressed = []
    driver.app.form.press = pressed.append
    squeeze(driver, pygame.CONTROLLER_AXIS_TRIGGERLEFT)
    assert pressed == ["hint"]


def test_a_trigger_can_be_bound_and_does_not_fire_while_it_is_still_held(driver):
    visit(driver, driver.app.navigator.settings, "tab.gamepad")
    driver.choose("bind.back", 0)
    squeeze(driver, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
    driver.scene(SettingsScene)
    buttons = buttons_of(driver.app.settings)
    assert (buttons[Action.BACK], buttons[Action.ARRANGE]) == (pad.RIGHT_TRIGGER, pygame.CONTROLLER_BUTTON_B)
