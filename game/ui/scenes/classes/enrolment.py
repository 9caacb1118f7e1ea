"""A class list is pasted or opened, and shown as it was understood before anything is kept."""

from collections.abc import Callable, Sequence
from pathlib import Path

import pygame

from game.match.seats import LONGEST_NAME
from game.rules.errors import BadInput, Message
from game.storage.class_lists import list_text, read_list
from game.storage.classes import LARGEST_CLASS
from game.ui.art.portraits import ANIMALS
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M
from game.ui.input.form import Form, Kind
from game.ui.language import _, complaint_sentence, letters_missing_from, ngettext
from game.ui.menus.baize import baize
from game.ui.menus.sheets import BODY, NOTE, full_page, page_corner, write
from game.ui.menus.still_life import Player, draw_poster
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.classes.slips import draw_slip, slip_boxes

_SIDE, _ONWARD = 270, 300


class EnrolmentScene(Scene):
    def __init__(
        self, navigator: Navigator, enrolled: Sequence[str], then: Callable[[Sequence[str]], object]
    ) -> None:
        """`then` gets the names that are not `enrolled` yet."""
        super().__init__()
        self._navigator, self._then = navigator, then
        self._enrolled = enrolled
        self._text, self._swapped = "", False
        self.names: list[str] = []
        #: They stay, whichever list is pasted.
        self._typed: list[str] = []
        self._skipped: Sequence[str] = ()
        self.fault: BadInput | None = None

    def intercept(self, event: pygame.Event) -> bool:
        if event.type == pygame.DROPFILE:
            self._open(Path(event.file))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_v:
            if not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
                return False
            self._paste()
        else:
            return False
        return True

    def compose(self, canvas: Canvas, form: Form) -> None:
        side, room = full_page(canvas, form, _("Class list"), self._navigator.pop).cut_right(_SIDE, GAP_L)
        if self.names:
            canvas.read_as(room, ", ".join(self.names), news=True)
            cloth = baize(canvas, room, "vri").inset(GAP_M)
            for number, box in enumerate(slip_boxes(cloth, len(self.names))):
                draw_slip(canvas, box, self.names[number], number)
            label = ngettext("Add {count} pupil", "Add {count} pupils", len(self.names))
            corner, label = page_corner(canvas, _ONWARD), label.format(count=len(self.names))
            form.button("done", corner, label, self._finish, kind=Kind.PRIMARY, icon="check")
        else:
            words = _("Copy the names from a document or a spreadsheet, and paste them here.")
            draw_poster(canvas, room, "vri", [Player(name, "happy") for name in ANIMALS], words)
        self._compose_side(canvas, form, side)

    def _compose_side(self, canvas: Canvas, form: Form, room: Box) -> None:
        buttons, notes = room.cut_top(4 * TARGET + 3 * GAP, GAP_M)
        paste, file, one, swap = buttons.rows(4)
        kind = Kind.PLAIN if self.names else Kind.PRIMARY
        form.button("paste", paste, _("Paste the list"), self._paste, kind=kind, icon="draw", default=True)
        form.button("file", file, _("Open a file"), self._choose_file, icon="book")
        form.button("type", one, _("Type a name"), self._ask_name, icon="pencil")
        form.button("swap", swap, _("These are surnames"), self._swap, icon="swap", enabled=bool(self._text))
        if self.fault:
            canvas.read_as(notes, complaint_sentence(self.fault), news=True)
            style = BODY._replace(colour="red", font="bold", elide=True)
            write(canvas, complaint_sentence(self.fault), notes, style, down=0)
            return
        lines = [_("Only first names are kept, and of surnames what tells namesakes apart.")]
        if missing := letters_missing_from(*self.names):
            lines.insert(0, missing)
        if self._skipped:
            lines.append(_("Left out: {lines}").format(lines=", ".join(self._skipped)))
        write(canvas, "\n".join(lines), notes, NOTE._replace(elide=True), down=0)

    def take(self, text: str, swapped: bool = False) -> None:
        """A text without names leaves the last list as it was. Any other can be swapped, even if refused."""
        try:
            found = read_list(text, swapped, (*self._enrolled, *self._typed))
            self._text, self._swapped, self._skipped = text, swapped, (*found.skipped, *found.known)
            self.names = [*self._typed]
            self._show([*found.names, *self._typed])
        except BadInput as error:
            self.fault = error

    def _show(self, names: list[str]) -> None:
        if (count := len(names) + len(self._enrolled)) > LARGEST_CLASS:
            fault = Message(
                "that makes {count} pupils, and a class has room for {most}", count=count, most=LARGEST_CLASS
            )
            raise BadInput(fault)
        if not names:
            raise BadInput(Message("they are all in the class already"))
        self.names, self.fault, self.focus.name = names, None, "done"

    def _paste(self) -> None:
        self.take(pygame.scrap.get_text())

    def _swap(self) -> None:
        self.take(self._text, not self._swapped)

    def _choose_file(self) -> None:
        self._navigator.choose_file(_("Class list"), self._open)

    def _open(self, path: Path) -> None:
        try:
            self.take(list_text(path))
        except BadInput as error:
            self.fault = error

    def _ask_name(self) -> None:
        self._navigator.ask_text(_("Name"), "", LONGEST_NAME, self._add)

    def _add(self, name: str) -> None:
        try:
            if name.casefold() in map(str.casefold, (*self._enrolled, *self.names)):
                raise BadInput(Message("{name} is here already: take another name", name=name))
            self._show([*self.names, name])
            self._typed.append(name)
        except BadInput as error:
            self.fault = error

    def _finish(self) -> None:
        self._navigator.pop()
        self._then(self.names)
