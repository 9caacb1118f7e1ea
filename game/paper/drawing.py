"""Paints a flattened SVG, or the outlines of letters, onto a PDF page."""

import re
from functools import lru_cache
from typing import Any
from xml.etree import ElementTree

from reportlab.graphics.svgpath import SvgPath
from reportlab.pdfgen.canvas import FILL_EVEN_ODD, FILL_NON_ZERO, Canvas

_TRANSFORM = re.compile(r"(\w+)\(([^)]*)\)")
_NUMBER = re.compile(r"-?(?:[0-9]+\.?[0-9]*|\.[0-9]+)")
_parsed = lru_cache(maxsize=256)(SvgPath)
_UNSEEN = 3
_ENDS = ("butt", "round", "square")
_JOINS = ("miter", "round", "bevel")
#: What an element inherits, as it is at the root.
_STYLE = {
    "fill": "#000000",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
}


def paint(pdf: Canvas, svg: str, width: float, height: float) -> None:
    """From the origin, on a page whose y runs down."""
    root = ElementTree.fromstring(svg)
    left, top, across, down = _numbers(root.attrib["viewBox"])
    pdf.saveState()
    pdf.scale(width / across, height / down)
    pdf.translate(-left, -top)
    _paint(pdf, root, _STYLE)
    pdf.restoreState()


def paint_letters(pdf: Canvas, path: str, scale: float, text: str, width: float) -> None:
    """An unseen letter as wide as the outlines stands for their text, for searching and copying."""
    if not path or not width:
        return
    pdf.addLiteral(f"/Span <</ActualText <FEFF{text.encode('utf-16-be').hex()}>>> BDC")
    unseen = pdf.beginText()
    unseen.setTextTransform(width / pdf.stringWidth("x"), 0, 0, -1, 0, 0)
    unseen.setTextRenderMode(_UNSEEN)
    unseen.textOut("x")
    pdf.drawText(unseen)
    pdf.addLiteral("EMC")
    pdf.scale(scale, scale)
    outline = _outline(pdf, ElementTree.Element("path", d=path))
    pdf.drawPath(outline, stroke=False, fill=True, fillMode=FILL_NON_ZERO)


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def _paint(pdf: Canvas, element: ElementTree.Element, inherited: dict[str, str]) -> None:
    style = {name: element.get(name, value) for name, value in inherited.items()}
    pdf.saveState()
    for kind, text in _TRANSFORM.findall(element.get("transform", "")):
        first, *rest = _numbers(text)
        if kind == "rotate":
            pdf.rotate(first)
        elif kind == "scale":
            pdf.scale(first, rest[0] if rest else first)
        else:
            pdf.translate(first, rest[0] if rest else 0)
    if outline := _outline(pdf, element):
        _ink(pdf, outline, style)
    for child in element:
        _paint(pdf, child, style)
    pdf.restoreState()


def _outline(pdf: Canvas, element: ElementTree.Element) -> Any:
    tag, path = element.tag.rpartition("}")[2], pdf.beginPath()
    if tag == "rect":
        path.roundRect(*(float(element.get(name, 0)) for name in ("x", "y", "width", "height", "rx")))
    elif tag == "path":
        parsed = _parsed(element.attrib["d"])
        steps = ((path.moveTo, 2), (path.lineTo, 2), (path.curveTo, 6), (path.close, 0))
        points = iter(parsed.points)
        for operator in parsed.operators:
            step, count = steps[operator]
            step(*(next(points) for _ in range(count)))
    else:
        return None
    return path


def _ink(pdf: Canvas, outline: Any, style: dict[str, str]) -> None:
    filled, stroked = style["fill"] != "none", style["stroke"] != "none"
    if filled:
        pdf.setFillColor(style["fill"])
    if stroked:
        pdf.setStrokeColor(style["stroke"])
        pdf.setLineWidth(float(style["stroke-width"]))
        pdf.setLineCap(_ENDS.index(style["stroke-linecap"]))
        pdf.setLineJoin(_JOINS.index(style["stroke-linejoin"]))
    rule = FILL_EVEN_ODD if style["fill-rule"] == "evenodd" else FILL_NON_ZERO
    pdf.drawPath(outline, stroke=stroked, fill=filled, fillMode=rule)
