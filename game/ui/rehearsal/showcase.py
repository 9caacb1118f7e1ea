"""Makes the README's pictures and its animation: `python -m game.ui.rehearsal.showcase docs/pictures`."""

import argparse
import os
from pathlib import Path

import pygame
from PIL import Image

from game.rules.game import View
from game.ui.drawing.box import Point
from game.ui.rehearsal.contact_sheet import picture
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens.table import SOLO, pair_in, played_until, run_end, sit
from game.ui.rehearsal.studio import rehearsal
from game.ui.table.picker import control_name

_STILLS = (
    "title",
    "elfer",
    "vri",
    "arcade-map-elfer",
    "coach-pair",
    "match-results",
    "rush-hot",
)
_SIZE = (1280, 720)
_FILM_SIZE = (800, 450)
_FILM_STEP = 0.04
_TRANSITION_FRAMES = 9
_GLIDE_FRAMES = 14
_QUALITY = 88


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _carry(driver: Driver, card: str, *stops: Point) -> None:
    """A drag at a person's pace."""
    at = pygame.Vector2(driver.control(control_name(card)).box.centre)
    driver.hover((at.x, at.y))
    driver.wait(0.3)
    driver.mouse((at.x, at.y), True)
    for stop in stops:
        for frame in range(1, _GLIDE_FRAMES + 1):
            x, y = at.smoothstep(stop, frame / _GLIDE_FRAMES)
            driver.hover((x, y))
        at.update(stop)
    driver.mouse(stops[-1], False)


def _film() -> list[Image.Image]:
    def finishes_a_side(view: View) -> bool:
        return len(view.table) > 30 and run_end(view)[1:] in ("1", "20")

    frames: list[Image.Image] = []
    with rehearsal(_SIZE, _FILM_STEP) as driver:
        window = driver.app.window
        driver.watch = lambda: frames.append(_image(pygame.transform.smoothscale(window.surface, _FILM_SIZE)))
        client = sit(driver, played_until("elfer", SOLO, finishes_a_side)).client
        field = client.stage.layout.field
        _carry(driver, run_end(client.view), field.at(0.35, 0.6), field.at(0.75, 0.7))
        driver.wait(2)
        client = sit(driver, played_until("vri", SOLO, lambda view: view.history and pair_in(view))).client
        driver.wait(0.6)
        under, top = pair_in(client.view)
        _carry(driver, top, driver.control(control_name(under)).box.centre)
        driver.wait(0.5)
        _carry(driver, top, field.at(0.62, 0.6), field.at(0.36, 0.3))
        driver.wait(2.5)
    return frames[_TRANSITION_FRAMES:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    folder.mkdir(parents=True, exist_ok=True)
    for screen in _STILLS:
        _image(picture(screen, _SIZE, "en", "retro")).save(folder / f"{screen}.webp", quality=_QUALITY)
    first, *rest = _film()
    first.save(
        folder / "play.webp", save_all=True, append_images=rest, duration=_FILM_STEP * 1000, quality=70
    )


if __name__ == "__main__":
    main()
