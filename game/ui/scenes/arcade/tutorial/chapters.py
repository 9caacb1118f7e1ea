"""A tutorial from its first chapter to the offer of the tour."""

from dataclasses import replace

from game.match.catalogue import TITLES
from game.match.seats import Help, Seat
from game.play.opening import Opener
from game.play.runner import Runner
from game.play.tutorial import TutorialMode
from game.storage.home import Home
from game.storage.levels import tour
from game.ui.cast import current_seat
from game.ui.drawing.box import TARGET
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP_L, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action
from game.ui.input.devices import Devices
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.catalogue import blurbs
from game.ui.menus.sheets import dialog
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.arcade.tutorial import elfer, vri
from game.ui.scenes.arcade.tutorial.decoration import TutorialDecoration, has_won
from game.ui.table.cascade import Cascade
from game.ui.table.client import TableClient
from game.ui.table.stage import Stage

COURSES = {"elfer": elfer.course, "vri": vri.course}

_WIDTH = 660
_FACE = 150


def open_chapter(
    navigator: Navigator, opener: Opener, devices: Devices, home: Home, game: str, number: int
) -> tuple[Runner, TutorialDecoration]:
    course = COURSES[game]()
    chapter = course.chapters[number]
    # The guide lights the card to play, so the table marks no others.
    seats = replace(current_seat(home), help=Help.NONE), Seat("", "novice", course.guide)

    def go_on(client: TableClient) -> None:
        following = course.following(number, has_won(client))
        if following is None:
            navigator.push(GraduationScene(navigator, client.stage, course.guide))
        else:
            navigator.start_tutorial(game, following)

    runner = opener.unsaved(replace(chapter.record, seats=seats), TutorialMode(home, course, number))
    return runner, TutorialDecoration(navigator, devices, chapter, go_on)


class GraduationScene(Scene):
    overlay = True

    def __init__(self, navigator: Navigator, stage: Stage, guide: str) -> None:
        super().__init__()
        rules, self._navigator = stage.view.rules, navigator
        self._game, self._guide, self._painter = rules.name, guide, stage.painter
        self._cascade = None if stage.reduced_motion else Cascade(stage.kit.display.canvas.box, rules.cards)
        stage.kit.audio.play("match_won")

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
        form.button("arcade", leave, _("Arcade"), self._navigator.to_arcade, shortcut=Action.BACK)
        form.button("tour", onward, _("Play the first level"), self._set_out, kind=Kind.PRIMARY, default=True)

    def _set_out(self) -> None:
        self._navigator.to_tour(self._game, onward=next(iter(tour(self._game)), None))
