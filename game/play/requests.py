"""What a client may ask of the runner."""

from msgspec import Struct

from game.match.seats import Seat, Sitting
from game.rules.game import Card, Move


class _Action(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class Play(_Action, frozen=True):
    """A decision: one move, or several cards of the hand in a row."""

    seat: int
    moves: tuple[Move, ...]
    #: The sum of a pair, where it is stated: its sign, and the card that stands before that.
    sign: str = ""
    left: Card | None = None


class DrawOut(_Action, frozen=True):
    """Draws as many cards as are allowed, whatever they are, and passes."""

    seat: int


class StopDrawing(_Action, frozen=True):
    """Calls off what is left of drawing out, so that a card that came can be laid."""


class Hurry(_Action, frozen=True):
    """What is forced in this turn need not be waited for."""


class Call(_Action, frozen=True):
    """Says "one card left". Ahead of the play it is a promise, which a second call takes back."""

    seat: int


class Catch(_Action, frozen=True):
    """By the seat that has noticed. None for one of several people at a screen, who did not say which."""

    seat: int | None


class AskHint(_Action, frozen=True):
    seat: int


class Look(_Action, frozen=True):
    """Asks for the hand of the seat in turn, on a screen that several people share."""

    seat: int


class LookAway(_Action, frozen=True):
    """Puts a secret hand away."""


class StopGlass(_Action, frozen=True):
    """While the hourglass is stopped, the hand of the seat in turn is not sent."""

    stopped: bool


class TakeOver(_Action, frozen=True):
    """A person who is out borrows a computer's seat."""

    borrowed: int


class Undo(_Action, frozen=True):
    pass


class NextRound(_Action, frozen=True):
    pass


class ReadOn(_Action, frozen=True):
    """The learner has read the guide's line."""


class Reseat(_Action, frozen=True):
    seat: int
    occupant: Seat


class Sit(_Action, frozen=True):
    sitting: Sitting


Action = (
    Play
    | DrawOut
    | StopDrawing
    | Hurry
    | Call
    | Catch
    | AskHint
    | Look
    | LookAway
    | StopGlass
    | TakeOver
    | Undo
    | NextRound
    | ReadOn
    | Reseat
    | Sit
)


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    #: Rises with each request on a connection, so that one that comes twice counts once.
    number: int
    #: That of the last update that the client has had.
    position: int
    action: Action
