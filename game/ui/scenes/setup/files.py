"""A small file chooser for decks, which works without a mouse too."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from game.rules.errors import BadInput
from game.storage.deck_folders import DeckOrFolder, deck_entries, decks_folder
from game.ui.drawing.box import GAP, TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus import exhibits
from game.ui.menus.choices import Pager
from game.ui.menus.sheets import BODY, NOTE, full_page, write
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App

_PLACES_WIDTH = 230
_PAGER_WIDTH = 320
_ROWS = 6
_ROW_GAP = 7
_PATH_LETTERS = 70


class FilesScene(Scene):
    def __init__(self, app: "App", then: Callable[[Path], object]) -> None:
        super().__init__(app)
        self._then = then
        self._pager = Pager("page", 2 * _ROWS)
        self._places = {
            "decks": decks_folder(app.home.folder),
            "documents": platformdirs.user_documents_path(),
            "desktop": platformdirs.user_desktop_path(),
            "downloads": platformdirs.user_downloads_path(),
        }
        self._enter(self._places["decks"])

    def _enter(self, folder: Path) -> None:
        self._folder, self._pager.page, self._readable = folder, 0, True
        try:
            self._entries = deck_entries(folder)
        except BadInput:
            self._entries, self._readable = [], False

    def compose(self, canvas: Canvas, form: Form) -> None:
        places, room = full_page(canvas, form, _("Choose a deck"), self.app.stack.pop).cut_left(
            _PLACES_WIDTH, 3 * GAP
        )
        self._compose_places(canvas, form, places)
        self._compose_folder(canvas, form, room)

    def _compose_places(self, canvas: Canvas, form: Form, column: Box) -> None:
        labels = (_("My decks"), _("Documents"), _("Desktop"), _("Downloads"))
        boxes = column.rows(len(labels), GAP + 4, TARGET)
        for (name, folder), label, box in zip(self._places.items(), labels, boxes, strict=True):
            kind, icon = (Kind.PRIMARY, "check") if folder == self._folder else (Kind.PLAIN, "")
            enter = partial(self._enter, folder)
            form.button(name, box, label, enter, kind=kind, icon=icon, default=name == "decks")
        foot = column.cut_bottom(2 * TARGET)[0]
        write(canvas, _("You can also drop a file on the window."), foot, NOTE, down=1)

    def _compose_folder(self, canvas: Canvas, form: Form, room: Box) -> None:
        head, room = room.cut_top(TARGET, 2 * GAP)
        foot, room = room.cut_bottom(TARGET, 2 * GAP)
        up, head = head.cut_left(TARGET, GAP)
        parent = self._folder.parent
        form.button("up", up, "", partial(self._enter, parent), icon="up", enabled=parent != self._folder)
        path = str(self._folder)
        write(
            canvas,
            path if len(path) <= _PATH_LETTERS else "…" + path[-_PATH_LETTERS:],
            head,
            BODY._replace(elide=True),
        )
        cells = [cell for row in room.rows(_ROWS, _ROW_GAP) for cell in row.columns(2)]
        shown = self._pager.compose(form, foot.middle(_PAGER_WIDTH), self._entries)
        for index, (entry, cell) in enumerate(zip(shown, cells, strict=False)):
            self._entry(canvas, form, f"entry.{index}", cell, entry)
        if not shown:
            text = (
                _("There is no CSV or TSV file here.")
                if self._readable
                else _("This folder cannot be opened.")
            )
            write(canvas, text, room, Style(24, "ink_soft"))

    def _entry(self, canvas: Canvas, form: Form, name: str, cell: Box, entry: DeckOrFolder) -> None:
        press = partial(self._enter if entry.is_folder else self._choose, entry.path)
        sign, label = form.button(name, cell, "", press).inset(GAP, 3).cut_left(TARGET - GAP, GAP)
        if entry.is_folder:
            canvas.plate(Box.around(sign.at(0.34, 0.3), 18, 10), "brass_dark", 3)
            canvas.plate(sign.middle(34, 24).moved(0, 2), "brass_dark", 4)
        else:
            exhibits.show(canvas, exhibits.Back("vri"), sign.centre, 26)
        write(canvas, entry.path.name, label, BODY._replace(font="bold", elide=True))

    def _choose(self, path: Path) -> None:
        self.app.stack.pop()
        self._then(path)
