"""The teacher's guide on one page."""

import re

from game.paper import pages
from game.paper.examples import true_sum
from game.paper.order import Order
from game.paper.pages import MARGIN
from game.paper.press import Press
from game.words.guide import Button, steps
from game.words.text import Text

_SIZE, _LINE, _PADDING = 12, 20, 5
_INDENT = 25
_CARD = 62
_INTRODUCTION = 112


def lay_out(press: Press, order: Order) -> None:
    _ = press.language.gettext
    press.pdf.setTitle(f"Vri Åtter: {_('Lesson guide')}")
    width, shown = press.width - 2 * MARGIN, steps(press.language)
    with press.page():
        top = pages.head(press, _("Lesson guide"))
        left, right, target = true_sum(order.deck) or (None, None, None)
        taken = pages.card_row(press, [left, "+", right, "=", target], press.width - MARGIN, top + 46, _CARD)
        words = _(
            "Pupils get rid of cards by matching fractions, decimals and percentages, with one card or "
            "a pair. You need one laptop, a projector, and a device with a browser for each pupil."
        )
        pages.paragraph(press, words, MARGIN, top, width - taken - 18, _SIZE)
        top += _INTRODUCTION
        height = (press.height - MARGIN - top + 8) / len(shown)
        for index, step in enumerate(shown):
            y = top + index * height
            press.line(MARGIN, y - 8, width, 0, 0.5, "paper_edge")
            _write(
                press, step.text, pages.heading(press, index + 1, step.title, MARGIN, y, width) + _SIZE + 2
            )


def _write(press: Press, text: Text, baseline: float) -> None:
    """Each button stands on a plate, as on the screen."""
    x = left = MARGIN + _INDENT
    for piece in (text,) if isinstance(text, str) else text:
        is_button = isinstance(piece, Button)
        for word in (
            re.findall(r"[^ ]+| ", piece) if isinstance(piece, str) else [piece.plain(press.language)]
        ):
            width = press.measure(word, _SIZE, "bold" if is_button else "text") + 2 * _PADDING * is_button
            # Room is kept for a stop or a comma, which never begins a line.
            if word not in " .," and x + width > press.width - MARGIN - _PADDING:
                x, baseline = left, baseline + _LINE
            if is_button:
                press.plate(x, baseline - 12.5, width, 17, "paper", 5)
                press.plate(x, baseline - 12.5, width, 17, "ink", 5, 0.7)
            press.write(word, x + _PADDING * is_button, baseline, _SIZE, "bold" if is_button else "text")
            x += width
