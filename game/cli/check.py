"""`elevens check`: validates the files that people write for the game."""

import argparse
import json
from pathlib import Path
from typing import Any, NamedTuple

from game.cli import console
from game.cli.commands import WrongCall
from game.match.catalogue import TITLES
from game.match.fields import inside
from game.match.levels.level import Level
from game.match.own_deck import has_equal_values, most_players
from game.match.shipped_decks import shipped_deck
from game.rules.errors import BadInput
from game.rules.vri.cards import Deck, is_eight
from game.shipped import ASSETS
from game.storage.deck_template import write_template
from game.storage.decks import read_deck
from game.storage.levels import is_level_file, read_level, shipped_files
from game.storage.text_files import is_in

_DECKS = ASSETS / "decks"


class Report(NamedTuple):
    summary: str
    data: dict[str, Any]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        metavar="FILE",
        help="a level as TOML, or a deck as XLSX, ODS, CSV or TSV (default: all that ship)",
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each good file")
    parser.add_argument(
        "--template", metavar="FILE", help="write a deck to start from, as .xlsx or .csv, and check nothing"
    )
    parser.add_argument(
        "--decimal-comma", action="store_true", help="write the template for a spreadsheet that shows 0,75"
    )


def run(args: argparse.Namespace) -> int:
    if args.template is not None:
        if args.files or args.json:
            raise WrongCall("--template takes one file, and no --json")
        with inside(args.template):
            write_template(Path(args.template), "," if args.decimal_comma else ".")
        console.say(f"{args.template}: template written")
        return console.SUCCESS
    if args.decimal_comma:
        raise WrongCall("--decimal-comma goes with --template: a deck is read with either mark")
    typed = [(name, Path(name)) for name in args.files]
    status = console.SUCCESS
    for name, path in typed or [(path.name, path) for path in (*_shipped_decks(), *shipped_files())]:
        try:
            report = _check(path)
        except BadInput as error:
            console.complain(f"{name}: {error}")
            status = console.FAILURE
        else:
            console.say(json.dumps(report.data) if args.json else f"{name}: {report.summary}")
    return status


def _shipped_decks() -> list[Path]:
    return sorted(_DECKS.glob("[!.]*.tsv"))


def _check(path: Path) -> Report:
    if is_level_file(path):
        return _level_report(read_level(path))
    if path.suffix.lower() == ".json":
        raise BadInput("this is no level and no deck: a record is checked with `elevens replay`")
    # The yellow deck has card names of its own, which no teacher's deck may use.
    ships = is_in(path, _DECKS) and _DECKS / path.name in _shipped_decks()
    return _deck_report(shipped_deck(path.stem) if ships else read_deck(path))


def _level_report(level: Level) -> Report:
    kind = "puzzle" if level.is_puzzle else "level"
    return Report(
        f"a good {kind} of {TITLES[level.game]} for {1 + len(level.opponents)} players "
        f"(goal: {', '.join(condition.kind for condition in level.goal)})",
        {"id": level.id, "game": level.game, "title": dict(level.title.texts), "puzzle": level.is_puzzle},
    )


def _deck_report(deck: Deck) -> Report:
    values = {card.value for card in deck}
    eights = sum(is_eight(card.name) for card in deck)
    labels = [f"{card.name} {card.face.label!r} = {card.face.number}" for card in deck if card.face.label]
    notes = f"; labels are not checked: {', '.join(labels)}" if labels else ""
    if not has_equal_values(deck):
        notes += "; no two cards have the same value, so rounds may drag"
    return Report(
        f"a good deck for up to {most_players(len(deck))} players "
        f"(cards: {len(deck)}, values: {len(values)}, eights: {eights}){notes}",
        {"cards": [{"card": card.name, "value": str(card.value)} for card in deck]},
    )
