"""The kinds of argument that several commands take."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from game.cli.commands import WrongCall
from game.match.catalogue import TITLES, options_of
from game.rules.errors import BadInput, quoted, suggestion
from game.rules.options import Option, Value, find
from game.words.language import LANGUAGES


@contextmanager
def checking_the_call() -> Iterator[None]:
    """A complaint from within is about the command line, not about a file."""
    try:
        yield
    except BadInput as error:
        raise WrongCall(str(error)) from None


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}, not {quoted(text)}")

    return parse


def comma_list(text: str) -> tuple[str, ...]:
    entries = tuple(entry.strip() for entry in text.split(","))
    if not all(entries):
        raise argparse.ArgumentTypeError(f"{quoted(text)} has an empty entry")
    return entries


def check_name(name: str, known: Sequence[str], what: str) -> None:
    if name not in known:
        raise WrongCall(f"unknown {what} {quoted(name)}: {suggestion(name, known)}")


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the same seed gives the same result (default: 0)"
    )


def add_language(parser: argparse.ArgumentParser, purpose: str) -> None:
    text = f"{purpose} in one of {', '.join(LANGUAGES)} (default: en)"
    parser.add_argument("--language", choices=list(LANGUAGES), default="en", metavar="CODE", help=text)


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rule", action="append", default=[], metavar="KEY=VALUE", help="an option of the game; repeatable"
    )
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "\n\n".join(
        f"rules of {game} ({title}):\n" + "\n".join(map(_described, options_of(game)))
        for game, title in TITLES.items()
    )


def _described(option: Option) -> str:
    choices = option.summary or ", ".join(map(str, option.choices))
    return f"  {option.key:<13}{choices} (default: {option.default})".lower()


def chosen_options(game: str, rules: Sequence[str]) -> dict[str, Value]:
    """Where a key is given twice, the last one holds."""
    offered = options_of(game)
    options = {}
    for rule in rules:
        key, equals, value = rule.partition("=")
        if not equals:
            raise BadInput(f"--rule takes KEY=VALUE, not {quoted(rule)}")
        option = find(offered, key.strip())
        options[option.key] = option.parse(value)
    return options
