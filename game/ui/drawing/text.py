"""Setting text: words and inline pictures, wrapped and shrunk to fit a box. No markup is ever read."""

import unicodedata
from typing import NamedTuple

import pygame

from game.look.lettering import direction
from game.ui.art.font import Font
from game.ui.art.pack import Pack
from game.ui.drawing.box import DESIGN_HEIGHT, Box
from game.ui.drawing.inline.catalogue import picture_of
from game.ui.drawing.scale import Type
from game.words.text import Text

_SMALLEST = 0.72
_LEADING = 1.22
#: Rounding keeps a text from shrinking quite in step with its size, but by less than this.
_LEEWAY = 1.1
_ELLIPSIS = "…"
_LONGEST_WORD = 200
#: A name in an old file may hold these.
_AS_SPACES = str.maketrans(dict.fromkeys("\t\r\v\f\x85\u2028\u2029", " "))
_CENTRED = 0.5
_MOST_GROWTH = 1.25


class Style(NamedTuple):
    size: float = Type.BODY
    #: A colour role and a font role of the pack.
    colour: str = "ink"
    font: str = "text"
    #: 0 sets the lines flush left, 1 flush right.
    align: float = 0.5
    #: What a person typed may be cut short with an ellipsis. Our own text has to fit.
    elide: bool = False
    #: It is set up to this many times larger, as far as its box has room.
    growth: float = 1


def growth_in(window: Box) -> float:
    """How much larger menus are set in a window with height to spare, such as a projector's."""
    return min(_MOST_GROWTH, window.h / DESIGN_HEIGHT)


class Block(NamedTuple):
    surface: pygame.Surface
    fits: bool


_Word = list[str | pygame.Surface]


