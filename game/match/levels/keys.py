"""Strict access to a level's keys: a level is typed by hand, so a key that is not known is a mistake."""

import unicodedata
from collections.abc import Collection, Mapping
from typing import Any

from game.match.fields import expect, within
from game.rules.errors import BadInput, Message, quoted, suggestion


def only_keys(data: Mapping[str, Any], known: Collection[str]) -> None:
    for key in data:
        if key not in known:
            raise BadInput(
                Message("unknown key {key}: {advice}", key=quoted(key), advice=suggestion(key, known))
            )


def number_in(data: Mapping[str, Any], key: str, allowed: range) -> int | None:
    return within(data[key], allowed, f"'{key}'") if key in data else None


def one_line(value: object, what: str, longest: int) -> str:
    text = unicodedata.normalize("NFC", " ".join(expect(value, str, what).split()))
    if not text:
        raise BadInput(Message("{what} is empty", what=what))
    if len(text) > longest:
        raise BadInput(
            Message(
                "{what} has {count} characters, and there is room for {longest}",
                what=what,
                count=len(text),
                longest=longest,
            )
        )
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise BadInput(Message("{what} holds a control character", what=what))
    return text
