"""Gamepads that SDL itself takes for real."""

import ctypes
import time

import pygame
import pytest
from pygame._sdl2 import controller

from game.ui import sdl
from game.ui.input.devices import PAD_IDLE_SECONDS
from game.ui.scenes.settings import SettingsScene

GAMEPAD, FLIGHT_STICK = 1, 4


class VirtualPad:
    def __init__(self, driver, kind):
        self._driver, self._sdl = driver, sdl._library()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._index = self._sdl.SDL_JoystickAttachVirtual(kind, 6, 15, 0)
        self._handle = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        driver.step()

    def press(self, button):
        for down in (1, 0):
            self._sdl.SDL_JoystickSetVirtualButton(self._handle, button, down)
            self._driver.step()

    def unplug(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)
        self._sdl.SDL_JoystickClose(self._handle)
        self._driver.step()


@pytest.fixture
def plug(driver, monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    driver.app.devices.open_pads()
    if pygame.joystick.get_count():
        pytest.skip("a real gamepad is plugged in")
    yield lambda kind: VirtualPad(driver, kind)
    controller.quit()


def test_a_pad_is_plugged_in_steers_and_leaves_its_place_to_the_next(driver, plug):
    devices = driver.app.devices
    pad = plug(GAMEPAD)
    assert devices.pads == [0]
    driver.reach("settings")
    pad.press(pygame.CONTROLLER_BUTTON_A)
    driver.scene(SettingsScene)
    pad.unplug()
    assert devices.pads == []
    pad = plug(GAMEPAD)
    assert devices.pads == [0]
    pad.unplug()
    assert not driver.app.banner.messages


def test_a_pad_with_no_mapping_is_named_when_it_is_tried(driver, plug):
    pad = plug(FLIGHT_STICK)
    assert not driver.app.banner.messages
    pad.press(0)
    pad.press(1)
    (message,) = driver.app.banner.messages
    assert "does not know the gamepad “Virtual Flight Stick”" in message
    assert driver.app.devices.pads == []
    pad.unplug()


def test_a_pad_keeps_the_display_lit_only_while_it_is_played_with(driver, plug, monkeypatch):
    app, pad = driver.app, plug(GAMEPAD)
    assert not app.played_from_afar
    pad.press(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    driver.hover((5, 5))
    assert app.played_from_afar
    with monkeypatch.context() as later:
        then = time.monotonic() + PAD_IDLE_SECONDS + 1
        later.setattr(time, "monotonic", lambda: then)
        assert not app.played_from_afar
    pad.unplug()
    assert not app.played_from_afar
