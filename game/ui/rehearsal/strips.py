"""Writes a strip of frames for every moment at the table: `python -m game.ui.rehearsal.strips FOLDER`."""

import argparse
import os
from pathlib import Path

import pygame

from game.ui.art.pack import pack_names
from game.ui.rehearsal.screens.moments import MOMENTS, begin
from game.ui.rehearsal.studio import rehearsal
from game.words.language import LANGUAGES

_WINDOW = (1280, 720)
_FRAME = (640, 360)
_COLUMNS = 3
_STEP = 1 / 30
#: The steps after the gesture at which a frame is taken.
_TAKEN = (5, 9, 13, 17, 21, 25, 29, 33, 38)


def strip(moment: str, **settings: object) -> pygame.Surface:
    """The frames, to be read like a page."""
    sheet = pygame.Surface((_FRAME[0] * _COLUMNS, _FRAME[1] * len(_TAKEN) // _COLUMNS))
    with rehearsal(_WINDOW, _STEP, None, None, **settings) as driver:
        begin(moment, driver)
        for index, (before, step) in enumerate(zip((0, *_TAKEN), _TAKEN, strict=False)):
            driver.step(step - before)
            row, column = divmod(index, _COLUMNS)
            frame = pygame.transform.smoothscale(driver.app.window.surface, _FRAME)
            sheet.blit(frame, (column * _FRAME[0], row * _FRAME[1]))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=MOMENTS, default=list(MOMENTS), metavar="MOMENT")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--pack", choices=pack_names(), default="retro")
    parser.add_argument("--calm", action="store_true", help="with reduced motion")
    args = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    args.folder.mkdir(parents=True, exist_ok=True)
    for moment in args.only:
        sheet = strip(moment, language=args.language, pack=args.pack, reduced_motion=args.calm)
        pygame.image.save(sheet, args.folder / f"{moment}.png")


if __name__ == "__main__":
    main()
