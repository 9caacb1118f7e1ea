"""A run of Rush from the rules to the last grain. It keeps the time, and says what comes next."""

import math
from collections.abc import Mapping, Sequence
from datetime import date
from enum import Enum, auto
from functools import partial
from random import Random

import pygame

from game.match.rush import HAND_SIZE, Rush
from game.match.rush_turns import Contest
from game.match.seats import Seat
from game.match.unlocks import Part
from game.storage.home import Home
from game.storage.players.coach_log import log_exercise, read_log
from game.storage.players.collection import collection_of
from game.storage.players.high_scores import RUSH, RUSH_BY_EAR, add_score, best_score
from game.ui import cast
from game.ui.audio import Audio
from game.ui.display import Display
from game.ui.drawing.canvas import Canvas
from game.ui.input.actions import Action, Pointer, Press
from game.ui.input.devices import Devices
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.scene import Scene, Script
from game.ui.scenes.rush import by_ear, gauges, intro
from game.ui.scenes.rush.board import Board
from game.ui.scenes.rush.cards import Cards
from game.ui.scenes.rush.hand import Hand
from game.ui.scenes.rush.layout import lay_out
from game.ui.scenes.rush.pause import RushPause
from game.ui.scenes.rush.result import RushResult
from game.ui.scenes.rush.turns import RushRoster, RushStandings
from game.words.text import Text

_COUNT_FROM = 3
_BEAT_SECONDS = 0.6
_DEAL_SECONDS = 0.09
#: Long enough for hands that were still playing to stop before the result takes input.
_TIME_UP_SECONDS = 1.4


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
        self._ear, named = (
            by_ear.ByEar(self.rush, self._display.speaker),
            partial(by_ear.card_words, self.rush),
        )
        self.hand = Hand(
            self._preferences,
            self._audio,
            self._devices,
            self._display,
            self.focus,
            self.cards,
            self._play,
            named,
        )
        self._table = RUSH_BY_EAR if self._display.speaker.aloud else RUSH
        self._best = (
            max(self.contest.scores, default=None)
            if self.contest
            else best_score(self._home, self._table, self._player)
        )
        self._place: int | None = None
        self._board = Board(
            self._preferences, self._audio, self.rush, self.cards, self.hand, self._seat, self._best
        )
        self._enter(phase)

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

    # Time

    def update(self, dt: float) -> bool:
        if self.phase in (Phase.RULES, Phase.HANDOVER):
            return False
        before, self._clock = self._clock, self._clock + dt
        if self.phase is Phase.COUNTDOWN:
            self._count_down(before)
        elif self.phase is Phase.RUNNING:
            self._run(dt)
        elif self._clock >= _TIME_UP_SECONDS:
            self._show_result()
        self._board.update(dt)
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
        rush.wait(self._ear.counted(dt))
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
            self._table = RUSH_BY_EAR if self._ear.has_waited else RUSH
            self._best = best_score(self._home, self._table, self._player)
            self._place = add_score(self._home, self._table, self._player, self.rush.score)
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
            self._table,
            self._place,
            self._best,
            self.start,
        )
        self._navigator.push(result)

    # Turns

    def _play(self, places: Sequence[int]) -> None:
        turn = self.rush.play(places)
        log_exercise(self._home.profiles, self._player, date.today(), turn.exercise)
        self._board.show_turn(turn, places)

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
        if self.phase is Phase.RUNNING and self._ear.answers(press.action):
            return True
        if self._takes_cards:
            return self.hand.on_action(press.action)
        return press.action in (Action.CONFIRM, Action.REVEAL)

    def on_pointer(self, pointer: Pointer) -> None:
        if self._takes_cards:
            self.hand.on_pointer(pointer)

    def _pause(self) -> None:
        if self.phase in (Phase.COUNTDOWN, Phase.RUNNING) and not self._board.covered:
            self._board.cover()
            self._navigator.push(RushPause(self._navigator, self.start, may_restart=not self.contest))

    def on_cover(self) -> None:
        self._pause()

    def on_return(self) -> None:
        self._ear.resume()
        self._board.covered, self._held_key = False, None
        if self.phase is Phase.RUNNING:
            self.cards.turn_up()

    def keys(self) -> Mapping[Action | str, Text]:
        return {} if self.phase is Phase.RULES else by_ear.keys()

    # Words and drawing

    def script(self, drawn: Script) -> Script:
        if self.phase is Phase.RUNNING:
            return self._ear.script()
        calls = {Phase.COUNTDOWN: _("Get ready!"), Phase.TIME_UP: _("Time!")}
        return Script(calls[self.phase]) if self.phase in calls else drawn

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
                self._navigator.rush_race,
                self._navigator.pop,
            )
            return
        self._board.draw_table(canvas)
        form.button(
            "pause",
            self.cards.layout.pause,
            "",
            self._pause,
            icon="pause",
            shortcut=Action.MENU,
            focusable=False,
            says=_("Pause"),
        )
        self._board.compose_play(canvas, form, self.phase is Phase.RUNNING)
        if self.phase is not Phase.RUNNING:
            beat, age = divmod(self._clock, _BEAT_SECONDS)
            text, age = (_("Time!"), self._clock) if self.rush.over else (str(_COUNT_FROM - int(beat)), age)
            self._board.draw_call(canvas, text, age)
