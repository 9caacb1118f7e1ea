"""The end of a try: the idea or the slip, the streak as a fan of cards, and the rating as it moves."""

from game.match.levels.level import PLAYER
from game.match.puzzles.puzzle import Theme
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form
from game.ui.language import _, current_language
from game.ui.menus import exhibits
from game.ui.menus.baize import baize, label
from game.ui.menus.buttons import MenuEntry, ways_on
from game.ui.menus.glitter import GLITTER_SECONDS, glitter
from game.ui.menus.phrases import aloud, signed
from game.ui.menus.sheets import celebration, dialog, well
from game.ui.scene import Scene
from game.ui.scenes.puzzles.attempt import Attempt
from game.ui.table.client import TableClient
from game.words import puzzles

_WIDTH = 960
_TALK_HEIGHT, _SCORE_HEIGHT = 150, 190
_FACE = 130
_RATING_WIDTH = 270
_STREAK_WIDTH = 200
_LINE = 34
_CARD, _CARD_STEP, _MOST_CARDS = 84, 34, 10
_DEGREES, _SAG = 4, 1.1
#: The card joins the streak, and then the rating is counted.
_DEAL_SECONDS, _COUNT_SECONDS = 0.3, 0.5
_DROP = 60
_END = _DEAL_SECONDS + max(_COUNT_SECONDS, GLITTER_SECONDS)
_HIGHEST_NOTE = 11
_MILESTONE = 5


