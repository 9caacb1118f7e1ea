"""`elevens arena`: bots against each other."""

import argparse
import itertools
import json
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from tqdm import tqdm

from game.ai.catalogue import PLAYERS
from game.cli import arguments, console
from game.lab.arena import MOST_JOBS, play_contest, usable_cores
from game.lab.arena_bots import YARDSTICKS, is_plug_in
from game.lab.arena_rounds import MOST_MOVES, Contest, PlayedRound
from game.lab.arena_scores import Standing, standings
from game.match.catalogue import TITLES, rules_for
from game.rules.errors import BadInput
from game.storage.records import record_text

MOST_ROUNDS = 10**6

_NAMED = (*PLAYERS, *YARDSTICKS)
_HEADINGS = ("bot", "won", "95 % interval", "mean points", "ms per move", "median", "max")
#: Seconds before the progress bar first shows and between its updates: on a terminal, and in a log.
_LIVE, _LOGGED = (0.0, 0.1), (10.0, 10.0)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=" or ".join(TITLES))
    parser.add_argument(
        "--bots",
        required=True,
        type=arguments.comma_list,
        metavar="A,B,...",
        help=f"one per seat: {', '.join(_NAMED)}, or the path of a plug-in ending in .py",
    )
    parser.add_argument(
        "--rounds",
        required=True,
        type=arguments.whole_number(1, MOST_ROUNDS),
        metavar="N",
        help="rounds in all; a multiple of the number of bots plays every deal from every seat",
    )
    arguments.add_seed(parser)
    arguments.add_rules(parser)
    parser.add_argument("--records", type=Path, metavar="DIR", help="write a record of each round there")
    parser.add_argument(
        "--jobs",
        type=arguments.whole_number(1, MOST_JOBS),
        default=usable_cores(),
        metavar="N",
        help="worker processes (default: one per core)",
    )
    parser.add_argument("--json", action="store_true", help="print the report as one line of JSON")


def run(args: argparse.Namespace) -> int:
    with arguments.checking_the_call():
        contest = _contest(args)
    write_record = _record_writer(args.records, contest.rounds) if args.records else None
    report = _print_json if args.json else _print_table
    outcomes = []
    delay, pace = _LIVE if sys.stderr.isatty() else _LOGGED
    # Its own lock is a semaphore, which a kill would leave behind.
    tqdm.set_lock(threading.RLock())
    try:
        with (
            tqdm(total=contest.rounds, unit="round", leave=False, mininterval=pace, delay=delay) as progress,
            closing(play_contest(contest, args.jobs)) as arriving,
        ):
            for outcome in arriving:
                if write_record:
                    write_record(outcome)
                outcomes.append(outcome._replace(record=None))
                progress.update()
    except KeyboardInterrupt:
        if outcomes:
            report(contest, outcomes)
        console.complain(f"elevens arena: interrupted after {len(outcomes)} of {contest.rounds} rounds")
        return console.INTERRUPTED
    report(contest, outcomes)
    return console.SUCCESS


def _contest(args: argparse.Namespace) -> Contest:
    options = {"rounds": 1} | arguments.chosen_options(args.game, args.rule)
    if options["rounds"] != 1:
        raise BadInput("the arena plays single rounds: give their number with --rounds")
    for name in args.bots:
        if not is_plug_in(name):
            arguments.check_name(name, _NAMED, "bot")
    rules = rules_for(args.game, len(args.bots), options)
    return Contest(args.game, args.bots, args.rounds, args.seed, rules.options, args.records is not None)


def _record_writer(folder: Path, rounds: int) -> Callable[[PlayedRound], None]:
    """Each run takes the next free prefix, so that none writes over the records of another."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise BadInput(f"{folder}: this is a file, not a folder") from None
    taken = {path.name.partition("-")[0] for path in folder.iterdir()}
    prefix = next(name for number in itertools.count(1) if (name := f"run{number}") not in taken)

    def write(outcome: PlayedRound) -> None:
        assert outcome.record is not None
        path = folder / f"{prefix}-{outcome.index_in_contest + 1:0{len(str(rounds))}}.json"
        try:
            path.write_bytes(record_text(outcome.record).encode())
        except OSError as error:
            raise BadInput(f"{path}: cannot be written: {error.strerror}") from None

    return write


def _abandoned(outcomes: Sequence[PlayedRound]) -> int:
    return sum(outcome.result is None for outcome in outcomes)


def _print_json(contest: Contest, outcomes: Sequence[PlayedRound]) -> None:
    bots = [
        standing._asdict() | {"ms_per_move": standing.ms_per_move and standing.ms_per_move._asdict()}
        for standing in standings(contest, outcomes)
    ]
    report = {
        "game": contest.game,
        "rules": contest.options,
        "seed": contest.seed,
        "rounds": len(outcomes),
        "abandoned": _abandoned(outcomes),
        "bots": bots,
    }
    print(json.dumps(report))


def _print_table(contest: Contest, outcomes: Sequence[PlayedRound]) -> None:
    deals = len({contest.deal_of(outcome.index_in_contest) for outcome in outcomes})
    console.say(f"{TITLES[contest.game]}, seed {contest.seed}. Rounds: {len(outcomes)}. Deals: {deals}.")
    rows = [_HEADINGS, *map(_row, standings(contest, outcomes))]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        console.say("  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]))
    if abandoned := _abandoned(outcomes):
        console.say(f"Abandoned after {MOST_MOVES:,} moves, and left out of wins and points: {abandoned}.")


def _row(standing: Standing) -> tuple[str, ...]:
    name, _, share, interval, points, _, timing = standing
    results = ("-", "-", "-")
    if share is not None and interval is not None:
        low, high = interval
        results = (f"{100 * share:.1f} %", f"{100 * low:.1f} to {100 * high:.1f} %", f"{points:.2f}")
    times = [f"{ms:.3f}" for ms in timing] if timing else ["-"] * 3
    return (console.printable(name), *results, *times)
