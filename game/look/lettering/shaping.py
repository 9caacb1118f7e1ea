"""A line of text in any script, as HarfBuzz joins and places its letters. Lengths are font sizes."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from game.look.lettering import WORD_SPACE
from game.look.lettering.direction import levels
from game.look.lettering.fonts import Typeface, outline, stand_in, typeface

#: This one calls itself regular.
_WEIGHTS = {"AlfaSlabOne-Regular.ttf": 900}
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


class _Glyph(NamedTuple):
    face: Typeface
    number: int
    x: float
    y: float


class Line(NamedTuple):
    glyphs: tuple[_Glyph, ...]
    width: float
    #: Where each letter of the text begins and ends. From right to left, the first is the greater.
    spans: tuple[tuple[float, float], ...]
    #: How far the ink reaches over and under the baseline.
    above: float
    below: float

    def path(self) -> str:
        """For SVG, in thousandths, from the left end of the baseline."""
        steps = []
        for face, number, left, rise in self.glyphs:
            scale = 1000 / face.units
            for command, numbers in outline(face, number):
                points = zip(numbers[::2], numbers[1::2], strict=True)
                moved = (f"{1000 * left + x * scale:.0f} {-1000 * rise - y * scale:.0f}" for x, y in points)
                steps.append(command + " ".join(moved))
        return "".join(steps)


class _Run(NamedTuple):
    start: int
    end: int
    level: int
    face: Typeface


@lru_cache(maxsize=512)
def line(text: str, font: Path) -> Line:
    """In this font as far as it goes. A letter that no font has is this one's empty box."""
    glyphs: list[_Glyph] = []
    spans, x = [(0.0, 0.0)] * len(text), 0.0
    for run in _left_to_right(list(_runs(text, font))):
        buffer, face = hb.Buffer(), run.face
        buffer.add_codepoints([ord(letter) for letter in text], run.start, run.end - run.start)
        buffer.direction = "rtl" if run.level % 2 else "ltr"
        buffer.guess_segment_properties()
        hb.shape(face.font, buffer)
        clusters: dict[int, tuple[float, float]] = {}
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            advance = place.x_advance / face.units
            if text[info.cluster] in " \xa0" and advance:
                advance = max(advance, WORD_SPACE)
            glyphs.append(
                _Glyph(face, info.codepoint, x + place.x_offset / face.units, place.y_offset / face.units)
            )
            clusters[info.cluster] = (clusters.get(info.cluster, (x,))[0], x + advance)
            x += advance
        for start, end in pairwise([*sorted(clusters), run.end]):
            first, last = clusters[start][:: -1 if run.level % 2 else 1]
            spans[start:end] = _shared(text[start:end], first, last)
    return _trimmed(glyphs, x, spans)


def _trimmed(glyphs: list[_Glyph], advance: float, spans: list[tuple[float, float]]) -> Line:
    """Wide enough for a tail that reaches beyond its letter."""
    across, up = zip(
        (0, 0), (advance, 0), *(corner for glyph in glyphs for corner in _corners(glyph)), strict=True
    )
    left = min(across)
    return Line(
        tuple(glyph._replace(x=glyph.x - left) for glyph in glyphs),
        max(across) - left,
        tuple((start - left, end - left) for start, end in spans),
        max(up),
        -min(up),
    )


def _runs(text: str, font: Path) -> Iterator[_Run]:
    """In the order of the text, each with one direction, one script and one font."""
    own, depths, scripts = typeface(font), levels(text), _scripts(text)
    weight = _WEIGHTS.get(font.name) or round(own.font.get_style_value(hb.StyleTag.WEIGHT))

    def face_for(letters: str) -> Typeface | None:
        return own if own.draws(letters) else stand_in(letters, weight)

    for (level, script), group in groupby(range(len(text)), lambda at: (depths[at], scripts[at])):
        places = list(group)
        # A word looks best in one font.
        whole = face_for(text[places[0] : places[-1] + 1]) if script else None
        faces = {at: whole or face_for(_base(text, at)) or own for at in places}
        for face, part in groupby(places, faces.__getitem__):
            first, *rest = part
            yield _Run(first, first + 1 + len(rest), level, face)


def _leans(letter: str) -> bool:
    """Whether it belongs to the letter before it."""
    return unicodedata.category(letter).startswith("M") or letter in _JOINERS


def _base(text: str, at: int) -> str:
    while at and text[at] in _JOINERS:
        at -= 1
    return text[at]


def _scripts(text: str) -> list[str | None]:
    """None for spaces, digits and signs."""
    scripts: list[str | None] = []
    for letter in text:
        script = _script(letter)
        follows = scripts and (_leans(letter) or (script is None and letter.isalpha()))
        scripts.append(scripts[-1] if follows else script)
    return scripts


@lru_cache(maxsize=1024)
def _script(letter: str) -> str | None:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(letter)])
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script or None


def _left_to_right(runs: list[_Run]) -> list[_Run]:
    for depth in range(max((run.level for run in runs), default=0), 0, -1):
        groups = groupby(((run.level >= depth, run) for run in runs), itemgetter(0))
        runs = [run for turned, group in groups for _, run in list(group)[:: -1 if turned else 1]]
    return runs


def _shared(letters: str, first: float, last: float) -> list[tuple[float, float]]:
    """The letters of a ligature each get a part of it, and an accent gets none."""
    shares = [index == 0 or not _leans(letter) for index, letter in enumerate(letters)]
    edges = [first + (last - first) * sum(shares[:count]) / sum(shares) for count in range(len(letters) + 1)]
    return list(pairwise(edges))


def _corners(glyph: _Glyph) -> list[tuple[float, float]]:
    ink, units = glyph.face.font.get_glyph_extents(glyph.number), glyph.face.units
    corners = (
        [(ink.x_bearing, ink.y_bearing), (ink.x_bearing + ink.width, ink.y_bearing + ink.height)]
        if ink
        else []
    )
    return [(glyph.x + x / units, glyph.y + y / units) for x, y in corners]
