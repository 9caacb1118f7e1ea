"""`elevens play`: straight to a table, from a game's name or from a file."""

import argparse
import os
from contextlib import suppress
from pathlib import Path

from game.ai.catalogue import BOTS, PLAYERS
from game.cli import arguments
from game.cli.commands import WrongCall
from game.cli.window_flags import add_window_flags
from game.match.casting import as_named
from game.match.catalogue import TITLES, rules_for
from game.match.record import DEAL_NUMBERS, Record
from game.match.seats import HUMAN, Seat

_PHONE = "phone"
_CONTROLS = (HUMAN, _PHONE, *PLAYERS)
_DEFAULT_PLAYERS = (HUMAN, BOTS[0], BOTS[0])


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", metavar="GAME|FILE", help=f"{', '.join(TITLES)}, a record or a level")
    parser.add_argument(
        "--players",
        type=arguments.comma_list,
        metavar="A,B,...",
        help=f"one per seat: {', '.join(_CONTROLS)} (default: {','.join(_DEFAULT_PLAYERS)}); "
        "with no human or phone it is a demo",
    )
    arguments.add_rules(parser)
    add_window_flags(parser)
    parser.add_argument(
        "--deal",
        type=arguments.whole_number(0, DEAL_NUMBERS - 1),
        metavar="N",
        help="the same number gives the same cards (default: by chance)",
    )


def run(args: argparse.Namespace) -> int:
    # The window is imported last, so that a wrong call neither waits for pygame nor needs a display.
    if _names_a_file(args.target):
        if args.players or args.rule or args.deal is not None:
            raise WrongCall("--players, --rule and --deal go with a game's name: a file brings its own")
        with suppress(OSError):
            if args.transcript and args.transcript.samefile(args.target):
                raise WrongCall("--transcript would overwrite the file that is to be played")
        from game.ui.launch import Flags, open_file

        return open_file(Path(args.target), Flags(args.listen, args.speak, args.transcript))
    with arguments.checking_the_call():
        record = _new_match(args)
    from game.ui.launch import Flags, open_match

    phones = [index for index, control in enumerate(args.players or ()) if control == _PHONE]
    return open_match(record, Flags(args.listen, args.speak, args.transcript), phones)


def _names_a_file(target: str) -> bool:
    """A bare word that is no file is taken for a game, perhaps misspelt."""
    return target not in TITLES and (not target.isalnum() or os.path.lexists(target))


def _new_match(args: argparse.Namespace) -> Record:
    options = arguments.chosen_options(args.target, args.rule)
    controls = args.players or _DEFAULT_PLAYERS
    for control in controls:
        arguments.check_name(control, _CONTROLS, "player")
    rules_for(args.target, len(controls), options)
    seats = tuple(Seat("", HUMAN if control == _PHONE else control) for control in controls)
    return Record(args.target, as_named(seats) if args.players else seats, options, deal_number=args.deal)
