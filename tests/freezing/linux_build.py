"""Tries what `build.py package` left in dist/. A plain test run does not collect this file: name it."""

import ctypes
import os
import re
import shlex
import shutil
import signal
import subprocess
import tarfile
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import psutil
import pytest

from freezing import FOLDER, ROOT
from freezing.contents import FOR_PLUG_INS, game_modules
from game import __version__
from game.shipped import ASSETS
from game.ui.rehearsal.x_screen import x_screen
from tests.ui.speech.real_voice import listening

DIST = ROOT / "dist"
LARGEST_FILE = 50 * 2**20
PATIENCE = 60
NOBODY = 65534
#: Root would write to a read-only folder all the same.
AS_A_USER = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
CLIENT_MESSAGE = 33


class Desk:
    """A user with no Python and no sound card, who keeps both builds in a read-only folder."""

    def __init__(self, base, screen):
        self.shelf, self.home, self.temp = (base / name for name in ("Spill på blåbær øy", "home", "temp"))
        self.single, self.folder = self.shelf / "elevens", self.shelf / FOLDER / "elevens"
        self.variables = screen | {"PATH": "/nowhere", "HOME": str(self.home), "TMPDIR": str(self.temp)}
        self.variables |= {"SDL_AUDIODRIVER": "alsa", "ALSA_CONFIG_PATH": os.devnull}
        with tarfile.open(next(DIST.glob(f"{FOLDER}-{__version__}-*.tar.gz"))) as archive:
            archive.extractall(self.shelf)
        shutil.copy(DIST / "elevens", self.single)
        subprocess.run(["chmod", "-R", "a+rX,a-w", base], check=True)
        base.chmod(0o755)

    def clear(self):
        for folder in (self.home, self.temp):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            folder.chmod(0o777)

    @contextmanager
    def started(self, *command, without=(), **variables):
        kept = {name: value for name, value in (self.variables | variables).items() if name not in without}
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        place = {"cwd": self.shelf, "env": kept, "start_new_session": True}
        with psutil.Popen(command, **place, **output, **AS_A_USER) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)

    def run(self, *command, **settings):
        with self.started(*command, **settings) as process:
            said = process.communicate(timeout=PATIENCE)[0]
            return process.returncode, said

    def window(self):
        """The only one on the screen. The search lists the root window before it."""
        search = [shutil.which("xdotool"), "search", "--onlyvisible", "--maxdepth", "1", "--name", ""]
        found = partial(subprocess.check_output, search, env=self.variables)
        return int(until(lambda: found().split()[1:])[0])

    def close_window(self):
        """Asks as a window manager does when the cross is clicked."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.variables["DISPLAY"].encode()))
        protocols, close = (
            x11.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW")
        )
        window = self.window()
        event = (ctypes.c_long * 24)(CLIENT_MESSAGE, 0, 0, 0, window, protocols, 32, close)
        x11.XSendEvent(display, ctypes.c_ulong(window), 0, ctypes.c_long(0), event)
        x11.XCloseDisplay(display)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


def family(leader):
    """Every living process that the leader's start led to, orphans too."""
    members = []
    for process in psutil.process_iter():
        with suppress(psutil.Error, ProcessLookupError):
            if os.getsid(process.pid) == leader.pid and process.status() != psutil.STATUS_ZOMBIE:
                members.append(process)
    return members


def game_of(leader):
    """The game's own process, once it has started another. A window has drawn its first frame by then."""

    def worker_parent():
        with suppress(psutil.Error):
            return next((p.parent() for p in family(leader) if "--multiprocessing-fork" in p.cmdline()), None)

    return until(worker_parent)


@pytest.fixture(scope="module")
def shared_desk():
    with tempfile.TemporaryDirectory() as base, x_screen(1280, 720) as screen:
        yield Desk(Path(base), screen)


@pytest.fixture
def desk(shared_desk):
    shared_desk.clear()
    return shared_desk


def test_the_single_file_is_small_enough():
    assert (DIST / "elevens").stat().st_size <= LARGEST_FILE


def test_the_self_test_passes(desk):
    status, said = desk.run(desk.single, "selftest")
    assert (status, said.splitlines()[-1:]) == (0, ["The self-test passed."])


def test_it_speaks(desk):
    with listening() as ear, desk.started(desk.single, "play", "elfer", "--speak", **ear.variables):
        until(lambda: "eleven" in ear.heard())


