"""A run of Rush from the rules to the last grain. It keeps the time and connects the parts."""

import math
from collections.abc import Sequence
from datetime import date
from enum import Enum, auto
from random import Random

import pygame

from game.match.rush import HAND_SIZE, Rush, Turn
from game.match.rush_turns import Contest
from game.match.seats import Seat
from game.match.unlocks import Part
from game.storage.home import Home
from game.storage.players.coach_log import log_exercise, read_log
from game.storage.players.collection import collection_of
from game.storage.players.high_scores import RUSH, add_score, best_score
from game.ui import cast
from game.ui.audio import Audio
from game.ui.display import Display
from game.ui.drawing.box import Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.flourishes import pop, shout
from game.ui.drawing.scale import Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, Pointer, Press
from game.ui.input.devices import Devices
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.scenes.rush import feedback, gauges, intro, receipt, words
from game.ui.scenes.rush.cards import Cards
from game.ui.scenes.rush.effects import Effects
from game.ui.scenes.rush.hand import Hand
from game.ui.scenes.rush.layout import Layout, lay_out
from game.ui.scenes.rush.pause import RushPause
from game.ui.scenes.rush.result import RushResult
from game.ui.scenes.rush.turns import RushRoster, RushStandings
from game.ui.table import captions
from game.ui.table.sprites import Pose
from game.words.text import rich
from game.words.vri.inline import Value

_COUNT_FROM = 3
_BEAT_SECONDS = 0.6
_DEAL_SECONDS = 0.09
#: Long enough for hands that were still playing to stop before the result takes input.
_TIME_UP_SECONDS = 1.4
_MOOD_SECONDS = 1.2
_CALL = Style(Type.HUGE, "gold", "title")


class Phase(Enum):
    RULES = auto()
    COUNTDOWN = auto()
    RUNNING = auto()
    TIME_UP = auto()
    HANDOVER = auto()


