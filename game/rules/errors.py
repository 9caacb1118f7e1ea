"""The one error that bad input raises, in every layer."""

import difflib
from collections.abc import Iterable

_LONGEST_QUOTE = 40


class BadInput(Exception):
    """Something that a person typed or saved is wrong. The message is one line and names the cause."""


class Message:
    """The text of a BadInput that the window translates. A field may be a message in its turn."""

    def __init__(self, template: str, /, **fields: object) -> None:
        self.template = template
        self.fields = fields

    def __str__(self) -> str:
        return self.template.format(**self.fields)


#: What an error is about: a key or a file as it is spelt, or words.
Subject = str | Message


def quoted(value: object) -> str:
    """A person's text as it may stand in an error: short, on one line, with no control characters."""
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


def suggestion(typed: str, known: Iterable[str]) -> Message:
    """The tail of an error about an unknown name: the likely spelling, or else all that are known."""
    names = list(known)
    close = difflib.get_close_matches(typed[:_LONGEST_QUOTE].lower(), names, n=1)
    if close:
        return Message("did you mean {name}?", name=close[0])
    return Message("choose from {names}", names=", ".join(names))


def at(place: Subject, fault: Message | BadInput) -> Message:
    return Message("{place}: {fault}", place=place, fault=fault)