def set_text(pack: Pack, text: Text, style: Style, pixels: int, room: tuple[int, int]) -> Block:
    """The text at the largest size, up to `pixels` and the style's growth, at which it fits the room."""
    step = max(1, pixels // 18)
    grown = range(min(round(pixels * style.growth), int(room[1] / _LEADING)), pixels, -step)
    sizes, length = (*grown, *range(pixels, int(pixels * _SMALLEST) - 1, -step)), 0.0
    for size in sizes:
        # The first use of a font at a size is slow, so a size that is far too large is not tried.
        if size != sizes[-1] and length * size > _LEEWAY * room[0] * max(
            1, room[1] // round(size * _LEADING)
        ):
            continue
        font = pack.font(style.font, size)
        words = _words(pack, text, style, size, room[0])
        lines = _wrapped(font, words, room[0])
        height = sum(_height(line, size) for line in lines)
        # A single line may use its box to the full, leading and all.
        fits = max(_width(font, line) for line in lines) <= room[0] and (len(lines) == 1 or height <= room[1])
        if fits:
            lines = _balanced(font, words, lines) if style.align == _CENTRED else lines
            break
        length = sum(_width(font, line) for line in lines) / size
    else:
        kept = max(1, int(room[1] / (size * _LEADING)))
        lines = [*lines[: kept - 1], [piece for line in lines[kept - 1 : kept + 1] for piece in (*line, " ")]]
        lines = [_elided(font, line, room[0]) for line in lines]
    return Block(_rendered(font, lines, size, pack.colour(style.colour), style.align), fits)


def _words(pack: Pack, text: Text, style: Style, size: int, width: int) -> list[_Word | None]:
    """What may not be split across lines; None stands for a line break."""
    font = pack.font(style.font, size)
    words: list[_Word | None] = []
    word: _Word = []
    for piece in (text,) if isinstance(text, str) else text:
        if not isinstance(piece, str):
            word.append(picture_of(piece, pack, size, style.colour))
            continue
        paragraphs = [piece] if piece.isprintable() else piece.translate(_AS_SPACES).split("\n")
        for number, paragraph in enumerate(paragraphs):
            parts = direction.unbroken(_printable(paragraph), lambda name: _advance(font, name) <= width)
            for place, part in enumerate(parts):
                if place or number:
                    words += [word] if place else [word, None]
                    word = []
                if part:
                    word.append(part[:_LONGEST_WORD])
    return [*words, word]


def _printable(text: str) -> str:
    return "".join("?" if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text)


def _wrapped(font: Font, words: list[_Word | None], width: int) -> list[_Word]:
    lines: list[_Word] = [[]]
    for word in words:
        if word is None:
            lines.append([])
            continue
        longer = _fused([*lines[-1], " ", *word] if lines[-1] else word)
        if lines[-1] and _width(font, longer) > width:
            lines.append(_fused(word))
        else:
            lines[-1] = longer
    return lines


def _balanced(font: Font, words: list[_Word | None], lines: list[_Word]) -> list[_Word]:
    """As many lines, but as narrow as they can be, so that no word is left alone on the last."""
    while len(lines) > 1:
        widest = max(_width(font, line) for line in lines)
        narrower = _wrapped(font, words, widest - 1)
        if len(narrower) > len(lines) or max(_width(font, line) for line in narrower) >= widest:
            break
        lines = narrower
    return lines


def _fused(pieces: _Word) -> _Word:
    """Neighbouring strings as one, so that they are kerned and measured as they will be drawn."""
    fused: _Word = []
    for piece in pieces:
        if isinstance(piece, str) and fused and isinstance(fused[-1], str):
            fused[-1] += piece
        else:
            fused.append(piece)
    return fused


def _elided(font: Font, line: _Word, width: int) -> _Word:
    line = _fused(line)
    if _width(font, line) <= width:
        return line
    while line and _width(font, _cut_short(line)) > width:
        last = line.pop()
        if isinstance(last, str) and len(last) > 1:
            line.append(last[:-1])
    return _cut_short(line)


def _cut_short(line: _Word) -> _Word:
    if line and isinstance(line[-1], str):
        return [*line[:-1], direction.continued(line[-1], _ELLIPSIS)]
    return [*line, _ELLIPSIS]


def _width(font: Font, line: _Word) -> int:
    return sum(_advance(font, piece) if isinstance(piece, str) else piece.width for piece in line)


def _advance(font: Font, text: str) -> int:
    words = direction.words(text)
    return sum(font.size(word)[0] for word in words) + font.word_space * (len(words) - 1)


def _height(line: _Word, size: int) -> int:
    return max([round(size * _LEADING), *(piece.height for piece in line if not isinstance(piece, str))])


def _rendered(
    font: Font, lines: list[_Word], size: int, colour: pygame.Color, align: float
) -> pygame.Surface:
    width = max(1, *(_width(font, line) for line in lines))
    # Accents and descenders reach beyond the leading.
    margin = size // 4
    surface = pygame.Surface(
        (width, sum(_height(line, size) for line in lines) + 2 * margin), pygame.SRCALPHA
    )
    capitals = max(metrics[3] for metrics in font.metrics("H") if metrics)
    top, ascent = margin, font.get_ascent()
    for line in lines:
        x = round((width - _width(font, line)) * align)
        middle = top + _height(line, size) / 2
        baseline = round(middle + capitals / 2 - ascent) + ascent
        if len(line) == 1 and isinstance(line[0], str) and len(direction.words(line[0])) == 1:
            baseline -= font.lift(line[0], baseline - top, top + _height(line, size) - baseline)
        for piece in line:
            if not isinstance(piece, str):
                surface.blit(piece, (x, round(middle - piece.height / 2)))
            else:
                _print(surface, font, piece, colour, x, baseline)
            x += _width(font, [piece])
        top += _height(line, size)
    return surface


def _print(surface: pygame.Surface, font: Font, text: str, ink: pygame.Color, x: int, baseline: int) -> None:
    for word in direction.words(text):
        if width := font.size(word)[0]:
            surface.blit(font.render(word, True, ink), (x, baseline - font.baseline(word)))
        x += width + font.word_space
