"""Measures the puzzle maker, and makes the starters: `python -m game.lab.puzzles --help`."""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle, islice
from statistics import fmean, median

import msgspec

from game.lab.levels.trials import obvious_play, trial
from game.match.levels.judging import Status, judge
from game.match.levels.solver import Solver
from game.match.puzzles.maker import WORKSHOPS, make_puzzle, themes_for
from game.match.puzzles.puzzle import Puzzle
from game.storage.players.puzzles import STARTERS

_AIMS = (600, 850, 1100, 1350, 1600)
#: Most are for a first evening.
_STARTER_AIMS = {650: 5, 850: 5, 1100: 3, 1350: 2}
_HEADER = """\
| Game | Aim | Grades | Themes | Median s | Most s | Job s | Proved | Obvious fails | `casual` fails |
|---|--:|---|--:|--:|--:|--:|--:|--:|--:|"""


def made(game: str, aim: int) -> Iterator[tuple[Puzzle, list[float]]]:
    """Theme after theme, each with the CPU seconds of the jobs that it took."""
    seeds = count(aim * 1000)
    for theme in cycle(themes_for(game, aim)):
        puzzle, jobs = None, []
        while puzzle is None:
            began = time.process_time()
            puzzle = make_puzzle(game, theme, aim, next(seeds))
            jobs.append(time.process_time() - began)
        yield puzzle, jobs


def _row(game: str, aim: int, batch: list[tuple[Puzzle, list[float]]]) -> str:
    """Each level is proved afresh, and played in real sessions against the opponents' habits."""
    puzzles = [puzzle for puzzle, _ in batch]
    levels = [level for puzzle in puzzles if (level := puzzle.level)]
    grades, seconds = [puzzle.grade for puzzle in puzzles], [sum(jobs) for _, jobs in batch]
    shares = (
        fmean(Solver(level).is_solvable() for level in levels),
        fmean(judge(level, obvious_play(level)).status is Status.LOST for level in levels),
        fmean(judge(level, trial(level, 0)).status is Status.LOST for level in levels),
    )
    cells = (
        *(game, aim, f"{min(grades)} to {max(grades)}", len({puzzle.theme for puzzle in puzzles})),
        *(f"{median(seconds):.2f}", f"{max(seconds):.1f}"),
        f"{max(job for _, jobs in batch for job in jobs):.2f}",
        *(f"{100 * share:.0f} %" for share in shares),
    )
    return f"| {' | '.join(map(str, cells))} |"


def _measure(each: int) -> None:
    print(_HEADER)
    themes: Counter[str] = Counter()
    for game in WORKSHOPS:
        for aim in _AIMS:
            batch = list(islice(made(game, aim), each))
            themes.update(puzzle.theme.value for puzzle, _ in batch)
            print(_row(game, aim, batch), flush=True)
    print("\nThemes:", ", ".join(f"{theme} {times}" for theme, times in themes.items()))


def _write_starters() -> None:
    lines = [
        msgspec.json.encode(puzzle)
        for game in WORKSHOPS
        for aim, times in _STARTER_AIMS.items()
        for puzzle, _ in islice(made(game, aim), times)
    ]
    STARTERS.write_bytes(b"[\n" + b",\n".join(lines) + b"\n]\n")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m game.lab.puzzles", description="Measure the puzzle maker."
    )
    parser.add_argument("--each", type=int, default=7, help="puzzles for each game and aim (default: 7)")
    parser.add_argument("--starters", action="store_true", help="make the puzzles that ship, instead")
    args = parser.parse_args()
    if args.each < 1:
        parser.error("--each must be at least 1")
    if args.starters:
        _write_starters()
    else:
        _measure(args.each)


if __name__ == "__main__":
    main()
