"""The page of a class: its pupils, and all that a teacher can do with them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from game.match.seats import LONGEST_NAME
from game.rules.errors import BadInput, Message
from game.storage.classes import LARGEST_CLASS, SchoolClass
from game.storage.home import Home
from game.storage.profiles import Profile
from game.ui.art.portraits import ANIMALS
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, Type
from game.ui.drawing.text import Style
from game.ui.input.focus import Control
from game.ui.input.form import Form, Kind
from game.ui.language import _, complaint_sentence
from game.ui.menus.baize import baize
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import full_page, page_corner, write
from game.ui.menus.still_life import Player, draw_poster
from game.ui.navigator import Navigator
from game.ui.notices import Banner
from game.ui.scene import Scene, Script
from game.ui.scenes.classes.change import ChangeScene
from game.ui.scenes.classes.enrolment import EnrolmentScene
from game.ui.scenes.classes.entries import entries
from game.ui.scenes.classes.slips import draw_slip, slip_boxes
from game.ui.scenes.question import Question

_SIDE, _WIDE_BUTTON = 250, 230


class ClassesScene(Scene):
    def __init__(self, navigator: Navigator, home: Home, banner: Banner) -> None:
        super().__init__()
        self._navigator, self._home, self._classes, self._banner = navigator, home, home.classes, banner
        self.shown: SchoolClass | None = None
        self._load(next(iter(self._classes.broken_off()), ""))

    def on_return(self) -> None:
        self._load(self.shown.id if self.shown else "")

    def _load(self, class_id: str) -> None:
        self._all = self._classes.all()
        self.shown = self._classes.get(class_id) or next(iter(self._all), None)
        self._broken_off = bool(self.shown and self.shown.id in self._classes.broken_off())

    def script(self, drawn: Script) -> Script:
        return Script(aloud(_("For teachers"), self.shown.name)) if self.shown else drawn

    def compose(self, canvas: Canvas, form: Form) -> None:
        side, room = full_page(canvas, form, _("For teachers"), self._navigator.pop).cut_right(_SIDE, GAP_L)
        if self.shown:
            form.button("new", page_corner(canvas, _WIDE_BUTTON), _("New class"), self._new, icon="plus")
            head, room = room.cut_top(TARGET, GAP)
            self._compose_head(canvas, form, head, self.shown)
            self._compose_pupils(canvas, form, baize(canvas, room, "vri").inset(GAP), self.shown)
        else:
            button, room = room.cut_bottom(TARGET, GAP_M)
            words = _("Paste your class list once. The pupils scan a code and play on their own devices.")
            faces = [Player(name, "happy") for name in ANIMALS]
            draw_poster(canvas, room, "vri", faces, words, _("A whole class, one laptop"))
            box = button.middle(_SIDE)
            form.button("new", box, _("New class"), self._new, kind=Kind.PRIMARY, icon="plus", default=True)
        offered = entries(self._navigator, self.shown, self._broken_off)
        for entry, box in zip(offered, side.rows(len(offered), GAP_M), strict=True):
            first = entry is offered[0] and self.shown is not None
            form.button(
                entry.name,
                box,
                entry.label,
                entry.press or self._new,
                kind=Kind.PRIMARY if first else Kind.PLAIN,
                icon=entry.icon,
                enabled=entry.press is not None,
                default=first,
            )

    def _compose_head(self, canvas: Canvas, form: Form, row: Box, shown: SchoolClass) -> None:
        add, row = row.cut_right(_WIDE_BUTTON, GAP)
        change, row = row.cut_right(TARGET, GAP)
        has_room = len(shown.pupils) < LARGEST_CLASS
        form.button("add", add, _("Add pupils"), partial(self._add, shown), icon="plus", enabled=has_room)
        dialog = ChangeScene(
            self._navigator, shown.name, partial(self._rename_class, shown), partial(self._erase_class, shown)
        )
        press, says = partial(self._navigator.push, dialog), aloud(_("Change"), shown.name)
        form.button("change", change, "", press, icon="pencil", says=says)
        if len(self._all) > 1:
            form.stepper("class", row, shown.name, self._step, says=_("Class"), printed="")
            row = row.inset(TARGET + GAP, 0)
        write(canvas, shown.name, row, Style(Type.TITLE, "red", "title", elide=True))

    def _compose_pupils(self, canvas: Canvas, form: Form, room: Box, shown: SchoolClass) -> None:
        for number, box in enumerate(slip_boxes(room, len(shown.pupils))):
            pupil, name = shown.pupils[number], f"pupil.{number}"
            draw_slip(canvas, box, pupil.name, number)
            press, says = partial(self._change_pupil, shown, pupil), aloud(_("Change"), pupil.name)
            form.spot(Control(name, box, press, clickable=True, label=says), GAP)

    def _step(self, by: int) -> None:
        ids = [each.id for each in self._all]
        self._load(ids[(ids.index(self.shown.id if self.shown else ids[0]) + by) % len(ids)])

    def _new(self) -> None:
        def create(names: Sequence[str]) -> None:
            taken = {each.name for each in self._all}
            titles = (_("Class {number}").format(number=number) for number in count(len(self._all) + 1))
            made = self._classes.create(next(title for title in titles if title not in taken), names)
            self._load(made.id)
            self.focus.name = None  # It falls to the lesson.
            self._navigator.ask_text(_("Name of the class"), "", LONGEST_NAME, partial(self._name, made))

        self._navigator.push(EnrolmentScene(self._navigator, (), create))

    def _add(self, shown: SchoolClass) -> None:
        def enrol(names: Sequence[str]) -> None:
            for name in names:
                self._classes.enrol(shown.id, name)
            self._load(shown.id)

        self._navigator.push(EnrolmentScene(self._navigator, [pupil.name for pupil in shown.pupils], enrol))

    def _rename_class(self, shown: SchoolClass) -> None:
        self._navigator.ask_text(_("Name of the class"), shown.name, LONGEST_NAME, partial(self._name, shown))

    def _name(self, shown: SchoolClass, name: str) -> None:
        self._classes.rename(shown.id, name)
        self._load(shown.id)

    def _erase_class(self, shown: SchoolClass) -> None:
        def erase() -> None:
            self._classes.erase(shown.id)
            self._load("")

        text = _("{name} goes for good, with every pupil's name and progress, and the exported files.")
        self._ask(_("Erase this class?"), text.format(name=shown.name), erase)

    def _change_pupil(self, shown: SchoolClass, pupil: Profile) -> None:
        def rename(name: str) -> None:
            if any(other != pupil and other.name.casefold() == name.casefold() for other in shown.pupils):
                fault = Message("{name} is here already: take another name", name=name)
                self._banner.say(complaint_sentence(BadInput(fault)))
            else:
                self._home.profiles.update(replace(pupil, name=name))
                self._load(shown.id)

        def erase() -> None:
            self._classes.erase_pupil(shown.id, pupil.id)
            self._load(shown.id)

        text = _("{name} goes for good, with all progress. So do the files exported for this class.")
        ask_name = partial(self._navigator.ask_text, _("Name"), pupil.name, LONGEST_NAME, rename)
        ask_to_erase = partial(self._ask, _("Erase this pupil?"), text.format(name=pupil.name), erase)
        self._navigator.push(ChangeScene(self._navigator, pupil.name, ask_name, ask_to_erase))

    def _ask(self, title: str, text: str, erase: Callable[[], object]) -> None:
        self._navigator.push(Question(self._navigator, title, text, _("Erase"), erase))
