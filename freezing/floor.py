"""The oldest Linux on which a build starts, read from the symbol versions that its files ask for."""

import re
import subprocess
from pathlib import Path

_ASKED_FOR = re.compile(r"^ +0x\w+ 0x\w+ \d+ (GLIBC|GLIBCXX)_([\d.]+)$", re.MULTILINE)
#: The game starts without these, and then says that it has no voice.
_OF_SPEECH = re.compile(r"/(prism/_native|prismatoid\.libs)/")


def newest_versions(folder: Path) -> dict[str, str]:
    """Such as `{"GLIBC": "2.27", "GLIBCXX": "3.4.21"}`."""
    files = [
        path for path in folder.rglob("*") if _is_elf(path) and not _OF_SPEECH.search(str(path.resolve()))
    ]
    headers = subprocess.run(["objdump", "--private-headers", *files], capture_output=True, check=True)
    asked = _ASKED_FOR.findall(headers.stdout.decode(errors="replace"))
    return dict(sorted(asked, key=lambda pair: (pair[0], [int(part) for part in pair[1].split(".")])))


def _is_elf(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"
