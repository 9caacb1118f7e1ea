"""How the table answers the moments that all games share."""

from functools import partial

from game.match.moments import Comeback, DownToOne, NobodyOut
from game.rules.events import Event, WentOut
from game.rules.game import View
from game.ui.language import current_language
from game.ui.table.effects import Effect
from game.ui.table.stage_state import StageState
from game.ui.table.stamp import stamp
from game.words import cries

#: Each one's ink, sound, seconds and sparks.
_STAMPS: dict[type[Event], tuple[str, str, float, int]] = {
    DownToOne: ("red", "last_card", 1.0, 0),
    Comeback: ("teal", "comeback", 1.4, 12),
    WentOut: ("yellow", "out", 1.3, 20),
    NobodyOut: ("black", "last_card", 1.0, 0),
}
#: The faces round the table change one after another, from so long after the deed.
_DAWNING, _FROM_FACE_TO_FACE = 0.15, 0.06


def answer(stage: StageState, moment: Event, view: View) -> None:
    if type(moment) not in _STAMPS:
        return
    language, effects = current_language(), stage.effects
    cry = cries.cry(language, stage.voice, view, moment, effects.variant(type(moment)))
    ink, cue, seconds, sparks = _STAMPS[type(moment)]
    made = stamp(stage, cry, ink, {moment.seat: "happy"}, cue, seconds, sparks)
    stage.reactions.add(moment.seat, "happy")
    onlookers_react(stage, made, moment.seat, "worried")


def onlookers_react(stage: StageState, effect: Effect, seat: int, mood: str) -> None:
    """All alike, whatever they hold."""
    count = len(stage.seats)
    others = [(seat + step) % count for step in range(1, count)]
    for index, other in enumerate(others):
        react = partial(stage.reactions.add, other, mood)
        effect.at(_DAWNING + index * _FROM_FACE_TO_FACE, react)
