"""The flags of every call that opens the window."""

import argparse
from pathlib import Path

from game.rules.errors import BadInput


def add_window_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--listen",
        type=_address,
        metavar="ADDRESS:PORT",
        help="if phones are invited, listen there and nowhere else; port 0 takes a free one",
    )
    parser.add_argument("--speak", action="store_true", help="speak in this run, whatever the setting")
    parser.add_argument(
        "--transcript", type=Path, metavar="FILE", help="write every line that is or would be spoken"
    )


def _address(text: str) -> tuple[str, int]:
    from game.web.addresses import read_address

    try:
        return read_address(text)
    except BadInput as error:
        raise argparse.ArgumentTypeError(str(error)) from None
