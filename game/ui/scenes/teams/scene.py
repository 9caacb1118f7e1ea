"""The team quiz on the projector."""

import math
from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.match.teams.questions import LETTERS, QUESTIONS, Answer
from game.match.teams.quiz import Quiz
from game.ui.audio import Audio
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import DIRECTIONS, Action, Press, keys_of
from game.ui.input.focus import Control
from game.ui.input.form import Form, Kind
from game.ui.input.keyboard import is_shortcut, key_name
from game.ui.language import _
from game.ui.menus.glitter import GLITTER_SECONDS, glitter
from game.ui.menus.phrases import aloud, points
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.scene import Scene, Script
from game.ui.scenes.question import Question
from game.ui.scenes.teams.badges import RADIUS, badges, draw_team
from game.ui.scenes.teams.cards import Cards
from game.ui.scenes.teams.working import draw_working
from game.words.text import Text, rich
from game.words.vri.inline import Value
from game.words.vri.teams import lettered

_LARGEST = (1500, 960)
_SIDE, _COUNT, _WIDEST_TEAM = 210, 120, 280
_TEAMS, _ADVICE = 128, 30
_WORKING_SHARE = 0.56
_LAST_SECONDS, _BLOCK_SECONDS = 5, 3
_GLITTER_REACH = 130


