"""The daily deals of one game, as the leaves of a wall calendar."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from game.match.catalogue import TITLES
from game.match.daily import daily_level
from game.storage.home import Home
from game.storage.players.daily_calendar import days_of, longest_streak, streak
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.focus import Control
from game.ui.input.form import Form, Kind
from game.ui.language import _, current_language
from game.ui.menus import phrases
from game.ui.menus.baize import baize
from game.ui.menus.sheets import full_page, grown, write
from game.ui.menus.sunburst import sunburst
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.arcade import stars
from game.ui.scenes.arcade.tiles import days_in_a_row

_SIDE_SHARE = 0.31
_WEEKDAYS, _MONTH_WIDTH = 32, 420
_STREAK = 110
_LEAF_HEAD = 44
#: How many months back the calendar reaches, unless an earlier day has been played.
_MONTHS_BACK = 12


class CalendarScene(Scene):
    def __init__(self, navigator: Navigator, home: Home, game: str) -> None:
        super().__init__()
        self._navigator, self._home, self._game = navigator, home, game
        self.on_return()
        self._month = self._today.replace(day=1)

    def on_return(self) -> None:
        self._today = date.today()
        self._days = days_of(self._home, self._home.settings.profile, self._game)

    def compose(self, canvas: Canvas, form: Form) -> None:
        title = _("Daily deal: {game}").format(game=TITLES[self._game])
        room = full_page(canvas, form, title, self._navigator.pop).inset(-GAP, -GAP_S)
        side, room = room.cut_right(room.w * _SIDE_SHARE, GAP_L)
        play, side = side.cut_bottom(grown(canvas, TARGET), GAP_M)
        self._draw_today(canvas, baize(canvas, side, self._game).inset(GAP_L))
        today, level = self._days.get(self._today), daily_level(self._game, self._today)
        label = _("Play today's deal") if today is None else _("Continue")
        if today and today.first.score is not None:
            label = _("Play it again, for practice")
        press = partial(self._navigator.play_level, level)
        form.button("play", play, label, press, kind=Kind.PRIMARY, icon="play", default=True)
        self._compose_month(canvas, form, room)

    def _draw_today(self, canvas: Canvas, room: Box) -> None:
        line = self._result(self._today) or _("Everyone gets the same cards. Only your first try counts.")
        run = streak(self._days, self._today)
        best = _("Longest streak: {count}").format(count=longest_streak(self._days))
        canvas.read_as(room, line, days_in_a_row(run) if run else "", news=True)
        canvas.read_as(room, best)
        foot, leaf = room.cut_bottom(grown(canvas, _STREAK), GAP_M)
        canvas.plate(leaf.moved(0, GAP_S), "paper_edge", GAP)
        canvas.plate(leaf, "paper", GAP)
        head, leaf = leaf.inset(GAP_S).cut_top(grown(canvas, _LEAF_HEAD))
        canvas.plate(head, "red_field", GAP_S)
        write(
            canvas,
            current_language().months()[self._today.month - 1].capitalize(),
            head,
            Style(Type.HEADING, "paper", "title"),
        )
        words, number = leaf.inset(GAP, 0).cut_bottom(leaf.h * 0.42)
        canvas.text(str(self._today.day), number, Style(Type.HUGE, font="title"))
        write(canvas, line, words, Style(Type.BODY), down=0.2)
        medal, words = foot.cut_left(_STREAK, GAP)
        sunburst(canvas, medal.centre, _STREAK, "gold" if run else "paper_edge", depth=0.16)
        canvas.text(str(run), medal.inset(GAP_M), Style(Type.TITLE, font="title"))
        upper, lower = words.rows(2, 0)
        write(canvas, days_in_a_row(run), upper, Style(Type.BODY, "chalk", "title", 0), down=1)
        write(canvas, best, lower, Style(Type.SMALL, "chalk_soft", align=0), down=0.1)

    def _result(self, when: date) -> str:
        day = self._days.get(when)
        if day is None or day.first.score is None:
            return _("Your first try is not over.") if day else ""
        return _("You scored {score}.").format(score=phrases.signed(day.first.score))

    def _compose_month(self, canvas: Canvas, form: Form, room: Box) -> None:
        month, today = self._month, self._today
        head, room = room.cut_top(TARGET, GAP)
        earliest = min([today - timedelta(days=30 * _MONTHS_BACK), *self._days])
        less, more = month > max(earliest, date(2000, 1, 1)), month < today.replace(day=1)
        name = f"{current_language().months()[month.month - 1].capitalize()} {month.year}"
        form.stepper("month", head.middle(_MONTH_WIDTH), name, self._turn, less, more, _("Month"))
        played = sorted(when for when in self._days if when.replace(day=1) == month)
        canvas.read_as(room, *map(self._in_words, played))
        names, room = room.cut_top(_WEEKDAYS, GAP_S)
        canvas.plate(names, "red_field", GAP_S)
        for weekday, box in zip(
            _("Mon Tue Wed Thu Fri Sat Sun").split(), names.columns(7, GAP_S), strict=True
        ):
            canvas.text(weekday, box, Style(Type.SMALL, "paper", "title"))
        weeks = Calendar().monthdatescalendar(month.year, month.month)
        for week, row in zip(weeks, room.rows(len(weeks), GAP_S), strict=True):
            for when, box in zip(week, row.columns(7, GAP_S), strict=True):
                if when.month == month.month:
                    self._compose_day(canvas, form, when, box)

    def _compose_day(self, canvas: Canvas, form: Form, when: date, box: Box) -> None:
        day, name = self._days.get(when), f"day.{when.isoformat()}"
        head, foot = box.inset(GAP_S + GAP_XS, GAP_XS).rows(2, 0)
        number, score = head.cut_left(head.w * 0.36)
        if when > self._today:
            canvas.plate(box, "paper_edge", GAP, alpha=0.4, line=1.5)
            canvas.text(str(when.day), number, Style(Type.SMALL, "ink_soft", align=0))
            return
        card = partial(self._show_card, when)
        form.spot(Control(name, box, card, clickable=True, label=self._in_words(when)), GAP)
        canvas.plate(box, "gold" if day and day.kept else "paper_shade", GAP, alpha=0.7 if day else 0.5)
        if when == self._today or form.is_lit(name):
            canvas.plate(box, "ink" if form.is_lit(name) else "red", GAP, line=3)
        canvas.text(str(when.day), number, Style(Type.BODY, font="title", align=0))
        if day and day.first.score is not None:
            canvas.text(phrases.signed(day.first.score, plus=True), score, Style(Type.BODY, "ink", "bold", 1))
            stars.row(canvas, foot.centre, min(foot.h * 0.85, foot.w / 3.4), day.stars)
        elif day:
            canvas.icon("pause", foot.centre, Type.HEADING, "ink_soft")

    def _in_words(self, when: date) -> str:
        name = _("{month} {day}").format(month=current_language().months()[when.month - 1], day=when.day)
        day = self._days.get(when)
        return phrases.aloud(name, self._result(when), stars.in_words(day.stars) if day else "")

    def _show_card(self, when: date) -> None:
        self._navigator.level_card(daily_level(self._game, when))

    def _turn(self, by: int) -> None:
        year, month = divmod(self._month.year * 12 + self._month.month - 1 + by, 12)
        self._month = date(year, month + 1, 1)
