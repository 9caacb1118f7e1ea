"""The names of a ceremony's pages, side by side. They lie flat, unlike the buttons that lead away."""

from collections.abc import Callable, Mapping
from functools import partial

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.focus import Control
from game.ui.input.form import Form
from game.ui.menus.phrases import aloud

TAB_WIDTH = 180


def page_tabs(
    canvas: Canvas, form: Form, row: Box, labels: Mapping[str, str], shown: str, show: Callable[[str], object]
) -> None:
    for (page, label), box in zip(labels.items(), row.columns(len(labels), 0), strict=True):
        name, chosen = f"page.{page}", page == shown
        form.spot(
            Control(name, box, partial(show, page), clickable=True, label=aloud(label, chosen=chosen)), GAP
        )
        tab = box.inset(GAP_XS, GAP_S)
        lit = form.is_lit(name)
        canvas.plate(tab, "ink" if chosen else "paper_shade", GAP, alpha=1 if chosen or lit else 0.6)
        canvas.text(label, tab.inset(GAP_M, 0), Style(Type.BODY, "gold" if chosen else "ink", "title"))
