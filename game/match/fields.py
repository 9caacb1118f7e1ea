"""Typed access to parsed JSON and TOML, with errors that name the key."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum
from typing import Any, TypeVar

from game.rules.errors import BadInput, quoted, suggestion

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

_KINDS: dict[type, str] = {
    dict: "a set of keys and values",
    list: "a list",
    str: "text",
    int: "a whole number",
    bool: "true or false",
}


def expect(value: object, kind: type[T], what: str) -> T:
    # Not isinstance: True would pass for a number.
    if type(value) is not kind:
        raise BadInput(f"{what} must be {_KINDS[kind]}, not {quoted(value)}")
    return value


def required(data: Mapping[str, Any], key: str, kind: type[T]) -> T:
    if key not in data:
        raise BadInput(f"'{key}' is missing")
    return expect(data[key], kind, f"'{key}'")


def optional(data: Mapping[str, Any], key: str, kind: type[T]) -> T | None:
    return None if data.get(key) is None else required(data, key, kind)


def member(data: Mapping[str, Any], key: str, default: E) -> E:
    name = optional(data, key, str)
    try:
        return default if name is None else type(default)(name)
    except ValueError:
        raise BadInput(f"'{key}' cannot be {quoted(name)}: {suggestion(str(name), type(default))}") from None


def within(value: object, allowed: range, what: str) -> int:
    number = expect(value, int, what)
    if number not in allowed:
        raise BadInput(f"{what} must be from {allowed[0]} to {allowed[-1]}, not {quoted(number)}")
    return number


def refuse_newer(version: int, known: int) -> None:
    if version > known:
        raise BadInput(
            f"format {quoted(version)} is newer than this game, which reads {known}: update the game"
        )


def texts(value: object, what: str) -> tuple[str, ...]:
    return tuple(expect(item, str, f"each entry of {what}") for item in expect(value, list, what))


@contextmanager
def inside(place: str) -> Iterator[None]:
    """Puts the place in front of any complaint from within."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None
