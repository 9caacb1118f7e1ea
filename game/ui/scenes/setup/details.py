"""Every option of a game, each with a picture and a line that say what it does."""

import math
from collections.abc import Mapping
from functools import partial

from game.match import presets
from game.match.catalogue import is_maths_game
from game.rules.options import Value
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.menus.baize import baize
from game.ui.menus.choices import Choice, choose_among
from game.ui.menus.setup_guide import Setting
from game.ui.menus.sheets import done_corner, full_page, grown, write
from game.ui.menus.still_life import draw_still_life
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.setup.draft import Draft
from game.ui.scenes.setup.dragging import DragWatch

_ROWS = 2
_TITLE_HEIGHT = 34
#: A narrow tile needs three lines for its meaning.
_NARROW = 340
_MEANING_LINE = 22
_TITLE = Style(Type.BODY, "chalk", "title")
_MEANING = Style(Type.SMALL)
_ALERT = Style(Type.SMALL, "red", "bold")


class DetailsScene(Scene):
    def __init__(self, navigator: Navigator, draft: Draft, drag: DragWatch) -> None:
        super().__init__()
        self._navigator = navigator
        self._draft, self._guide = draft, draft.guide
        self._drag = drag
        self._weigh()

    def update(self, dt: float) -> bool:
        return self._drag.update()

    def _weigh(self) -> None:
        """Finds the pictures, and the choices that would leave too few cards for the players."""
        table = self._draft.table
        self._pictures = self._guide.pictures(table, self._draft.rules)
        self._short = {
            (key, value)
            for key, value in self._guide.fewer_cards
            if not presets.can_be_dealt(presets.with_options(table, **{key: value}))
        }

    def compose(self, canvas: Canvas, form: Form) -> None:
        table = self._draft.table
        room = full_page(canvas, form, _("Details"), self._navigator.pop).inset(-GAP / 2)
        done_corner(canvas, form, self._navigator.pop)
        settings, columns = self._guide.settings(table), math.ceil(len(self._pictures) / _ROWS)
        tiles = [tile for row in room.rows(_ROWS, GAP) for tile in row.columns(columns, GAP_M)]
        for (key, setting), tile in zip(settings.items(), tiles, strict=False):
            self._option(canvas, form, key, setting, tile)
        if is_maths_game(table.game):
            stepper, meaning = self._illustrated(canvas, "classroom", _("Coach"), tiles[-1])
            choice = choose_among(
                form, "classroom", stepper, _coaching(), table.classroom, self._coach, _("Coach")
            )
            write(canvas, choice.meaning, meaning, _MEANING, down=0)

    def _illustrated(self, canvas: Canvas, key: str, title: str, tile: Box) -> tuple[Box, Box]:
        """Returns the room for the control, and that for its meaning."""
        lines = 3 if tile.w < _NARROW else 2
        meaning, tile = tile.cut_bottom(grown(canvas, lines * _MEANING_LINE + 2), GAP_S)
        stepper, picture = tile.cut_bottom(TARGET, GAP_S)
        head, picture = baize(canvas, picture, self._draft.table.game).cut_top(grown(canvas, _TITLE_HEIGHT))
        write(canvas, title, head.inset(GAP, 0), _TITLE)
        draw_still_life(canvas, picture.inset(GAP_S, 0).moved(0, -GAP / 3), self._pictures[key])
        return stepper, meaning

    def _option(self, canvas: Canvas, form: Form, key: str, setting: Setting, tile: Box) -> None:
        table = self._draft.table
        stepper, meaning = self._illustrated(canvas, key, setting.title, tile)
        if reason := self._guide.overruled(table, key):
            canvas.plate(stepper, "paper_edge", 16, line=2)
            canvas.icon("lock", stepper.centre, 26, "ink_soft")
            write(canvas, reason, meaning, _MEANING, down=0)
            return
        offered: Mapping[Value, Choice] = {
            value: choice for value, choice in setting.choices.items() if (key, value) not in self._short
        }
        chosen = presets.settled(table)[key]
        text = choose_among(
            form, key, stepper, offered, chosen, partial(self._set, key), setting.title
        ).meaning
        drags = self._drag.way_out and key in self._drag.way_out.options
        alert = _("With this, rounds will drag.") if drags else ""
        for value in setting.choices.keys() - offered.keys():
            template = _("“{choice}” would leave too few cards for {count} players.")
            alert = template.format(choice=setting.choices[value].label, count=len(table.seats))
        write(canvas, alert or text, meaning, _ALERT if alert else _MEANING, down=0)

    def _set(self, key: str, value: Value) -> None:
        self._draft.change(presets.with_options(self._draft.table, **{key: value}))
        self._weigh()

    def _coach(self, classroom: bool) -> None:
        self._draft.change(presets.in_classroom(self._draft.table, classroom))
        self._weigh()


def _coaching() -> dict[bool, Choice]:
    return {
        False: Choice(_("Ordinary play"), _("The game writes out the sum of each pair.")),
        True: Choice(_("Classroom"), _("Players state their sums. After two wrong tries the coach helps.")),
    }
