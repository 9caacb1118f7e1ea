"""A player's accuracy over time, by conversion and by operation."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum, auto
from fractions import Fraction
from functools import partial

from game.match.coach.progress import Conversion, Period, Series, by_conversion, by_operation, total
from game.storage.players.coach_log import read_log
from game.storage.profiles import Profile, Profiles
from game.ui.cast import portrait_of
from game.ui.drawing import chart
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.focus import Control
from game.ui.input.form import Form
from game.ui.language import _, current_language, ngettext
from game.ui.menus import phrases
from game.ui.menus.choices import Pager, choice
from game.ui.menus.sheets import HEADING, NOTE, full_page, grown, write
from game.ui.menus.still_life import draw_poster
from game.ui.menus.vri.faces import shipped_face
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.maths import bars
from game.ui.scenes.maths.dates import period_label
from game.words.vri.topics import topic_name

Topic = tuple[Conversion | str, Series]

_KEY_WIDTH = 440
_TOPICS_SHOWN = 5
_PERIODS_SHOWN = 12
_MOST_LABELS = 6
_LEVELS = 4
_SAMPLE_WIDTH = 40
_NAME_WIDTH = 250
_SCORE_WIDTH = 86
_TOPIC = Style(Type.BODY, font="bold", align=0)


class Grouping(StrEnum):
    CONVERSION = auto()
    OPERATION = auto()


class MathsScene(Scene):
    def __init__(self, navigator: Navigator, profiles: Profiles, profile_id: str) -> None:
        super().__init__()
        self._navigator = navigator
        #: A pupil has come here from the overview of their class.
        self._is_player = any(each.id == profile_id for each in profiles.all())
        self._profile = profiles.get(profile_id) or Profile("", "")
        self._log = read_log(profiles, profile_id)
        self._pager = Pager("topics", _TOPICS_SHOWN)
        self._show(Grouping.CONVERSION, Period.DAY)

    def _show(self, grouping: Grouping, period: Period) -> None:
        self._grouping, self._period = grouping, period
        #: The topic whose line is shown without the others.
        self._alone: Topic | None = None
        topics: list[Topic] = [*by_conversion(self._log, period).items()]
        #: Wrong pairs outside Classroom. They belong to no operation, and a line would only lie at zero.
        self._unstated = 0
        if grouping is Grouping.OPERATION:
            operations = by_operation(self._log, period)
            self._unstated = total(operations.pop("", ())).attempts
            topics = [*operations.items()]
        self.topics = sorted(topics, key=_weakest_first)

    def _regroup(self, grouping: Grouping) -> None:
        self._pager.page = 0
        self._show(grouping, self._period)

    def _step_period(self, by: int) -> None:
        periods = list(Period)
        self._show(self._grouping, periods[(periods.index(self._period) + by) % len(periods)])

    def compose(self, canvas: Canvas, form: Form) -> None:
        head, room = full_page(canvas, form, _("Maths progress"), self._navigator.pop).cut_top(TARGET, GAP_L)
        foot, room = room.cut_bottom(TARGET, GAP_L)
        person, head = head.cut_left(_NAME_WIDTH, GAP)
        face, person = person.cut_left(TARGET, GAP)
        canvas.portrait(portrait_of(self._profile), face.centre, TARGET)
        write(canvas, self._profile.name, person, HEADING._replace(elide=True))
        pages, everyone = foot.cut_right(_KEY_WIDTH, GAP_XL)
        if self._is_player:
            box = everyone.cut_left(_KEY_WIDTH)[0] if self._log else foot.middle(_KEY_WIDTH)
            form.button("overview", box, _("Overview of all players"), self._navigator.overview, default=True)
        if not self._log:
            _draw_nothing_yet(canvas, room)
            return
        period, groupings = head.cut_right(_KEY_WIDTH, GAP_XL)
        labels = {Grouping.CONVERSION: _("Conversions"), Grouping.OPERATION: _("Operations")}
        choice(form, "by", groupings, labels, self._grouping, self._regroup, _("Topics"))
        periods = {
            Period.DAY: _("Day by day"),
            Period.WEEK: _("Week by week"),
            Period.MONTH: _("Month by month"),
        }
        form.stepper("period", period, periods[self._period], self._step_period, says=_("Period"))
        key, plot = room.cut_right(_KEY_WIDTH, GAP_XL)
        shown = self._pager.compose(form, pages, self.topics, _("Topics"))
        note, plot = plot.cut_top(grown(canvas, 26), GAP_S)
        write(canvas, _("Right without help"), note, NOTE)
        courses = map(self._course, shown if self.focus.by_ear else ())
        canvas.read_as(note._replace(h=plot.bottom - note.y), _("Right without help"), *courses)
        note, key = key.cut_top(grown(canvas, 26), GAP_S)
        write(canvas, _("Ranked by errors. Pick one to see it alone."), note, NOTE)
        self._compose_topics(canvas, form, key, plot, shown)
        if self._unstated:
            template = ngettext(
                "{count} wrong pair had no sign stated.",
                "{count} wrong pairs had no sign stated.",
                self._unstated,
            )
            write(canvas, template.format(count=self._unstated), pages, NOTE)

    def _compose_topics(
        self, canvas: Canvas, form: Form, key: Box, plot: Box, shown: Sequence[Topic]
    ) -> None:
        """One line leads: that of the topic pointed at, or else the weakest."""
        names = [f"topic.{index}" for index in range(len(shown))]
        rows = list(zip(names, shown, key.rows(_TOPICS_SHOWN, GAP_S), strict=False))
        for name, topic, row in rows:
            says = phrases.aloud(
                topic_name(current_language(), topic[0]), *_figures(topic[1]), chosen=topic is self._alone
            )
            form.spot(Control(name, row, partial(self._single_out, topic), clickable=True, label=says))
        resting = next((index for index, topic in enumerate(shown) if topic is self._alone), 0)
        leading = next((index for index, name in enumerate(names) if form.is_lit(name)), resting)
        # Only periods with play take up room, so that a holiday leaves no gap.
        starts = sorted({start for _topic, series in shown for start, _tally in series})[-_PERIODS_SHOWN:]
        if len(starts) == 1:
            self._draw_bars(canvas, plot, shown, starts[0])
        else:
            self._draw_lines(canvas, plot, shown, starts, leading)
        draw_key = bars.bar_key if len(starts) == 1 else chart.line_key
        for index, (_name, topic, row) in enumerate(rows):
            canvas.plate(row, "gold" if topic is self._alone else "paper_shade", 14, alpha=0.6)
            if topic is self._alone or index == leading:
                canvas.plate(row, "ink", 14, line=2)
            sample, row = row.inset(GAP, GAP_S).cut_left(_SAMPLE_WIDTH, GAP)
            draw_key(canvas, index, sample.centre)
            _draw_topic(canvas, row, topic)

    def _course(self, topic: Topic) -> str:
        """Its line in the chart, in words."""
        points = (
            f"{period_label(start, self._period)} {_percent(float(tally.accuracy))}"
            for start, tally in list(topic[1])[-_MOST_LABELS:]
        )
        return phrases.aloud(topic_name(current_language(), topic[0]), *points)

    def _single_out(self, topic: Topic) -> None:
        self._alone = None if topic is self._alone else topic

    def _draw_bars(self, canvas: Canvas, box: Box, shown: Sequence[Topic], start: date) -> None:
        plot = chart.line_chart(canvas, box, (), _levels(), [(0.5, period_label(start, self._period))])
        for index, (topic, column) in enumerate(zip(shown, plot.columns(len(shown), 0), strict=True)):
            if topic is self._alone or self._alone not in shown:
                bars.draw_bar(canvas, column, index, float(total(topic[1]).accuracy))

    def _draw_lines(
        self, canvas: Canvas, box: Box, shown: Sequence[Topic], starts: Sequence[date], leading: int
    ) -> None:
        places = {start: (index + 0.5) / len(starts) for index, start in enumerate(starts)}
        lines = [
            chart.Series(
                tuple((places[start], float(tally.accuracy)) for start, tally in series if start in places)
            )
            for _topic, series in shown
        ]
        if self._alone in shown:
            lines = [
                line if topic is self._alone else chart.Series(())
                for topic, line in zip(shown, lines, strict=True)
            ]
        else:
            lines = [line._replace(faint=index != leading) for index, line in enumerate(lines)]
        named = starts[:: -1 if len(starts) <= _MOST_LABELS else -2]
        labels = [(places[start], period_label(start, self._period)) for start in named]
        chart.line_chart(canvas, box, lines, _levels(), labels)


def _weakest_first(topic: Topic) -> tuple[Fraction, Fraction]:
    tally = total(topic[1])
    return -tally.weakness, tally.accuracy


def _levels() -> list[str]:
    return [_percent(step / _LEVELS) for step in range(_LEVELS + 1)]


def _percent(share: float) -> str:
    return phrases.percent(round(100 * share))


def _figures(series: Series) -> tuple[str, str]:
    """The accuracy, and the counts behind it."""
    tally = total(series)
    counts = _("{right} right, {helped} helped, {wrong} wrong, {missed} missed").format(**tally._asdict())
    return _percent(float(tally.accuracy)), counts


def _draw_topic(canvas: Canvas, row: Box, topic: Topic) -> None:
    what, (accuracy, tally) = topic[0], _figures(topic[1])
    score, row = row.cut_right(_SCORE_WIDTH)
    name, counts = row.middle(h=grown(canvas, TARGET)).rows(2, gap=0)
    write(canvas, topic_name(current_language(), what), name, _TOPIC)
    write(canvas, tally, counts, NOTE._replace(size=Type.SMALL))
    write(canvas, accuracy, score, Style(Type.HEADING, font="title", align=1))


def _draw_nothing_yet(canvas: Canvas, room: Box) -> None:
    first, second, third = map(shipped_face, ("DJ", "H3", "S4"))
    advice = _(
        "Nothing to show yet. Play Vri Åtter as this player: every match by value and every pair counts."
    )
    draw_poster(canvas, room, "vri", [first, "=", second, "=", third], advice)
