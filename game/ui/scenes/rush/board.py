"""What is seen and heard of a run: its cards, its gauges, and the answer to each play."""

import math
from collections.abc import Sequence

from game.match.rush import Rush, Turn
from game.match.seats import Seat
from game.ui.audio import Audio
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.flourishes import pop, shout
from game.ui.drawing.scale import Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form
from game.ui.language import _, current_language
from game.ui.preferences import Preferences
from game.ui.scenes.rush import feedback, gauges, receipt
from game.ui.scenes.rush.cards import Cards
from game.ui.scenes.rush.effects import Effects
from game.ui.scenes.rush.hand import Hand
from game.ui.scenes.rush.layout import Layout, lay_out
from game.ui.table import captions
from game.ui.table.sprites import Pose
from game.words.text import rich
from game.words.vri.inline import Value
from game.words.vri.rush import explanation

_MOOD_SECONDS = 1.2


class Board:
    def __init__(
        self,
        preferences: Preferences,
        audio: Audio,
        rush: Rush,
        cards: Cards,
        hand: Hand,
        seat: Seat,
        best: int | None,
    ) -> None:
        self._preferences, self._audio = preferences, audio
        self._rush, self._cards, self._hand, self._seat, self._best = rush, cards, hand, seat, best
        self._effects = Effects()
        self._reels = gauges.Reels()
        #: Nothing that would help may be seen.
        self.covered = False
        self._clock = 0.0
        #: Seconds since the last turn, and since the multiplier last rose.
        self._since_turn = self._since_rise = math.inf
        cards.snap(self._poses())

    @property
    def _lively(self) -> bool:
        return not self._preferences.current.reduced_motion

    @property
    def _missed(self) -> Turn | None:
        return self._rush.turns[-1] if self._rush.stall and not self.covered else None

    def _poses(self) -> list[Pose]:
        answer = self._missed.way.cards if self._missed else ()
        return self._hand.poses([self._rush.hand.index(card) for card in answer])

    def update(self, dt: float) -> None:
        self._clock += dt
        self._since_turn += dt
        self._since_rise += dt
        if self._effects.update(dt):
            self._audio.play("count", self._rush.streak)
        self._reels.roll(self._rush.score - self._effects.in_the_air, dt if self._lively else math.inf)
        if self._lively:
            self._cards.update(self._poses(), dt)
        else:
            self._cards.snap(self._poses())

    def show_turn(self, turn: Turn, places: Sequence[int]) -> None:
        self._since_turn = 0
        if self._rush.multiplier > turn.multiplier:
            self._since_rise = 0
        if turn.right:
            self._cards.slam(places)
        else:
            self._cards.refuse(places)
        feedback.play_sounds(self._audio, self._rush, turn)
        if self._lively:
            feedback.throw_sparks(self._effects, self._cards.layout, self._rush, turn)

    def cover(self) -> None:
        self.covered, self._cards.face_up = True, False
        self._hand.put_back()
        self._cards.snap(self._poses())

    def draw_table(self, canvas: Canvas) -> None:
        layout = lay_out(canvas.box)
        if layout != self._cards.layout:
            self._cards.layout = layout
            self._cards.snap(self._poses())
        self._draw_gauges(canvas, layout)
        self._cards.draw(canvas)
        gauges.draw_cleared(canvas, layout.cleared.box, self._rush.cleared)

    def compose_play(self, canvas: Canvas, form: Form, running: bool) -> None:
        """All that lies over the table."""
        layout, in_play = self._cards.layout, running and not self.covered
        if in_play:
            self._draw_receipt(canvas, layout)
            captions.draw(canvas, layout.caption, [self._caption()])
        self._cards.painter.draw(canvas, raised=True)
        if in_play:
            self._hand.compose(canvas, form)
        self._effects.draw(canvas)

    def draw_call(self, canvas: Canvas, text: str, age: float) -> None:
        if not self.covered:
            shout(canvas, text, self._cards.layout.call, gauges.CALL, pop(age) if self._lively else 1)

    def _draw_gauges(self, canvas: Canvas, layout: Layout) -> None:
        rush, lively = self._rush, self._lively
        mood = "worried" if rush.stall else "happy" if self._since_turn < _MOOD_SECONDS else "thinking"
        gauges.draw_ring(canvas, layout.target.box.centre, rush.multiplier)
        gauges.draw_player(canvas, layout.player, self._seat, mood)
        gauges.draw_score(canvas, layout.score, self._reels, rush.score, self._best)
        since_rise = self._since_rise if lively else math.inf
        gauges.draw_heat(canvas, layout.heat, rush, self._clock * lively, since_rise)
        gauges.draw_time(canvas, layout.hourglass, rush.seconds_left, lively)

    def _draw_receipt(self, canvas: Canvas, layout: Layout) -> None:
        if self._rush.turns:
            turn = self._rush.turns[-1]
            slid = receipt.slid_after(turn, self._since_turn) if self._lively else not self._missed
            receipt.draw(canvas, layout, turn, slid)

    def _caption(self) -> captions.Caption:
        if self._missed:
            return captions.Caption(
                explanation(current_language(), self._missed), "red", Style(Type.LARGE, "paper", "bold")
            )
        if self._hand.picked is not None:
            return captions.advice(_("Pick it again to play it alone, or pick its partner."))
        prompt = rich(_("Make {target} with one card or two."), target=Value(self._rush.target.face))
        return captions.Caption(prompt, style=Style(Type.HEADING, "chalk", "bold"))
