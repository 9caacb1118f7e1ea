"""`elevens print`: cards, worksheets, rules and the teacher's guide as a PDF."""

import argparse
from contextlib import closing
from pathlib import Path

from game.cli import console
from game.cli.arguments import add_language, add_seed, check_name
from game.cli.commands import WrongCall
from game.match.shipped_decks import shipped_deck
from game.paper.order import KINDS, PAPERS, SHIPPED_DECKS, Learner, Order
from game.paper.printing import printed
from game.rules.errors import BadInput, quoted
from game.rules.vri.cards import Deck
from game.storage.decks import read_deck
from game.storage.disk.atomic import write_atomically
from game.storage.home import Home
from game.storage.players.coach_log import read_log
from game.storage.text_files import unwritable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", choices=KINDS, help="what to print")
    parser.add_argument("--out", required=True, type=Path, metavar="FILE.pdf", help="the file to write")
    parser.add_argument(
        "--deck", metavar="FILE", help=f"a deck's file, or {', '.join(SHIPPED_DECKS)} (default: blue)"
    )
    add_language(parser, "print")
    parser.add_argument("--paper", choices=list(PAPERS), type=str.lower, default="a4", help="default: a4")
    parser.add_argument("--save-ink", action="store_true", help="black outlines on white")
    add_seed(parser)
    parser.add_argument(
        "--class", dest="group", metavar="NAME", help="a worksheet on this class's weak spots"
    )
    parser.add_argument("--pupil", metavar="NAME", help="with --class: on this pupil's")


def run(args: argparse.Namespace) -> int:
    if args.pupil is not None and args.group is None:
        raise WrongCall("--pupil needs --class")
    if args.group is not None and args.kind != "worksheet":
        raise WrongCall("--class is for a worksheet")
    if args.out.suffix.lower() != ".pdf":
        raise WrongCall(f"--out must end in .pdf, and {quoted(str(args.out))} does not")
    learner = Learner() if args.group is None else _learner(args.group, args.pupil)
    try:
        deck = _deck(args.deck)
        pdf = printed(Order(args.kind, deck, args.language, args.paper, args.save_ink, args.seed, (learner,)))
    except BadInput as error:
        raise BadInput(f"{args.deck}: {error}") from None
    try:
        write_atomically(args.out, pdf)
    except OSError as error:
        raise BadInput(f"{args.out}: {unwritable(error)}") from None
    console.say(str(args.out))
    return console.SUCCESS


def _deck(name: str | None) -> Deck:
    if name is None or (name in SHIPPED_DECKS and not Path(name).is_file()):
        return shipped_deck(name or "blue")
    return read_deck(Path(name))


def _learner(group: str, pupil: str | None) -> Learner:
    with closing(Home()) as home:
        classes = {each.name: each for each in home.classes.all()}
        if not classes:
            raise WrongCall("there is no class yet: make one in the window, under For teachers")
        check_name(group, list(classes), "class")
        pupils = classes[group].pupils
        if pupil is not None:
            check_name(pupil, [each.name for each in pupils], "pupil")
        logs = [read_log(home.profiles, each.id) for each in pupils if pupil in (None, each.name)]
    return Learner.of(pupil or "", logs)
