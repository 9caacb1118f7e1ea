import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from runpy import run_path

import pytest
from PIL import Image

from freezing import ROOT, contents
from game.cli.commands import COMMANDS
from game.look.lettering.spares import SPARES


def test_modules_that_are_imported_by_name_are_bundled_and_the_workshops_are_not():
    modules = set(contents.game_modules())
    by_name = {"game.ai.elfer.master", "game.ai.vri.novice", "game.lab.yardsticks.keeper"}
    assert by_name | {f"game.cli.{command}" for command in COMMANDS} <= modules
    assert not modules & {"game.lab.training.vri", "game.ui.benchmark.frames", "game.ui.rehearsal.monkey"}


@pytest.mark.parametrize(
    ("place", "kept"),
    [
        ("fontpkg_barlow/files/Barlow-SemiBold.ttf", True),
        ("fontpkg_barlow/files/Barlow-Thin.ttf", False),
        ("pygame_gui/data/NotoSansJP-Bold.otf", False),
        ("pygame_gui/data/NotoSansArabic-Bold.ttf", True),
        ("chardet/models/models.bin", False),
        ("chardet/models/__init__.cpython-311-x86_64-linux-gnu.so", True),
        ("libstdc++.so.6", False),
        ("numpy.libs/libgfortran-040039e1.so.5.0.0", True),
        ("game/assets/locale/nb.po", True),
    ],
)
def test_files_are_sifted(place, kept):
    assert bool(contents.needed([(place, "source", "DATA")])) == kept


def test_the_fonts_for_other_scripts_are_offered_by_their_package_and_kept():
    hook = Path(find_spec("pygame_gui").origin).with_name("__pyinstaller") / "hook-pygame_gui.py"
    offered = [(f"{place}/{Path(file).name}", file, "DATA") for file, place in run_path(str(hook))["datas"]]
    kept = {Path(place).name for place, _, _ in contents.needed(offered)}
    assert kept >= {font for weights in SPARES for font in weights}


@pytest.mark.parametrize(("name", "pixels"), [("a.png", 256), ("a.ico", 256), ("a.icns", 1024)])
def test_each_system_gets_an_icon(tmp_path, name, pixels):
    # In a process of its own, since drawing it opens and closes the display.
    draw = "import sys, pathlib, freezing.icons as icons; icons.write_icon(pathlib.Path(sys.argv[1]))"
    subprocess.run([sys.executable, "-c", draw, tmp_path / name], cwd=ROOT, check=True)
    with Image.open(tmp_path / name) as icon:
        assert icon.convert("RGBA").getpixel((pixels // 2, pixels // 2))[3] == 255
        assert icon.size == (pixels, pixels)
