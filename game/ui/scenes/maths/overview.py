"""For the teacher: what to teach next, the class by topic, and its slips."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from datetime import date
from enum import StrEnum, auto
from functools import partial
from pathlib import Path

from game.match.coach.overview import (
    ClassSlip,
    ClassTopic,
    Pupil,
    class_slips,
    class_topics,
    to_teach,
    weak_overall,
)
from game.rules.errors import BadInput
from game.storage.players.coach_export import free_export_path, write_export
from game.storage.players.coach_log import read_log, read_slips
from game.storage.profiles import Profile, Profiles
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M
from game.ui.input.actions import Pointer, Touch
from game.ui.input.form import Form
from game.ui.language import _, complaint_sentence, current_language, pgettext
from game.ui.menus.choices import Pager, choice
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import full_page, page_corner
from game.ui.menus.still_life import Prop, draw_poster
from game.ui.menus.vri.faces import shipped_face
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.maths import findings, register
from game.ui.scenes.place import PlaceScene
from game.words.vri.class_report import class_report

_TABS_WIDTH, _PAGER_WIDTH, _PUPIL_WIDTH, _EXPORT_WIDTH = 780, 230, 330, 170
_READ_AT_ONCE = 3


class Tab(StrEnum):
    NEXT = auto()
    TOPICS = auto()
    SLIPS = auto()


class OverviewScene(Scene):
    def __init__(
        self, navigator: Navigator, profiles: Profiles, title: str, people: Sequence[Profile], exports: Path
    ) -> None:
        super().__init__()
        self._navigator, self._title, self._exports = navigator, title, exports
        self._reading: Iterator[bool] | None = self._read(profiles, people)
        self._pupils: list[Pupil] = []
        self._topics: list[ClassTopic] = []
        self._slips: list[ClassSlip] = []
        self._tab, self._chosen = Tab.NEXT, 0
        self._pagers = {Tab.TOPICS: Pager("topics", register.ROWS), Tab.SLIPS: Pager("slips", findings.SLIPS)}
        #: The pupils' columns, while they are on show.
        self._columns: list[Box] = []
        self._saving: tuple[Path, Future[None]] | None = None

    def compose(self, canvas: Canvas, form: Form) -> None:
        room, self._columns = full_page(canvas, form, self._title, self._navigator.pop), []
        if self._reading:
            return
        if not self._topics:
            first, second, third = map(shipped_face, ("DJ", "H3", "S4"))
            words = _("Nothing to show yet. Every match by value and every pair in Vri Åtter counts.")
            draw_poster(canvas, room, "vri", [first, "=", second, "=", third], words)
            return
        label = _("Saving…") if self._saving else _("Export")
        form.button("export", page_corner(canvas, _EXPORT_WIDTH), label, self._export)
        head, room = room.cut_top(TARGET, GAP_M)
        tabs, pages = head.cut_left(_TABS_WIDTH, GAP_L)
        labels = {Tab.NEXT: _("Teach next"), Tab.TOPICS: _("Pupils by topic"), Tab.SLIPS: _("Slips")}
        choice(form, "show", tabs, labels, self._tab, self._show, _("Overview"))
        pages = pages.cut_right(_PAGER_WIDTH)[0]
        if self._tab is Tab.NEXT:
            room = findings.draw_weak_overall(canvas, room, weak_overall(self._pupils))
        if self._tab is Tab.TOPICS:
            self._compose_register(canvas, form, room, pages)
        elif self._tab is Tab.NEXT and (lessons := to_teach(self._topics)):
            findings.draw_lessons(canvas, room, lessons, len(self._pupils))
        elif self._tab is Tab.SLIPS and self._slips:
            findings.draw_slips(
                canvas, room, self._pagers[Tab.SLIPS].compose(form, pages, self._slips, _("Slips"))
            )
        else:
            draw_poster(canvas, room, "vri", [Prop("cup")], self._nothing_found())

    def _nothing_found(self) -> str:
        if self._tab is Tab.SLIPS:
            return _("The coach has named no slip.")
        if any(each.is_known for each in self._topics):
            return _("No topic stands out as weak.")
        return _("There are too few attempts to tell. Play another round.")

    def _compose_register(self, canvas: Canvas, form: Form, room: Box, pages: Box) -> None:
        topics = self._pagers[Tab.TOPICS].compose(form, pages, self._topics, _("Topics"))
        foot, room = room.cut_bottom(TARGET, GAP)
        pupil = self._pupils[self._chosen]
        stepper, progress = foot.middle(2 * _PUPIL_WIDTH).columns(2)
        form.stepper("pupil", stepper, pupil.name, self._step, says=_("Pupil"))
        label, press = _("Maths progress"), partial(self._navigator.maths, pupil.id)
        form.button("progress", progress, label, press, icon="chart", says=aloud(label, pupil.name))
        places = register.Register.laid(canvas, room, len(self._pupils), 1 + len(topics))
        self._columns = places.columns(len(self._pupils))
        draw = partial(register.draw, canvas, places, self._pupils, topics, self._chosen)
        canvas.unchanged("register", (id(self), places, topics[0].topic, self._chosen), draw)

    def _show(self, tab: Tab) -> None:
        self._tab = tab

    def _step(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._pupils)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.touch is Touch.DOWN:
            under = (index for index, column in enumerate(self._columns) if column.contains(pointer.at))
            self._chosen = next(under, self._chosen)

    def _export(self) -> None:
        """Beside the window, since a term's workbook takes seconds."""
        if self._saving:
            return
        path = free_export_path(self._exports, pgettext("file name", "maths"), date.today())
        language, writer = current_language(), ThreadPoolExecutor(1)
        self._saving = path, writer.submit(lambda: write_export(path, class_report(language, self._pupils)))
        writer.shutdown(wait=False)

    def _read(self, profiles: Profiles, people: Sequence[Profile]) -> Iterator[bool]:
        """A step for each frame: a term's logs of a whole class are too much for one."""
        for number, each in enumerate(people):
            if number % _READ_AT_ONCE == 0:
                yield True
            log, slips = read_log(profiles, each.id), read_slips(profiles, each.id)
            self._pupils.append(Pupil.of(each.id, each.name, log, slips))
        yield True
        self._topics, self._slips = class_topics(self._pupils), class_slips(self._pupils)
        yield True

    def update(self, dt: float) -> bool:
        if self._reading:
            if not next(self._reading, False):
                self._reading = None
            return True
        if self._saving and self._saving[1].done():
            (path, written), self._saving = self._saving, None
            try:
                written.result()
            except BadInput as error:
                told = _("The file could not be written"), path, complaint_sentence(error), None
                self._navigator.push(PlaceScene(self._navigator, *told))
            else:
                note = _("It has a row for each pupil, and stays on this machine.")
                self._navigator.push(
                    PlaceScene(self._navigator, _("The spreadsheet is saved"), path, note, path.parent)
                )
        return self._saving is not None

    def on_leave(self) -> None:
        """A pupil who is erased next must not turn up in a file that comes later."""
        if self._saving:
            wait([self._saving[1]])
