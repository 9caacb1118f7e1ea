"""Text files as editors save them. Errors leave out the file's name, which the caller puts in front."""

import codecs
import errno
import json
import math
import re
import stat
from pathlib import Path
from typing import Any

from game.rules.errors import BadInput, Message, Subject, at, quoted

DEEPEST_NESTING = 64
LONGEST_NUMBER = 100

# UTF-32 comes first, as its mark begins like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Strings are matched so that what is in them is skipped. Nothing backtracks, so the scan is linear.
_JSON_TOKEN = re.compile(
    r'"(?:[^"\\]++|\\.)*+"?|(?P<opens>[\[{])|(?P<closes>[\]}])'
    r"|(?P<constant>NaN|-?Infinity)|(?P<number>-?[0-9][-+.0-9eE]*+)",
    re.DOTALL,
)


def read_text(path: Path, limit_bytes: int, legacy: bool = False) -> str:
    """UTF-8 or UTF-16, with or without a mark; with `legacy`, also Windows-1252. Lines end in "\\n"."""
    text = _decode(_read_bytes(path, limit_bytes), legacy)
    if "\0" in text:
        raise BadInput(Message("this is not a text file, or it is damaged: it holds NUL characters"))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _read_bytes(path: Path, limit: int) -> bytes:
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


def _decode(data: bytes, legacy: bool) -> str:
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    encoding = marked or _unmarked_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if legacy and not marked and encoding == "utf-8":
            return data.decode("cp1252", errors="replace")
        line = data[: error.start].decode(encoding).count("\n") + 1
        name = encoding.upper().removesuffix("-LE").removesuffix("-BE")
        raise BadInput(
            Message(
                "line {line}: this is not {encoding} text: save the file as UTF-8", line=line, encoding=name
            )
        ) from None


def _unmarked_encoding(data: bytes) -> str:
    """In UTF-16 every other byte of a digit, a space or a Latin letter is zero. In UTF-8 none is."""
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if abs(even - odd) * 8 <= len(data):
        return "utf-8"
    return "utf-16-be" if even > odd else "utf-16-le"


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
    if before.endswith(",") and rest[0] in "]}":
        return Message("no comma may stand before {sign}", sign=rest[0])
    if rest[0] in "'“”„«‘’" or error.msg.startswith("Expecting property name"):
        return Message("text must stand in plain double quotes ({sign})", sign='"')
    if error.msg.endswith("delimiter"):
        return Message("{sign} is missing here", sign=error.msg.split()[1])
    return Message("{text} cannot stand here", text=quoted(error.doc[error.pos :].partition("\n")[0] or "\n"))
