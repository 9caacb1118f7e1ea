"""The menu over a running table. It shows nothing secret, and so no deal number."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from game.ai.catalogue import INSTANT_BOT
from game.match.catalogue import TITLES
from game.match.seats import HUMAN, Sitting
from game.ui import routes
from game.ui.drawing.box import GAP, TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, Press
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus import exhibits, phrases
from game.ui.menus.seating import choose_among, choose_sitting, helps, levels
from game.ui.menus.sheets import HEADING, NOTE, dialog, page, write
from game.ui.scene import Scene
from game.ui.scenes.question import Question
from game.ui.scenes.rules import RulesScene
from game.ui.table.host import Host
from game.ui.table.occasion import MenuEntry

if TYPE_CHECKING:
    from game.ui.app import App

_SIZE = (700, 336)
_SPACE = 14
_FACE = 50
_SEAT_ROWS = 7


class PauseScene(Scene):
    overlay = True

    def __init__(self, app: "App", host: Host) -> None:
        super().__init__(app)
        self._host = host

    def on_press(self, press: Press) -> bool:
        resumes = press.down and press.action is Action.MENU
        if resumes:
            self.app.stack.pop()
        return resumes

    def compose(self, canvas: Canvas, form: Form) -> None:
        app, host = self.app, self._host
        picture, menu = dialog(canvas, _("Paused"), *_SIZE).columns(2, 3 * GAP)
        self._draw_match(canvas, picture)
        entries: list[MenuEntry] = [
            ("rules", _("Rules at this table"), "book", self._read_rules),
            ("seats", _("Seats and help"), "person", lambda: app.stack.push(SeatsScene(app, host))),
            ("settings", _("Settings"), "gear", self._open_settings),
            (
                "leave",
                _("Save and leave") if host.match_id else _("Leave"),
                "back",
                partial(routes.to_title, app),
            ),
        ]
        own = host.occasion.pause_entries(host)
        left_out = {entry[0] for entry in own} | (set() if host.occasion.informal else {"seats"})
        entries = [*(entry for entry in entries if entry[0] not in left_out), *own]
        resume, *rows = menu.rows(len(entries) + 1, _SPACE)
        form.button(
            "resume",
            resume,
            _("Play on"),
            app.stack.pop,
            kind=Kind.PRIMARY,
            icon="play",
            shortcut=Action.BACK,
            default=True,
        )
        for (name, label, icon, press), row in zip(entries, rows, strict=True):
            form.button(name, row, label, press, icon=icon)

    def _draw_match(self, canvas: Canvas, room: Box) -> None:
        session = self._host.session
        faces, room = room.cut_bottom(_FACE, GAP)
        progress, room = room.cut_bottom(28)
        title, room = room.cut_bottom(40)
        exhibits.fan(canvas, [exhibits.Back(session.rules.name)] * 3, room.centre, 112)
        write(canvas, TITLES[session.rules.name], title, Style(28, font="title"))
        text = phrases.round_of(session.round_number, session.rules.rounds)
        write(canvas, text, progress, Style(19, "ink_soft"))
        boxes = faces.middle((_FACE + 4) * len(session.seats)).columns(len(session.seats), 0)
        for seat, box in zip(session.seats, boxes, strict=True):
            canvas.portrait(seat.portrait, box.centre, _FACE)

    def _read_rules(self) -> None:
        rules = self._host.session.rules
        self.app.stack.push(RulesScene(self.app, rules.name, rules))

    def _open_settings(self) -> None:
        from game.ui.scenes.settings import SettingsScene

        self.app.stack.push(SettingsScene(self.app))


class SeatsScene(Scene):
    """A whole page, so that no hand shows while seats change hands."""

    def __init__(self, app: "App", host: Host) -> None:
        super().__init__(app)
        self._host = host
        self._classroom = host.session.record.classroom
        #: The level that each seat had before a person took it.
        self._levels: dict[int, str] = {}

    def compose(self, canvas: Canvas, form: Form) -> None:
        session = self._host.session
        *rows, foot = page(canvas, form, _("Seats and help"), self.app.stack.pop).rows(_SEAT_ROWS)
        for index, row in enumerate(rows[: len(session.seats)]):
            self._seat(canvas, form, index, row)
        stepper, note, done = foot.middle(h=TARGET).columns(3, 2 * GAP)
        sitting = choose_sitting(form, stepper, session.seats, session.sitting, self._sit)
        write(canvas, sitting.meaning, note, NOTE)
        form.button(
            "done", done, _("Done"), self.app.stack.pop, kind=Kind.PRIMARY, icon="check", default=True
        )

    def _sit(self, sitting: Sitting) -> None:
        change = partial(self._host.sit, sitting)
        if sitting is Sitting.OPEN and self._host.privacy.secret:
            text = _("Everyone will see every hand, also in this round.")
            self.app.stack.push(Question(self.app, _("Open all hands?"), text, _("Open them"), change))
        else:
            change()

    def _seat(self, canvas: Canvas, form: Form, index: int, row: Box) -> None:
        seat = self._host.session.seats[index]
        who, switch, stepper = row.middle(h=TARGET).columns(3, 2 * GAP)
        face, name = who.cut_left(row.h, GAP)
        canvas.portrait(seat.portrait, face.centre, row.h)
        sign, name = name.cut_right(TARGET - GAP)
        write(canvas, seat.name, name, HEADING._replace(elide=True))
        canvas.icon("person" if seat.is_human else "computer", sign.centre, 32)
        label = _("Let the computer play") if seat.is_human else _("Let a person play")
        form.button(f"switch.{index}", switch, label, partial(self._switch, index), icon="swap")
        control = f"level.{index}"
        if seat.is_human:
            choose_among(
                form,
                control,
                stepper,
                helps(self._classroom),
                seat.help,
                lambda help: self._change(index, help=help),
            )
        else:
            choose_among(
                form, control, stepper, levels(), seat.control, lambda bot: self._change(index, control=bot)
            )

    def _switch(self, index: int) -> None:
        seat = self._host.session.seats[index]
        if not seat.is_human:
            self._levels[index] = seat.control
        self._change(index, control=self._levels.get(index, INSTANT_BOT) if seat.is_human else HUMAN)

    def _change(self, index: int, **changes: Any) -> None:
        self._host.reseat(index, replace(self._host.session.seats[index], **changes))