class RushScene(Scene):
    def __init__(
        self,
        navigator: Navigator,
        home: Home,
        preferences: Preferences,
        audio: Audio,
        devices: Devices,
        display: Display,
        chance: Random,
    ) -> None:
        super().__init__()
        self._navigator = navigator
        self._home = home
        self._preferences = preferences
        self._audio = audio
        self._devices = devices
        self._display = display
        self._chance = chance
        self._player = preferences.current.profile
        self._seat = cast.filled([cast.current_seat(home)])[0]
        #: None for one person alone.
        self.contest: Contest | None = None
        self._paused = False
        #: Where the system repeats a held key, that must not play the card that it picked.
        self._held_key: int | None = None
        self._set_up(Phase.RULES)

    def _set_up(self, phase: Phase) -> None:
        if self.contest and (seat := self.contest.next_player):
            self.rush, self._seat, self._player = self.contest.deal(), seat, seat.profile
        else:
            self.rush = Rush(self._chance.getrandbits(32), read_log(self._home.profiles, self._player))
        self._collection = collection_of(self._home, self._player)
        self.cards = Cards(
            self.rush, lay_out(self._display.canvas.box), self._collection.chosen(Part.BACK) or "vri"
        )
        self.hand = Hand(
            self._preferences, self._audio, self._devices, self._display, self.focus, self.cards, self._play
        )
        self._effects = Effects()
        self._reels = gauges.Reels()
        self._best = (
            max(self.contest.scores, default=None)
            if self.contest
            else best_score(self._home, RUSH, self._player)
        )
        self._place: int | None = None
        #: Seconds since the last turn, and since the multiplier last rose.
        self._since_turn = self._since_rise = math.inf
        self._enter(phase)
        self.cards.snap(self._poses())

    def _enter(self, phase: Phase) -> None:
        self.phase, self._clock = phase, 0.0

    def start(self) -> None:
        self._set_up(Phase.COUNTDOWN)
        self._audio.play("count", 0)

    def _ask_who_plays(self) -> None:
        self._navigator.push(RushRoster(self._navigator, self._home, self._begin_contest))

    def _begin_contest(self, players: Sequence[Seat]) -> None:
        self._hand_over(Contest(players, self._chance.getrandbits(32)))

    def _hand_over(self, contest: Contest) -> None:
        def again() -> None:
            self._hand_over(contest.again(self._chance.getrandbits(32)))

        self.contest, go_on = contest, self.start if contest.next_player else again
        # The next player must not see the cards on which this run ended.
        self._enter(Phase.HANDOVER)
        self._navigator.push(RushStandings(self._navigator, self._audio, self._preferences, contest, go_on))

    @property
    def _takes_cards(self) -> bool:
        return self.phase is Phase.RUNNING and self.rush.playable

    @property
    def _lively(self) -> bool:
        return not self._preferences.current.reduced_motion

    # Time

    def update(self, dt: float) -> bool:
        if self.phase in (Phase.RULES, Phase.HANDOVER):
            return False
        before, self._clock = self._clock, self._clock + dt
        self._since_turn += dt
        self._since_rise += dt
        if self.phase is Phase.COUNTDOWN:
            self._count_down(before)
        elif self.phase is Phase.RUNNING:
            self._run(dt)
        elif self._clock >= _TIME_UP_SECONDS:
            self._show_result()
        if self._effects.update(dt):
            self._audio.play("count", self.rush.streak)
        self._reels.roll(self.rush.score - self._effects.in_the_air, dt if self._lively else math.inf)
        if self._lively:
            self.cards.update(self._poses(), dt)
        else:
            self.cards.snap(self._poses())
        return True

    def _count_down(self, before: float) -> None:
        cards, beat = self.cards, int(self._clock / _BEAT_SECONDS)
        while cards.dealt <= min(HAND_SIZE, self._clock / _DEAL_SECONDS):
            cards.deal_one()
            self._audio.play("deal", 8 * cards.dealt)
        if beat >= _COUNT_FROM:
            cards.turn_up()
            self._enter(Phase.RUNNING)
            self._audio.play("turn")
        elif beat > int(before / _BEAT_SECONDS):
            self._audio.play("count", 2 * beat)

    def _run(self, dt: float) -> None:
        rush, target, second = self.rush, self.rush.target, math.ceil(self.rush.seconds_left)
        rush.wait(dt)
        if rush.target != target:
            self.cards.replace_target()
            self._audio.play("flip")
        if rush.over:
            self._finish()
        elif second > math.ceil(rush.seconds_left) <= gauges.HURRY_SECONDS:
            self._audio.play("tick")

    def _finish(self) -> None:
        """The score is saved now, in case the window closes before the result shows."""
        self._enter(Phase.TIME_UP)
        self.hand.put_back()
        self._audio.play("timeout")
        if self.contest:
            self.contest.scores.append(self.rush.score)
        elif self.rush.score:
            self._place = add_score(self._home, RUSH, self._player, self.rush.score)
            self._navigator.collect_prizes(self._player)

    def _show_result(self) -> None:
        if self.contest:
            self._hand_over(self.contest)
            return
        result = RushResult(
            self._navigator,
            self._home,
            self._audio,
            self._display,
            self.rush,
            self._place,
            self._best,
            self.start,
        )
        self._navigator.push(result)

    # Turns

    def _play(self, places: Sequence[int]) -> None:
        rush = self.rush
        turn = rush.play(places)
        log_exercise(self._home.profiles, self._player, date.today(), turn.exercise)
        self._since_turn = 0
        if rush.multiplier > turn.multiplier:
            self._since_rise = 0
        if turn.right:
            self.cards.slam(places)
        else:
            self.cards.refuse(places)
        feedback.play_sounds(self._audio, rush, turn)
        if self._lively:
            feedback.throw_sparks(self._effects, self.cards.layout, rush, turn)

    @property
    def _missed(self) -> Turn | None:
        return self.rush.turns[-1] if self.rush.stall and not self._paused else None

    def _poses(self) -> list[Pose]:
        answer = self._missed.way.cards if self._missed else ()
        return self.hand.poses([self.rush.hand.index(card) for card in answer])

    # Input

    def intercept(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYUP and event.key == self._held_key:
            self._held_key = None
        if event.type != pygame.KEYDOWN or event.key == self._held_key:
            return False
        self._held_key = event.key
        return self._takes_cards and self.hand.on_key(event)

    def on_press(self, press: Press) -> bool:
        if not press.down or self.phase is Phase.RULES:
            return False
        if press.action is Action.BACK:
            if not self.hand.put_back():
                self._pause()
            return True
        if self._takes_cards:
            return self.hand.on_action(press.action)
        return press.action in (Action.CONFIRM, Action.REVEAL)

    def on_pointer(self, pointer: Pointer) -> None:
        if self._takes_cards:
            self.hand.on_pointer(pointer)

    def _pause(self) -> None:
        if self.phase in (Phase.COUNTDOWN, Phase.RUNNING) and not self._paused:
            self._paused, self.cards.face_up = True, False
            self.hand.put_back()
            self.cards.snap(self._poses())
            self._navigator.push(RushPause(self._navigator, self.start, may_restart=not self.contest))

    def on_cover(self) -> None:
        self._pause()

    def on_return(self) -> None:
        self._paused, self._held_key = False, None
        if self.phase is Phase.RUNNING:
            self.cards.turn_up()

    # Drawing

    def compose(self, canvas: Canvas, form: Form) -> None:
        canvas.cloth(self._collection.chosen(Part.TABLE) or "vri")
        if self.phase is Phase.HANDOVER:
            return
        if self.phase is Phase.RULES:
            intro.compose(
                canvas,
                form,
                self.cards.painter,
                self._devices.last,
                self._best,
                self.start,
                self._ask_who_plays,
                self._navigator.pop,
            )
            return
        layout = lay_out(canvas.box)
        if layout != self.cards.layout:
            self.cards.layout = layout
            self.cards.snap(self._poses())
        self._draw_gauges(canvas, layout)
        self.cards.draw(canvas)
        gauges.draw_cleared(canvas, layout.cleared.box, self.rush.cleared)
        form.button(
            "pause",
            layout.pause,
            "",
            self._pause,
            icon="pause",
            shortcut=Action.MENU,
            focusable=False,
            says=_("Pause"),
        )
        in_play = self.phase is Phase.RUNNING and not self._paused
        if in_play:
            self._draw_receipt(canvas, layout)
            captions.draw(canvas, layout.caption, [self._caption()])
        self.cards.painter.draw(canvas, raised=True)
        if in_play:
            self.hand.compose(canvas, form)
        self._effects.draw(canvas)
        self._draw_call(canvas, layout.call)

    def _draw_gauges(self, canvas: Canvas, layout: Layout) -> None:
        rush, lively = self.rush, self._lively
        mood = "worried" if rush.stall else "happy" if self._since_turn < _MOOD_SECONDS else "thinking"
        gauges.draw_ring(canvas, layout.target.box.centre, rush.multiplier)
        gauges.draw_player(canvas, layout.player, self._seat, mood)
        gauges.draw_score(canvas, layout.score, self._reels, rush.score, self._best)
        since_rise = self._since_rise if lively else math.inf
        gauges.draw_heat(canvas, layout.heat, rush, self._clock * lively, since_rise)
        gauges.draw_time(canvas, layout.hourglass, rush.seconds_left, lively)

    def _draw_receipt(self, canvas: Canvas, layout: Layout) -> None:
        if self.rush.turns:
            turn = self.rush.turns[-1]
            slid = receipt.slid_after(turn, self._since_turn) if self._lively else not self._missed
            receipt.draw(canvas, layout, turn, slid)

    def _caption(self) -> captions.Caption:
        if self._missed:
            return captions.Caption(
                words.explanation(self._missed), "red", Style(Type.LARGE, "paper", "bold")
            )
        if self.hand.picked is not None:
            return captions.advice(_("Pick it again to play it alone, or pick its partner."))
        prompt = rich(_("Make {target} with one card or two."), target=Value(self.rush.target.face))
        return captions.Caption(prompt, style=Style(Type.HEADING, "chalk", "bold"))

    def _draw_call(self, canvas: Canvas, at: Point) -> None:
        if self._paused or self.phase is Phase.RUNNING:
            return
        beat, age = divmod(self._clock, _BEAT_SECONDS)
        text, age = (_("Time!"), self._clock) if self.rush.over else (str(_COUNT_FROM - int(beat)), age)
        shout(canvas, text, at, _CALL, pop(age) if self._lively else 1)
