"""For whoever doubts a finished match: play its cards again, from either side, or take its record away."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.match.record import Record
from game.match.rematch import can_move_seats, from_next_seat, rematch
from game.rules.errors import BadInput
from game.storage.records import export_record
from game.ui.drawing.box import TARGET
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action
from game.ui.input.form import Form
from game.ui.language import _, complaint
from game.ui.menus.sheets import BODY, dialog
from game.ui.navigator import Navigator
from game.ui.scene import Scene

_WIDTH = 940
_BUTTON_WIDTH = 280
_PROMISE_HEIGHT = 40
_ROW = TARGET + GAP_L


class DealScene(Scene):
    overlay = True

    def __init__(self, navigator: Navigator, folder: Path, record: Record) -> None:
        super().__init__()
        self._navigator = navigator
        self._folder, self._record = folder, record
        #: Where the record was saved, or why it was not.
        self._outcome = ""

    def compose(self, canvas: Canvas, form: Form) -> None:
        record = self._record
        again = partial(self._navigator.start_match, rematch(record, same_deal=True))
        offers: list[tuple[str, str, Callable[[], None], str]] = [
            ("same-deal", _("Same deal again"), again, _("Everyone gets the same cards as before."))
        ]
        if can_move_seats(record):
            words = _("The same deal, with the seats moved on by one: you get the next player's cards.")
            moved = partial(self._navigator.start_match, from_next_seat(record))
            offers.append(("next-seat", _("Change seats"), moved, words))
        words = self._outcome or _("A file with every hand, the stock and all the moves.")
        offers.append(("save", _("Save the record"), self._save, words))
        height = _PROMISE_HEIGHT + len(offers) * _ROW + TARGET + GAP_L
        promise, room = dialog(canvas, _("Check the deal"), _WIDTH, height).cut_top(_PROMISE_HEIGHT, GAP)
        words = _("The computer sees only its own cards, and the deal does not depend on the opponent.")
        canvas.text(words, promise, Style(Type.BODY, font="bold"))
        back, room = room.cut_bottom(TARGET, GAP)
        for (name, label, press, words), row in zip(offers, room.rows(len(offers), 0), strict=True):
            button, note = row.cut_left(_BUTTON_WIDTH, GAP_L)
            form.button(name, button.middle(h=TARGET), label, press, says=f"{label}. {words}")
            canvas.read_as(note)
            canvas.text(words, note, BODY._replace(elide=True))
        back = back.middle(_BUTTON_WIDTH)
        form.button(
            "back", back, _("Back"), self._navigator.pop, icon="back", shortcut=Action.BACK, default=True
        )

    def _save(self) -> None:
        try:
            path = export_record(self._folder, self._record)
        except BadInput as error:
            self._outcome = _("The record was not saved: {cause}").format(cause=complaint(error))
        else:
            self._outcome = _("Saved as {path}").format(path=path)
