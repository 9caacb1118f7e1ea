"""The paper of the menus: a page that fills the window, dialogs over another scene, and what is on both."""

from collections.abc import Callable, Iterable

from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_XL, GAP_XXL, Type
from game.ui.drawing.text import Style, growth_in
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.buttons import back_button
from game.words.text import Text

HEADING = Style(Type.HEADING, "ink", "title", align=0)
BODY = Style(Type.BODY, align=0)
NOTE = Style(Type.SMALL, "ink_soft", align=0)

_PADDING = (GAP_XXL, GAP_XL)
_MARGIN = (GAP_L, GAP_L)
#: A page grows with the window, from 21:9 to 5:4.
_LARGEST_PAGE = (1680, 1024)
_WIDEST_DIALOG = 1160
_TITLE_HEIGHT = 52
_BACK_WIDTH = 150
_DONE_WIDTH = 220
_BANNER_HEIGHT = 76
_BANNER_INDENT = 60
_WELL_RADIUS = 16
_SLOT_SIGN = 26


def write(canvas: Canvas, text: Text, box: Box, style: Style, down: float = 0.5) -> Box:
    """Sets a menu's text, which is larger in a tall window. Returns the room that it takes."""
    return canvas.text(text, box, style._replace(growth=growth_in(canvas.box)), down)


def grown(canvas: Canvas, length: float) -> float:
    """A length that keeps step with the text that `write` sets."""
    return length * growth_in(canvas.box)


def full_page(canvas: Canvas, form: Form, title: Text, back: Callable[[], object]) -> Box:
    """Fills the window. Returns the room on the sheet: at least 1160 by 544."""
    sheet = bare_page(canvas, form, title, back)
    canvas.panel(sheet)
    return sheet.inset(*_PADDING)


def bare_page(canvas: Canvas, form: Form, title: Text, back: Callable[[], object]) -> Box:
    """A page with no sheet. Returns where that would lie."""
    canvas.cloth("menu")
    head, sheet = _head_and_sheet(canvas)
    write(canvas, title, head.inset(_BACK_WIDTH + GAP, 0), Style(Type.TITLE, "chalk", "title"))
    back_button(form, head.cut_left(_BACK_WIDTH)[0], back)
    return sheet


def page_corner(canvas: Canvas, width: float) -> Box:
    """Room for a button across from a page's Back."""
    return _head_and_sheet(canvas)[0].cut_right(width)[0]


def done_corner(canvas: Canvas, form: Form, done: Callable[[], object]) -> None:
    """For a page whose changes count at once, where Back alone would look like a way to cancel them."""
    corner = page_corner(canvas, _DONE_WIDTH)
    form.button("done", corner, _("Done"), done, kind=Kind.PRIMARY, icon="check", default=True)


def _head_and_sheet(canvas: Canvas) -> tuple[Box, Box]:
    return canvas.box.middle(*_LARGEST_PAGE).inset(*_MARGIN).cut_top(TARGET, GAP_M)


def dialog(canvas: Canvas, title: Text, width: float, height: float, elide: bool = False) -> Box:
    """Returns room of this size under the title."""
    sheet = Box.around(canvas.box.centre, width, height + _TITLE_HEIGHT + GAP).inset(
        -_PADDING[0], -_PADDING[1]
    )
    canvas.panel(sheet)
    head, room = sheet.inset(*_PADDING).cut_top(_TITLE_HEIGHT, GAP)
    write(canvas, title, head, Style(Type.TITLE, "red", "title", elide=elide))
    return room


def roomy_dialog(canvas: Canvas, title: Text, width: float, height: float, elide: bool = False) -> Box:
    """A dialog that grows with its text. Returns room of at least this size."""
    return dialog(canvas, title, min(grown(canvas, width), _WIDEST_DIALOG), grown(canvas, height), elide)


def celebration(canvas: Canvas, title: Text, width: float, height: float) -> Box:
    """A dialog whose title is a banner across its upper edge."""
    whole = Box.around(canvas.box.centre, width, _BANNER_HEIGHT + GAP + height).moved(0, -GAP)
    head, room = whole.cut_top(_BANNER_HEIGHT, GAP)
    canvas.panel(whole.inset(-_PADDING[0], -_PADDING[1]).cut_top(2 * _PADDING[1])[1])
    banner(canvas, title, head.inset(_BANNER_INDENT, 0).moved(0, -GAP))
    return room


def banner(canvas: Canvas, title: Text, box: Box) -> None:
    canvas.plate(box.inset(-7).moved(0, 6), "ink")
    canvas.plate(box.inset(-7), "paper")
    canvas.plate(box, "red")
    canvas.plate(box.inset(GAP), "gold", line=2)
    for side in (0.055, 0.945):
        canvas.icon("star", box.at(side, 0.5), box.h * 0.36, "gold")
    style = Style(round(box.h * 0.47), "paper", "title", elide=True)
    canvas.text(title, box.inset(box.h * 0.76, GAP), style)


def pinned_card(canvas: Canvas, box: Box, colour: str = "paper") -> None:
    """What is pinned on a poster."""
    canvas.plate(box.inset(-2.5).moved(0, 2), "ink", 16)
    canvas.plate(box, colour, 14)


def well(canvas: Canvas, box: Box, radius: float = _WELL_RADIUS) -> None:
    """A shaded patch of the sheet, which holds what belongs together."""
    canvas.plate(box, "paper_shade", radius, alpha=0.6)


def empty_slots(canvas: Canvas, boxes: Iterable[Box]) -> None:
    """The places of a list that nothing fills yet, like the empty wells of a box's tray."""
    for box in boxes:
        canvas.plate(box, "paper_shade", _WELL_RADIUS, alpha=0.25)
        canvas.plate(box, "paper_edge", _WELL_RADIUS, alpha=0.5, line=1.5)
        canvas.icon("star-empty", box.centre, _SLOT_SIGN, "paper_edge")
