"""`--listen`, for every call that opens the window."""

import argparse

from game.rules.errors import BadInput


def add_listen(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--listen",
        type=_address,
        metavar="ADDRESS:PORT",
        help="if phones are invited, listen there and nowhere else; port 0 takes a free one",
    )


def _address(text: str) -> tuple[str, int]:
    from game.web.addresses import read_address

    try:
        return read_address(text)
    except BadInput as error:
        raise argparse.ArgumentTypeError(str(error)) from None
