"""`python -m game.lab.training.responses FOLDER` trains the responses and prints what each wins."""

import argparse
import os
from pathlib import Path


def main() -> None:
    # Set before NumPy loads: the order of a sum, and so the weights, depends on the number of threads.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from game.lab.training.responses.trials import TRIALS, report

    parser = argparse.ArgumentParser(
        prog="python -m game.lab.training.responses", description="Measure how exploitable the master is."
    )
    parser.add_argument("folder", type=Path, help="for the responses; those in it are not trained again")
    parser.add_argument("--only", nargs="+", choices=list(TRIALS), default=list(TRIALS))
    arguments = parser.parse_args()
    try:
        arguments.folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"cannot write to {arguments.folder}: {error.strerror}")
    for name in arguments.only:
        for line in report(name, arguments.folder):
            print(line, flush=True)


if __name__ == "__main__":
    main()
