"""A puzzle at the table: the task, the streak and the rating above the field."""

from collections.abc import Sequence
from functools import partial

from game.match.levels.level import PLAYER
from game.play.messages import Message, Refused
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form
from game.ui.language import _, current_language
from game.ui.menus.buttons import MenuEntry
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.arcade import goal_strip
from game.ui.scenes.decoration import Decoration
from game.ui.scenes.puzzles.attempt import Attempt
from game.ui.scenes.puzzles.verdict import PuzzleVerdict
from game.ui.table.buttons import wide_tool_slot
from game.ui.table.client import TableClient
from game.ui.table.picker import Picker
from game.words import goals, puzzles
from game.words.telling import Telling, said
from game.words.text import Text, joined

_HEIGHT = 42
_TAG_WIDTH = 190
_SIGN = 24
_TASK = Style(Type.HEADING, "ink", "bold", elide=True)
_TAG = Style(Type.SMALL, "chalk", "bold")
#: To see the last card lie, before the verdict covers it.
_LAST_LOOK_SECONDS, _SOLUTION_LOOK_SECONDS = 0.4, 1.2


class PuzzleDecoration(Decoration):
    shows_deal = False
    margins = (_HEIGHT, 0.0)

    def __init__(self, navigator: Navigator, attempt: Attempt) -> None:
        super().__init__(navigator)
        self.attempt = attempt
        self._level = attempt.puzzle.level
        self._look = _SOLUTION_LOOK_SECONDS if attempt.shown else _LAST_LOOK_SECONDS

    @property
    def title(self) -> str:
        return _("Puzzles")

    def update(self, client: TableClient, dt: float) -> bool:
        self.doze()
        is_over = self.is_over(client)
        if is_over and not client.director.busy:
            self._look -= dt
        return is_over

    def doze(self) -> None:
        self.attempt.supply.tend()

    def hear(self, client: TableClient, message: Message) -> None:
        # A hand that is laying itself needs no telling off for a click.
        if isinstance(message, Refused) and message.reason.code == "not-wanted":
            client.complaint = ""

    def ending(self, client: TableClient) -> Scene | None:
        return PuzzleVerdict(self.attempt, client) if self._look <= 0 else None

    def prompt(self, client: TableClient) -> Text:
        attempt = self.attempt
        course = attempt.course(client)
        if course.slip:
            return _("Not that one")
        if attempt.shown:
            return _("This is the solution.")
        if course.is_over:
            return _("Solved!")
        briefing = puzzles.briefing(current_language(), attempt.puzzle, client.seats)
        if not course.step:
            return briefing
        view = client.view
        if view.turn == PLAYER and attempt.puzzle.steps[course.step].by_itself:
            return _("Right! All your other cards fit, so they lay themselves.")
        in_mid_turn = view.history[-1][0] == view.turn
        return joined(
            (_("Right so far."), client.stage.presenter.words.prompt(view) if in_mid_turn else briefing)
        )

    def goals(self, client: TableClient) -> Sequence[Text]:
        words, standing = client.stage.presenter.words, client.latest.level
        task = goals.told(words, standing.progress)[0] if self._level and standing else self._task(client)
        return [said(task, *self._tags())]

    def told(self, picker: Picker, telling: Telling) -> Sequence[Text]:
        return [self.prompt(picker.client)] if self.attempt.shown else []

    def leads(self, client: TableClient) -> bool:
        return self.attempt.shown

    def is_over(self, client: TableClient) -> bool:
        return self.attempt.course(client).is_over

    def _tags(self) -> tuple[str, str]:
        attempt = self.attempt
        streak = _("Streak {count}").format(count=attempt.before.streak) if attempt.counts else _("Practice")
        return streak, _("Rating {rating}").format(rating=round(attempt.before.rating))

    def compose(self, canvas: Canvas, form: Form, picker: Picker) -> None:
        client, layout = picker.client, picker.stage.layout
        if not goal_strip.sheet_is_up(form):
            strip = canvas.box.inset(GAP_M)._replace(y=layout.field.y - _HEIGHT - GAP_XS, h=_HEIGHT)
            state = strip, client.latest.level, current_language()
            canvas.unchanged("puzzle", state, partial(self._draw_strip, canvas, strip, client))
        if not self.attempt.shown:
            form.button(
                "solution", wide_tool_slot(layout), _("Solution"), self.attempt.ways.solution, icon="eye"
            )

    def _task(self, client: TableClient) -> Text:
        words, standing = client.stage.presenter.words, client.latest.level
        if self._level is None or standing is None:
            return puzzles.origin(words.language, client.seats)
        count = goals.progress(standing.progress, standing.progress.stars[0], words.language)
        return joined(filter(None, (goals.star_lines(self._level, words)[0], count)), "   ")

    def _draw_strip(self, canvas: Canvas, strip: Box, client: TableClient) -> None:
        task = self._task(client)
        room = strip.inset(_TAG_WIDTH + GAP + _HEIGHT, GAP_XS)
        width = canvas.lettering(task, room, _TASK).width / canvas.scale + 2 * _HEIGHT
        ribbon = strip.middle(width)
        canvas.plate(ribbon.inset(-GAP_XS), "ink")
        canvas.plate(ribbon, "gold")
        canvas.icon("flag", ribbon.cut_left(_HEIGHT + GAP)[0].centre, _SIGN)
        canvas.text(task, room.moved(GAP, 0), _TASK)
        left, right = ribbon.x - GAP - _TAG_WIDTH, ribbon.right + GAP
        for x, icon, text in zip((left, right), ("star", "chart"), self._tags(), strict=True):
            tag = strip._replace(x=x, w=_TAG_WIDTH).inset(0, GAP_XS)
            canvas.plate(tag, "night", alpha=0.75)
            sign, words = tag.inset(GAP, 0).cut_left(_SIGN + GAP)
            canvas.icon(icon, sign.centre, _SIGN, "gold")
            canvas.text(text, words, _TAG)

    def pause_entries(self, client: TableClient) -> list[MenuEntry]:
        return [("leave", _("Leave"), "back", self.attempt.ways.leave)]
