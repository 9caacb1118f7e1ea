"""The course of a team quiz: confer, answer, reveal and score, question by question."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.match.teams.questions import QUESTIONS, Answer, Question
from game.rules.dice import Dice
from game.rules.game import places_by

T = TypeVar("T")

TEAMS = range(2, 7)

#: A right answer also wins back one part in so many of the gap to the leader, in whole tens.
#: That never lifts a team past one that was ahead and is right too.
_CATCH_UP = 4
_ROUND = 10


def dealt_into_teams(pupils: Sequence[T], teams: int, seed: int) -> list[tuple[T, ...]]:
    order = Dice("line-up", seed).shuffled(pupils)
    return [order[team::teams] for team in range(teams)]


class Quiz:
    def __init__(self, teams: int, questions: Iterable[Question]) -> None:
        self.teams, self._coming = range(teams), iter(questions)
        self.asked: list[Question] = []
        #: For each question that is done with, the teams that were right.
        self.results: list[frozenset[int]] = []
        self.over = False
        self._banked = [0] * teams
        #: For each question that is done with, the scores before it and the answers to it.
        self._earlier: list[tuple[list[int], dict[int, Answer]]] = []
        self._ask()

    def _ask(self) -> None:
        self.number = len(self.results)
        if self.number == len(self.asked):
            self.asked.append(next(self._coming))
        self.question = self.asked[self.number]
        self.seconds_left: float = self.question.stage.seconds
        self.paused = self.revealed = False
        self._answers: dict[int, Answer] = {}
        #: The team whose answer is entered next, and the first card of a pair.
        self.answering: int | None = 0
        self._begun: int | None = None
        #: Empty until the reveal.
        self.right: set[int] = set()
        #: After the reveal: the wrong answer that the coach is explaining.
        self.doubted: Answer | None = None

    # Before the reveal

    @property
    def conferring(self) -> bool:
        return bool(self.seconds_left) and not (self.paused or self.revealed or self.over)

    def wait(self, seconds: float) -> None:
        if self.conferring:
            self.seconds_left = max(0, self.seconds_left - seconds)

    def pause_or_resume(self) -> None:
        self.paused = not self.paused

    def entered(self, team: int) -> int:
        """How many cards of its answer are in. Which ones stays secret."""
        return len(self._answers.get(team, ())) or int(team == self.answering and self._begun is not None)

    def pick(self, place: int) -> None:
        """A card of a team's answer, or after the reveal of one to explain. Twice takes it back."""
        if self.answering is None and not self.revealed:
            return
        if len(self.question.answer) == 2 and self._begun in (None, place):
            self._begun = place if self._begun is None else None
            return
        answer = (place,) if self._begun is None else tuple(sorted((self._begun, place)))
        self._begun = None
        if self.answering is None:
            self.doubted = None if answer == self.question.answer else answer
            return
        self._answers[self.answering] = answer
        onward = (*self.teams[self.answering :], *self.teams)
        self.answering = next((team for team in onward if team not in self._answers), None)

    def call_on(self, team: int) -> None:
        """Before the reveal it answers next, and afresh. After it, it is ticked or unticked as right."""
        if self.revealed:
            self.right ^= {team}
        else:
            self._answers.pop(team, None)
            self.answering, self._begun = team, None

    @property
    def can_take_back(self) -> bool:
        return self._begun is not None or (not self.revealed and bool(self._answers or self.results))

    def take_back(self) -> None:
        """The last entry. With none, it goes back to the last reveal, for a tick that was forgotten."""
        if not self.can_take_back:
            return
        if self._begun is not None:
            self._begun = None
        elif self._answers:
            self.call_on(next(reversed(self._answers)))
        else:
            right = self.results.pop()
            self._ask()
            self._banked, self._answers = self._earlier.pop()
            self.reveal()
            self.right = set(right)

    def reveal(self) -> None:
        self.revealed, self.answering, self._begun = True, None, None
        self.right = {team for team, answer in self._answers.items() if answer == self.question.answer}

    # After it

    def answer_of(self, team: int) -> Answer:
        return self._answers.get(team, ()) if self.revealed else ()

    @property
    def in_focus(self) -> Answer:
        """The cards that the class is to look at."""
        if not self.revealed:
            return ()
        return self.doubted or self.question.answer if self._begun is None else (self._begun,)

    @property
    def next_doubt(self) -> Answer | None:
        """The wrong answers that were given come in turn, the commonest first."""
        given = Counter(self.answer_of(team) for team in self.teams if team not in self.right)
        wrong = [answer for answer, _ in given.most_common() if answer not in ((), self.question.answer)]
        later = wrong[wrong.index(self.doubted) + 1 :] if self.doubted in wrong else wrong
        return next(iter(later), None)

    def explain_next(self) -> None:
        self.doubted, self._begun = self.next_doubt, None

    def stake(self, team: int) -> int:
        """What a right answer brings it."""
        gap = max(self._banked) - self._banked[team]
        return self.question.stage.points + gap // (_CATCH_UP * _ROUND) * _ROUND

    @property
    def scores(self) -> list[int]:
        return [self._banked[team] + self.stake(team) * (team in self.right) for team in self.teams]

    @property
    def places(self) -> tuple[int, ...]:
        return places_by([-score for score in self.scores])

    @property
    def is_last(self) -> bool:
        return self.number == QUESTIONS - 1

    def go_on(self) -> None:
        if not self.revealed:
            self.reveal()
        elif self.is_last:
            self.finish()
        else:
            self._bank()
            self._ask()

    def finish(self) -> None:
        """Also for when the bell rings. A question counts once it is revealed."""
        if self.revealed and not self.over:
            self._bank()
        self.over = True

    def _bank(self) -> None:
        self._earlier.append((self._banked, self._answers))
        self._banked = self.scores
        self.results.append(frozenset(self.right))
        self.right = set()

    @property
    def hardest(self) -> tuple[Question, int] | None:
        """With the number of teams that had it right. None if all had everything right."""
        counts = zip(self.asked, map(len, self.results), strict=False)
        return min(
            (each for each in counts if each[1] < len(self.teams)), key=lambda each: each[1], default=None
        )
