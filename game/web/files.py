"""The page's own files. The server knows them by name, and never looks a path up."""

import fontpkg_alfa_slab_one  # type: ignore[import-untyped]
import fontpkg_barlow  # type: ignore[import-untyped]
import msgspec

from game.shipped import ASSETS
from game.web.guest import language_of
from game.web.pages.doorway import doorway
from game.words.language import LANGUAGES

#: Windows would take these from its registry, where a script may be plain text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".ttf": "font/ttf",
}
_FONTS = {
    "title.ttf": fontpkg_alfa_slab_one.ROOT / "files" / "AlfaSlabOne-Regular.ttf",
    "text.ttf": fontpkg_barlow.ROOT / "files" / "Barlow-SemiBold.ttf",
}


def own_files() -> dict[str, bytes]:
    files = {file.name: file for file in (ASSETS / "phone").iterdir() if file.suffix in TYPES} | _FONTS
    words = msgspec.json.encode({code: doorway(language_of(code)) for code in LANGUAGES})
    return {name: file.read_bytes() for name, file in files.items()} | {"doorway.json": words}
