"""Serves a player's puzzles, scores them, and has the worker keep a few ready."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import Any

from game.ai.worker import Job, Worker
from game.match.puzzles.maker import NEAR, make_puzzle, themes_for, within_reach
from game.match.puzzles.own import Search, search_match
from game.match.puzzles.puzzle import Puzzle, Theme
from game.match.rating import Rating, after_match
from game.match.seats import Seat
from game.match.session import Session
from game.rules.errors import BadInput
from game.storage.home import Home
from game.storage.matches.history import name_of
from game.storage.matches.summary import Summary
from game.storage.players.puzzles import Solving, change_solving, solving_of, starters
from game.storage.records import read_record

#: A streak begins below the rating, where seven tries in ten succeed, and each puzzle in it is harder.
_HEAD_START, _CLIMB, _MOST_CLIMB = 150, 35, 350
#: How many are made ahead for a streak that goes on, and how many are kept in all.
_AHEAD, _KEPT = 3, 8
_RECENT_THEMES = 3
#: In points of grade, for the choice of the next puzzle.
_SAME_THEME_COST, _STARTER_COST = 120, 100
#: So many puzzles in the usual layout come before the first in another.
_PLAIN_FIRST = 8
_MATCHES_SEARCHED = 3
#: After so many it rests until the next puzzle is served, so that a dead worker is not asked for ever.
_MOST_JOBS = 40
_SEED_BITS = 64


class Supply:
    def __init__(self, home: Home, worker: Worker, chance: Random, profile_id: str, game: str) -> None:
        self._home, self._worker, self._chance, self._profile = home, worker, chance, profile_id
        self._game = game
        self.solving = solving_of(home, profile_id, game)
        self._job: tuple[Job[Any], Callable[[Any], None]] | None = None
        self._jobs = self._decision = 0

    def _change(self, edit: Callable[[Solving], Solving]) -> None:
        self.solving = change_solving(self._home, self._profile, self._game, edit)

    def serve(self) -> Puzzle:
        """The one that was left open, or the next. Should all have been tried, a starter comes again."""
        solving, self._jobs = self.solving, 0
        if solving.current and _is_playable(solving.current):
            return solving.current
        ranked = sorted((*solving.ready, *starters(self._game)), key=self._unsuitability)
        puzzle = next(filter(_is_playable, ranked))
        self._change(partial(_served, puzzle, {each.id for each in ranked[: ranked.index(puzzle) + 1]}))
        return puzzle

    def _unsuitability(self, puzzle: Puzzle) -> tuple[bool, float]:
        solving = self.solving
        if puzzle.id in solving.tried:
            return True, self._chance.random()
        if puzzle.is_outside_in and self._is_new:
            return False, math.inf
        repeats = solving.themes.count(puzzle.theme) + (solving.themes[-1:] == (puzzle.theme,))
        if puzzle.theme is Theme.OWN:
            return bool(repeats), 0
        distance = abs(puzzle.grade - self._aim(solving.streak))
        return False, distance + _SAME_THEME_COST * repeats + _STARTER_COST * (puzzle not in solving.ready)

    @property
    def _is_new(self) -> bool:
        return len(self.solving.tried) < _PLAIN_FIRST

    def _aim(self, streak: int) -> int:
        return within_reach(self._game, self.solving.rating - _HEAD_START + min(_CLIMB * streak, _MOST_CLIMB))

    def settle(self, puzzle: Puzzle, solved: bool) -> None:
        """Only the first try counts."""
        self._change(partial(_settled, puzzle, solved))

    def tend(self) -> None:
        """Takes in the worker's answer, or gives it the next job. Never waits."""
        self._worker.poll()
        if self._job is None:
            self._job = self._order() or self._search()
        elif self._job[0].done:
            (job, take), self._job = self._job, None
            take(job.result)

    def stop(self) -> None:
        if self._job:
            self._job[0].cancelled = True
        self._job = None

    def _order(self) -> tuple[Job[Any], Callable[[Any], None]] | None:
        solving = self.solving
        aim = next(self._unmet_aims(), None)
        if aim is None or self._jobs >= _MOST_JOBS:
            return None
        themes = [each for each in themes_for(self._game, aim) if not (each is Theme.GAP and self._is_new)]
        seen = (*solving.themes, *(puzzle.theme for puzzle in solving.ready))
        (theme,) = self._chance.choices(themes, [8.0 ** -seen.count(theme) for theme in themes])
        work = partial(make_puzzle, self._game, theme, aim, self._chance.getrandbits(_SEED_BITS))
        return self._worker.submit(work), self._take_puzzle

    def _unmet_aims(self) -> Iterator[int]:
        """For a streak that goes on, and for one that ends."""
        grades, streak = sorted(each.grade for each in self.solving.ready if each.grade), self.solving.streak
        for aim in map(self._aim, (0, *range(streak + 1, streak + 1 + _AHEAD))):
            near = next((grade for grade in grades if abs(grade - aim) <= NEAR), None)
            if near is None:
                yield aim
            else:
                grades.remove(near)

    def _take_puzzle(self, puzzle: Puzzle | None) -> None:
        self._jobs += 1
        if puzzle and puzzle.id not in self.solving.tried:
            self._change(partial(_shelved, puzzle))

    @cached_property
    def _matches(self) -> list[tuple[Summary, int]]:
        """The player's latest, each with their seat."""
        found = []
        for match in self._home.matches.finished():
            people = [index for index, seat in enumerate(match.seats) if seat.is_human or seat.handed_over]
            own = [index for index in people if match.seats[index].profile == self._profile]
            if match.game == self._game and len(own) == 1 and match.seats[own[0]].earns:
                found.append((match, own[0]))
                if len(found) == _MATCHES_SEARCHED:
                    break
        return found

    def _search(self) -> tuple[Job[Any], Callable[[Any], None]] | None:
        if any(puzzle.theme is Theme.OWN for puzzle in self.solving.ready):
            return None
        for match, seat in self._matches:
            if match.id not in self.solving.searched:
                work = partial(
                    _search_file, match.id, self._home.folder / name_of(match.id), seat, self._decision
                )
                return self._worker.submit(work), partial(self._take_search, match.id)
        return None

    def _take_search(self, match_id: str, search: Search | None) -> None:
        puzzle, onward = search or Search()
        self._decision = onward or 0
        if onward is None:
            self._change(partial(_searched, match_id, puzzle))


