"""Typed access to parsed JSON and TOML, with errors that name the key."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum
from typing import Any, TypeVar

from game.rules.errors import BadInput, Message, Subject, at, quoted, suggestion

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

_KINDS: dict[type, Message] = {
    dict: Message("a set of keys and values"),
    list: Message("a list"),
    str: Message("text"),
    int: Message("a whole number"),
    bool: Message("true or false"),
}


class NewerFormat(BadInput):
    """A newer game wrote the file, or a part of it. It is not damaged, and must be left as it is."""


def expect(value: object, kind: type[T], what: Subject) -> T:
    # Not isinstance: True would pass for a number.
    if type(value) is not kind:
        raise BadInput(
            Message("{what} must be {kind}, not {value}", what=what, kind=_KINDS[kind], value=quoted(value))
        )
    return value


def required(data: Mapping[str, Any], key: str, kind: type[T]) -> T:
    if key not in data:
        raise BadInput(Message("'{key}' is missing", key=key))
    return expect(data[key], kind, f"'{key}'")


def optional(data: Mapping[str, Any], key: str, kind: type[T]) -> T | None:
    return None if data.get(key) is None else required(data, key, kind)


def member(data: Mapping[str, Any], key: str, default: E) -> E:
    name = optional(data, key, str)
    try:
        return default if name is None else type(default)(name)
    except ValueError:
        raise BadInput(
            Message(
                "'{key}' cannot be {name}: {advice}",
                key=key,
                name=quoted(name),
                advice=suggestion(str(name), type(default)),
            )
        ) from None


def within(value: object, allowed: range, what: Subject) -> int:
    number = expect(value, int, what)
    if number not in allowed:
        raise BadInput(
            Message(
                "{what} must be from {least} to {most}, not {number}",
                what=what,
                least=allowed[0],
                most=allowed[-1],
                number=quoted(number),
            )
        )
    return number


def check_format(data: Mapping[str, Any], known: int) -> None:
    version = required(data, "format", int)
    refuse_newer(version, known)
    if version < 1:
        raise BadInput(Message("there is no format {version}", version=quoted(version)))


def refuse_newer(version: int, known: int) -> None:
    if version > known:
        raise NewerFormat(
            Message(
                "format {version} is newer than this game, which reads {known}: update the game",
                version=quoted(version),
                known=known,
            )
        )


def texts(value: object, what: Subject) -> tuple[str, ...]:
    return tuple(
        expect(item, str, Message("each entry of {what}", what=what)) for item in expect(value, list, what)
    )


@contextmanager
def inside(place: Subject) -> Iterator[None]:
    """Puts the place in front of any complaint from within."""
    try:
        yield
    except BadInput as error:
        raise type(error)(at(place, error)) from None
