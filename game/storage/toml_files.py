"""TOML as people type it, with the parser's errors put into words that the window can translate."""

import re
import tomllib
from typing import Any

from game.rules.errors import BadInput, Message, quoted

_PLACE = re.compile(r"\(at line (\d+), column (\d+)\)$")
_KEY = re.compile(r"\s*([\w.]{1,40})\s*=")
#: By how the parser's own message begins.
_CAUSES: dict[str | tuple[str, ...], Message] = {
    "Invalid value": Message(
        "invalid value: text stands in double quotes ({sign}), and true and false in small letters", sign='"'
    ),
    ("Cannot ", "Duplicate "): Message("this key stands twice"),
    ("Illegal character '\\n'", "Unterminated string"): Message(
        "the closing quote ({sign}) is missing", sign='"'
    ),
    "Expected '='": Message("{sign} is missing here", sign="'='"),
    "Expected ']]'": Message("{sign} is missing here", sign="']]'"),
    "Expected ']'": Message("{sign} is missing here", sign="']'"),
    "Unclosed array": Message("a comma or the closing {sign} is missing", sign="]"),
    "Unclosed inline table": Message("a comma or the closing {sign} is missing", sign="}"),
    "Unescaped '\\'": Message("a backslash in a text must be doubled"),
}


def parse_toml(text: str) -> dict[str, Any]:
    if not text.strip():
        raise BadInput(Message("the file is empty"))
    try:
        data = tomllib.loads(text)
        # An error quotes the value at fault, which must therefore be fit to print.
        repr(data)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(_complaint(str(error), text)) from None
    except RecursionError:
        raise BadInput(Message("not valid TOML: nested far too deeply")) from None
    except ValueError:
        raise BadInput(Message("not valid TOML: a number is far too long")) from None
    return data


def _complaint(message: str, text: str) -> Message:
    lines = text.rstrip().split("\n")
    end = len(lines), len(lines[-1]) + 1
    found = _PLACE.search(message)
    number, column = min(end, (int(found[1]), int(found[2]))) if found else end
    line = lines[number - 1]
    place = Message("line {line}, column {column}", line=number, column=column)
    if key := _KEY.match(line):
        place = Message("{place}, key '{key}'", place=place, key=key[1])
    return Message("{place}: not valid TOML: {cause}", place=place, cause=_cause(message, line, column))


def _cause(message: str, line: str, column: int) -> Message:
    if re.search(r"=\s*[“”„«‘’]", line):
        return Message("text must stand in plain double quotes ({sign})", sign='"')
    if line.startswith("```"):
        return Message("delete the lines that begin with ```")
    for beginning, cause in _CAUSES.items():
        if message.startswith(beginning):
            return cause
    rest = line[column - 1 :]
    return (
        Message("{text} cannot stand here", text=quoted(rest)) if rest else Message("the line ends too early")
    )
