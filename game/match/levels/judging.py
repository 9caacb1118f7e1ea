"""How a level's match stands: running, won or lost, and with which stars."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from game.match.conditions import AT_MOST, AT_THE_END, Condition, Kind
from game.match.levels.level import PLAYER, Level
from game.match.levels.tally import Tally
from game.match.record import Record
from game.match.session import Session
from game.rules.game import View


class Status(StrEnum):
    RUNNING = "running"
    WON = "won"
    LOST = "lost"


class Standing(NamedTuple):
    """One condition, for showing progress such as "2 of 3 pairs"."""

    condition: Condition
    #: What the condition counts, so far. For a yes or no it is 0 for no.
    reached: int
    #: RUNNING while it can still go either way.
    status: Status


@dataclass(frozen=True, slots=True)
class LevelProgress:
    status: Status
    #: In the order of `Level.goal`.
    goal: tuple[Standing, ...]
    #: In the order of `Level.stars`.
    stars: tuple[Standing, ...]
    #: The turns that the player has begun.
    turns: int

    @property
    def earned(self) -> tuple[bool, ...]:
        """Which of the three stars are won. None is until the level is."""
        return tuple(self.status is star.status is Status.WON for star in self.stars)

    @property
    def star_count(self) -> int:
        return sum(self.earned)

    def without_last_star(self) -> "LevelProgress":
        return replace(self, stars=(*self.stars[:-1], self.stars[-1]._replace(status=Status.LOST)))


def judge(level: Level, record: Record) -> LevelProgress:
    """A puzzle is over as soon as its goal is reached or missed, and any other level when its match is.

    Plays the record through, so ask once a move and not once a frame.
    """
    session = Session(record)
    tally, view = Tally(Counter()), None
    for events in session.retrace(record):
        before, view = view, session.view(PLAYER)
        if before and view.history:
            tally = tally.after(before, view.history[-1][1], events, view, level.wanted_card)
        if level.is_puzzle and outcome_of(level, tally, view).status is not Status.RUNNING:
            break
    return outcome_of(level, tally, view or Session.resume(record).view(PLAYER))


def outcome_of(level: Level, tally: Tally, view: View) -> LevelProgress:
    """`view` is the player's, at the position that the tally has reached."""
    counts = {**tally.counts, **_from_results(view)}
    finished = len(view.results) == view.rules.rounds

    def standing(condition: Condition, over: bool) -> Standing:
        kind, count = condition.kind, counts.get(condition.kind, 0)
        holds = condition.holds_for(count)
        if kind in AT_THE_END:
            holds, settled = holds and finished, over
        else:
            # Counts only rise, so a floor that is reached stays reached, and a ceiling stays broken.
            settled = over or holds != (kind in AT_MOST)
        return Standing(condition, count, _status(holds, settled))

    reached = all(standing(condition, True).status is Status.WON for condition in level.goal)
    late = not reached and _out_of_turns(level, tally, view)
    missed = late or any(standing(condition, False).status is Status.LOST for condition in level.goal)
    over = finished or (level.is_puzzle and (reached or missed))
    counts[Kind.GOAL] = int(over and reached)
    return LevelProgress(
        _status(reached, over),
        tuple(standing(condition, over) for condition in level.goal),
        tuple(standing(condition, over) for condition in level.stars),
        tally.counts[Kind.TURNS],
    )


def _status(holds: bool, settled: bool) -> Status:
    if not settled:
        return Status.RUNNING
    return Status.WON if holds else Status.LOST


def _out_of_turns(level: Level, tally: Tally, view: View) -> bool:
    asked = {condition.kind: condition.number for condition in level.goal}
    if tally.in_turn or tally.counts[Kind.TURNS] != asked.get(Kind.TURNS):
        return False
    # The opponents' answers to the last turn still count, unless it was the player who had to go out.
    return view.turn == PLAYER or (Kind.OUT in asked and not tally.counts[Kind.OUT])


def _from_results(view: View) -> dict[Kind, int]:
    rules, results = view.rules, view.results
    if not results:
        return {}
    left = sum(result.scores[PLAYER] for result in results)
    return {
        Kind.WIN: int(PLAYER in rules.leaders(results)),
        Kind.ROUNDS: sum(PLAYER in result.winners for result in results),
        Kind.PLACE: _place(view),
        Kind.LEFT: left,
        Kind.RIVALS_LEFT: sum(sum(result.scores) for result in results) - left,
    }


def _place(view: View) -> int:
    rules, results = view.rules, view.results
    if rules.rounds == 1:
        return results[0].places[PLAYER]
    totals = rules.totals(results)
    # The best total is the lowest in one game and the highest in the other.
    behind = [abs(total - totals[rules.leaders(results)[0]]) for total in totals]
    return 1 + sum(gap < behind[PLAYER] for gap in behind)
