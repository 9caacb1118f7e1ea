"""`elevens selftest`: plays both games through the real window code and the AI worker."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(args: argparse.Namespace) -> int:
    from game.ui.selftest import run as run_selftest

    return run_selftest()
