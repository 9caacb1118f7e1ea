"""Kills a playing process at random moments and checks what it had saved."""

import argparse
import sys

from game.lab.kills.lives import PACE, PASTIMES, run


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m game.lab.kills", description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="shared among the pastimes")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pace", type=float, default=PACE, help="seconds between moves")
    parser.add_argument("--only", choices=PASTIMES)
    arguments = parser.parse_args()
    failed = False
    chosen = [arguments.only] if arguments.only else list(PASTIMES)
    for index, pastime in enumerate(chosen):
        share = len(range(index, arguments.kills, len(chosen)))
        report = run(pastime, share, arguments.seed, arguments.pace)
        print(f"{pastime}: {share} kills over {report.moves} moves in {report.matches} matches")
        print(f"{report.in_mid_write} struck in the middle of a write")
        for lost, kills in sorted(report.losses.items()):
            print(f"moves lost: {lost} in {kills} kills")
        print(f"maths logs behind in {report.logs_behind} kills")
        print(*dict.fromkeys(report.faults) or ["Nothing else was lost, damaged or counted twice."], sep="\n")
        failed |= bool(report.faults) or max(report.losses, default=0) > 1
    return failed


if __name__ == "__main__":
    sys.exit(main())
