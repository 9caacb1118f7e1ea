"""The licences of everything in a build, as one text."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from freezing import FOLDER, ROOT, TITLE

#: For the native libraries that Python and pygame-ce bring along without their licences.
_KEPT_TEXTS = Path(__file__).with_name("licences")
_LICENCE_FILE = re.compile(r"(?!.*\.pyc?$).*(LICEN[CS]E|COPYING|LGPL|OFL)", re.IGNORECASE)
_PREFACE = f"""{TITLE} is built on the work below. Some of the libraries are in one system's build only.

This software is based in part on the work of the Independent JPEG Group and of the FreeType Team.
"""


def licence_text(modules: Iterable[str]) -> str:
    parts = (
        f"===== {heading} =====\n\n{path.read_text(encoding='utf-8', errors='replace')}"
        for heading, path in _licence_files(modules)
    )
    return "\n".join((_PREFACE, *parts))


def _licence_files(modules: Iterable[str]) -> Iterator[tuple[str, Path]]:
    yield TITLE, ROOT / "LICENSE"
    yield f"Python {sys.version.split()[0]}", _python_licence()
    owners = metadata.packages_distributions()
    bundled = {owner for module in modules for owner in owners.get(module.partition(".")[0], [])}
    # PyInstaller's bootloader is the program that starts.
    for name in sorted((bundled | {"pyinstaller"}) - {FOLDER}):
        files = [file for file in metadata.files(name) or () if _LICENCE_FILE.match(file.name)]
        if not files:
            sys.exit(f"{name} is bundled, but has no licence file")
        for file in files:
            yield f"{name} {metadata.version(name)}: {file}", Path(str(file.locate()))
    for path in sorted(_KEPT_TEXTS.glob("*.txt")):
        yield path.stem, path


def _python_licence() -> Path:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    found = (file for folder in folders for file in sorted(Path(folder).glob("LICENSE*.txt")))
    return next(found, None) or sys.exit(f"Python's LICENSE.txt is not in {' or '.join(folders)}")
