"""The title screen."""

from functools import partial

from game.match.record import Record
from game.match.seats import Seat
from game.ui import routes
from game.ui.drawing.canvas import Canvas
from game.ui.input.form import Form
from game.ui.scene import Scene


class TitleScene(Scene):
    def compose(self, canvas: Canvas, form: Form) -> None:
        canvas.cloth("menu")
        for game, box in zip(("elfer", "vri"), canvas.stage.middle(500, 56).columns(2), strict=True):
            record = Record(game, (Seat(""), Seat("", "novice"), Seat("", "novice")))
            form.button(
                f"quick.{game}", box, game, partial(routes.start_match, self.app, record), default=True
            )
