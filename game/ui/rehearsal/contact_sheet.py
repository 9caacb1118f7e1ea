"""Renders every screen at three sizes: `python -m game.ui.rehearsal.contact_sheet FOLDER`."""

import argparse
import os
import re
from fnmatch import fnmatch
from pathlib import Path

import pygame

from game.ui.art.pack import pack_names
from game.ui.rehearsal.screens import all_screens
from game.ui.rehearsal.studio import rehearsal
from game.ui.window import SMALLEST
from game.words.language import LANGUAGES

_SIZES = ((1024, 600), (1600, 1200), (3440, 1440))
_ROW_HEIGHT = 300
_MARGIN = 10
_STEP = 0.05
_SETTLING_SECONDS = 0.6


def picture(screen: str, size: tuple[int, int], language: str, pack: str) -> pygame.Surface:
    with rehearsal(size, _STEP, language=language, pack=pack) as driver:
        all_screens()[screen](driver)
        driver.wait(_SETTLING_SECONDS)
        return driver.app.window.surface.copy()


def _sheet(rows: list[list[pygame.Surface]]) -> pygame.Surface:
    width = sum(thumbnail.width + _MARGIN for thumbnail in rows[0]) + _MARGIN
    sheet = pygame.Surface((width, len(rows) * (_ROW_HEIGHT + _MARGIN) + _MARGIN))
    for index, row in enumerate(rows):
        x = _MARGIN
        for thumbnail in row:
            x = sheet.blit(thumbnail, (x, _MARGIN + index * (_ROW_HEIGHT + _MARGIN))).right + _MARGIN
    return sheet


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]+)x([0-9]+)", text)
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    width, height = map(int, found.groups())
    if width < SMALLEST[0] or height < SMALLEST[1]:
        raise argparse.ArgumentTypeError(f"{text} is below the smallest window, {SMALLEST[0]}x{SMALLEST[1]}")
    return width, height


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="gets each picture, and sheet.png with all of them")
    parser.add_argument("--only", nargs="+", default=["*"], metavar="PATTERN", help="such as 'vri*'")
    parser.add_argument("--sizes", nargs="+", type=_size, default=_SIZES, metavar="WxH")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--pack", choices=pack_names(), default="retro")
    args = parser.parse_args()
    screens = [name for name in all_screens() if any(fnmatch(name, pattern) for pattern in args.only)]
    if not screens:
        parser.error(f"no such screen; there are {', '.join(all_screens())}")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    args.folder.mkdir(parents=True, exist_ok=True)
    rows: list[list[pygame.Surface]] = []
    for screen in screens:
        rows.append([])
        for width, height in args.sizes:
            shot = picture(screen, (width, height), args.language, args.pack)
            pygame.image.save(shot, args.folder / f"{screen}-{width}x{height}.png")
            rows[-1].append(pygame.transform.smoothscale_by(shot, _ROW_HEIGHT / height))
    pygame.image.save(_sheet(rows), args.folder / "sheet.png")


if __name__ == "__main__":
    main()