class QuizScene(Scene):
    def __init__(
        self,
        navigator: Navigator,
        preferences: Preferences,
        audio: Audio,
        quiz: Quiz,
        ended: Callable[[], object],
    ) -> None:
        super().__init__()
        self._navigator, self._preferences, self._audio = navigator, preferences, audio
        self.quiz, self._ended = quiz, ended
        #: For each team that has just been found right, the seconds since.
        self._cheers: dict[int, float] = {}
        #: The first frame has the teams to print, so the cards come with the second.
        self._opened = False
        self._deal()

    @property
    def situation(self) -> object:
        return id(self), self.quiz.number, self.quiz.revealed

    def _deal(self) -> None:
        self._cards = Cards(self.quiz)
        self._cheers.clear()
        self._audio.play("deal")

    def update(self, dt: float) -> bool:
        before = math.ceil(self.quiz.seconds_left)
        self.quiz.wait(dt)
        left = math.ceil(self.quiz.seconds_left)
        if left != before and left <= _LAST_SECONDS:
            self._audio.play("tick" if left else "call")
        cheering = bool(self._cheers)
        self._cheers = {team: age + dt for team, age in self._cheers.items() if age < GLITTER_SECONDS}
        return self._cards.update(dt) or self.quiz.conferring or cheering or left != before

    def intercept(self, event: pygame.Event) -> bool:
        """Letters and digits enter the answers unseen, unless the player steers with that key."""
        if event.type != pygame.KEYDOWN or is_shortcut(event):
            return False
        keys, typed, name = keys_of(self._preferences.current), event.unicode.upper(), key_name(event.key)
        if name in (keys[each] for each in (*DIRECTIONS, Action.CONFIRM, Action.BACK)):
            return False
        presses = {letter: partial(self.quiz.pick, place) for place, letter in enumerate(LETTERS)}
        presses |= {str(team + 1): partial(self._call_on, team) for team in self.quiz.teams}
        presses["BACKSPACE"] = partial(self._take_back)
        press = presses.get(typed) or presses.get(name.upper())
        if press:
            self._audio.play("click")
            press()
        return press is not None

    def on_press(self, press: Press) -> bool:
        if press.down and press.action is Action.MENU:
            self.quiz.pause_or_resume()
        return press.action is Action.MENU

    def script(self, drawn: Script) -> Script:
        quiz = self.quiz
        title = _("Question {number} of {count}").format(number=quiz.number + 1, count=QUESTIONS)
        target = rich(_("Target: {value}"), value=Value(quiz.question.target.face))
        cards = [target, *map(self._card, range(len(LETTERS)))]
        scores = ", ".join(
            f"{badge.name} {score}" for badge, score in zip(badges(), quiz.scores, strict=False)
        )
        if quiz.revealed:
            right = (badges()[team].name for team in sorted(quiz.right))
            ticked = _("Right: {teams}").format(teams=", ".join(right)) if quiz.right else self._advice()
            return Script(title, [self._title(), *drawn.news, ticked], [*cards, scores])
        return Script(title, [self._title(), *cards, self._advice()], [scores])

    def keys(self) -> Mapping[Action | str, Text]:
        return {
            f"{LETTERS[0]}–{LETTERS[-1]}": _("Pick that card"),
            f"1–{len(self.quiz.teams)}": _("Call on that team"),
            Action.MENU: _("Pause"),
        }

    def _card(self, place: int) -> Text:
        value = Value(self.quiz.question.hand[place].face)
        return rich(_("Card {number}: {value}"), number=LETTERS[place], value=value)

    def compose(self, canvas: Canvas, form: Form) -> None:
        quiz = self.quiz
        canvas.cloth("vri")
        head, room = canvas.box.middle(*_LARGEST).inset(GAP_L, GAP).moved(0, GAP_S).cut_top(TARGET, GAP_M)
        advice, room = room.cut_bottom(_ADVICE, GAP_S)
        teams, room = room.cut_bottom(_TEAMS, GAP_XL)
        self._compose_head(canvas, form, head)
        if quiz.revealed:
            sheet, room = room.cut_bottom(room.h * _WORKING_SHARE, GAP_L)
            canvas.panel(sheet)
            first = len(canvas.texts)
            draw_working(canvas, sheet.inset(GAP_L, GAP_M), quiz)
            canvas.read_as(sheet, *canvas.texts[first:], news=True)
        else:
            sand, room = room.cut_top(GAP, GAP_S)
            self._draw_sand(canvas, sand)
        for place, box in enumerate(self._cards.lay_out(room, self._preferences.current.reduced_motion)):
            form.spot(
                Control(
                    f"card.{place}", box, partial(quiz.pick, place), clickable=True, label=self._card(place)
                )
            )
        if self._opened:
            self._cards.draw(canvas)
        self._opened = True
        boxes = teams.middle(len(quiz.teams) * _WIDEST_TEAM).columns(len(quiz.teams), GAP_L)
        for team, box in enumerate(boxes):
            draw_team(canvas, box, quiz, team)
            says = aloud(badges()[team].name, points(quiz.scores[team]), chosen=team in quiz.right)
            press = partial(self._call_on, team)
            form.spot(Control(f"team.{team}", box, press, clickable=True, label=says), RADIUS)
        for team, age in self._cheers.items():
            glitter(canvas, boxes[team].centre, age, _GLITTER_REACH)
        canvas.text(self._advice(), advice, Style(Type.BODY, "chalk"))

    def _compose_head(self, canvas: Canvas, form: Form, head: Box) -> None:
        quiz = self.quiz
        stop, head = head.cut_left(TARGET, GAP)
        undo, head = head.cut_left(TARGET, GAP)
        count, head = head.cut_left(_COUNT, GAP)
        onward, head = head.cut_right(_SIDE, GAP_M)
        aside, head = head.cut_right(_SIDE, GAP_M)
        form.button(
            "stop", stop, "", self._ask_to_stop, icon="cross", shortcut=Action.BACK, says=_("End the quiz")
        )
        form.button(
            "undo",
            undo,
            "",
            self._take_back,
            icon="undo",
            enabled=quiz.can_take_back,
            shortcut=Action.UNDO,
            says=_("Undo"),
        )
        words = _("{number} of {pages}").format(number=quiz.number + 1, pages=QUESTIONS)
        canvas.text(words, count, Style(Type.LARGE, "chalk", "bold"))
        canvas.text(self._title(), head, Style(Type.TITLE, "chalk" if quiz.conferring else "gold", "title"))
        if not quiz.revealed:
            self._compose_clock(canvas, form, aside)
        elif quiz.next_doubt or quiz.doubted:
            label = _why_not(quiz.next_doubt) if quiz.next_doubt else _("The answer")
            form.button("why", aside, label, quiz.explain_next, icon="hint", shortcut=Action.HINT)
        label = _("Reveal") if not quiz.revealed else _("The podium") if quiz.is_last else _("Next")
        icon = "onward" if quiz.revealed else "eye"
        form.button(
            "onward",
            onward,
            label,
            self._go_on,
            kind=Kind.PRIMARY,
            icon=icon,
            shortcut=Action.REVEAL,
            default=True,
        )

    def _compose_clock(self, canvas: Canvas, form: Form, box: Box) -> None:
        quiz, left = self.quiz, math.ceil(self.quiz.seconds_left)
        button, gauge = box.cut_left(TARGET, GAP)
        icon, says = ("play", _("Continue")) if quiz.paused else ("pause", _("Pause"))
        form.button("clock", button, "", quiz.pause_or_resume, icon=icon, enabled=bool(left), says=says)
        canvas.plate(gauge, "night", RADIUS)
        canvas.text(f"{left // 60}:{left % 60:02}", gauge, Style(Type.TITLE, _ink_at(left), "title"))

    def _draw_sand(self, canvas: Canvas, bar: Box) -> None:
        """A block for every few seconds."""
        left = math.ceil(self.quiz.seconds_left)
        for number, block in enumerate(
            bar.columns(self.quiz.question.stage.seconds // _BLOCK_SECONDS, GAP_S)
        ):
            canvas.plate(block, _ink_at(left) if number * _BLOCK_SECONDS < left else "night")

    def _title(self) -> str:
        quiz, answer = self.quiz, self.quiz.question.answer
        if quiz.doubted:
            return _why_not(quiz.doubted)
        if quiz.revealed:
            letters = (LETTERS[quiz.question.hand.index(card)] for card in quiz.question.way.cards)
            return _("The answer is {letters}").format(letters=f" {quiz.question.way.sign} ".join(letters))
        if not quiz.seconds_left:
            return _("Slates up!")
        return _("Which card is equal?") if len(answer) == 1 else _("Which two, with + or −?")

    def _advice(self) -> str:
        if self.quiz.revealed:
            return _("Tick the teams that were right: click them, or type their numbers.")
        if self.quiz.answering is None:
            return _("All answers are in. Click a team to enter its answer again.")
        words = _("{team}: type the letters or click the cards. Or just reveal, and tick who was right.")
        return words.format(team=badges()[self.quiz.answering].name)

    def _take_back(self) -> None:
        number = self.quiz.number
        self.quiz.take_back()
        if self.quiz.number != number:
            self._deal()

    def _call_on(self, team: int) -> None:
        self.quiz.call_on(team)
        self._cheer({team} & self.quiz.right)

    def _cheer(self, teams: set[int]) -> None:
        if teams:
            self._audio.play("star", min(2, len(self.quiz.right) - 1))
        if not self._preferences.current.reduced_motion:
            self._cheers |= dict.fromkeys(teams, 0)

    def _go_on(self) -> None:
        self.quiz.go_on()
        self.focus.name = "onward"
        if self.quiz.over:
            self._leave()
        elif self.quiz.revealed:
            self._audio.play("same")
            self._cheer(self.quiz.right)
        else:
            self._deal()

    def _ask_to_stop(self) -> None:
        if not self.quiz.results and not self.quiz.revealed:
            self._navigator.pop()
            return
        text = _("The podium shows the scores so far.")
        self._navigator.push(Question(self._navigator, _("End the quiz"), text, _("The podium"), self._leave))

    def _leave(self) -> None:
        self.quiz.finish()
        self._navigator.pop()
        self._ended()


def _ink_at(seconds: int) -> str:
    return "red_chalk" if seconds <= _LAST_SECONDS else "gold"


def _why_not(wrong: Answer) -> str:
    return _("Why not {letters}?").format(letters=lettered(wrong))
