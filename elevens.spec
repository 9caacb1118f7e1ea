# PyInstaller's recipe for dist/elevens. `python3 build.py package` runs it.
import re
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files

ROOT = Path(CONF["specpath"])
DIST = Path(CONF["distpath"])
FONT_PACKAGES = ("fontpkg_alfa_slab_one", "fontpkg_barlow")
# pygame_gui's Chinese, Japanese and Korean fonts would double the size.
UNUSED_FONTS = re.compile(r"NotoSans(JP|KR|SC)-")
LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|LGPL|OFL)[^/]*(?<!\.py)(?<!\.pyc)$", re.IGNORECASE)
# A plug-in in the frozen arena can import only what is bundled.
FOR_PLUG_INS = ["bisect", "copy", "dataclasses", "fractions", "heapq", "json", "random", "statistics"]


def game_modules():
    """Commands and bots are imported by name. Of the lab, only what the arena imports is needed."""
    files = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("[!_]*.py"))
    return [".".join(path.parts) for path in files if path.parts[1] != "lab" or "yardsticks" in path.parts]


def licence_texts(modules):
    """The game's licence, Python's, and those of every library in the bundle."""
    owners = metadata.packages_distributions()
    bundled = {owner for module in modules for owner in owners.get(module.partition(".")[0], [])}
    files = [("Elevens & Eights", ROOT / "LICENSE")]
    files += [
        ("Python", Path(folder, "LICENSE.txt")) for folder in (sysconfig.get_path("stdlib"), sys.base_prefix)
    ]
    for name in sorted(bundled - {"elevens-and-eights"}):
        files += [(name, file.locate()) for file in metadata.files(name) if LICENCE_FILE.match(file.name)]
    return "\n".join(
        f"===== {name}: {path.name} =====\n\n{path.read_text(encoding='utf-8', errors='replace')}"
        for name, path in files
        if path.is_file()
    )


analysis = Analysis(
    [ROOT / "game" / "__main__.py"],
    pathex=[str(ROOT)],
    datas=[
        (ROOT / "assets", "game/assets"),
        (ROOT / "levels", "game/levels"),
        *(file for package in FONT_PACKAGES for file in collect_data_files(package)),
    ],
    hiddenimports=[*game_modules(), *FOR_PLUG_INS],
    excludes=["tkinter", "setuptools", "pkg_resources", "pygame.docs", "pygame.examples", "pygame.tests"],
)
data = [entry for entry in analysis.datas if not UNUSED_FONTS.search(entry[0])]
code = [PYZ(analysis.pure), analysis.scripts]
# The commands need a console. On Windows it is hidden when the game was started by a double click.
settings = {
    "name": "elevens",
    "upx": False,
    "hide_console": "hide-early" if sys.platform == "win32" else None,
}
if "--folder" in sys.argv:
    program = EXE(*code, exclude_binaries=True, **settings)
    COLLECT(program, analysis.binaries, data, name="elevens-folder", upx=False)
    beside = DIST / "elevens-folder"
else:
    EXE(*code, analysis.binaries, data, **settings)
    beside = DIST
(beside / "LICENCES.txt").write_text(licence_texts(name for name, _, _ in analysis.pure), encoding="utf-8")
print(f"The game is in {beside}")
