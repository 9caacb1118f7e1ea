"""Plays events on the stage one after another. The match has long moved on; nothing here changes it."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.match.session import Session
from game.rules.events import Drew, Event, Laid, Passed, Reshuffled, WentOut
from game.ui.language import _, pgettext
from game.ui.table.dealing import deal_beats
from game.ui.table.stage import Sight, Stage

_CARD_SECONDS = 0.09
_DRAW_SECONDS = 0.16
_RESHUFFLE_SECONDS = 0.8
_OUT_SECONDS = 1.2


class _Beat(NamedTuple):
    act: Callable[[], object]
    seconds: float


class Director:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._beats: deque[_Beat] = deque()
        self._wait = 0.0
        self._silent = False

    @property
    def busy(self) -> bool:
        return bool(self._beats) or self._wait > 0

    def beat(self, act: Callable[[], object], seconds: float = 0) -> None:
        """Queues something to do, and how long to dwell on it."""
        self._beats.append(_Beat(act, seconds))

    def dwell(self, seconds: float) -> None:
        self.beat(lambda: None, seconds)

    def cue(self, sound: str, step: int = 0) -> None:
        self.beat(partial(self._play, sound, step))

    def _play(self, sound: str, step: int) -> None:
        if not self._silent:
            self.stage.app.audio.play(sound, step)

    def react(self, seat: int, mood: str, words: str = "") -> None:
        self.beat(partial(self.stage.reactions.add, seat, mood, words))

    def update(self, dt: float) -> None:
        self._wait -= dt
        while self._beats and self._wait <= 0:
            act, seconds = self._beats.popleft()
            act()
            self._wait += seconds
        if not self._beats:
            self._wait = max(0, self._wait)

    def skip(self) -> None:
        """Does at once, and in silence, all that is waiting."""
        self._silent = True
        while self._beats:
            self._beats.popleft().act()
        self._silent, self._wait = False, 0

    def deal(self, session: Session) -> None:
        self.skip()
        self.stage.jump(session, [])
        deal_beats(self, self.stage.sight(session), session.record.rounds[-1].deal.first is not None)

    def perform(self, events: Sequence[Event], sight: Sight) -> None:
        """Shows one move, and then the position that it led to."""
        stage = self.stage
        last_draw = max(
            (index for index, event in enumerate(events) if isinstance(event, Drew)), default=None
        )
        for index, event in enumerate(events):
            self.beat(partial(stage.events.append, event))
            self._shared_beats(event)
            if index == last_draw:
                self.beat(partial(stage.show, sight), _DRAW_SECONDS)
            stage.presenter.perform(self, event)
        self.beat(partial(stage.show, sight))

    def _shared_beats(self, event: Event) -> None:
        zones = self.stage.zones
        match event:
            case Laid(seat, cards):
                for card in cards:
                    self.cue("place")
                    self.beat(partial(self.stage.lay, seat, card), _CARD_SECONDS)
            case Drew(seat):
                self.cue("draw")
                self.beat(partial(zones.draw, seat), _CARD_SECONDS)
            case Reshuffled():
                self.cue("shuffle")
                self.beat(zones.reshuffle, _RESHUFFLE_SECONDS)
            case Passed(seat):
                self.cue("pass")
                self.react(seat, "worried", pgettext("spoken", "Pass"))
            case WentOut(seat):
                self.react(seat, "happy", _("Out!"))
                self.dwell(_OUT_SECONDS)
