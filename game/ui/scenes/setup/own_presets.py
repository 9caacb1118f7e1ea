"""The tables that the player has saved under a name."""

from functools import partial

from game.match.catalogue import TITLES
from game.match.record import Record
from game.ui import cast
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus import exhibits
from game.ui.menus.catalogue import MENUS
from game.ui.menus.choices import Pager
from game.ui.menus.emblems import emblem
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import HEADING, NOTE, empty_slots, full_page, grown, write
from game.ui.menus.still_life import Player, Stock, draw_poster
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.scenes.question import Question
from game.ui.scenes.setup.draft import Draft

_ROWS = 5
_LONGEST_NAME = 30
_FACE = 54
_EMBLEM = 40


class OwnPresetsScene(Scene):
    def __init__(self, navigator: Navigator, preferences: Preferences, draft: Draft) -> None:
        super().__init__()
        self._navigator = navigator
        self._preferences = preferences
        self._draft = draft
        self._pager = Pager("page", _ROWS)

    def compose(self, canvas: Canvas, form: Form) -> None:
        foot, room = full_page(canvas, form, _("My presets"), self._navigator.pop).cut_bottom(TARGET, GAP_L)
        pages, _middle, save = foot.columns(3)
        saved = self._preferences.current.presets
        names = self._pager.compose(form, pages, sorted(saved, key=str.casefold), _("My presets"))
        for index, (name, row) in enumerate(zip(names, room.rows(_ROWS, GAP), strict=False)):
            delete, row = row.cut_right(TARGET + GAP_L, GAP)
            says = aloud(name, _summary(saved[name]))
            face = form.button(f"preset.{index}", row, "", partial(self._load, saved[name]), says=says)
            _describe(canvas, face.inset(GAP_M, GAP_S), name, saved[name])
            ask = partial(self._ask_to_delete, name)
            form.button(f"delete.{index}", delete, "", ask, icon="trash", says=aloud(_("Delete"), name))
        if saved:
            empty_slots(canvas, room.rows(_ROWS, GAP)[len(names) :])
        else:
            text = _(
                "Save the players and rules that you have set up, and they will wait here for next time."
            )
            players = [Player(seat.portrait, "happy") for seat in self._draft.seats]
            game = self._draft.table.game
            draw_poster(canvas, room, game, [Stock(exhibits.Back(game)), *players], text)
        form.button(
            "save", save, _("Save this table"), self._ask_name, kind=Kind.PRIMARY, icon="plus", default=True
        )

    def _load(self, table: Record) -> None:
        self._draft.load(table)
        self._navigator.pop()

    def _ask_name(self) -> None:
        self._navigator.ask_text(_("Name of the preset"), "", _LONGEST_NAME, self._take_name)

    def _take_name(self, name: str) -> None:
        if name in self._preferences.current.presets:
            text = _("There is a preset called {name} already.").format(name=name)
            self._navigator.push(
                Question(self._navigator, _("Replace it?"), text, _("Replace"), partial(self._save, name))
            )
        else:
            self._save(name)

    def _save(self, name: str) -> None:
        self._preferences.change(presets={**self._preferences.current.presets, name: self._draft.table})
        self._pager.show(sorted(self._preferences.current.presets, key=str.casefold).index(name))

    def _ask_to_delete(self, name: str) -> None:
        self._navigator.push(
            Question(
                self._navigator, _("Delete this preset?"), name, _("Delete"), partial(self._delete, name)
            )
        )

    def _delete(self, name: str) -> None:
        self._preferences.change(
            presets={key: table for key, table in self._preferences.current.presets.items() if key != name}
        )


def _describe(canvas: Canvas, room: Box, name: str, table: Record) -> None:
    picture, room = room.cut_left(grown(canvas, 2 * _EMBLEM), GAP_L)
    emblem(canvas, table.game, picture.centre, grown(canvas, _EMBLEM))
    faces, room = room.cut_right(_FACE * len(table.seats), GAP)
    for seat, box in zip(cast.filled(table.seats), faces.columns(len(table.seats), 0), strict=True):
        canvas.portrait(seat.portrait, box.centre, _FACE - 2)
    head, line = room.cut_top(room.h * 0.44)
    write(canvas, name, head, HEADING._replace(elide=True))
    write(canvas, _summary(table), line, NOTE._replace(elide=True))


def _summary(table: Record) -> str:
    return f"{TITLES[table.game]} · {MENUS[table.game].setup_guide().summary(table)}"