def test_every_module_font_and_sound_loads(desk):
    """A plug-in is the one way to run code inside a build."""
    plug_in = desk.home / "probe.py"
    plug_in.write_text(
        "import importlib\n"
        f"for name in {[*game_modules(), *FOR_PLUG_INS]}: importlib.import_module(name)\n"
        "from game.ui.art.pack import load_pack, pack_names\n"
        "[pack.font_file(role) for pack in map(load_pack, pack_names()) for role in pack.tables['fonts']]\n"
        "import os, pygame; os.environ['SDL_AUDIODRIVER'] = 'dummy'; pygame.mixer.init()\n"
        "pygame.mixer.music.load(load_pack('retro').file('sounds/music.ogg')); pygame.mixer.quit()\n"
        "from game.lab.yardsticks.greedy import choose\n"
    )
    status, said = desk.run(desk.folder, "arena", "vri", "--bots", f"expert,{plug_in}", "--rounds", "2")
    assert status == 0, said
    status, said = desk.run(desk.folder, "check")
    assert status == 0, said


@pytest.mark.parametrize(
    ("build", "whom", "how"),
    [
        ("single", "window", None),
        ("single", "first", signal.SIGTERM),
        ("single", "first", signal.SIGKILL),
        ("single", "game", signal.SIGKILL),
        ("folder", "first", signal.SIGTERM),
        ("folder", "first", signal.SIGKILL),
    ],
)
def test_nothing_is_left_behind(desk, build, whom, how):
    with desk.started(getattr(desk, build), "play", "elfer", "--players", "master,master") as first:
        game = game_of(first)
        desk.close_window() if whom == "window" else (game if whom == "game" else first).send_signal(how)
        until(lambda: not family(first))
        assert first.wait() == (-how if how == signal.SIGKILL else 0)
        assert list(desk.temp.iterdir()) == []


def test_a_killed_arena_leaves_no_worker(desk):
    with desk.started(
        desk.single, "arena", "elfer", "--rounds", "100000", "--jobs", "2", "--bots", "expert,casual"
    ) as first:
        game_of(first)
        first.kill()
        until(lambda: not family(first))


@pytest.mark.parametrize("build", ["single", "folder"])
def test_a_file_opened_with_a_portable_copy_is_saved_beside_it(desk, build):
    stick = desk.temp / "USB æøå"
    shutil.copytree(desk.folder.parent, stick, symlinks=True, copy_function=os.link)
    stick.chmod(0o755)
    program = shutil.copy(getattr(desk, build), stick / "copy")
    (data := stick / "elevens-data").mkdir()
    data.chmod(0o777)
    with desk.started(program, shutil.copy(next(ROOT.glob("levels/*.toml")), desk.temp)) as first:
        game_of(first)
        desk.close_window()
        assert first.wait(PATIENCE) == 0
    assert (data / "settings.json").is_file()
    assert len(list(data.glob("matches/*.json"))) == 1
    assert not list(desk.home.rglob("*elevens*"))


def test_a_deck_can_be_opened_with_it(desk):
    with desk.started(desk.folder, shutil.copy(ASSETS / "decks" / "blue.tsv", desk.temp)) as first:
        game_of(first)
        desk.close_window()
        assert (first.communicate(timeout=PATIENCE)[0], first.returncode) == ("", 0)


def test_a_bad_file_is_reported_in_a_box(desk):
    (bad := desk.home / "bad.json").write_text("{")
    with desk.started(desk.folder, bad) as first:
        desk.close_window()
        assert first.communicate(timeout=PATIENCE)[0].startswith(f"{bad}: ")
        assert first.returncode == 1


def test_with_no_display_it_says_so(desk):
    status, said = desk.run(desk.single, without=("DISPLAY", "SDL_VIDEODRIVER"))
    assert (status, said.splitlines()[-1]) == (1, "no window can be opened: there is no display")


def test_every_library_has_its_licence(desk):
    status, licences = desk.run(desk.single, "--licences")
    assert (status, licences) == (0, desk.folder.with_name("LICENCES.txt").read_text(encoding="utf-8"))
    files = (file.name for file in desk.folder.parent.rglob("lib*.so*"))
    names = {
        re.sub(r"^lib(scipy_)?|(64_|16|common|dec|enc|demux)?([-.].*|3\..*)$", "", file) for file in files
    }
    assert {name for name in names - {"vorbisfile"} if name.lower() not in licences.lower()} == set()


def test_the_menu_entry_starts_the_game(desk):
    status, said = desk.run(desk.folder.with_name("add-to-menu.sh"), PATH=os.defpath)
    assert status == 0, said
    entry = (desk.home / ".local/share/applications/elevens.desktop").read_text(encoding="utf-8")
    assert shlex.split(re.findall("^Exec=(.*)", entry, re.MULTILINE)[0]) == [str(desk.folder), "%f"]
    assert next(desk.home.rglob("elevens.png")).read_bytes().startswith(b"\x89PNG")