def _search_file(match_id: str, path: Path, seat: int, first: int) -> Search:
    try:
        return search_match(match_id, read_record(path), seat, first)
    except (BadInput, OSError):
        return Search()


def _is_playable(puzzle: Puzzle) -> bool:
    """A stored one may have been edited, or made for other rules."""
    try:
        session, at = Session.resume(puzzle.record(Seat(""))), 0
        for _ in puzzle.steps:
            move = puzzle.next_move(at)
            session.play(move)
            if (at := puzzle.steps[at].right[move]) < 0:
                return True
    except BadInput:
        pass
    return False


def _served(puzzle: Puzzle, used_up: set[str], old: Solving) -> Solving:
    ready = tuple(each for each in old.ready if each.id not in used_up)
    return replace(old, current=puzzle, ready=ready, themes=(*old.themes, puzzle.theme)[-_RECENT_THEMES:])


def _shelved(puzzle: Puzzle, old: Solving) -> Solving:
    if puzzle.id in (each.id for each in (*old.ready, old.current) if each):
        return old
    # The oldest give way, but not one from a match, which cannot be made again.
    ready = sorted((*old.ready, puzzle), key=lambda each: each.theme is Theme.OWN)
    return replace(old, ready=tuple(ready[-_KEPT:]))


def _searched(match_id: str, puzzle: Puzzle | None, old: Solving) -> Solving:
    noted = replace(old, searched=(*old.searched, match_id)[-2 * _MATCHES_SEARCHED :])
    return _shelved(puzzle, noted) if puzzle and puzzle.id not in old.tried else noted


def _settled(puzzle: Puzzle, solved: bool, old: Solving) -> Solving:
    if old.current and old.current.id == puzzle.id:
        old = replace(old, current=None)
    if puzzle.id in old.tried:
        return old
    rating, streak = Rating(old.rating, old.doubt), old.streak + solved
    # A position from a match is judged by estimates and not proved, so nothing can be lost in it.
    if puzzle.theme is not Theme.OWN:
        rating, streak = after_match(rating, [(puzzle.grade, 1 if solved else -1)]), streak * solved
    return replace(
        old,
        rating=rating.value,
        doubt=rating.doubt,
        streak=streak,
        best_streak=max(streak, old.best_streak),
        tried={**old.tried, puzzle.id: solved},
    )
