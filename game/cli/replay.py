"""`elevens replay`: checks records move by move, and prints the game in words or as positions."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from game.cli import console
from game.cli.arguments import add_language
from game.match.record import Record
from game.match.session import Session
from game.rules.errors import BadInput
from game.storage.records import read_record
from game.words.language import Language
from game.words.narrator import narrate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a record")
    parser.add_argument("--json", action="store_true", help="print each file's last position as JSON")
    parser.add_argument("--trace", action="store_true", help="print every position as JSON, from the deal on")
    add_language(parser, "tell the game")


def run(args: argparse.Namespace) -> int:
    status, language = console.SUCCESS, Language(args.language)
    for file in args.files:
        try:
            record = read_record(Path(file))
            if args.json or args.trace:
                for line in _positions(file, record, args.trace):
                    print(line)
            else:
                # Told in full first, so that a bad file prints its error and nothing else.
                for line in (f"{file}:", *narrate(record, language), ""):
                    console.say(line)
        except BadInput as error:
            console.complain(f"{file}: {error}")
            status = console.FAILURE
    return status


def _positions(file: str, record: Record, every: bool) -> Iterator[str]:
    session = Session(record)
    for _ in session.retrace(record):
        if every:
            yield _position(file, session, dealt=True)
    if not every or not record.rounds:
        yield _position(file, session, dealt=bool(record.rounds))


def _position(file: str, session: Session, dealt: bool) -> str:
    views = [session.view(seat) if dealt else None for seat in range(len(session.seats))]
    position = {
        "file": file,
        "round": session.round_number if dealt else 0,
        "move": session.move_number,
        "turn": session.turn if dealt else None,
        "legal": [move for view in views if view for move in view.legal],
        "hands": [view.hand if view else () for view in views],
        "scores": [result.scores for result in session.results],
        "winners": session.winners,
    }
    if session.rules.options.get("play_on"):
        position["places"] = [result.places for result in session.results]
    return json.dumps(position)
