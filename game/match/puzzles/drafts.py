"""What a game hands in to be tried as a puzzle."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from game.match.levels.habits import Habit
from game.match.levels.level_format import FORMAT
from game.match.levels.solver import Node
from game.match.puzzles.puzzle import ANIMALS, Theme
from game.rules.game import Card, Move

Goal = Mapping[str, Any]

_EAGER, _HOARDER = ("cat", "fox", "owl"), "bear"


class Draft(NamedTuple):
    hands: Sequence[Sequence[Card]]
    table: str
    #: From the hardest to the easiest. The puzzle asks for the hardest that can be forced.
    goals: Sequence[Goal]
    options: Mapping[str, object]
    habit: Habit = Habit.EAGER

    def level_data(self, game: str, goal: Goal, rivals: Sequence[Mapping[str, str]]) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "game": game,
            "title": "Puzzle",
            "rules": dict(self.options),
            "open_hands": self.habit is Habit.EAGER,
            "goal": dict(goal),
            "opponents": list(rivals),
            "position": {"hands": [" ".join(hand) for hand in self.hands], "table": self.table},
        }

    def rivals(self, chance: Random) -> list[dict[str, str]]:
        faces = [_HOARDER] if self.habit is Habit.HOARDER else chance.sample(_EAGER, len(self.hands) - 1)
        return [{"name": ANIMALS[face], "portrait": face, "habit": self.habit.value} for face in faces]


class Solution(NamedTuple):
    #: Every seat's moves, each with the position before it.
    line: Sequence[tuple[Node, Move]]
    #: The position in which the obvious play goes wrong, the right move there, and the obvious one.
    crux: Node
    key: Move
    trap: Move


class Workshop(NamedTuple):
    """How one game makes puzzles."""

    #: Its themes, each with the grades that it can usually reach.
    themes: Mapping[Theme, range]
    #: Takes how far up the theme's grades to aim, from 0 to 1.
    draft: Callable[[Theme, float, Random], Draft]
    #: Whether the theme's idea is true of this solution.
    shows: Callable[[Theme, Solution], bool]
    #: The points of grade for what is hard in this game alone.
    burden: Callable[[Solution], int]
    #: Whether the player, who is in turn, has only to lay all that fits.
    lays_itself: Callable[[Node], bool] = lambda _node: False
