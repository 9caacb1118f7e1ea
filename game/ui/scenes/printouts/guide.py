"""The teacher's guide, as six cards on the cloth."""

from functools import partial

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _, current_language
from game.ui.menus.sheets import bare_page, page_corner, write
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.words.guide import Step, steps

_COLUMNS, _ROWS = 3, 2
_BADGE, _PRINT_WIDTH = 40, 200
_INKS = ("red", "green", "blue")


class GuideScene(Scene):
    def __init__(self, navigator: Navigator, class_id: str) -> None:
        super().__init__()
        self._navigator, self._class_id = navigator, class_id

    def compose(self, canvas: Canvas, form: Form) -> None:
        room = bare_page(canvas, form, _("Lesson guide"), self._navigator.pop)
        press = partial(self._navigator.printouts, self._class_id, kind="guide")
        corner = page_corner(canvas, _PRINT_WIDTH)
        form.button("print", corner, _("Print"), press, kind=Kind.PRIMARY, icon="printer", default=True)
        boxes = [box for row in room.rows(_ROWS, GAP_M) for box in row.columns(_COLUMNS, GAP_M)]
        for index, step in enumerate(steps(current_language())):
            _draw_step(canvas, boxes[index], index, step)


def _draw_step(canvas: Canvas, box: Box, index: int, step: Step) -> None:
    ink = _INKS[index % len(_INKS)]
    canvas.read_as(box, f"{index + 1}. {step.title}: {step.text}")
    canvas.panel(box)
    head, room = box.inset(GAP_L + GAP, GAP_L + GAP / 2).cut_top(_BADGE, GAP)
    badge, head = head.cut_left(_BADGE, GAP_M)
    canvas.plate(badge, ink)
    canvas.text(str(index + 1), badge, Style(Type.HEADING, "paper", "title"))
    write(canvas, step.title, head, Style(Type.HEADING, ink, "title", 0))
    write(canvas, step.text, room, Style(Type.BODY, align=0), down=0)
