"""Finds the command, runs it, and turns what goes wrong into one line and an exit status."""

import argparse
import importlib
import sys
from collections.abc import Sequence
from typing import NoReturn

from game import __version__
from game.cli import console
from game.cli.window_flags import add_window_flags
from game.rules.errors import BadInput, quoted, suggestion

#: Each is a module in this package with `add_arguments(parser)` and `run(args) -> int`.
COMMANDS = {
    "play": "go straight to a table, continue a record or start a level",
    "replay": "check records move by move, and print the game",
    "hint": "print the move that a bot would make next in a record",
    "arena": "let bots play against each other",
    "cast": "list the computer's characters, with their ratings and habits",
    "check": "validate levels and decks",
    "print": "write cards, a worksheet, the rules or a lesson guide as a PDF",
    "selftest": "play both games through the real window, then exit",
}


class WrongCall(BadInput):
    """The command line itself is wrong, as opposed to a file that it names."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WrongCall(message)


def dispatch(arguments: Sequence[str]) -> int:
    console.prepare_streams()
    try:
        status = _run_and_report(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return console.INTERRUPTED
    except OSError as error:
        console.flush_or_discard()
        # A broken pipe only says that the reader has seen enough, as with `| head`.
        if not isinstance(error, BrokenPipeError):
            console.complain(f"{error.filename or 'elevens'}: {error.strerror or error}")
        return console.FAILURE
    return status


def _run_and_report(arguments: Sequence[str]) -> int:
    command = arguments[0] if arguments and arguments[0] in COMMANDS else None
    program = f"elevens {command}" if command else "elevens"
    try:
        return _run_command(command, arguments[1:]) if command else _run_bare(arguments)
    except WrongCall as error:
        console.complain(f"{program}: {error} (see {program} --help)")
        return console.WRONG_CALL
    except BadInput as error:
        console.complain(str(error))
        return console.FAILURE


def _run_command(command: str, arguments: Sequence[str]) -> int:
    # Only this command is imported, so that none waits for another's libraries.
    module = importlib.import_module(f"game.cli.{command}")
    summary = COMMANDS[command]
    parser = _Parser(f"elevens {command}", description=f"{summary.capitalize()}.", allow_abbrev=False)
    module.add_arguments(parser)
    # Intermixed parsing lets options stand between files, but it mishandles "--".
    parse = parser.parse_args if "--" in arguments else parser.parse_intermixed_args
    status: int = module.run(parse(arguments))
    return status


def _run_bare(arguments: Sequence[str]) -> int:
    if arguments and not arguments[0].startswith("-"):
        raise WrongCall(f"unknown command {quoted(arguments[0])}: {suggestion(arguments[0], COMMANDS)}")
    args = _overview().parse_args(arguments)
    from game.ui.launch import Flags, open_title

    return open_title(Flags(args.listen, args.speak, args.transcript))


def _overview() -> argparse.ArgumentParser:
    listing = "\n".join(f"  {name:<10}{summary}" for name, summary in COMMANDS.items())
    parser = _Parser(
        "elevens",
        usage="elevens [COMMAND ... | OPTION ...]",
        description="Elevens & Eights: Elfer Raus and Vri Åtter. With no command, opens the title screen.",
        epilog=f"commands:\n{listing}\n\n`elevens COMMAND --help` describes one command.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"elevens {__version__}")
    add_window_flags(parser)
    return parser
