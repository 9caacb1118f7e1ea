"""The font files of this computer."""

import os
import re
import sys
from pathlib import Path

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
#: What each system sets its own menus in, by file name. They are asked first, so that few files are opened.
_FAVOURITES = re.compile(
    r"msyh|msjh|yugoth|malgun|nirmala|leela|ebrima|segoeui|seguisym"
    r"|hiragino sans|applesdgothic|kohinoor|thonburi|.* sangam mn|kefa"
    r"|notosans|wqy|droidsans|dejavusans"
)
_HEAVY = re.compile(r"(?<!semi)(?<!extra)(?<!demi)bold|bd$|(ui|ala|goth)b$")
_ODD = re.compile(r"italic|oblique|light|thin|black|medium|semi|extra|condensed|mono|serif")
#: These have a placeholder for every letter.
_PLACEHOLDERS = re.compile(r"lastresort|adobeblank|unifont_sample")


def folders() -> list[Path]:
    if sys.platform == "win32":
        own = Path(os.environ.get("LOCALAPPDATA", ""), "Microsoft", "Windows", "Fonts")
        return [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"), own]
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - unlike Path.home, it never raises
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library" / "Fonts"]
    shared = (os.environ.get("XDG_DATA_DIRS", "").split(":"), ("/usr/share", "/usr/local/share"))
    own = Path(os.environ.get("XDG_DATA_HOME") or home / ".local" / "share")
    return [
        *(Path(data, "fonts") for each in shared for data in each if data),
        own / "fonts",
        home / ".fonts",
    ]


def files(heavy: bool) -> list[Path]:
    """The likeliest and plainest first."""

    def rank(file: Path) -> tuple[bool, bool, bool, str]:
        name = file.stem.lower()
        return bool(_ODD.search(name)), not _FAVOURITES.match(name), bool(_HEAVY.search(name)) != heavy, name

    found = (
        Path(folder, name)
        for top in dict.fromkeys(folders())
        for folder, _, names in os.walk(top)
        for name in names
        if name.lower().endswith(_SUFFIXES) and not _PLACEHOLDERS.match(name.lower())
    )
    return sorted(found, key=rank)
