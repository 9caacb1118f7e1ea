"""Strict access to a level's keys: a level is typed by hand, so a key that is not known is a mistake."""

import unicodedata
from collections.abc import Collection, Mapping
from typing import Any

from game.match.fields import expect, within
from game.rules.errors import BadInput, quoted, suggestion


def only_keys(data: Mapping[str, Any], known: Collection[str]) -> None:
    for key in data:
        if key not in known:
            raise BadInput(f"unknown key {quoted(key)}: {suggestion(key, known)}")


def number_in(data: Mapping[str, Any], key: str, allowed: range) -> int | None:
    return within(data[key], allowed, f"'{key}'") if key in data else None


def one_line(value: object, what: str, longest: int) -> str:
    text = unicodedata.normalize("NFC", " ".join(expect(value, str, what).split()))
    if not text:
        raise BadInput(f"{what} is empty")
    if len(text) > longest:
        raise BadInput(f"{what} has {len(text)} characters, and there is room for {longest}")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise BadInput(f"{what} holds a control character")
    return text
