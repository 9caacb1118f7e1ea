"""A level's card: who waits there, the one new idea, and what the stars ask for."""

from collections.abc import Callable
from functools import partial

from game.ai.worker import Worker
from game.match import daily
from game.match.catalogue import TITLES, rules_for
from game.match.levels.habits import Habit
from game.match.levels.level import Level
from game.match.levels.level_format import STARS
from game.storage.home import Home
from game.storage.players.daily_tries import first_try
from game.storage.players.progress import progress_of
from game.ui import cast
from game.ui.art.svg import rasterise
from game.ui.cast import current_seat
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XL, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.games.catalogue import presenter_for
from game.ui.input.form import Form, Kind
from game.ui.language import _, language
from game.ui.menus import phrases
from game.ui.menus.buttons import back_button
from game.ui.menus.seating import levels
from game.ui.menus.sheets import dialog, well
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.arcade import breakdown, stars
from game.ui.scenes.arcade.par import Comparison
from game.words import goals
from game.words.text import DOT, joined

_SIZE = (900, 440)
_HOST_WIDTH = 310
_FACE = 150
_SMALL_FACE = 48
_LINE_HEIGHT = 130
_NAME_HEIGHT, _HABIT_HEIGHT = 34, 26
_FACTS_HEIGHT, _BEST_WIDTH = 28, 80
_STAR_ROW, _STAR_LABEL_WIDTH = 54, 70
_GOAL_LINE = 24
_MOST_GOAL_LINES = 4
_LABEL = Style(Type.SMALL, "ink_soft", "bold", 0)


