"""Frozen dataclasses as JSON data and back, checked against their own annotations.

A field may be bool, int, str, a StrEnum, a Literal, `Annotated[int, range(…)]`, a tuple, a Mapping with
text keys, a Record or another dataclass, and any of these `| None`.
"""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import StrEnum
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from game.match.catalogue import options_of
from game.match.fields import expect, inside, within
from game.match.record import Record
from game.match.record_format import from_data, to_data
from game.rules.errors import BadInput, quoted, suggestion
from game.rules.game import SEATS
from game.rules.options import settle


def encode(value: object) -> Any:
    if isinstance(value, Record):
        return encode(to_data(value))
    if is_dataclass(value):
        return {field.name: encode(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {key: encode(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [encode(item) for item in value]
    return value.value if isinstance(value, StrEnum) else value


def decode(shape: Any, data: object, what: str) -> Any:
    """Raises BadInput. A field that is left out has its default, and unknown keys are passed over."""
    origin, parts = get_origin(shape), get_args(shape)
    if origin in (Union, UnionType):
        return None if data is None else decode(parts[0], data, what)
    if origin is Annotated:
        return within(data, parts[1], what)
    if origin is Literal:
        return _one_of(parts, data, what)
    if origin is tuple:
        return _decode_tuple(parts, expect(data, list, what), what)
    if origin is Mapping:
        entries = expect(data, dict, what).items()
        return {expect(key, str, "a key"): decode(parts[1], item, quoted(key)) for key, item in entries}
    if shape is Record:
        with inside(what):
            return _decode_table(data)
    if issubclass(shape, StrEnum):
        return shape(_one_of(tuple(shape), data, what))
    if is_dataclass(shape):
        return _decode_fields(shape, expect(data, dict, what))
    return expect(data, shape, what)


def _one_of(choices: tuple[str, ...], data: object, what: str) -> str:
    name = expect(data, str, what)
    if name not in choices:
        raise BadInput(f"{what} cannot be {quoted(name)}: {suggestion(name, choices)}")
    return name


def _decode_tuple(parts: tuple[Any, ...], items: list[object], what: str) -> tuple[Any, ...]:
    shapes = parts[:1] * len(items) if parts[-1] is Ellipsis else parts
    if len(items) != len(shapes):
        raise BadInput(f"{what} must have {len(shapes)} entries, not {len(items)}")
    return tuple(
        decode(shape, item, f"each entry of {what}") for shape, item in zip(shapes, items, strict=True)
    )


def _decode_table(data: object) -> Record:
    record = from_data(data)
    settle(options_of(record.game), record.options)
    if len(record.seats) not in SEATS:
        raise BadInput(f"there cannot be {len(record.seats)} players")
    return record


def _decode_fields(shape: Any, data: dict[str, object]) -> Any:
    values = {}
    for field in fields(shape):
        if field.name in data:
            values[field.name] = decode(field.type, data[field.name], f"'{field.name}'")
        elif field.default is MISSING and field.default_factory is MISSING:
            raise BadInput(f"'{field.name}' is missing")
    return shape(**values)
