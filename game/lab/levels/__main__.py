"""Tools for making levels: `python -m game.lab.levels --help`."""

import argparse
import sys
from pathlib import Path

from game.lab.levels import curve, records
from game.lab.levels.trials import obvious_play
from game.match.fields import inside
from game.match.levels.judging import judge
from game.match.levels.level import Level
from game.match.levels.level_format import STARS
from game.match.levels.solver import Solver
from game.rules.errors import BadInput
from game.storage.levels import read_level, shipped_levels


def _levels(paths: list[Path]) -> list[Level]:
    levels = []
    for path in paths:
        with inside(str(path)):
            levels.append(read_level(path))
    return levels or list(shipped_levels())


def _curve(args: argparse.Namespace) -> None:
    if args.matches < 1:
        raise BadInput("--matches must be at least 1")
    levels, points = _levels(args.files), []
    print(curve.HEADER)
    for level in levels:
        with inside(level.id):
            points.append(curve.measure(level, args.matches))
        print(points[-1].row, flush=True)
    if args.plot:
        args.plot.write_text(curve.chart(points), encoding="utf-8")


def _solve(args: argparse.Namespace) -> None:
    for level in _levels(args.files):
        if level.is_puzzle or args.files:
            with inside(level.id):
                print(f"{level.id}: {_verdict(level)}")


def _verdict(level: Level) -> str:
    for stars in range(STARS, 0, -1):
        if (solver := Solver(level, stars)).is_solvable():
            obvious = judge(level, obvious_play(level)).status
            return f"{stars} of {STARS} stars by {' '.join(solver.solution())}; the obvious play is {obvious}"
    return "the goal cannot be forced"


def _records(args: argparse.Namespace) -> None:
    known = records.read_lines(args.file) if args.file.exists() else {}
    lines = {level.id: records.three_star_line(level, known.get(level.id)) for level in shipped_levels()}
    args.file.write_text("".join(f"{key} {lines[key]}\n" for key in sorted(lines)), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.lab.levels")
    commands = parser.add_subparsers(required=True)
    measuring = commands.add_parser("curve", help="measure how hard the levels are")
    measuring.add_argument("--matches", type=int, default=200, help="for each level (default: 200)")
    measuring.add_argument("--plot", type=Path, metavar="SVG", help="draw the curve too")
    measuring.set_defaults(run=_curve)
    solving = commands.add_parser("solve", help="prove puzzles")
    solving.set_defaults(run=_solve)
    for command in (measuring, solving):
        command.add_argument("files", nargs="*", type=Path, metavar="FILE", help="default: both tours")
    recording = commands.add_parser("records", help="find the three-star records that a file lacks")
    recording.add_argument("file", type=Path, metavar="FILE")
    recording.set_defaults(run=_records)
    args = parser.parse_args()
    try:
        args.run(args)
    except (BadInput, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
