"""Every option of a game, each with a line that says what it does."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from game.match import presets
from game.match.catalogue import is_maths_game
from game.rules.options import Value
from game.ui.drawing.box import GAP, TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.seating import Choice, choose_among
from game.ui.menus.sheets import HEADING, page, write
from game.ui.scene import Scene
from game.ui.scenes.rules.elfer import opening_picture
from game.ui.scenes.rules.pictures import draw_picture
from game.ui.scenes.setup import words
from game.ui.scenes.setup.draft import Draft

if TYPE_CHECKING:
    from game.ui.app import App

_TITLE_WIDTH = 220
_STEPPER_WIDTH = 330
_ROWS = 8
_MEANING = Style(19, align=0)


class DetailsScene(Scene):
    def __init__(self, app: "App", draft: Draft) -> None:
        super().__init__(app)
        self._draft = draft
        self._weigh()

    def _weigh(self) -> None:
        """Finds the choices that would leave too few cards for the players."""
        table = self._draft.table
        self._short = {
            (key, value)
            for key, value in (("per_mille", False), ("decks", "blue"))
            if is_maths_game(table.game)
            and not presets.can_be_dealt(presets.with_options(table, **{key: value}))
        }

    def compose(self, canvas: Canvas, form: Form) -> None:
        table = self._draft.table
        room = page(canvas, form, _("Details"), self.app.stack.pop)
        # In line with the steppers, which keep left and right for themselves.
        done = room.cut_right(_STEPPER_WIDTH)[0]._replace(y=form.focus.controls["back"].box.y, h=TARGET)
        form.button(
            "done", done, _("Done"), self.app.stack.pop, kind=Kind.PRIMARY, icon="check", default=True
        )
        rows = room.rows(_ROWS)
        settings = words.settings_of(table)
        for (key, setting), row in zip(settings.items(), rows, strict=False):
            self._option(canvas, form, key, setting, row)
        rest = rows[len(settings)]
        if is_maths_game(table.game):
            stepper, meaning = _titled(canvas, _("Coach"), rest)
            choice = choose_among(form, "classroom", stepper, words.coaching(), table.classroom, self._coach)
            write(canvas, choice.meaning, meaning, _MEANING)
        else:
            below = rest._replace(h=room.bottom - rest.y)
            draw_picture(canvas, below, table.game, opening_picture(self._draft.rules))

    def _option(self, canvas: Canvas, form: Form, key: str, setting: words.Setting, row: Box) -> None:
        table = self._draft.table
        stepper, meaning = _titled(canvas, setting.title, row)
        if reason := words.overruled(table, key):
            canvas.plate(stepper, "paper_edge", 16, line=2)
            canvas.icon("lock", stepper.centre, 26, "ink_soft")
            write(canvas, reason, meaning, _MEANING)
            return
        offered: Mapping[Value, Choice] = {
            value: choice for value, choice in setting.choices.items() if (key, value) not in self._short
        }
        chosen = presets.settled(table)[key]
        text = choose_among(form, key, stepper, offered, chosen, partial(self._set, key)).meaning
        for value in setting.choices.keys() - offered.keys():
            template = _("“{choice}” would leave too few cards for {count} players.")
            text = template.format(choice=setting.choices[value].label, count=len(table.seats))
        write(
            canvas, text, meaning, _MEANING if offered == setting.choices else _MEANING._replace(colour="red")
        )

    def _set(self, key: str, value: Value) -> None:
        self._draft.change(presets.with_options(self._draft.table, **{key: value}))
        self._weigh()

    def _coach(self, classroom: bool) -> None:
        self._draft.change(presets.in_classroom(self._draft.table, classroom))


def _titled(canvas: Canvas, title: str, row: Box) -> tuple[Box, Box]:
    """Returns the room for the control, and that for its meaning."""
    name, row = row.cut_left(_TITLE_WIDTH, GAP)
    write(canvas, title, name, HEADING)
    stepper, meaning = row.cut_right(_STEPPER_WIDTH, 2 * GAP)
    return stepper.middle(h=TARGET), meaning
