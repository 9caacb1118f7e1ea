"""The real command in a real X window, worked from outside."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from ctypes.util import find_library

import psutil
import pytest

from game.storage.records import record_text
from game.ui.rehearsal.x_screen import x_screen
from tests.paths import ROOT
from tests.ui.table.stagehand import elfer_table

PATIENCE = 90

needs_x = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs the programs Xvfb and xdotool"
)


def eventually(condition):
    end = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < end
        time.sleep(0.2)
    return result


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@needs_x
def test_a_move_made_with_real_keys_survives_a_kill_that_leaves_no_worker(tmp_path):
    table = tmp_path / "table.json"
    table.write_text(record_text(elfer_table(("R12",))), encoding="utf-8")

    def saved_moves():
        files = (tmp_path / "home" / "matches").glob("[!.]*.json")
        return [move for file in files for move in json.loads(file.read_bytes())["rounds"][0]["moves"]]

    with x_screen(1280, 720) as variables:
        env = os.environ | variables | {"ELEVENS_HOME": str(tmp_path / "home")}

        def press_enter_until_the_computer_answers():
            if "R12" not in saved_moves():
                subprocess.run(["xdotool", "mousemove", "640", "360", "key", "Return"], env=env, check=True)
            return len(saved_moves()) > 6

        with subprocess.Popen([sys.executable, "-m", "game", "play", str(table)], env=env, cwd=ROOT) as game:
            try:
                eventually(press_enter_until_the_computer_answers)
                children = psutil.Process(game.pid).children(recursive=True)
            finally:
                game.kill()
    assert saved_moves()[4:6] == ["R12", "end"]
    assert children
    eventually(lambda: all(map(has_ended, children)))


@needs_x
@pytest.mark.skipif(not shutil.which("openbox"), reason="only a window manager can minimise a window")
def test_a_minimised_game_never_wakes_and_still_quits_when_asked(tmp_path):
    with x_screen(1280, 720) as variables:
        env = os.environ | variables | {"ELEVENS_HOME": str(tmp_path)}

        def minimise():
            command = ["xdotool", "getactivewindow", "windowminimize", "--sync"]
            return subprocess.run(command, env=env, capture_output=True).returncode == 0

        def sleeps_through_a_second():
            with suppress(psutil.NoSuchProcess):
                threads = [psutil.Process(thread.id) for thread in psutil.Process(game.pid).threads()]
                before = [thread.num_ctx_switches() for thread in threads]
                time.sleep(1)
                return before == [thread.num_ctx_switches() for thread in threads]

        with (
            subprocess.Popen(["openbox"], env=env, stderr=subprocess.DEVNULL) as manager,
            subprocess.Popen([sys.executable, "-m", "game"], env=env, cwd=ROOT) as game,
        ):
            try:
                eventually(minimise)
                eventually(sleeps_through_a_second)
                game.terminate()
                assert game.wait(PATIENCE) == 0
            finally:
                game.kill()
                manager.kill()


#: Prints whether X's screensaver, set to a second, has come on: at first, while it is held off, and after.
SCREENSAVER = """
import ctypes, time, pygame
from game.storage.settings import Settings
from game.ui.window import Window

x, saver = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
x.XOpenDisplay.restype = x.XDefaultRootWindow.restype = ctypes.c_void_p
display, info = ctypes.c_void_p(x.XOpenDisplay(None)), (ctypes.c_int * 16)()
window = Window(Settings(), (64, 64))
x.XSetScreenSaver(display, 1, 0, 1, 1)
for lit, patience in ((False, 20), (True, 1.5), (False, 20)):
    window.keep_lit(lit)
    pygame.event.pump()
    x.XResetScreenSaver(display)
    end, is_on = time.monotonic() + patience, False
    while not is_on and time.monotonic() < end:
        time.sleep(0.1)
        saver.XScreenSaverQueryInfo(display, ctypes.c_void_p(x.XDefaultRootWindow(display)), info)
        is_on = info[2] == 1
    print(is_on)
"""


@needs_x
@pytest.mark.skipif(not find_library("Xss"), reason="needs the library libXss")
def test_the_screensaver_of_a_bare_x_desktop_comes_on_unless_it_is_held_off():
    with x_screen(320, 240) as variables:
        env = os.environ | variables | {"DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        env.pop("SDL_VIDEO_ALLOW_SCREENSAVER", None)
        told = subprocess.check_output([sys.executable, "-c", SCREENSAVER], env=env, cwd=ROOT, text=True)
    assert told.split()[-3:] == ["True", "False", "True"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_so(tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    env = {key: value for key, value in os.environ.items() if key not in unset} | {
        "ELEVENS_HOME": str(tmp_path)
    }
    done = subprocess.run(
        [sys.executable, "-m", "game"], env=env, cwd=ROOT, capture_output=True, timeout=PATIENCE
    )
    assert done.returncode == 1
    assert b"no window can be opened" in done.stderr
    assert b"Traceback" not in done.stderr
