"""The podium and the recap with which an evening ends."""

from collections.abc import Sequence
from functools import partial

from game.match.evening import Played, standings
from game.rules.game import SEATS
from game.ui.audio import Audio
from game.ui.drawing.box import TARGET
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.flourishes import Sparks
from game.ui.drawing.scale import GAP_M, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, Pointer, Press, Touch
from game.ui.input.form import Form
from game.ui.language import _, ngettext
from game.ui.menus.ahead import Ahead
from game.ui.menus.buttons import closing_button
from game.ui.menus.phrases import points
from game.ui.menus.podium import Placed, Podium
from game.ui.menus.sheets import celebration, write
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.scene import Scene, Script
from game.ui.scenes.results.recap import draw_recap
from game.words.text import DOT

_SIZE = (1140, 540)
_BUTTON_WIDTH, _RECAP_WIDTH = 300, 420
_SPARKS = 50
_CHEER_SECONDS = 1


class EveningScene(Scene):
    def __init__(
        self, navigator: Navigator, audio: Audio, preferences: Preferences, matches: Sequence[Played]
    ) -> None:
        super().__init__()
        self._navigator, self._audio, self._preferences = navigator, audio, preferences
        self._matches = matches
        rows = standings(matches)[: SEATS[-1]]
        self._winners = [row.who.name for row in rows if row.place == 1]
        self._podium = Podium(
            [Placed(row.who.name, row.who.portrait, row.place, points(row.points)) for row in rows], audio
        )
        self._sparks = Sparks()
        self._ahead = Ahead()
        self._top = (0.0, 0.0)
        #: Since the winner arrived; None until then.
        self._cheered: float | None = None

    def update(self, dt: float) -> bool:
        calm = self._preferences.current.reduced_motion
        if calm:
            self._podium.skip()
        # Half the pace of a match's podium, since it comes once in an evening.
        if self._podium.update(dt / 2):
            return True
        if self._cheered is None:
            self._cheered = 0
            self._audio.play("match_won")
            if not calm:
                self._sparks.burst(self._top, _SPARKS, ("gold", "red", "teal_field"), reach=80, force=1000)
        self._cheered += dt
        self._sparks.update(dt)
        return not calm and self._cheered < _CHEER_SECONDS

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.touch is Touch.DOWN:
            self._podium.skip()

    def on_press(self, press: Press) -> bool:
        skips = self._cheered is None and press.down
        if skips := skips and press.action in (Action.CONFIRM, Action.BACK, Action.REVEAL):
            self._podium.skip()
        return skips

    def script(self, drawn: Script) -> Script:
        return drawn._replace(title=self._verdict())

    def compose(self, canvas: Canvas, form: Form) -> None:
        canvas.cloth("menu")
        foot, room = celebration(canvas, self._headline(), *_SIZE).cut_bottom(TARGET, GAP_M)
        recap, room = room.cut_right(_RECAP_WIDTH, GAP_XL)
        draw_recap(canvas, recap, self._matches)
        self._podium.draw(canvas, room)
        if self._cheered is None:
            self._ahead.work(canvas, [partial(self._podium.filled().draw, canvas, room)])
        self._top = room.at(0.5, 0.3)
        button, note = foot.cut_right(_BUTTON_WIDTH, GAP_M)
        count = len(self._matches)
        played = ngettext("{count} match", "{count} matches", count).format(count=count)
        rule = _("A point for every player left behind in a match.")
        write(canvas, played + DOT + rule, note, Style(Type.BODY, "ink_soft", align=0))
        leave = self._navigator.to_title
        closing_button(form, "leave", button, _("Good night!"), leave)
        self._sparks.draw(canvas)

    def _headline(self) -> str:
        return _("And the evening goes to …") if self._cheered is None else self._verdict()

    def _verdict(self) -> str:
        template = (
            _("{names} share the evening!") if len(self._winners) > 1 else _("{names} wins the evening!")
        )
        return template.format(names=" & ".join(self._winners))
