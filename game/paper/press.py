"""A PDF in the making, in the pack's inks and type. Lengths are points, and y runs down the page."""

import hashlib
import io
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.look.lettering import shaped
from game.look.pack import PackFiles
from game.match.names import on_one_line
from game.paper.drawing import paint, paint_letters
from game.paper.order import PAPERS, Order
from game.words.language import Language

MM = 72 / 25.4
#: The height of a digit or a capital, as a share of the font size.
CAP = 0.7

_WHITE, _BLACK, _GREY = "#ffffff", "#000000", "#b4b4b4"
#: When ink is saved these are not black. The red suits are hollow, and the black ones solid.
_UNINKED = ("paper", "paper_shade", "yellow_field", "red_field", "orange_field", "plum_field", "lime_field")
_PALE = ("shaded", "paper_edge")


class Press:
    def __init__(self, order: Order) -> None:
        self.pack = PackFiles("retro")
        self.language = Language(order.language)
        self.save_ink = order.save_ink
        self.width, self.height = PAPERS[order.paper]
        self.colours: dict[str, str] = self.pack.tables["colours"]
        if order.save_ink:
            self.colours = dict.fromkeys(self.colours, _BLACK)
            self.colours |= dict.fromkeys(_UNINKED, _WHITE) | dict.fromkeys(_PALE, _GREY)
        self._files = {role: self.pack.font_file(role) for role in ("title", "text", "bold", "value")}
        self._fonts = {role: _font(file) for role, file in self._files.items()}
        self._file = io.BytesIO()
        self.pdf = Canvas(
            self._file,
            (self.width, self.height),
            invariant=True,
            initialFontName=self._fonts["text"].fontName,
            lang=order.language,
        )
        self.pdf.setAuthor("Elevens & Eights")
        self.pdf.setViewerPreference("PrintScaling", "None")

    @contextmanager
    def page(self) -> Iterator[None]:
        self.pdf.translate(0, self.height)
        self.pdf.scale(1, -1)
        yield
        self.pdf.showPage()

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, narrow: float = 1) -> Iterator[None]:
        self.pdf.saveState()
        self.pdf.translate(x, y)
        self.pdf.scale(scale * narrow, scale)
        yield
        self.pdf.restoreState()

    def finish(self) -> bytes:
        self.pdf.save()
        return self._file.getvalue()

    def measure(self, text: str, size: float, font: str = "text") -> float:
        text = _spelt(text)
        line = shaped(text, self._files[font])
        return line.width * size if line else float(self._fonts[font].stringWidth(text, size))

    def reach(self, text: str, font: str) -> tuple[float, float]:
        """Over and under the baseline, in font sizes. In the pack's own type that is a capital's."""
        line = shaped(_spelt(text), self._files[font])
        return (max(CAP, line.above), line.below) if line else (CAP, 0)

    def write(
        self,
        text: str,
        x: float,
        baseline: float,
        size: float,
        font: str = "text",
        ink: str = "ink",
        align: float = 0,
        room: float | None = None,
    ) -> None:
        """`align` runs from 0, left, to 1, right. A text that is wider than its `room` is set smaller."""
        if room and (width := self.measure(text, size, font)) > room:
            size *= room / width
        width, text = self.measure(text, size, font), _spelt(text)
        with self.at(x - align * width, baseline):
            self.pdf.setFont(self._fonts[font].fontName, size)
            self.pdf.setFillColor(self.colours[ink])
            if line := shaped(text, self._files[font]):
                paint_letters(self.pdf, line.path(), size / 1000, text, width)
            else:
                self.pdf.scale(1, -1)
                self.pdf.drawString(0, 0, text)

    def line(self, x: float, y: float, across: float, down: float, weight: float, ink: str = "ink") -> None:
        self.pdf.setStrokeColor(self.colours[ink])
        self.pdf.setLineWidth(weight)
        self.pdf.line(x, y, x + across, y + down)

    def plate(
        self, x: float, y: float, width: float, height: float, ink: str, radius: float = 0, line: float = 0
    ) -> None:
        """Filled, or only an outline of the weight `line`."""
        self.pdf.setFillColor(self.colours[ink])
        self.pdf.setStrokeColor(self.colours[ink])
        self.pdf.setLineWidth(line)
        self.pdf.roundRect(x, y, width, height, radius, stroke=bool(line), fill=not line)

    def picture(self, name: str, width: float, height: float, **values: str) -> None:
        """One of the pack's, from the origin. `values` fill its placeholders with colour roles or text."""
        chosen = self.colours | {key: self.colours.get(value, value) for key, value in values.items()}
        self.svg(self.pack.markup(name, **chosen), width, height)

    def svg(self, markup: str, width: float, height: float) -> None:
        """The file holds each drawing once, however often it is shown."""
        name = hashlib.sha256(f"{width} {height} {markup}".encode()).hexdigest()[:16]
        if not self.pdf.hasForm(name):
            self.pdf.beginForm(name, 0, 0, width, height)
            paint(self.pdf, markup, width, height)
            self.pdf.endForm()
        self.pdf.doForm(name)


def _spelt(text: str) -> str:
    return unicodedata.normalize("NFC", on_one_line(text))


@cache
def _font(file: Path) -> TTFont:
    font = TTFont(file.stem, str(file))
    pdfmetrics.registerFont(font)
    return font
