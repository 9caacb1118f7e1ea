"""One table of a lesson, for the length of a match."""

from collections.abc import Callable, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import replace

from game.match.seats import Seat
from game.play.modes import Mode
from game.play.runner import Runner
from game.storage.lessons import KeptTable

#: Gives names and faces to the seats that lack them.
Fill = Callable[[Sequence[Seat]], tuple[Seat, ...]]

COMPUTER = Seat("", "novice")
#: A table waits so long for a pupil whose device is away. Then the computer plays their cards.
STAND_IN_SECONDS = 20.0
#: To look at a round's result, unless all are ready sooner.
RESULT_SECONDS = 15.0


class LessonMode(Mode):
    """It counts for no evening, rating or prize, and no move is taken back for practice."""

    informal = False
    rewarded = False


class LessonTable:
    def __init__(self, kept: KeptTable, runner: Runner) -> None:
        self.kept, self.runner = kept, runner
        #: By pupil, for how long the others have been without them.
        self._away: dict[str, float] = {}
        self._since_round = 0.0

    @property
    def pupils(self) -> list[str]:
        return [seat.profile for seat in self.runner.seats if seat.profile]

    @property
    def playing(self) -> list[str]:
        """Those for whom the computer does not stand in."""
        return [seat.profile for seat in self.runner.seats if seat.is_human and not seat.lent_by]

    @property
    def rounds(self) -> int:
        """Finished, in the whole lesson."""
        return self.kept.rounds + len(self.runner.public_view.results)

    @property
    def free_seat(self) -> int | None:
        """A computer's that is nobody's own."""
        seats = enumerate(self.runner.seats)
        return next((index for index, seat in seats if not (seat.profile or seat.is_human)), None)

    def seat(self, index: int, pupil: Seat, fill: Fill) -> None:
        seats = list(self.runner.seats)
        seats[index] = pupil
        self.runner.reseat(index, fill(seats)[index])
        self.kept = replace(self.kept, pupils=tuple(self.pupils))

    def tick(self, dt: float, here: AbstractSet[str], ready: AbstractSet[str]) -> bool:
        """Stands still while none of its pupils is here. Returns whether its match is done with."""
        present = here & set(self.pupils)
        if not present:
            return False
        self._mind_seats(dt, present)
        self.runner.tick(dt)
        view = self.runner.public_view
        self._since_round = self._since_round + dt if view.turn is None else 0
        if view.turn is not None or not (present <= ready or self._since_round >= RESULT_SECONDS):
            return False
        if view.winners is None:
            self.runner.deal()
        return view.winners is not None

    def _mind_seats(self, dt: float, present: AbstractSet[str]) -> None:
        self._away = {pupil: self._away.get(pupil, 0) + dt for pupil in self.playing if pupil not in present}
        for index, seat in enumerate(self.runner.seats):
            if seat.profile in present and not seat.is_human:
                self.runner.reseat(index, seat.afresh())
            elif self._away.get(seat.profile, 0) >= STAND_IN_SECONDS:
                self.runner.reseat(index, seat.handed_to(COMPUTER.control))