class PuzzleVerdict(Scene):
    overlay = True

    def __init__(self, attempt: Attempt, client: TableClient) -> None:
        super().__init__()
        self._attempt, self._client, self._kit = attempt, client, client.stage.kit
        self._before, self._after = attempt.before, attempt.supply.solving
        self._missed = attempt.course(client).slip is not None
        self._solved = not self._missed and not attempt.shown
        self._grew = self._after.streak > self._before.streak
        self._is_record = self._after.best_streak > max(1, self._before.best_streak)
        self._clock = 0.0
        if not attempt.shown:
            self._kit.audio.play("round_won" if self._solved else "round_lost")

    def update(self, dt: float) -> bool:
        self.doze(0)
        before = self._clock
        self._clock = _END if self._kit.preferences.current.reduced_motion else min(_END, before + dt)
        if self._grew and before < _DEAL_SECONDS <= self._clock:
            self._kit.audio.play("count", min(self._before.streak, _HIGHEST_NOTE))
        return self._clock < _END

    def doze(self, seconds: float) -> bool:
        self._attempt.supply.tend()
        return False

    def compose(self, canvas: Canvas, form: Form) -> None:
        height = _TALK_HEIGHT + _SCORE_HEIGHT + TARGET + GAP_M + GAP_L
        room = (celebration if self._solved else dialog)(canvas, self._headline(), _WIDTH, height)
        talk, room = room.cut_top(_TALK_HEIGHT, GAP_M)
        buttons, score = room.cut_bottom(TARGET, GAP_L)
        rating, streak = score.cut_right(_RATING_WIDTH, GAP_M)
        self._draw_talk(canvas, talk)
        self._draw_rating(canvas, rating)
        self._draw_streak(canvas, baize(canvas, streak, self._attempt.puzzle.game))
        self._buttons(form, buttons)

    def _headline(self) -> str:
        if self._missed:
            return _("Not that one")
        if not self._solved:
            return _("Solution")
        is_milestone = self._grew and not self._after.streak % _MILESTONE
        return _("{count} in a row!").format(count=self._after.streak) if is_milestone else _("Solved!")

    def _draw_talk(self, canvas: Canvas, room: Box) -> None:
        attempt = self._attempt
        face, room = room.cut_left(_FACE, GAP_L)
        rival = next(seat for seat in self._client.seats[PLAYER:] if not seat.is_human)
        canvas.portrait(rival.portrait, face.centre, _FACE, "happy" if self._missed else "worried")
        canvas.read_as(room, attempt.comment(self._client), news=True)
        # The theme would give the next try away.
        if not self._missed:
            head, room = room.cut_top(_LINE + GAP)
            name = puzzles.theme_name(current_language(), attempt.puzzle.theme)
            canvas.read_as(head, name)
            canvas.text(name, head, Style(Type.LARGE, "red", "title", 0))
        canvas.text(attempt.comment(self._client), room, Style(Type.HEADING, align=0), 0.5 * self._missed)

    def _draw_rating(self, canvas: Canvas, box: Box) -> None:
        well(canvas, box)
        head, room = box.inset(GAP).cut_top(_LINE)
        foot, room = room.cut_bottom(_LINE)
        before, after = round(self._before.rating), round(self._after.rating)
        gain = signed(after - before, plus=True) if after != before else ""
        along = min(1, max(0, (self._clock - _DEAL_SECONDS) / _COUNT_SECONDS))
        figure, change = room.cut_top(room.h - _LINE) if after != before else (room, room)
        canvas.text(_("Your puzzle rating"), head, Style(Type.BODY, font="bold"))
        canvas.text(str(round(before + (after - before) * along)), figure, Style(Type.DISPLAY, font="title"))
        if after != before:
            pill = change.middle(_FACE * 0.7).inset(0, 2)
            canvas.plate(pill, "teal_field" if after > before else "red")
            canvas.text(gain, pill, Style(Type.BODY, "paper", "bold"))
        puzzle = self._attempt.puzzle
        if puzzle.theme is Theme.OWN:
            note = _("This one is not rated.")
        elif self._attempt.counts:
            note = _("This puzzle: {rating}").format(rating=puzzle.grade)
        else:
            note = _("Only the first try counts.")
        canvas.text(note, foot, Style(Type.SMALL, "ink_soft"))
        canvas.read_as(box, aloud(_("Your puzzle rating"), str(after), gain), news=bool(gain))
        canvas.read_as(box, note)

    def _draw_streak(self, canvas: Canvas, room: Box) -> None:
        figures, cloth = room.inset(GAP).cut_left(_STREAK_WIDTH)
        longest_so_far = _("Best: {count}").format(count=self._after.best_streak)
        canvas.read_as(room, aloud(_("Streak"), str(self._after.streak), longest_so_far), news=self._grew)
        landed = self._clock >= _DEAL_SECONDS
        streak = (self._after if landed else self._before).streak
        head, figures = figures.cut_top(_LINE)
        best, figure = figures.cut_bottom(_LINE)
        canvas.text(_("Streak"), head, Style(Type.BODY, "chalk", "bold"))
        canvas.text(str(streak), figure, Style(Type.DISPLAY * 1.3, "gold", "title"))
        record = _("Best: {count}").format(count=(self._after if landed else self._before).best_streak)
        label(
            canvas,
            record,
            best,
            Style(Type.SMALL, font="bold"),
            "gold" if self._is_record and landed else "paper",
        )
        # One card for each puzzle. A full fan is gathered up, and the next begins.
        longest = max(self._before.streak, self._after.streak) if self._grew or not landed else streak
        held = (longest - 1) % _MOST_CARDS + 1 if longest else 0
        for index in range(_MOST_CARDS):
            offset = index - (_MOST_CARDS - 1) / 2
            x, y = cloth.centre[0] + offset * _CARD_STEP, cloth.at(0, 0.44)[1] + offset**2 * _SAG
            if index >= held:
                canvas.icon("star-empty", (x + _CARD / 4 * bool(held), y), _LINE * 0.7, "chalk_soft")
                continue
            is_new = self._grew and index == held - 1
            drop = _DROP * max(0, 1 - self._clock / _DEAL_SECONDS) ** 2 * is_new
            exhibits.show(
                canvas, exhibits.Back(self._attempt.puzzle.game), (x, y - drop), _CARD, offset * _DEGREES
            )
            if is_new:
                glitter(canvas, (x, y), self._clock - _DEAL_SECONDS, _FACE)

    def _buttons(self, form: Form, row: Box) -> None:
        ways = self._attempt.ways
        entries: list[MenuEntry] = [("leave", _("Leave"), "back", ways.leave)]
        if self._missed:
            entries.append(("solution", _("Solution"), "eye", ways.solution))
        if not self._solved:
            entries.append(("again", _("Try again"), "undo", ways.again))
        entries.append(("onward", _("Next puzzle"), "play", ways.onward))
        best = "again" if self._missed else "onward"
        ways_on(form, row, entries, best)
