"""What goes into a build, and what stays out. The single file unpacks all of it at every start."""

import re
import subprocess
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from freezing import ROOT
from game.look.lettering.spares import SPARES
from game.words.aloud import RULE_BOOKS

#: PyInstaller's description of a file: its place in the bundle, its source, and its kind.
Entry = tuple[str, str, str]

FONT_PACKAGES = ("fontpkg_alfa_slab_one", "fontpkg_barlow")
#: A plug-in in the frozen arena can import only what is bundled.
FOR_PLUG_INS = ("bisect", "copy", "dataclasses", "fractions", "heapq", "json", "random", "statistics")
#: Modules that some library mentions, on a path that the game never takes.
UNUSED_MODULES = (
    # Without OpenSSL, hashlib falls back on Python's own hashes.
    *("ssl", "_ssl", "_hashlib", "ftplib", "xmlrpc", "sqlite3"),
    *("bz2", "_bz2", "lzma", "_lzma", "tarfile", "_uuid", "readline", "curses", "tkinter"),
    *("doctest", "pdb", "pydoc", "pydoc_data", "unittest", "setuptools", "pkg_resources", "distutils"),
    *("cffi", "pycparser", "PIL", "psutil", "yaml"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.testing"),
    *("pygame.docs", "pygame.examples", "pygame.tests", "pygame.camera", "pygame.midi", "pygame.pypm"),
)

#: Only developers run these. What a command imports from them is bundled all the same.
_WORKSHOPS = ("game.lab.", "game.ui.benchmark.", "game.ui.rehearsal.")
_YARDSTICKS = "game.lab.yardsticks."
#: pygame_gui opens these as it starts, although nothing is ever set in them.
_LIBRARY_FONTS = {"NotoSans-Regular.ttf", "FiraCode-Regular.ttf"}
_UNUSED_FILE = re.compile(
    r"\.dist-info/(?!METADATA$)|^pygame_gui/data/licenses/|\.(pyi|typed)$|portmidi"
    # CleverCSV imports chardet, which is never asked for an encoding.
    r"|^chardet/models/.*\.(bin|yaml)$"
)
#: Every desktop has these, and a builder's copies would ask for the builder's glibc.
_SYSTEM_LIBRARY = re.compile(r"libstdc\+\+\.|libgcc_s\.so|api-ms-win-|ucrtbase\.dll", re.IGNORECASE)
_WITH_DEBUG_SYMBOLS = re.compile(
    r"^libpython|/lib-dynload/|^(pymunk|regex|chardet|uharfbuzz|bidi)/|__mypyc\."
)


def game_modules() -> list[str]:
    """Named one by one, since commands and bots are imported by name."""
    files = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("[!_]*.py"))
    names = sorted(".".join(path.parts) for path in files)
    return [name for name in names if name.startswith(_YARDSTICKS) or not name.startswith(_WORKSHOPS)]


def compiled_modules() -> list[str]:
    """openskill's compiled code lies beside its package, under a hashed name that no source imports."""
    return [
        file.name.partition(".")[0] for file in metadata.files("openskill") or () if "__mypyc." in file.name
    ]


def speech_files() -> list[tuple[str, str]]:
    """prism finds its native parts by their place, and the number words are data."""
    native = (file for file in metadata.files("prismatoid") or () if file.parent.name == "_native")
    books = {f"{book}.xml" for book in RULE_BOOKS.values()}
    words = (file for file in metadata.files("unicode-rbnf") or () if file.name in books)
    return [(str(file.locate()), str(file.parent)) for file in (*native, *words)]


def needed(entries: list[Entry]) -> list[Entry]:
    fonts = _LIBRARY_FONTS | _fonts_of_packs() | {font for weights in SPARES for font in weights}

    def is_needed(place: Path) -> bool:
        if place.suffix in (".ttf", ".otf"):
            return place.name in fonts
        return not (_UNUSED_FILE.search(place.as_posix()) or _SYSTEM_LIBRARY.match(place.name))

    return [entry for entry in entries if is_needed(Path(entry[0]))]


def _fonts_of_packs() -> set[str]:
    packs = (
        tomllib.loads(file.read_text(encoding="utf-8")) for file in ROOT.glob("assets/packs/*/pack.toml")
    )
    return {font for pack in packs for font in pack.get("fonts", {}).values()}


def stripped(binaries: list[Entry], scratch: Path) -> Iterator[Entry]:
    """For Linux. PyInstaller's own option would strip the wheels' patched libraries too, and break them."""
    for place, source, kind in binaries:
        if kind == "SYMLINK" or not _WITH_DEBUG_SYMBOLS.search(place):
            yield place, source, kind
        else:
            lean = scratch / place
            lean.parent.mkdir(parents=True, exist_ok=True)
            subprocess.run(["strip", "--strip-unneeded", "--preserve-dates", "-o", lean, source], check=True)
            yield place, str(lean), kind
