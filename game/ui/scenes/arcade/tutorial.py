"""A tutorial from its first chapter to the offer of the tour."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.match.catalogue import TITLES
from game.match.seats import Help, Seat
from game.match.session import Session
from game.storage.levels import tour
from game.ui import cast
from game.ui.cast import current_seat
from game.ui.drawing.box import TARGET
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP_L, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.catalogue import blurbs
from game.ui.menus.sheets import dialog
from game.ui.scene import Scene
from game.ui.scenes.arcade.lessons import elfer, vri
from game.ui.scenes.arcade.lessons.lesson import Lesson
from game.ui.scenes.arcade.lessons.script import Course
from game.ui.scenes.table import TableScene
from game.ui.table.cascade import Cascade

if TYPE_CHECKING:
    from game.ui.app import App

COURSES = {"elfer": elfer.course, "vri": vri.course}

_WIDTH = 660
_FACE = 150


def open_chapter(app: "App", course: Course, number: int) -> None:
    chapter = course.chapters[number]
    # The guide lights the card to play, so the table marks no others.
    learner = replace(current_seat(app.home), help=Help.NONE)
    seats = cast.filled((learner, Seat("", "novice", course.guide)))
    session = Session.resume(replace(chapter.record, seats=seats))

    def go_on(won: bool) -> None:
        later = range(number + 1, len(course.chapters))
        following = next((one for one in later if not (won and course.chapters[one].second_try)), None)
        if following is None:
            app.stack.push(GraduationScene(app, table, course.guide))
        else:
            open_chapter(app, course, following)

    table = TableScene(
        app, session, None, Lesson(chapter, go_on, partial(app.navigator.to_tour, chapter.record.game))
    )
    app.stack.start_over(table)


class GraduationScene(Scene):
    overlay = True

    def __init__(self, app: "App", table: TableScene, guide: str) -> None:
        super().__init__()
        self.app = app
        rules = table.host.session.rules
        self._game, self._guide, self._painter = rules.name, guide, table.host.stage.painter
        self._cascade = None if app.settings.reduced_motion else Cascade(app.canvas.box, rules.cards)
        app.audio.play("match_won")

    def update(self, dt: float) -> bool:
        if self._cascade and not self._cascade.update(dt):
            self._cascade = None
        return self._cascade is not None

    def compose(self, canvas: Canvas, form: Form) -> None:
        if self._cascade:
            self._cascade.draw(canvas, self._painter)
        title = _("Now you know {game}!").format(game=TITLES[self._game])
        buttons, room = dialog(canvas, title, _WIDTH, _FACE + TARGET + GAP_L).cut_bottom(TARGET, GAP_L)
        face, words = room.cut_left(_FACE, GAP_XL)
        canvas.portrait(self._guide, face.centre, _FACE, "happy")
        canvas.text(blurbs(self._game).farewell, words, Style(Type.HEADING, align=0))
        leave, onward = buttons.columns(2)
        form.button("arcade", leave, _("Arcade"), self.app.navigator.to_arcade, shortcut=Action.BACK)
        form.button("tour", onward, _("Play the first level"), self._set_out, kind=Kind.PRIMARY, default=True)

    def _set_out(self) -> None:
        self.app.navigator.to_tour(self._game, onward=next(iter(tour(self._game)), None))
