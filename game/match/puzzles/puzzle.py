"""A puzzle as data. It carries its own answers, so that nothing is searched while it is played."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from game.ai.advice import Advice
from game.match.levels.level import Level
from game.match.levels.level_format import level_from_data
from game.match.record import Record
from game.match.record_format import from_data
from game.match.seats import Seat
from game.rules.game import CALL, Card, Move
from game.rules.vri.state import Play

#: Where a move leads that reaches the goal.
SOLVED = -1


def cards_laid(move: Move) -> tuple[Card, ...]:
    """A card of Elfer Raus is written as a single one of Vri Åtter is."""
    return Play.parse(move).cards


#: The names of the opponents, by portrait, as in the tours' puzzles.
ANIMALS = {"cat": "Mons", "fox": "Mikkel", "owl": "Ulla", "bear": "Bruno"}


class Theme(StrEnum):
    DOOR = "door"
    SPARE = "spare"
    GIFT = "gift"
    FRONTS = "fronts"
    GAP = "gap"
    SQUEEZE = "squeeze"
    BALLAST = "ballast"
    STONES = "stones"
    CHAIN = "chain"
    TWIST = "twist"
    SIGNS = "signs"
    DEAD_END = "dead-end"
    EIGHT = "eight"
    DUEL = "duel"
    #: From one of the player's own matches.
    OWN = "own"


@dataclass(frozen=True, slots=True)
class Step:
    """A position on the way to the goal."""

    #: The step to which each move leads. For the player these are all that will do, the quickest first.
    right: Mapping[Move, int]
    #: For a wrong move, a play with which an opponent punishes it.
    punished: Mapping[Move, Move] = field(default_factory=dict)
    #: An opponent's move, or one of the player's that needs no thought.
    by_itself: bool = False


class Slip(NamedTuple):
    move: Move
    #: Empty where no single play shows what is wrong with it.
    punishment: Move
    #: A right move lays the same cards, in another order or with another twist.
    is_near: bool


class Course(NamedTuple):
    """How far some moves have come."""

    step: int
    slip: Slip | None = None

    @property
    def is_over(self) -> bool:
        return self.step == SOLVED or self.slip is not None


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    game: str
    theme: Theme
    #: The data of its level, or for `Theme.OWN` of its record.
    source: Mapping[str, Any]
    #: Play begins at the first.
    steps: tuple[Step, ...]
    #: The move that is easily overlooked, and the wrong one that tempts in its place.
    key: Move
    trap: Move
    #: On the scale of the players' puzzle ratings. 0 for one that is not rated.
    grade: int = 0
    #: For `Theme.OWN`, the key move with its reason.
    advice: Advice | None = None

    def __post_init__(self) -> None:
        ahead = (
            step.right and all(SOLVED <= to < len(self.steps) for to in step.right.values())
            for step in self.steps
        )
        if not self.steps or not all(ahead):
            raise ValueError("a step of the puzzle leads nowhere")

    @property
    def level(self) -> Level | None:
        """Raises BadInput."""
        return None if self.theme is Theme.OWN else level_from_data(self.id, self.source)

    @property
    def is_outside_in(self) -> bool:
        """Whether it is set in a layout that the player may never have seen."""
        return self.theme is not Theme.OWN and self.source.get("rules", {}).get("layout") == "outside-in"

    def record(self, player: Seat) -> Record:
        """With the player to move. Raises BadInput."""
        if level := self.level:
            return _without_double(level.record(player), player)
        played = from_data(dict(self.source))
        return replace(played, seats=tuple(player if seat.is_human else seat for seat in played.seats))

    def course(self, history: Iterable[tuple[int, Move]]) -> Course:
        at = 0
        for _seat, move in history:
            if at == SOLVED or move == CALL:
                continue
            step = self.steps[at]
            if move not in step.right:
                is_near = any(set(cards_laid(move)) == set(cards_laid(right)) for right in step.right)
                return Course(at, Slip(move, step.punished.get(move, ""), is_near))
            at = step.right[move]
        return Course(at)

    def next_move(self, step: int) -> Move:
        return next(iter(self.steps[step].right))


def _without_double(record: Record, player: Seat) -> Record:
    """Another animal takes the seat of one that has the player's face."""
    taken = {seat.portrait for seat in record.seats}
    spare = next((face for face in ANIMALS if face not in taken), None)
    seats = (
        replace(seat, name=ANIMALS[spare], portrait=spare)
        if spare and not seat.is_human and seat.portrait == player.portrait
        else seat
        for seat in record.seats
    )
    return replace(record, seats=tuple(seats))
