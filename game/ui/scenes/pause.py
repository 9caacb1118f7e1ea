"""The menu over a running table. It shows nothing secret, and so no deal number."""

from game.match.catalogue import TITLES
from game.play.messages import Stake
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, Press
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.menus import exhibits, phrases
from game.ui.menus.baize import baize
from game.ui.menus.buttons import MenuEntry, closing_button
from game.ui.menus.sheets import grown, roomy_dialog, write
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.decoration import Decoration
from game.ui.scenes.seats import SeatsScene
from game.ui.table.client import TableClient

_SIZE = (740, 416)
_FACE = 50
_STAKE = 48


def invite_phones(navigator: Navigator, client: TableClient) -> None:
    from game.ui.scenes.lobby.at_table import TableGathering

    navigator.lobby(lambda party: TableGathering(party, client))


class PauseScene(Scene):
    overlay = True

    def __init__(self, navigator: Navigator, client: TableClient, decoration: Decoration) -> None:
        super().__init__()
        self._navigator = navigator
        self._client = client
        self._decoration = decoration

    def on_press(self, press: Press) -> bool:
        resumes = press.down and press.action is Action.MENU
        if resumes:
            self._navigator.pop()
        return resumes

    def compose(self, canvas: Canvas, form: Form) -> None:
        client = self._client
        picture, menu = roomy_dialog(canvas, _("Paused"), *_SIZE).columns(2, GAP_XL)
        self._draw_match(canvas, picture)
        entries: list[MenuEntry] = [
            ("rules", _("Rules at this table"), "book", self._read_rules),
            (
                "seats",
                _("Seats and help"),
                "person",
                lambda: self._navigator.push(SeatsScene(self._navigator, client)),
            ),
            ("phones", _("Phones"), "phone", self._invite_phones),
            ("settings", _("Settings"), "gear", self._navigator.settings),
            (
                "leave",
                _("Save and leave") if client.latest.terms.saved else _("Leave"),
                "back",
                self._decoration.leave,
            ),
        ]
        own = self._decoration.pause_entries(client)
        left_out = {entry[0] for entry in own} | (
            set() if client.latest.terms.informal else {"seats", "phones"}
        )
        entries = [*(entry for entry in entries if entry[0] not in left_out), *own]
        resume, *rows = menu.rows(len(entries) + 1, GAP_M)
        closing_button(form, "resume", resume, _("Play on"), self._navigator.pop, icon="play")
        for (name, label, icon, press), row in zip(entries, rows, strict=True):
            form.button(name, row, label, press, icon=icon)

    def _draw_match(self, canvas: Canvas, room: Box) -> None:
        client = self._client
        room = baize(canvas, room, client.rules.name).inset(GAP)
        size = grown(canvas, _FACE)
        faces, room = room.cut_bottom(size, GAP)
        if stake := _stake_in_words(client.latest.terms.stake):
            note, room = room.cut_bottom(grown(canvas, _STAKE), GAP)
            write(canvas, stake, note, Style(Type.SMALL, "brass_light"))
        progress, room = room.cut_bottom(grown(canvas, 28))
        title, room = room.cut_bottom(grown(canvas, 40))
        exhibits.fan(
            canvas, [exhibits.Back(client.rules.name)] * 3, room.centre, min(grown(canvas, 108), room.h * 0.6)
        )
        name = self._decoration.title or TITLES[client.rules.name]
        write(canvas, name, title, Style(Type.LARGE, "chalk", "title", elide=True))
        if (rounds := client.view.rules.rounds) > 1:
            text = phrases.round_of(client.view.round_number, rounds)
            write(canvas, text, progress, Style(Type.BODY, "chalk", "bold"))
        boxes = faces.middle((size + 4) * len(client.seats)).columns(len(client.seats), 0)
        for seat, box in zip(client.seats, boxes, strict=True):
            canvas.portrait(seat.portrait, box.centre, size)

    def _invite_phones(self) -> None:
        self._navigator.pop()
        invite_phones(self._navigator, self._client)

    def _read_rules(self) -> None:
        self._navigator.rules(self._client.rules)


def _stake_in_words(stake: Stake) -> str:
    return {
        Stake.DEALT: _("Rated from your first move on."),
        Stake.RATED: _("Rated: it counts as lost until you finish it."),
        Stake.HINTED: _("After the hint, only a loss is rated."),
        Stake.GIVEN_UP: _("Helped, so rated as lost"),
    }.get(stake, "")
