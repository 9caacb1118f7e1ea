"""After a team quiz: the podium, and the question to talk about."""

from collections.abc import Callable

from game.match.teams.quiz import Quiz
from game.ui.audio import Audio
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, Type
from game.ui.drawing.text import Style
from game.ui.games.vri import sums
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.podium import Placed, Podium
from game.ui.menus.sheets import banner, full_page, page_corner, well
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.scenes.teams.badges import badges
from game.words.vri.teams import working

_BANNER, _HARDEST, _CAPTION, _BUTTON = (860, 76), 100, 300, 230
_MOST_NAMED = 2
_LETTERING = 1.5


class FinishScene(Scene):
    def __init__(
        self,
        navigator: Navigator,
        preferences: Preferences,
        audio: Audio,
        quiz: Quiz,
        again: Callable[[], object],
    ) -> None:
        super().__init__()
        self._navigator, self._preferences, self._again = navigator, preferences, again
        self.quiz = quiz
        standing = zip(badges(), quiz.places, quiz.scores, strict=False)
        self._placed = [
            Placed(badge.name, badge.portrait, place, str(score)) for badge, place, score in standing
        ]
        self._podium, self._arriving = Podium(self._placed, audio), True
        audio.play("match_won")

    def update(self, dt: float) -> bool:
        if self._preferences.current.reduced_motion:
            self._podium.skip()
        moved, self._arriving = self._arriving, self._podium.update(dt)
        return moved

    def compose(self, canvas: Canvas, form: Form) -> None:
        room = full_page(canvas, form, _("Team quiz"), self._navigator.pop)
        corner = page_corner(canvas, _BUTTON)
        form.button(
            "again", corner, _("Another quiz"), self._play_again, kind=Kind.PRIMARY, icon="play", default=True
        )
        head, room = room.cut_top(_BANNER[1], GAP)
        canvas.read_as(head, self._headline(), news=True)
        banner(
            canvas, _("And the winners are …") if self._arriving else self._headline(), head.middle(*_BANNER)
        )
        if self.quiz.hardest:
            foot, room = room.cut_bottom(_HARDEST, GAP_M)
            self._draw_hardest(canvas, foot)
        self._podium.draw(canvas, room, _LETTERING)

    def _headline(self) -> str:
        names = [each.name for each in self._placed if each.place == 1]
        if len(names) > _MOST_NAMED:
            return _("{count} teams share the win!").format(count=len(names))
        template = _("{names} share the win!") if len(names) > 1 else _("{team} win!")
        return template.format(names=" & ".join(names), team=names[0])

    def _draw_hardest(self, canvas: Canvas, box: Box) -> None:
        assert self.quiz.hardest
        question, right = self.quiz.hardest
        well(canvas, box)
        caption, room = box.inset(GAP_L, GAP).cut_left(_CAPTION, GAP_L)
        title, count = caption.rows(2, 0)
        canvas.text(_("The hardest one"), title, Style(Type.LARGE, "red", "title", align=0))
        words = _("Teams right: {right} of {count}").format(right=right, count=len(self.quiz.teams))
        canvas.text(words, count, Style(Type.HEADING, align=0))
        sums.draw(canvas, [working(question)], room, Type.DISPLAY)

    def _play_again(self) -> None:
        if self._arriving:
            # One press too many at the last question must not cost the class its podium.
            self._podium.skip()
            return
        self._navigator.pop()
        self._again()
