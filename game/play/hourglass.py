"""The time that each turn has taken."""

from collections import defaultdict

from game.match.coach.turn import turn_of
from game.rules.game import View


class Hourglass:
    def __init__(self, view: View, spent: float) -> None:
        """`spent` is what the turn in hand had taken when the match was saved."""
        self.seconds = view.rules.hourglass
        self._turn = turn_of(view)
        #: By turn, so that an undo does not turn the glass afresh.
        self._spent: dict[tuple[int, int], float] = defaultdict(float, {self._turn: spent})

    @property
    def spent(self) -> float:
        return self._spent[self._turn]

    @property
    def left(self) -> float:
        return max(0, self.seconds - self.spent)

    def follow(self, view: View) -> None:
        self._turn = turn_of(view)
        # Turns that were undone begin afresh when play comes to them again.
        for later in [turn for turn in self._spent if turn > self._turn]:
            del self._spent[later]

    def run(self, dt: float) -> bool:
        """Returns whether the time is up."""
        self._spent[self._turn] += dt
        if self.left:
            return False
        # Or else the turn would run out again as soon as it is taken back.
        del self._spent[self._turn]
        return True
