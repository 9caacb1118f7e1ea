"""Sets values in type: stacked fractions, bars over recurring digits, pictures, sums and labels."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.look.diagrams import diagram
from game.paper.press import CAP, Press
from game.rules.vri.faces import Face, Unit

#: How far a value is condensed before it is made smaller.
_NARROW = 0.8
#: A label of more letters is broken at a space, where it has one.
_SHORT_LABEL = 6


class Slug(NamedTuple):
    """A piece of type, in font sizes."""

    width: float
    height: float
    #: With its left edge and its middle at the origin.
    draw: Callable[[], None]


def put(press: Press, slug: Slug, x: float, y: float, size: float, room: tuple[float, float]) -> None:
    """In the middle of the room whose corner is given, at this font size or as near to it as fits."""
    size = min(size, room[0] / slug.width / _NARROW, room[1] / slug.height)
    narrow = min(1, room[0] / (slug.width * size))
    if slug.height > 1.75 or narrow > 0.99:
        size, narrow = size * narrow, 1
    with press.at(x + (room[0] - slug.width * size * narrow) / 2, y + room[1] / 2, size, narrow):
        slug.draw()


def row(press: Press, slugs: Sequence[Slug], gap: float = 0.13) -> Slug:
    def draw() -> None:
        x = 0.0
        for slug in slugs:
            with press.at(x, 0):
                slug.draw()
            x += slug.width + gap

    return Slug(sum(slug.width + gap for slug in slugs) - gap, max(slug.height for slug in slugs), draw)


def stack(press: Press, upper: Slug, lower: Slug, gap: float) -> Slug:
    width, height = max(upper.width, lower.width), upper.height + gap + lower.height

    def draw() -> None:
        for slug, y in ((upper, upper.height - height), (lower, height - lower.height)):
            with press.at((width - slug.width) / 2, y / 2):
                slug.draw()

    return Slug(width, height, draw)


def letters(press: Press, text: str, ink: str = "ink", size: float = 1) -> Slug:
    above, below = press.reach(text, "value")
    return Slug(
        press.measure(text, size, "value"),
        (above + below) * size,
        lambda: press.write(text, 0, (above - below) * size / 2, size, "value", ink),
    )


def value(press: Press, face: Face, ink: str = "ink") -> Slug:
    if face.label:
        return _label(press, face.label, ink)
    if face.terms:
        return row(press, [_term(press, term, ink) for term in face.terms], 0.18)
    slugs = [_digits(press, face, ink)] if face.whole else []
    if face.picture and face.fraction:
        svg, (width, height) = diagram(press.colours, face.picture, *face.fraction)

        def draw() -> None:
            with press.at(0, -height / 2):
                press.svg(svg, width, height)

        slugs.append(Slug(width, height, draw))
    elif face.fraction:
        slugs.append(_fraction(press, *face.fraction, ink, 0.62 if face.whole else 0.92))
    if face.unit is not Unit.ONE:
        slugs.append(letters(press, face.unit.value, ink, 0.92))
    return row(press, slugs)


def _term(press: Press, term: str, ink: str) -> Slug:
    if term[0].isdigit():
        return value(press, Face.parse(term), ink)
    return letters(press, press.language.school_sign(term), ink)


def _label(press: Press, label: str, ink: str) -> Slug:
    spaces = [index for index, letter in enumerate(label) if letter == " "]
    if len(label) <= _SHORT_LABEL or not spaces:
        return letters(press, label, ink)
    cut = min(spaces, key=lambda index: abs(2 * index + 1 - len(label)))
    return stack(press, letters(press, label[:cut], ink), letters(press, label[cut + 1 :], ink), 0.34)


def _digits(press: Press, face: Face, ink: str) -> Slug:
    mark = press.language.decimal_mark if face.decimals or face.recurring else ""
    steady = face.whole + mark + face.decimals
    digits = letters(press, steady + face.recurring, ink)
    if not face.recurring:
        return digits

    def draw() -> None:
        digits.draw()
        left = press.measure(steady, 1, "value") + 0.03
        press.plate(left, -CAP / 2 - 0.22, digits.width - left - 0.02, 0.09, ink)

    return Slug(digits.width, CAP + 0.44, draw)


def _fraction(press: Press, top: int, bottom: int, ink: str, size: float) -> Slug:
    both = stack(
        press, letters(press, str(top), ink, size), letters(press, str(bottom), ink, size), 0.34 * size
    )
    overhang = 0.08 * size

    def draw() -> None:
        press.plate(0, -0.045 * size, both.width + 2 * overhang, 0.09 * size, ink)
        with press.at(overhang, 0):
            both.draw()

    return Slug(both.width + 2 * overhang, both.height, draw)
