"""The window on other people's desktops."""

import re
from types import SimpleNamespace

import pygame
import pytest

from game.match.record import Record
from game.match.seats import Seat
from game.ui import sdl
from game.ui.art.grain import opaque
from game.ui.rehearsal.screens.teams import start_quiz
from game.ui.window import fitted
from tests.paths import ROOT

MAC_DESKTOP = pygame.Rect(0, 37, 1512, 880)


@pytest.mark.parametrize("saved", [None, (3840, 2160), (1920, 1017), (1, 1)])
@pytest.mark.parametrize(
    "desktop", [(0, 0, 1920, 1040), (0, 0, 1366, 728), (64, 28, 1216, 692), (0, 0, 1024, 560), MAC_DESKTOP]
)
def test_the_title_bar_and_the_hand_are_on_the_desktop(saved, desktop):
    desktop, bar = pygame.Rect(desktop), 32
    assert desktop.contains(fitted(saved, desktop).inflate(0, 2 * bar))


def test_a_size_that_fits_is_kept():
    desktop = pygame.Rect(0, 0, 1920, 1040)
    assert [fitted(saved, desktop).size for saved in ((1400, 800), (1, 1))] == [(1400, 800), (1024, 600)]


def test_a_maximised_size_is_not_saved_as_the_windows_own(driver, monkeypatch):
    assert driver.app.window.shape() == {"maximised": False, "window_size": (1024, 600)}
    monkeypatch.setattr(sdl, "is_maximised", lambda window: True)
    assert driver.app.window.shape() == {"maximised": True}


def one_turn_of_the_loop(driver):
    """Returns whether the screensaver may start."""
    driver.post(pygame.QUIT)
    driver.app.running = driver.app._started = True
    driver.app.run()
    return pygame.display.get_allow_screensaver()


def test_the_screensaver_waits_for_a_quiz_in_sight_and_for_phones(driver):
    assert one_turn_of_the_loop(driver)
    start_quiz(driver)
    assert not one_turn_of_the_loop(driver)
    driver.post(pygame.WINDOWMINIMIZED)
    assert one_turn_of_the_loop(driver)
    driver.app.navigator.start_match(Record("elfer", (Seat(""), Seat("", "novice"))), phones=[0])
    assert not one_turn_of_the_loop(driver)
    driver.app.navigator.to_title()
    assert one_turn_of_the_loop(driver)


@pytest.fixture
def mac(driver, monkeypatch):
    """A window as SDL reports it on a Mac, which notes what it is asked to do."""
    window, asked = driver.app.window, []
    native = SimpleNamespace(
        asked=asked,
        get_surface=window.native.get_surface,
        set_fullscreen=lambda desktop: asked.append("full"),
        set_windowed=lambda: asked.append("windowed"),
    )

    def resize(*place):
        native.position, native.size = place[:2], place[2:]
        driver.post(pygame.WINDOWSIZECHANGED)
        driver.step()
        return driver.app.settings.fullscreen

    native.resize = resize
    with monkeypatch.context() as patch:
        patch.setattr(window, "native", native)
        patch.setattr(pygame.display, "get_driver", lambda: "cocoa")
        patch.setattr(sdl, "usable_desktop", lambda window: MAC_DESKTOP)
        patch.setattr(sdl, "show", lambda window, regions: None)
        yield native


def test_the_setting_follows_a_macs_green_button_and_can_undo_it(driver, mac):
    zoomed, full = (0, 65, 1512, 852), (0, 37, 1512, 945)
    assert [mac.resize(*place) for place in (zoomed, full, zoomed, full)] == [False, True, False, True]
    assert (mac.asked, driver.app.window.shape()) == ([], {})
    driver.app.preferences.change(fullscreen=False)
    assert mac.asked == ["full", "windowed"]


def test_a_macs_own_key_leaves_the_games_full_screen(driver, mac):
    def strike():
        mod = pygame.KMOD_LCTRL | pygame.KMOD_LGUI
        driver.post(pygame.KEYDOWN, key=pygame.K_f, mod=mod, unicode="", scancode=pygame.KSCAN_F)
        driver.step()

    strike()
    assert mac.asked == []  # The system's menu does that.
    driver.app.preferences.change(fullscreen=True)
    strike()
    assert (mac.asked, driver.app.settings.fullscreen) == (["full", "windowed"], False)


def test_no_picture_takes_its_format_from_the_window(driver):
    sources = (ROOT / "game" / "ui").rglob("*.py")
    assert not [path.name for path in sources if re.search(r"\.convert\(\)", path.read_text("utf-8"))]
    assert opaque(pygame.Surface((2, 2), pygame.SRCALPHA)).get_masks()[3] == 0
