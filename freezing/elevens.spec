# PyInstaller's recipe, which freezing/__main__.py runs. One analysis serves every form of the program.
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files

from freezing import FOLDER, PROGRAM, ROOT, SYSTEM, TITLE, contents, identity
from freezing.icons import write_icon
from freezing.notices import licence_text
from game.cli.frozen import LICENCES

WORK = Path(CONF["workpath"])

analysis = Analysis(
    [ROOT / "game" / "__main__.py"],
    pathex=[str(ROOT)],
    datas=[
        (ROOT / "assets", "game/assets"),
        (ROOT / "levels", "game/levels"),
        *contents.speech_files(),
        *(file for package in contents.FONT_PACKAGES for file in collect_data_files(package)),
    ],
    hiddenimports=[*contents.game_modules(), *contents.FOR_PLUG_INS, *contents.compiled_modules()],
    runtime_hooks=[str(ROOT / "freezing" / "without_pillow.py")],
    excludes=list(contents.UNUSED_MODULES),
)
modules = [name for name, _, _ in analysis.pure] + ["_cffi_backend"]
(WORK / LICENCES).write_text(licence_text(modules), encoding="utf-8")
data = [*contents.needed(analysis.datas), (LICENCES, str(WORK / LICENCES), "DATA")]
binaries = contents.needed(analysis.binaries)
code = [PYZ(analysis.pure), analysis.scripts]

settings = {"name": PROGRAM, "upx": False, "console": SYSTEM == "linux"}
if SYSTEM == "linux":
    binaries = list(contents.stripped(binaries, WORK / "stripped"))
if SYSTEM == "windows":
    settings |= {"icon": str(write_icon(WORK / "icon.ico")), "version": identity.windows_version()}

programs = [EXE(*code, exclude_binaries=True, **settings)]
if SYSTEM == "windows":
    # A windowed program cannot print to the prompt that started it.
    for_commands = settings | {"name": f"{PROGRAM}-console", "console": True}
    programs.append(EXE(*code, exclude_binaries=True, **for_commands))
folder = COLLECT(*programs, binaries, data, name=FOLDER, upx=False)

if SYSTEM == "macos":
    BUNDLE(folder, name=f"{TITLE}.app", icon=str(write_icon(WORK / "icon.icns")), **identity.MAC_BUNDLE)
else:
    EXE(*code, binaries, data, **settings)
