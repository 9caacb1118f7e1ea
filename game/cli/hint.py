"""`elevens hint`: the move that a bot would make next in a record."""

import argparse
import json
from pathlib import Path

from game.ai.catalogue import BOTS, PLAYERS, choose
from game.cli import arguments, console
from game.match.fields import inside
from game.match.record import Record
from game.match.session import Session
from game.rules.errors import BadInput
from game.storage.records import read_record

_BOT_SEEDS = 2**63


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record that stops in the middle of a round")
    parser.add_argument(
        "--bot", default=BOTS[-1], metavar="NAME", help=f"{', '.join(PLAYERS)} (default: {BOTS[-1]})"
    )
    arguments.add_seed(parser)
    parser.add_argument("--json", action="store_true", help="print the answer as one line of JSON")


def run(args: argparse.Namespace) -> int:
    arguments.check_name(args.bot, PLAYERS, "bot")
    with inside(args.file):
        session = _in_play(read_record(Path(args.file)))
    view = session.view(session.turn)
    # Any whole number may be typed, but a bot's generator takes only some.
    move = choose(args.bot, view, args.seed % _BOT_SEEDS)
    if args.json:
        answer = {"move": move, "seat": view.seat, "bot": args.bot, "seed": args.seed, "legal": view.legal}
        print(json.dumps({"file": args.file} | answer))
    else:
        console.say(move)
    return console.SUCCESS


def _in_play(record: Record) -> Session:
    session = Session.resume(record)
    if not record.rounds:
        raise BadInput("there is no move to make: nothing has been dealt")
    if session.round_over:
        over = f"round {session.round_number}" if session.winners is None else "the match"
        raise BadInput(f"there is no move to make: {over} is over")
    return session
