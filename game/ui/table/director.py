"""Plays events on the stage one after another. The match has long moved on; nothing here changes it."""

from collections.abc import Sequence
from functools import partial

from game.match.moments import find_moments
from game.match.talk.occasions import Remark
from game.rules.events import Drew, Event, Laid, Passed, Reshuffled, WentOut
from game.ui.language import current_language, pgettext
from game.ui.table import moments
from game.ui.table.beats import Beats
from game.ui.table.dealing import deal_beats
from game.ui.table.stage import Stage
from game.ui.table.stage_state import Sight
from game.words.talk import mood_of, remarked

_CARD_SECONDS = 0.09
_DRAW_SECONDS = 0.16
_RESHUFFLE_SECONDS = 0.8
_OUT_SECONDS = 1.2
#: More time to read a last word, before the scores cover it.
_FAREWELL_SECONDS = 0.8


class Director(Beats):
    stage: Stage

    def deal(self, sight: Sight, by_lot: bool) -> None:
        self.skip()
        self.stage.jump(sight, [])
        deal_beats(self, self.stage, sight, by_lot)

    def perform(self, events: Sequence[Event], sight: Sight, remark: Remark | None = None) -> None:
        """Shows one move, and then the position that it led to."""
        stage = self.stage
        if remark:
            words = remarked(current_language(), remark)
            self.beat(partial(stage.reactions.say, remark.seat, mood_of(remark), words))
        last_draw = max(
            (index for index, event in enumerate(events) if isinstance(event, Drew)), default=None
        )
        for index, event in enumerate(events):
            self.beat(partial(stage.events.append, event))
            self._shared_beats(event)
            if index == 0:
                self.beat(partial(self._answer_moments, events, sight))
            if index == last_draw:
                self.beat(partial(stage.show, sight), _DRAW_SECONDS * (event.seat in sight.hands))
            stage.presenter.perform(self, event)
        self.beat(partial(stage.show, sight))
        if remark and sight.view.turn is None:
            self.dwell(_FAREWELL_SECONDS)

    def _answer_moments(self, events: Sequence[Event], sight: Sight) -> None:
        """Once the first of the events has been shown."""
        stage = self.stage
        if self.skipping:
            return
        stage.aim()
        for moment in find_moments(sight.view, stage.events[:-1], events):
            moments.answer(stage, moment, sight.view)
            stage.presenter.answer(stage, moment)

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
            case WentOut():
                self.dwell(_OUT_SECONDS)
