"""Standard output and error: safe for any console, and for any text that came from a file."""

import codecs
import io
import os
import sys
import unicodedata
from collections import deque

SUCCESS = 0
FAILURE = 1
WRONG_CALL = 2
#: What a shell reports for a program that Ctrl-C ended.
INTERRUPTED = 130
#: The latest ones, for a program that has no console to show in a box.
complaints: deque[str] = deque(maxlen=10)

_STAND_INS = {"‰": "per mille", "−": "-", "–": "-", "×": "x", "÷": ":", "…": "...", "Å": "Aa"}
_SPELL_OUT = "elevens-spell-out"
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def prepare_streams() -> None:
    codecs.register_error(_SPELL_OUT, _spell_out)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            # A program that was started without a console.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_SPELL_OUT)


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(letter) or _escaped(letter) for letter in missing), error.end


def _escaped(letter: str) -> str:
    return ascii(letter)[1:-1]


def printable(text: str) -> str:
    """The text on one line, with nothing in it that steers a terminal."""
    if text.isprintable():
        return text
    return "".join(
        _escaped(letter)
        if unicodedata.category(letter) in _UNPRINTABLE or unicodedata.bidirectional(letter) in _REORDERING
        else letter
        for letter in text
    )


def say(line: str = "") -> None:
    print(printable(line))


def complain(line: str) -> None:
    # So that the two streams stay in order when both go to one file.
    sys.stdout.flush()
    complaints.append(printable(line))
    print(complaints[-1], file=sys.stderr)


def flush_or_discard() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python would try again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
