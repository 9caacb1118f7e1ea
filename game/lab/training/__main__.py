"""`python -m game.lab.training GAME` trains that game's networks and writes their weights."""

import argparse
import importlib
import os
from pathlib import Path

from game.match.catalogue import TITLES
from game.shipped import ASSETS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.lab.training", description="Train a game's bots.")
    parser.add_argument("game", choices=list(TITLES))
    parser.add_argument("--out", type=Path, default=ASSETS / "weights", help="the folder for the weights")
    parser.add_argument("--seed", type=int, default=0, help="0 gives the shipped weights")
    arguments = parser.parse_args()
    if arguments.seed < 0:
        parser.error("--seed must not be negative")
    try:
        arguments.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"cannot write to {arguments.out}: {error.strerror}")
    # Set before NumPy loads: the order of a sum, and so the weights, depends on the number of threads.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    importlib.import_module(f"game.lab.training.{arguments.game}").train(arguments.out, arguments.seed)


if __name__ == "__main__":
    main()
