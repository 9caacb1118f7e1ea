"""The page's own files. The server knows them by name, and never looks a path up."""

from game.shipped import ASSETS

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


def own_files() -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in (ASSETS / "phone").iterdir() if file.suffix in TYPES}
