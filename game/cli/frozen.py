"""The frozen program's start. It may be double-clicked, and then has no console to complain to."""

import multiprocessing
import os
import sys
from contextlib import suppress
from pathlib import Path

from game.cli import console
from game.cli.bootloader import end_with_bootloader

LICENCES = "LICENCES.txt"


def main(arguments: list[str]) -> int:
    windowed = sys.stderr is None
    # A worker needs streams as well, or its first error would open a dialogue.
    console.prepare_streams()
    # A frozen program starts its workers by running itself; this call turns it into one.
    multiprocessing.freeze_support()
    from game.cli.commands import COMMANDS, dispatch

    bundle = Path(vars(sys)["_MEIPASS"])
    end_with_bootloader(bundle)
    if arguments == ["--licences"]:
        with suppress(BrokenPipeError):
            sys.stdout.write((bundle / LICENCES).read_text(encoding="utf-8"))
        console.flush_or_discard()
        return console.SUCCESS
    opened_with = bool(arguments) and arguments[0] not in COMMANDS and os.path.lexists(arguments[0])
    try:
        status = dispatch(["play", "--", *arguments] if opened_with else arguments)
    except Exception as error:
        status = _report_crash(error)
    double_clicked = (opened_with or not arguments) and not sys.stderr.isatty()
    # A script that waits for the self-test's status has nobody to close a box.
    if status and console.complaints and (windowed or double_clicked) and arguments[:1] != ["selftest"]:
        from game.ui.window import show_error

        show_error("\n".join(console.complaints))
    return status


def _report_crash(error: Exception) -> int:
    import traceback

    traceback.print_exception(error)
    console.complain(f"elevens had to stop: {type(error).__name__}: {error}")
    return console.FAILURE
