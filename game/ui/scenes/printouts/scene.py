"""Chooses a printout. The worker's process makes it, so that no frame waits and the window stays small."""

import secrets
from collections.abc import Iterator
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from game.ai.worker import Worker
from game.match.coach.progress import Log
from game.match.shipped_decks import shipped_deck
from game.paper.order import SHIPPED_DECKS, Learner, Order
from game.paper.printing import printed_or_refused
from game.rules.errors import BadInput
from game.rules.vri.cards import Deck
from game.storage.classes import SchoolClass
from game.storage.decks import read_deck
from game.storage.disk.atomic import free_path, write_atomically
from game.storage.home import Home
from game.storage.players.coach_log import read_log
from game.storage.text_files import unwritable
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M
from game.ui.input.form import Form, Kind
from game.ui.language import _, complaint_sentence, language, pgettext
from game.ui.menus.choices import Choice, choice, choose_among
from game.ui.menus.sheets import full_page
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.place import PlaceScene
from game.ui.scenes.printouts.preview import draw_preview, kind_names

_SIDE = 400
_ROWS = 5
_SEEDS = 9999
#: Whom a worksheet is for, if not for one pupil.
_ALL, _EACH = "all", "each"
_OWN = "own"


class PrintScene(Scene):
    def __init__(
        self,
        navigator: Navigator,
        home: Home,
        worker: Worker,
        group: SchoolClass | None,
        deck: Deck | None,
        kind: str,
    ) -> None:
        super().__init__()
        self._navigator, self._home, self._worker = navigator, home, worker
        self._group = group if group and group.pupils else None
        self._decks = {name: shipped_deck(name) for name in SHIPPED_DECKS}
        self._own_name, self._deck, self._whom = "", "blue", _ALL
        self._order = Order(kind, self._decks["blue"])
        self._steps: Iterator[None] | None = None
        if deck:
            self._take(deck, "")

    def compose(self, canvas: Canvas, form: Form) -> None:
        order = self._order
        kinds, room = full_page(canvas, form, _("Print"), self._navigator.pop).cut_top(TARGET, GAP_M)
        names = kind_names()
        choice(form, "kind", kinds, names, order.kind, lambda kind: self._change(kind=kind), _("Print"))
        side, room = room.cut_right(_SIDE, GAP_L)
        draw_preview(canvas, room, order.kind, self._decks[self._deck], self._group is not None)
        make, side = side.cut_bottom(TARGET, GAP_L)
        self._compose_options(form, side.rows(_ROWS, GAP, TARGET))
        label = _("One moment …") if self._steps else _("Save as PDF")
        form.button("make", make, label, self._make, kind=Kind.PRIMARY, icon="printer", default=True)

    def _compose_options(self, form: Form, rows: list[Box]) -> None:
        order = self._order
        papers = {"a4": "A4", "letter": "Letter"}
        choice(form, "paper", rows[0], papers, order.paper, lambda to: self._change(paper=to), _("Paper"))
        inks = {False: _("In colour"), True: _("Save ink")}
        choice(form, "ink", rows[1], inks, order.save_ink, lambda to: self._change(save_ink=to), _("Ink"))
        if order.kind == "guide":
            return
        names = {"easy": _("The easy deck"), "blue": _("The blue deck"), "yellow": _("The yellow deck")}
        decks = {name: Choice(names.get(name, _("Own deck"))) for name in self._decks}
        choose_among(form, "deck", rows[2], decks, self._deck, partial(setattr, self, "_deck"), _("Deck"))
        choose = partial(self._navigator.choose_file, _("Choose a file"), self._read)
        form.button("file", rows[3], self._own_name or _("Open a deck of your own"), choose, elide=True)
        if order.kind == "worksheet" and self._group:
            whom = {_ALL: Choice(_("One for the whole class")), _EACH: Choice(_("One for each pupil"))}
            whom |= {pupil.id: Choice(pupil.name) for pupil in self._group.pupils}
            change = partial(setattr, self, "_whom")
            choose_among(form, "whom", rows[4], whom, self._whom, change, _("Worksheet"))

    def _change(self, **changes: Any) -> None:
        self._order = self._order._replace(**changes)

    def _read(self, path: Path) -> None:
        try:
            self._take(read_deck(path), path.name)
        except BadInput as error:
            title, cause = _("This file cannot be used yet"), complaint_sentence(error)
            self._navigator.push(PlaceScene(self._navigator, title, path, cause, None))

    def _take(self, deck: Deck, file_name: str) -> None:
        self._deck = next((name for name in SHIPPED_DECKS if self._decks[name] == deck), _OWN)
        self._decks[self._deck], self._own_name = deck, file_name

    def _make(self) -> None:
        self._steps = self._steps or self._making()

    def update(self, dt: float) -> bool:
        if self._steps is None:
            return False
        try:
            next(self._steps)
        except StopIteration:
            self._steps = None
        return True

    def _making(self) -> Iterator[None]:
        """One step a frame."""
        deck, seed, whom = self._decks[self._deck], 1 + secrets.randbelow(_SEEDS), self._whom
        order = self._order._replace(deck=deck, language=language(), seed=seed)
        folder = self._home.folder / "exports"
        if order.kind == "worksheet" and self._group:
            pupils = [pupil for pupil in self._group.pupils if whom in (_ALL, _EACH, pupil.id)]
            logs: dict[str, Log] = {}
            for pupil in pupils:
                logs[pupil.id] = read_log(self._home.profiles, pupil.id)
                yield
            learners = [Learner.of("", logs.values())] if whom == _ALL else []
            for pupil in () if learners else pupils:
                learners.append(Learner.of(pupil.name, [logs[pupil.id]]))
                yield
            # It may bear names, so it lies where erasing a pupil reaches it.
            order, folder = (
                order._replace(learners=tuple(learners)),
                self._home.classes.exports(self._group.id),
            )
        job = self._worker.submit(partial(printed_or_refused, order))
        job.patient = True
        while not job.done:
            yield
        if isinstance(job.result, bytes):
            self._save(job.result, folder, f"{_file_names()[order.kind]}-{date.today()}")
        else:
            self._fail(job.result, folder)

    def _save(self, pdf: bytes, folder: Path, stem: str) -> None:
        """Not left to the worker, whose file could come after a pupil in it has been erased."""
        try:
            write_atomically(path := free_path(folder, stem, ".pdf"), pdf)
        except OSError as error:
            self._fail(unwritable(error), folder)
        else:
            note = _("Open the file, and print it at actual size.")
            self._navigator.push(PlaceScene(self._navigator, _("The PDF is saved"), path, note, folder))

    def _fail(self, error: BadInput | None, folder: Path) -> None:
        cause = complaint_sentence(error) if error else _("It was broken off. Try again.")
        title = _("The file could not be written")
        self._navigator.push(PlaceScene(self._navigator, title, folder, cause, None))


def _file_names() -> dict[str, str]:
    return {
        "cards": pgettext("file name", "cards"),
        "worksheet": pgettext("file name", "worksheet"),
        "rules": pgettext("file name", "rules"),
        "guide": pgettext("file name", "guide"),
    }
