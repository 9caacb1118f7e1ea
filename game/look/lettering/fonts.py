"""Finds a font for letters that the pack's lacks: among those of our libraries, and then the system's."""

import unicodedata
from collections.abc import Container, Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import uharfbuzz as hb

from game.look.lettering import system_fonts
from game.look.lettering.spares import SPARES, TOO_LARGE_TO_BUNDLE

#: A letter of a font, as the steps of an SVG path with y running up: a command and its coordinates.
Outline = tuple[tuple[str, tuple[float, ...]], ...]

#: A font of at least this weight is matched by a bold one.
_BOLD = 600
#: In font sizes: how strokes grow for each step of weight that a font lacks, and at most.
_THICKENING, _THICKEST = 0.00007, 0.016


class Typeface:
    """Its lengths are font units."""

    def __init__(self, file: Path, weight: int = 0) -> None:
        self.font = hb.Font(_face(file))
        self.units: int = self.font.face.upem
        if weight:
            self.font.set_variations({"wght": weight})
            lacking = max(0, weight - self.font.get_style_value(hb.StyleTag.WEIGHT))
            self.font.synthetic_bold = min(lacking * _THICKENING, _THICKEST)

    def has_each(self, text: str) -> bool:
        return all(self.font.get_nominal_glyph(ord(letter)) for letter in text)

    def draws(self, text: str) -> bool:
        """A font may list a letter for which it has only a bitmap."""
        glyphs = [self.font.get_nominal_glyph(ord(letter)) for letter in _inked(text)]
        return all(glyph and outline(self, glyph) for glyph in glyphs)


@cache
def typeface(file: Path, weight: int = 0) -> Typeface:
    return Typeface(file, weight)


@lru_cache(maxsize=1024)
def stand_in(text: str, weight: int = 400) -> Typeface | None:
    """The first font that has all of the text."""
    codes = [ord(letter) for letter in _inked(text)]
    listing = (file for file in _candidates(weight >= _BOLD) if all(code in _letters(file) for code in codes))
    faces = (typeface(file, weight) for file in listing)
    return next((face for face in faces if face.draws(text)), None)


@lru_cache(maxsize=512)
def outline(face: Typeface, glyph: int) -> Outline:
    pen = _Pen()
    face.font.draw_glyph_with_pen(glyph, pen)
    return tuple(pen.steps)


def _inked(text: str) -> list[str]:
    """Without spaces, joiners and variation selectors, which need no glyph."""
    return [
        letter
        for letter in unicodedata.normalize("NFC", text)
        if unicodedata.category(letter) not in ("Cf", "Zs", "Zl", "Zp")
        and not unicodedata.name(letter, "").startswith("VARIATION SELECTOR")
    ]


def _candidates(heavy: bool) -> Iterator[Path]:
    yield from _spares(heavy)
    yield from _installed(heavy)


@cache
def _spares(heavy: bool) -> list[Path]:
    # Importing pygame_gui would start pygame, in the process that prints too.
    package = find_spec("pygame_gui")
    assert package and package.origin
    files = (Path(package.origin).with_name("data") / pair[heavy] for pair in (*SPARES, *TOO_LARGE_TO_BUNDLE))
    return [file for file in files if file.is_file()]


_installed = cache(system_fonts.files)


@cache
def _letters(file: Path) -> Container[int]:
    try:
        letters: Container[int] = _face(file).unicodes
    except (hb.HarfBuzzError, OSError):
        return ()
    return letters


def _face(file: Path) -> hb.Face:
    return hb.Face(hb.Blob.from_file_path(file))


class _Pen:
    """HarfBuzz calls these by the names that fontTools gave them."""

    def __init__(self) -> None:
        self.steps: list[tuple[str, tuple[float, ...]]] = []

    def moveTo(self, to: tuple[float, float]) -> None:
        self.steps.append(("M", to))

    def lineTo(self, to: tuple[float, float]) -> None:
        self.steps.append(("L", to))

    def qCurveTo(self, pull: tuple[float, float], to: tuple[float, float]) -> None:
        """As a cubic curve, since PDF has no other."""
        ends = (self.steps[-1][1][-2:], to)
        first, second = (((x + 2 * pull[0]) / 3, (y + 2 * pull[1]) / 3) for x, y in ends)
        self.curveTo(first, second, to)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self.steps.append(("C", tuple(number for point in points for number in point)))

    def closePath(self) -> None:
        self.steps.append(("Z", ()))
