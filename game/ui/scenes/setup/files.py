"""A small file chooser for decks, which works without a mouse too."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs

from game.rules.errors import BadInput
from game.storage.deck_folders import DeckOrFolder, deck_entries, decks_folder
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XL, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus import exhibits
from game.ui.menus.choices import Pager
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import BODY, NOTE, full_page, write
from game.ui.navigator import Navigator
from game.ui.scene import Scene

_PLACES_WIDTH = 230
_PAGER_WIDTH = 320
_ROWS = 6
_ROW_GAP = GAP_S
_PATH_LETTERS = 70


class FilesScene(Scene):
    def __init__(
        self, navigator: Navigator, data_folder: Path, then: Callable[[Path], object], title: str = ""
    ) -> None:
        """With no title, it is for a deck."""
        super().__init__()
        self._title = title
        self._navigator = navigator
        self._then = then
        self._pager = Pager("page", 2 * _ROWS)
        self._places = {
            "decks": decks_folder(data_folder),
            "documents": platformdirs.user_documents_path(),
            "desktop": platformdirs.user_desktop_path(),
            "downloads": platformdirs.user_downloads_path(),
        }
        self._enter(self._places["downloads" if title else "decks"])

    def _enter(self, folder: Path) -> None:
        self._folder, self._pager.page, self._readable = folder, 0, True
        try:
            self._entries = deck_entries(folder)
        except BadInput:
            self._entries, self._readable = [], False

    def compose(self, canvas: Canvas, form: Form) -> None:
        places, room = full_page(
            canvas, form, self._title or _("Choose a deck"), self._navigator.pop
        ).cut_left(_PLACES_WIDTH, GAP_XL)
        self._compose_places(canvas, form, places)
        self._compose_folder(canvas, form, room)

    def _compose_places(self, canvas: Canvas, form: Form, column: Box) -> None:
        labels = (_("My decks"), _("Documents"), _("Desktop"), _("Downloads"))
        boxes = column.rows(len(labels), GAP_M, TARGET)
        for (name, folder), label, box in zip(self._places.items(), labels, boxes, strict=True):
            kind, icon = (Kind.PRIMARY, "check") if folder == self._folder else (Kind.PLAIN, "")
            says = aloud(_("Folder"), label, chosen=folder == self._folder)
            enter = partial(self._enter, folder)
            form.button(name, box, label, enter, kind=kind, icon=icon, default=name == "decks", says=says)
        foot = column.cut_bottom(2 * TARGET)[0]
        write(canvas, _("You can also drop a file on the window."), foot, NOTE, down=1)

    def _compose_folder(self, canvas: Canvas, form: Form, room: Box) -> None:
        head, room = room.cut_top(TARGET, GAP_L)
        foot, room = room.cut_bottom(TARGET, GAP_L)
        up, head = head.cut_left(TARGET, GAP)
        parent = self._folder.parent
        leave = partial(self._enter, parent)
        form.button("up", up, "", leave, icon="up", enabled=parent != self._folder, says=_("Up one folder"))
        path = str(self._folder)
        canvas.read_as(head, aloud(_("Folder"), self._folder.name or path), news=True)
        write(
            canvas,
            path if len(path) <= _PATH_LETTERS else "…" + path[-_PATH_LETTERS:],
            head,
            BODY._replace(elide=True),
        )
        cells = [cell for row in room.rows(_ROWS, _ROW_GAP) for cell in row.columns(2)]
        shown = self._pager.compose(form, foot.middle(_PAGER_WIDTH), self._entries, _("Files"))
        for index, (entry, cell) in enumerate(zip(shown, cells, strict=False)):
            self._entry(canvas, form, f"entry.{index}", cell, entry)
        if not shown:
            text = (
                _("There is no workbook or CSV file here.")
                if self._readable
                else _("This folder cannot be opened.")
            )
            canvas.read_as(room, text, news=True)
            write(canvas, text, room, Style(Type.HEADING, "ink_soft"))

    def _entry(self, canvas: Canvas, form: Form, name: str, cell: Box, entry: DeckOrFolder) -> None:
        press = partial(self._enter if entry.is_folder else self._choose, entry.path)
        says = aloud(_("Folder") if entry.is_folder else _("File"), entry.path.name)
        face = form.button(name, cell, "", press, says=says)
        sign, label = face.inset(GAP, GAP_XS).cut_left(TARGET - GAP, GAP)
        if entry.is_folder:
            canvas.plate(Box.around(sign.at(0.34, 0.3), 18, 10), "brass_dark", 3)
            canvas.plate(sign.middle(34, 24).moved(0, 2), "brass_dark", 4)
        else:
            exhibits.show(canvas, exhibits.Back("vri"), sign.centre, 26)
        write(canvas, entry.path.name, label, BODY._replace(font="bold", elide=True))

    def _choose(self, path: Path) -> None:
        self._navigator.pop()
        self._then(path)
