"""Carries the changes of a run that could not save over to the document that the folder holds."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any, Protocol, Self, TypeVar


class _Joins(Protocol):
    def joined(self, other: Self) -> Self: ...


T = TypeVar("T")
J = TypeVar("J", bound=_Joins)

_ABSENT = object()


def merge_changes(found: T, base: T, kept: T) -> T:
    """`found` with the changes that led from `base` to `kept`. Where both have changed, `found` holds."""
    return type(found)(**_entry(*map(_by_field, (found, base, kept))))


def join_both(found: J, _base: J, kept: J) -> J:
    """For a document in which nothing is ever taken back."""
    return found.joined(kept)


def _by_field(document: Any) -> dict[str, Any]:
    return {field.name: getattr(document, field.name) for field in fields(document)}


def _entry(found: Any, base: Any, kept: Any) -> Any:
    if found == base:
        return kept
    if not all(isinstance(part, Mapping) for part in (found, base, kept)):
        return found
    entries = {
        key: _entry(*(part.get(key, _ABSENT) for part in (found, base, kept))) for key in {**found, **kept}
    }
    return {key: entry for key, entry in entries.items() if entry is not _ABSENT}
