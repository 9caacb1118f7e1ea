"""What the runner sends to a client. It is all that the client can know of the match."""

from enum import StrEnum, auto
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from game.ai.advice import Advice
from game.match.coach.explain import Explanation
from game.match.coach.hints import Hint
from game.match.coach.misses import Miss
from game.match.levels.judging import LevelProgress
from game.match.seats import Seat, Sitting
from game.match.talk.occasions import Remark
from game.rules.events import Event
from game.rules.game import Card, Move, Reason, View

V = TypeVar("V", bound=View)
E = TypeVar("E", bound=Event)


class Change(StrEnum):
    DEAL = auto()
    MOVE = auto()
    #: To a position that does not follow from the last: after an undo, a change of seats, or on joining.
    JUMP = auto()
    #: The position is the same, but this client sees or may do something else.
    SCREEN = auto()


class Stake(StrEnum):
    """What the match does to the rating."""

    NONE = auto()
    #: It is rated from the player's first move on.
    DEALT = auto()
    RATED = auto()
    #: It can only lower it.
    HINTED = auto()
    #: It counts as lost, however it ends.
    GIVEN_UP = auto()


class Terms(Struct, frozen=True):
    """What is being played, and by whom."""

    seats: tuple[Seat, ...]
    sitting: Sitting
    classroom: bool
    assisted: bool
    saved: bool
    #: Seats may change hands.
    informal: bool
    #: A lot has picked the first seat of this round.
    by_lot: bool
    stake: Stake


class Seating(Struct, frozen=True):
    """Who is at this client's screen."""

    #: The seats that it acts for.
    people: tuple[int, ...]
    #: The seat whose hand it has before it.
    near: int | None
    #: The one person there, who is spoken to as "you".
    you: int | None
    #: Several people have sat there.
    shared: bool
    #: And they may not see one another's hands.
    secret: bool
    #: The person whose turn it is, and who has yet to ask for their hand.
    curtained: int | None
    #: It has asked for the hourglass to stop, so the hand of its person in turn is withheld.
    stops_glass: bool


class Offers(Struct, frozen=True):
    """What the runner would grant now."""

    undo: bool
    hints: bool
    #: Who may try a call, the earlier to play first, and who a catch. Neither tells of a forgotten call.
    callers: tuple[int, ...]
    catchers: tuple[int, ...]
    #: False in a puzzle that is solved without.
    draws: bool
    #: Drawing to the limit and passing, in one request.
    draw_out: bool
    #: The computers' seats that may be borrowed.
    takeovers: tuple[int, ...]
    #: Where a tutorial accepts only some of the legal moves.
    wanted: tuple[Move, ...] | None


class Glass(Struct, frozen=True):
    """The hourglass as the update leaves. A client counts down by itself."""

    left: float
    running: bool


class RoundEnd(Struct, frozen=True):
    #: By seat.
    hands: tuple[tuple[Card, ...], ...]
    #: It gives every round's cards, so it is None until the match is over.
    deal_number: int | None


class LevelStanding(Struct, frozen=True):
    progress: LevelProgress
    #: A daily deal's, once it is over.
    score: int | None
    first_try: bool
    #: A hint has cost the third star.
    hinted: bool = False


class Place(NamedTuple):
    """Where in a tutorial's chapter the learner is."""

    #: Of the step.
    number: int
    #: What is left of the step's moves.
    moves: tuple[Move, ...]
    #: The move that comes next, in this step or a later one.
    wanted: Move | None


class _Message(Struct, frozen=True, tag=True):
    pass


class Update(_Message, Generic[V, E], frozen=True, tag="Update", kw_only=True):
    """Whole in itself, so that the last one is all that a client needs."""

    #: Counts the changes of the match.
    position: int
    change: Change
    #: Of the move; or after a jump, of the whole round.
    events: tuple[E, ...]
    #: The near seat's, or an onlooker's.
    view: V
    #: Those on show, by seat.
    hands: dict[int, tuple[Card, ...]]
    #: The cards of the near hand that have come since its owner last laid or looked.
    new: tuple[Card, ...]
    terms: Terms
    seating: Seating
    offers: Offers
    called_ahead: bool
    #: The move of the person in turn here is about to be made for them.
    forced: bool
    glass: Glass | None
    round_end: RoundEnd | None
    level: LevelStanding | None
    #: None outside a tutorial, and when its chapter is done.
    place: Place | None
    #: What one of the computer's characters says to the move.
    remark: Remark | None = None
    #: The match that the near seat overlooked in its last turn.
    miss: Miss | None = None


class Refused(_Message, frozen=True):
    """Nothing has changed. The reason names cards only of a hand that the client is shown."""

    reason: Reason
    move: Move | None = None
    explanation: Explanation | None = None
    #: The coach steps in.
    hint: Hint | None = None


class Hinted(_Message, frozen=True):
    #: The coach's next step, in a game that has one.
    hint: Hint | None
    advice_follows: bool


class Advised(_Message, frozen=True):
    #: None if the computer could not tell.
    advice: Advice | None


class Unlocked(_Message, frozen=True):
    profile: str
    design: str


class Awarded(_Message, frozen=True):
    trophy: str
    #: Who earned it. Guests share a cabinet, but not their deeds.
    seats: tuple[int, ...]


AnyUpdate = Update[View, Event]
Message = AnyUpdate | Refused | Hinted | Advised | Unlocked | Awarded