class LevelCard(Scene):
    overlay = True

    def __init__(self, navigator: Navigator, home: Home, worker: Worker, level: Level, number: int) -> None:
        """`number` is 0 outside a tour."""
        super().__init__()
        self._navigator = navigator
        self.level, self._number = level, number
        player = current_seat(home)
        self._rivals = cast.filled(level.record(player).seats)[1:]
        self._rules = rules_for(level.game, 1 + len(level.opponents), level.options)
        self._presenter = presenter_for(self._rules)
        self._best = progress_of(home, player.profile).stars(level)
        self._day = daily.day_of(level)
        self._try = first_try(home, player.profile, level) if self._day else None
        self._comparison, self._leads = None, None
        if self._try and self._try.score is not None:
            self._comparison = Comparison(home, worker, player.profile, level, self._try.score)
            played = home.matches.summary(self._try.match_id)
            self._leads = daily.leads(played.results) if played and played.winners else None
        self._player = cast.filled([player])[0]
        #: The id of a first try that waits to be continued.
        self._unfinished = None
        if self._try and self._try.match_id in (match.id for match in home.matches.unfinished()):
            self._unfinished = self._try.match_id

    def update(self, dt: float) -> bool:
        return self._comparison is not None and self._comparison.update()

    def compose(self, canvas: Canvas, form: Form) -> None:
        title = self.level.title.said_in(language())
        room = dialog(canvas, f"{self._number}. {title}" if self._number else title, *_SIZE, elide=True)
        buttons, room = room.cut_bottom(TARGET, GAP_L)
        host, task = room.cut_left(_HOST_WIDTH, GAP_XL)
        self._draw_host(canvas, host)
        self._draw_task(canvas, task)
        back, play = buttons.cut_left(_HOST_WIDTH, GAP_XL)
        back_button(form, back, self._navigator.pop)
        press: Callable[[], object]
        if self._unfinished:
            label, press = _("Continue"), partial(self._navigator.continue_match, self._unfinished)
        else:
            label = _("Play it again, for practice") if self._try else _("Play")
            press = partial(self._navigator.play_level, self.level)
        form.button("play", play, label, press, kind=Kind.PRIMARY, icon="play", default=True)

    def _draw_host(self, canvas: Canvas, room: Box) -> None:
        first, *others = (breakdown.expert(), *self._rivals) if self._day else self._rivals
        line, whole = self._line(), room
        bubble, room = room.cut_top(_LINE_HEIGHT if line else _LINE_HEIGHT / 2, GAP_L)
        if line:
            (well if self._comparison else _draw_bubble)(canvas, bubble)
            canvas.text(line, bubble.inset(GAP_M, GAP_S), Style(Type.BODY, elide=True))
        faces, room = room.cut_top(_FACE, GAP_XS)
        for index, rival in enumerate(others):
            at = faces.at(0.5 + (0.36 if index % 2 == 0 else -0.36), 0.8 - 0.36 * (index // 2))
            canvas.portrait(rival.portrait, at, _SMALL_FACE)
        canvas.portrait(first.portrait, faces.centre, _FACE, "happy")
        name, room = room.cut_top(_NAME_HEIGHT)
        canvas.text(first.name, name, Style(Type.HEADING, font="title", elide=True))
        habits = {
            Habit.EAGER: _("Always lays all that fits"),
            Habit.HOARDER: _("Lays as little as the rules allow"),
        }
        habit = self.level.opponents[0].habit
        note = habits[habit] if habit else levels()[first.control].label
        note = _("The one to beat") if self._day else note
        canvas.text(note, room.cut_top(_HABIT_HEIGHT)[0], Style(Type.SMALL, "ink_soft"))
        canvas.read_as(whole, line if self._comparison else "", news=True)
        canvas.read_as(whole, phrases.aloud(first.name, note), "" if self._comparison else line)

    def _line(self) -> str:
        if self._comparison:
            return self._comparison.words
        if self._day:
            return _("I get the same cards. Can you outscore me? Only your first try counts.")
        return self.level.line.said_in(language())

    def _draw_task(self, canvas: Canvas, room: Box) -> None:
        level = self.level
        head, room = room.cut_top(_FACTS_HEIGHT)
        facts = [TITLES[level.game]]
        facts.append(_("Puzzle") if level.is_puzzle else phrases.round_count(self._rules.rounds))
        if self._day:
            facts.append(phrases.day(self._day))
        if level.open_hands:
            facts.append(_("Open hands"))
        if level.options.get("pairs") == "none":
            facts.append(_("No pairs"))
        best, head = head.cut_right(_BEST_WIDTH)
        canvas.text(DOT.join(facts), head, _LABEL)
        if self._best:
            canvas.read_as(best, stars.in_words(self._best))
            stars.row(canvas, best.centre, _FACTS_HEIGHT, self._best)
        lines = list(dict.fromkeys(goals.star_lines(level, self._presenter.words, "\n")))
        goal = max(_STAR_ROW, _GOAL_LINE * min(len(level.goal), _MOST_GOAL_LINES) + GAP_M)
        rows, room = room.cut_bottom(goal + (_STAR_ROW + GAP_S) * (len(lines) - 1), GAP)
        if self._comparison and self._leads:
            breakdown.draw(canvas, room, (self._player, *self._rivals), self._leads, self._comparison.expert)
        else:
            idea = level.idea.said_in(language())
            canvas.read_as(room, idea, news=True)
            canvas.text(idea, room, Style(Type.LARGE, font="bold", align=0, elide=True))
        for index, line in enumerate(lines):
            row, rows = rows.cut_top(_STAR_ROW if index else goal, GAP_S)
            canvas.read_as(row, joined((_("Extra") if index else _("Goal"), line), ": "), news=not index)
            canvas.plate(row, "paper_shade" if index else "gold", 14, alpha=0.65)
            sign, words = row.inset(GAP, 1).cut_left(_STAR_ROW - GAP, GAP)
            # Only the number of stars is kept, so one extra star of two cannot be placed.
            stars.star(
                canvas, sign.centre, sign.w - 4, self._best == STARS if index else self._best > 0, "ink"
            )
            label, words = words.cut_right(_STAR_LABEL_WIDTH)
            canvas.text(_("Extra") if index else _("Goal"), label, _LABEL._replace(align=1))
            canvas.text(line, words, Style(Type.BODY, font="text" if index else "bold", align=0, elide=True))


def _draw_bubble(canvas: Canvas, box: Box) -> None:
    """With a tail that points down at the speaker."""
    canvas.plate(box, "ink", 22, line=2)
    colours = canvas.pack.tables["colours"]
    svg = (
        f'<svg viewBox="0 0 32 24"><path d="M3 0H25V4L29 22L3 4Z" fill="{colours["paper"]}"/>'
        f'<path d="M2 3L29 22L25 3" fill="none" stroke="{colours["ink"]}" '
        'stroke-width="2" stroke-linejoin="round"/></svg>'
    )
    tail = Box(box.centre[0] - 64, box.bottom - 4, 32, 24)
    canvas.put(canvas.cached(svg, partial(rasterise, svg, canvas.size(tail))), tail.centre)
