"""What the sheets of text share: the head, headings, running text and small cards."""

import re
from collections.abc import Sequence

from game.paper import cards, values
from game.paper.press import MM, Press
from game.rules.vri.cards import MathsCard

MARGIN = 15 * MM
ARROW = "→"
#: A string is a sign, and None a card face down.
Piece = MathsCard | str | None

_LEADING = 1.3
_SIGN = 24
_STRIPE = ("red_field", "yellow_field", "green_field", "blue_field")
#: A no-break space is no place to break.
_WORD = re.compile(r"[^ ]+ *")


def head(press: Press, title: str, room: float | None = None) -> float:
    """Returns where the room under it begins."""
    width = press.width - 2 * MARGIN
    press.write("VRI ÅTTER", MARGIN, MARGIN + 6, 9, "title", "blue")
    press.write(title, MARGIN, MARGIN + 32, 24, "title", "red", room=room or width)
    if press.save_ink:
        press.line(MARGIN, MARGIN + 44, width, 0, 1)
    else:
        for number, ink in enumerate(_STRIPE):
            press.plate(MARGIN + number * width / len(_STRIPE), MARGIN + 42, width / len(_STRIPE), 4, ink)
    return MARGIN + 58


def heading(press: Press, number: int, text: str, x: float, y: float, width: float) -> float:
    """Returns where the room under it begins."""
    press.plate(x, y, 18, 18, "red", 9, line=press.save_ink)
    press.write(str(number), x + 9, y + 13.2, 11, "title", "ink" if press.save_ink else "paper", 0.5)
    press.write(text, x + 25, y + 13.8, 13, "title", room=width - 25)
    return y + 24


def wrapped(press: Press, text: str, width: float, size: float) -> list[str]:
    lines = [""]
    for word in _WORD.findall(text):
        if lines[-1] and press.measure(lines[-1] + word.rstrip(), size) > width:
            lines.append("")
        lines[-1] += word
    return lines


def paragraph(press: Press, text: str, x: float, y: float, width: float, size: float = 10.5) -> None:
    for line in wrapped(press, text, width, size):
        press.write(line, x, y + size, size)
        y += size * _LEADING


def small_card(press: Press, card: MathsCard | None, x: float, y: float, width: float) -> None:
    """None lies face down."""
    with press.at(x, y, width / cards.ACROSS):
        outline = press.pdf.beginPath()
        outline.roundRect(-0.6, -0.6, cards.ACROSS + 1.2, cards.DOWN + 1.2, 8.6)
        press.pdf.clipPath(outline, stroke=False)
        if card:
            cards.face(press, card, small=True)
        else:
            cards.back(press)
            press.plate(0, 0, cards.ACROSS, cards.DOWN, "ink_soft", 8, 1.2)


def card_row(press: Press, pieces: Sequence[Piece], right: float, middle: float, card: float) -> float:
    """Returns its width."""
    widths = [_SIGN if isinstance(piece, str) else card + 2 for piece in pieces]
    x = right - sum(widths)
    for piece, width in zip(pieces, widths, strict=True):
        if piece == ARROW:
            arrow(press, x + 4, middle, _SIGN - 9)
        elif isinstance(piece, str):
            values.put(press, values.letters(press, piece), x, middle - _SIGN / 2, 22, (_SIGN, _SIGN))
        else:
            small_card(press, piece, x + 1, middle - card * cards.DOWN / cards.ACROSS / 2, card)
        x += width
    return sum(widths)


def arrow(press: Press, x: float, y: float, length: float) -> None:
    press.line(x, y, length, 0, length / 12)
    for side in (-1, 1):
        press.line(x + length, y, -length * 0.35, side * length * 0.3, length / 12)
