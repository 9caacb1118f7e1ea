"""A race of Rush: everyone plays the same cards in the same minute. Time comes in through `tick`."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto

from game.match.rush import HAND_SIZE, SECONDS, Rush
from game.match.rush_turns import SameCards
from game.match.seats import Seat
from game.rules.game import places_by
from game.storage.home import Home
from game.storage.players.coach_log import log_exercise
from game.storage.players.high_scores import RUSH, add_score, best_score

COUNT_FROM = 3
#: For fingers that were still playing to stop, before there is a button under them.
_TIME_UP_SECONDS = 1.6


class Stage(StrEnum):
    COUNTDOWN = auto()
    RUNNING = auto()
    TIME_UP = auto()
    OVER = auto()


@dataclass(eq=False)
class Racer:
    seat: Seat
    rush: Rush
    #: The score that the others see. It never falls before the podium, since that would tell of a miss.
    shown: int = 0
    place: int = 1
    #: For a profile, once the time is up: the place in the top ten, and whether it is their own best.
    top_ten: int | None = None
    own_best: bool = False


class Race:
    def __init__(
        self,
        home: Home,
        seed: int,
        on_kept: Callable[[str], object] = lambda _profile: None,
        easy: bool = False,
    ) -> None:
        """`on_kept` hears of each profile whose score has been saved."""
        self._home, self._on_kept = home, on_kept
        self._deal = SameCards(seed, easy)
        self._unkept: list[Racer] = []
        #: The leader first. Of equal scores the earlier stays ahead.
        self.racers: list[Racer] = []
        self.stage = Stage.COUNTDOWN
        #: The seconds since the stage began.
        self.clock = 0.0
        self.seconds_left: float = SECONDS

    @property
    def count(self) -> int:
        """Zero once the countdown is over."""
        return COUNT_FROM - int(self.clock) if self.stage is Stage.COUNTDOWN else 0

    def enter(self, seat: Seat) -> Racer | None:
        """None for someone who comes after the start."""
        if self.stage is not Stage.COUNTDOWN:
            return None
        self.racers.append(Racer(seat, deepcopy(self._deal)))
        return self.racers[-1]

    def withdraw(self, racer: Racer) -> None:
        """A race that has been run keeps its result."""
        if self.stage in (Stage.COUNTDOWN, Stage.RUNNING):
            self.racers.remove(racer)
            self._rank()

    def may_play(self, racer: Racer) -> bool:
        return self.stage is Stage.RUNNING and racer.rush.playable

    def play(self, racer: Racer, places: Sequence[int]) -> None:
        """Anything but one or two different cards of the hand is passed over."""
        in_hand = set(places).intersection(range(HAND_SIZE))
        if self.may_play(racer) and len(in_hand) == len(places) in (1, 2):
            turn = racer.rush.play(places)
            log_exercise(self._home.profiles, racer.seat.profile, date.today(), turn.exercise)
            racer.shown = max(racer.shown, racer.rush.score)
            self._rank()

    def tick(self, seconds: float) -> None:
        self.clock += seconds
        if self.stage is Stage.COUNTDOWN and self.clock >= COUNT_FROM:
            self._begin(Stage.RUNNING)
        elif self.stage is Stage.RUNNING:
            self.seconds_left = max(0, self.seconds_left - seconds)
            for racer in self.racers:
                racer.rush.wait(seconds)
            if not self.seconds_left:
                self._begin(Stage.TIME_UP)
                self._unkept = sorted(self.racers, key=lambda racer: -racer.rush.score)
        elif self.stage is Stage.TIME_UP and self.clock < _TIME_UP_SECONDS:
            # Those of a whole class would hold up a frame.
            self.keep_scores(1)
        elif self.stage is Stage.TIME_UP:
            self.keep_scores()
            self._begin(Stage.OVER)
            for racer in self.racers:
                racer.shown = racer.rush.score
            self._rank()

    def _begin(self, stage: Stage) -> None:
        self.stage, self.clock = stage, 0.0

    def _rank(self) -> None:
        self.racers.sort(key=lambda racer: -racer.shown)
        for racer, place in zip(self.racers, places_by([-each.shown for each in self.racers]), strict=True):
            racer.place = place

    def keep_scores(self, most: int | None = None) -> None:
        """Of a race whose time is up. The best comes first, so that none takes a place that has been told."""
        for racer in self._unkept[:most]:
            self._unkept.remove(racer)
            profile, score = racer.seat.profile, racer.rush.score
            if score and self._home.profiles.get(profile):
                racer.own_best = score > (best_score(self._home, RUSH, profile) or 0)
                place = add_score(self._home, RUSH, profile, score)
                if not self._home.profiles.is_pupil(profile):
                    racer.top_ten = place
                    self._on_kept(profile)
