"""How the table answers a good move in Vri Åtter, and a forgotten call."""

from collections.abc import Callable
from functools import partial

from game.match.games.vri_moments import SameValue
from game.rules.events import Event
from game.rules.vri.state import Blocked, Called, Caught, Paired, TimedOut, Twisted
from game.rules.vri.tables import Tables
from game.ui.art.vri_faces import ink_role
from game.ui.games.vri.effects import JOINING, MEETING, Fusion, Likeness, Wash
from game.ui.games.vri.field import Field
from game.ui.language import _, current_language
from game.ui.table.beats import Beats
from game.ui.table.moments import onlookers_react
from game.ui.table.stage_state import StageState
from game.ui.table.stamp import stamp
from game.words.cries import Cry
from game.words.vri import cries
from game.words.vri.inline import EQUALS
from game.words.vri.sums import as_on_card

_SUM_SECONDS = 0.9
_SPIN_SECONDS = 1.1
_TWIST_SECONDS = 0.33
_SHOUT_SECONDS = 0.5
_CAUGHT_SECONDS = 1.6
_MISSED_SECONDS = 0.9


def perform(beats: Beats, event: Event, point_wheel: Callable[[str, int], object]) -> None:
    """`point_wheel` takes a suit, and the extra turns on the way there."""
    seat = event.seat
    match event:
        case Paired():
            beats.react(seat, "happy")
            beats.dwell(_SUM_SECONDS)
        case Twisted(suit=suit):
            # A person has turned the wheel already; the computer gives it a good spin.
            spins = 0 if beats.stage.seats[seat].is_human else 1
            beats.react(seat, "happy", _("Twist!"))
            beats.beat(partial(point_wheel, suit, spins), _SPIN_SECONDS if spins else _TWIST_SECONDS)
        case Called():
            beats.cue("call")
            beats.beat(partial(beats.stage.reactions.end_remark, seat))
            beats.react(seat, "happy", _("One card left!"))
            beats.dwell(_SHOUT_SECONDS)
        case Caught():
            beats.dwell(_SHOUT_SECONDS)
        case TimedOut():
            beats.cue("timeout")
        case Blocked():
            beats.dwell(_SUM_SECONDS)


def answer(stage: StageState, moment: Event, tables: Tables, field: Field) -> None:
    effects, value, pile = stage.effects, partial(as_on_card, tables), (field.pile.x, field.pile.y)
    # The values leave the pile for the bare cloth beside it, so the new target is never covered.
    beside = field.tray.x, field.pile.y
    match moment:
        case Paired(equation=(left, sign, right, target)):
            fusion = Fusion(
                value(left), sign, value(right), pile, beside, value(target), field.sum_line.centre
            )
            effects.add(fusion, "pair", MEETING)
            # Times and divided by are the harder sums.
            effects.sparkle(fusion, MEETING, beside, 16 if sign in "+−" else 28, _ink(tables.suit[target]))
        case SameValue(card=card, under=under):
            likeness = effects.add(Likeness(value(under), EQUALS, value(card), pile, beside), "same", JOINING)
            effects.sparkle(likeness, JOINING, beside, 7, _ink(tables.suit[card]))
        case Twisted(seat=seat, suit=suit):
            # It sets out as the wheel comes round.
            wait = 0 if stage.seats[seat].is_human else _SPIN_SECONDS / 2
            effects.add(Wash(suit, stage.layout.field, field.wheel.centre[0], age=-wait), "twist")
        case Caught():
            _catch(stage, moment)


def _ink(suit: str) -> str:
    return f"{ink_role(suit)}_field"


def _catch(stage: StageState, event: Caught) -> None:
    language, variant = current_language(), stage.effects.variant(Caught)
    faces = ({} if event.by is None else {event.by: "happy"}) | {event.seat: "worried"}
    cry = cries.caught(language, stage.voice, event, variant)
    made = stamp(stage, cry, "plum", faces, "caught", _CAUGHT_SECONDS, sparks=8)
    # The characters have excuses of their own.
    excuse = cries.excuse(language, variant) if stage.seats[event.seat].is_human else ""
    stage.reactions.add(event.seat, "worried", excuse)
    onlookers_react(stage, made, event.seat, "happy")


def answer_missed_catch(stage: StageState, seat: int, cry: Cry) -> None:
    stamp(stage, cry, "green", {seat: "happy"}, "tease", _MISSED_SECONDS)
    stage.reactions.add(seat, "happy")
