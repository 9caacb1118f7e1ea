"""Records as files."""

import json
import re
from pathlib import Path

from game.match.record import Record
from game.match.record_format import from_data, to_data
from game.rules.errors import BadInput, Message
from game.storage.disk.atomic import encoded, free_path, write_atomically
from game.storage.text_files import parse_json, read_text, unwritable

LARGEST_RECORD = 4 * 2**20
LONGEST_ROUND = 20_000

_ORDERS = range(2**63)
_INDENT = "  "
# Lone surrogates cannot be written as UTF-8, and editors take the others for line ends.
_NEEDS_ESCAPE = re.compile("[\ud800-\udfff\x7f-\x9f\u2028\u2029]")


def read_record(path: Path) -> Record:
    """Raises BadInput without the file's name. A `Session` checks the deals and the moves."""
    return read_save(path)[0]


def read_save(path: Path) -> tuple[Record, int | None]:
    """The record, and its place in the order of saving if it has a usable one."""
    data = parse_json(read_text(path, LARGEST_RECORD))
    record = from_data(data)
    for number, played in enumerate(record.rounds, 1):
        if len(played.moves) > LONGEST_ROUND:
            raise BadInput(
                Message(
                    "round {number}: too many moves: the limit is {limit:,}",
                    number=number,
                    limit=LONGEST_ROUND,
                )
            )
    order = (data.get("save") or {}).get("order")
    return record, order if type(order) is int and order in _ORDERS else None


def record_text(record: Record, order: int | None = None) -> str:
    """JSON for people to read too, with each hand and each round's moves on one line."""
    data = to_data(record)
    if order is not None:
        data.setdefault("save", {})["order"] = order
    text = _laid_out(data, "")
    return _NEEDS_ESCAPE.sub(lambda match: f"\\u{ord(match[0]):04x}", text) + "\n"


def export_record(home: Path, record: Record) -> Path:
    """Writes a new file into the data folder's exports, or raises BadInput."""
    path = free_path(home / "exports", f"{record.game}-match", ".json")
    try:
        write_atomically(path, encoded(record_text(record)))
    except OSError as error:
        raise unwritable(error) from None
    return path


def _laid_out(value: object, indent: str) -> str:
    inner = indent + _INDENT
    if isinstance(value, dict) and any(map(_is_nested, value.values())):
        lines = [f"{inner}{_one_line(key)}: {_laid_out(item, inner)}" for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list | tuple) and any(map(_is_nested, value)):
        return "[\n" + ",\n".join(inner + _laid_out(item, inner) for item in value) + f"\n{indent}]"
    return _one_line(value)


def _is_nested(value: object) -> bool:
    return isinstance(value, dict | list | tuple)


def _one_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
