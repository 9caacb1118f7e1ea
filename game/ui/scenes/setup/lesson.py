"""The set-up of a lesson: the rules as at any table, and how the class is seated."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from game.ai.worker import Worker
from game.match.record import Record
from game.match.seats import Seat
from game.play.seating_plan import table_sizes
from game.storage.home import Home
from game.storage.lessons import TABLE_SIZES, Grouping, Plan
from game.ui.art.portraits import ANIMALS
from game.ui.audio import Audio
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form
from game.ui.language import _, ngettext
from game.ui.menus.baize import baize
from game.ui.menus.choices import choice
from game.ui.menus.roll_call import choose_count
from game.ui.menus.sheets import write
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.scenes.setup.draft import Draft
from game.ui.scenes.setup.scene import SetupScene, ruled_head

_LINE = 34
_LARGEST_FACE = 110


class _LessonDraft(Draft):
    """Its seats are nobody's, and it leaves the family's last table alone."""

    def __init__(self, home: Home, plan: Plan) -> None:
        self.size = plan.size
        super().__init__(home, table=plan.table)

    def change(self, table: Record) -> None:
        super().change(replace(table, seats=(Seat(""),) * self.size))

    def keep(self) -> None:
        pass


class LessonSetupScene(SetupScene):
    draft: _LessonDraft

    def __init__(
        self,
        navigator: Navigator,
        home: Home,
        worker: Worker,
        preferences: Preferences,
        audio: Audio,
        plan: Plan,
        pupils: Callable[[], int],
        deal: Callable[[Plan], object],
    ) -> None:
        """`pupils` tells how many have joined by now."""
        super().__init__(navigator, home, worker, preferences, audio, _LessonDraft(home, plan))
        self._plan, self._pupils, self._then = plan, pupils, deal

    @property
    def _title(self) -> str:
        return _("Tables and rules")

    def _players(self, canvas: Canvas, form: Form, room: Box) -> None:
        plan = self._plan
        head, room = ruled_head(canvas, room)
        counts, question = head.middle(h=TARGET).cut_right(len(TABLE_SIZES) * (TARGET + GAP_S), GAP)
        write(
            canvas, _("How many at a table?"), question.inset(0, -GAP_S), Style(Type.BODY, "red", "title", 0)
        )
        choose_count(canvas, form, counts, TABLE_SIZES, plan.size, self._resize)
        deals, room = room.cut_bottom(TARGET, GAP_M)
        groups, room = room.cut_bottom(TARGET, GAP_M)
        labels = {Grouping.RANDOM: _("At random"), Grouping.LEVEL: _("By level")}
        choice(form, "grouping", groups, labels, plan.grouping, self._group, _("Who sits together"))
        ways = {False: _("Different deals"), True: _("The same deal")}
        choice(form, "same", deals, ways, self._same_deal, self._share_deal, _("The cards at the tables"))
        self._draw_table(canvas, baize(canvas, room, self.draft.table.game).inset(GAP_M, GAP))

    def _draw_table(self, canvas: Canvas, room: Box) -> None:
        line, room = room.cut_bottom(2 * _LINE, GAP_S)
        size, plan = min(room.h, room.w / len(ANIMALS) - GAP, _LARGEST_FACE), self._plan
        for face, cell in zip(
            ANIMALS, room.middle(plan.size * (size + GAP)).columns(plan.size), strict=False
        ):
            canvas.portrait(face, cell.centre, size, "happy")
        sizes = Counter(table_sizes(self._pupils(), replace(plan, same_deal=self._same_deal)))
        told = ", ".join(
            ngettext("{count} table of {size}", "{count} tables of {size}", count).format(
                count=count, size=size
            )
            for size, count in sizes.items()
        )
        if min(sizes, default=plan.size) < (plan.size if self._same_deal else TABLE_SIZES[0]):
            told += "\n" + _("The computer takes the empty seats.")
        write(canvas, told, line, Style(Type.HEADING, "chalk", "bold"))

    @property
    def _same_deal(self) -> bool:
        return self._plan.same_deal or self.draft.table.deal_number is not None

    def _resize(self, size: int) -> None:
        self._plan, self.draft.size = replace(self._plan, size=size), size
        self.draft.change(self.draft.table)

    def _group(self, grouping: Grouping) -> None:
        self._plan = replace(self._plan, grouping=grouping)

    def _share_deal(self, same: bool) -> None:
        self._plan = replace(self._plan, same_deal=same)
        if not same:
            self.draft.change(replace(self.draft.table, deal_number=None))

    def _deal(self) -> None:
        self._navigator.pop()
        table = replace(self.draft.table, seats=self.draft.seats)
        self._then(replace(self._plan, same_deal=self._same_deal).with_table(table))
