"""Rush for several people, one after another on the same cards."""

from collections.abc import Sequence
from fractions import Fraction

from game.match.rush import Rush, Way
from game.match.seats import Seat
from game.rules.game import places_by
from game.rules.vri.cards import MathsCard


class SameCards(Rush):
    """One seed gives the same hands and targets in the same order, however well they are played.

    Each target can be made in one way only, and after a miss the cards that would have made it go too.
    """

    def __init__(self, seed: int, easy: bool = False) -> None:
        super().__init__(seed, {}, easy)

    @property
    def _warm_ups(self) -> int:
        return len(self.turns)

    def _is_fair(self, ways: Sequence[Way]) -> bool:
        return len(ways) == 1

    def _lean_towards(self, played: Sequence[MathsCard]) -> None:
        pass

    def _after_miss(self) -> None:
        self._renew([self.hand.index(card) for card in self.turns[-1].way.cards])

    def _next_target(self, last: Fraction | None) -> MathsCard:
        while not any(self._targets(last)):
            place = self._dice.below(len(self.hand))
            self.hand[place] = self._fresh_card(self.hand)
        return super()._next_target(last)


class Contest:
    def __init__(self, players: Sequence[Seat], seed: int) -> None:
        """`players` are in the order of their turns."""
        self.players = tuple(players)
        self._seed = seed
        #: Of those who have had their turn.
        self.scores: list[int] = []

    @property
    def next_player(self) -> Seat | None:
        return self.players[len(self.scores)] if len(self.scores) < len(self.players) else None

    @property
    def places(self) -> tuple[int, ...]:
        return places_by([-score for score in self.scores])

    def deal(self) -> Rush:
        return SameCards(self._seed)

    def again(self, seed: int) -> "Contest":
        """Whoever plays late knows the score to beat, so the order moves on."""
        return Contest((*self.players[1:], self.players[0]), seed)
