"""Text files as editors save them. Errors leave out the file's name, which the caller puts in front."""

import errno
import json
import math
import os
import re
import stat
from pathlib import Path
from typing import Any

from game.rules.errors import BadInput, Message, Subject, at, quoted

DEEPEST_NESTING = 64
LONGEST_NUMBER = 100

# Latin-1 takes the five bytes that Windows-1252 lacks, so that one in a title does not cost the deck.
_TYPED_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
#: A deck is full of digits and signs, which the library's own threshold takes for a wrong encoding.
_MOST_MESS = 2.0
#: The library cannot tell these two apart. Each has its own bytes for ‰, ·, a no-break space, æ, ø, å and ü.
_MAC_ROMAN = re.compile(rb"\d[ \xca]?\xe4(?![a-z])|\d\xca[%\d]|\d ?\xe1 ?\d|[A-Za-z][\xbe\xbf\x8c\x9f][a-z]")
_WINDOWS = re.compile(rb"\d ?[\x89\xb7]|\xa0|[\xbc-\xbe](?![a-z])")
# Strings are matched so that what is in them is skipped. Nothing backtracks, so the scan is linear.
_JSON_TOKEN = re.compile(
    r'"(?:[^"\\]++|\\.)*+"?|(?P<opens>[\[{])|(?P<closes>[\]}])'
    r"|(?P<constant>NaN|-?Infinity)|(?P<number>-?[0-9][-+.0-9eE]*+)",
    re.DOTALL,
)


def read_text(path: Path, limit_bytes: int, legacy: bool = False) -> str:
    """UTF-8 or UTF-16, with or without a mark; with `legacy`, also Windows-1252 and Mac Roman."""
    data = read_bytes(path, limit_bytes)
    text = _typed_text(data) if legacy else _unicode_text(data)
    if "\0" in text:
        raise BadInput(Message("this is not a text file, or it is damaged: it holds NUL characters"))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        # Asked before opening, since opening a pipe waits for a writer.
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise BadInput(Message("this is a folder, not a file"))
        if not stat.S_ISREG(status.st_mode):
            raise BadInput(Message("this is a pipe or a device, not a file"))
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise BadInput(Message("there is no such file")) from None
    except OSError as error:
        raise BadInput(Message("cannot be read: {cause}", cause=system_cause(error))) from None
    except ValueError:
        raise BadInput(Message("this is not a possible file name")) from None
    if len(data) > limit:
        raise BadInput(Message("the file is too large: the limit is {limit:,} bytes", limit=limit))
    return data


def is_in(path: Path, folder: Path) -> bool:
    """Wherever links lead. `Path.resolve` would raise for one that leads in a circle."""
    return Path(os.path.realpath(path)).parent == folder


def unwritable(error: OSError) -> BadInput:
    return BadInput(Message("cannot be written: {cause}", cause=system_cause(error)))


def system_cause(error: OSError) -> Subject:
    """A rare cause keeps the words of the operating system."""
    causes: dict[int | None, Message] = {
        errno.EACCES: Message("permission denied"),
        errno.ENOENT: Message("there is no such file or folder"),
        errno.ENOTDIR: Message("this is a file, not a folder"),
        errno.ENOSPC: Message("the disk is full"),
        errno.EROFS: Message("the disk is read-only"),
    }
    return causes.get(error.errno) or error.strerror or str(error)


def _typed_text(data: bytes) -> str:
    # Imported here, since the first frame needs no such file.
    from charset_normalizer import from_bytes

    found = from_bytes(data, cp_isolation=_TYPED_ENCODINGS, threshold=_MOST_MESS, preemptive_behaviour=False)
    if (best := found.best()) is None:
        raise BadInput(Message("this is not a text file, or it is damaged: save it as UTF-8"))
    if not best.encoding.startswith("utf") and _MAC_ROMAN.search(data) and not _WINDOWS.search(data):
        return data.decode("mac_roman")
    return str(best)


def _unicode_text(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding).count("\n") + 1
        name = "-".join(encoding.upper().split("-")[:2])
        raise BadInput(
            Message(
                "line {line}: this is not {encoding} text: save the file as UTF-8", line=line, encoding=name
            )
        ) from None


def parse_json(text: str) -> Any:
    """Strict JSON: no NaN, no key twice, and bounded nesting and numbers."""
    if not text.strip():
        raise BadInput(Message("the file is empty"))
    _check_limits(text)
    try:
        return json.loads(text, object_pairs_hook=_without_duplicates)
    except json.JSONDecodeError as error:
        raise BadInput(
            Message("{place}: not valid JSON: {cause}", place=_place(text, error.pos), cause=_cause(error))
        ) from None


def _check_limits(text: str) -> None:
    depth = 0
    for token in _JSON_TOKEN.finditer(text):
        kind, complaint = token.lastgroup, None
        depth += (kind == "opens") - (kind == "closes")
        if depth < 0:
            return  # The parser stops here at the latest, and says why.
        if depth > DEEPEST_NESTING:
            complaint = Message("nested more than {most} levels deep", most=DEEPEST_NESTING)
        elif kind == "constant":
            complaint = Message("{text} is not a number", text=token[0])
        elif kind == "number" and _is_huge(token[0]):
            complaint = Message("a number may have at most {most} digits", most=LONGEST_NUMBER)
        if complaint:
            raise BadInput(at(_place(text, token.start()), complaint))


def _place(text: str, index: int) -> Message:
    line, column = text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index)
    return Message("line {line}, column {column}", line=line, column=column)


def _is_huge(number: str) -> bool:
    try:
        return len(number) > LONGEST_NUMBER or math.isinf(float(number))
    except ValueError:
        return False


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise BadInput(Message("the key {key} stands twice", key=quoted(key)))
        data[key] = value
    return data


def _cause(error: json.JSONDecodeError) -> Message:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not rest or error.msg.startswith("Unterminated"):
        return Message("the file ends too early")
    # Python points at the comma from 3.13 on, and at the bracket before that.
    if closing := re.match(r",\s*([]}])", "," + rest if before.endswith(",") else rest):
        return Message("no comma may stand before {sign}", sign=closing[1])
    if rest[0] in "'“”„«‘’" or error.msg.startswith("Expecting property name"):
        return Message("text must stand in plain double quotes ({sign})", sign='"')
    if error.msg.endswith("delimiter"):
        return Message("{sign} is missing here", sign=error.msg.split()[1])
    return Message("{text} cannot stand here", text=quoted(error.doc[error.pos :].partition("\n")[0] or "\n"))
