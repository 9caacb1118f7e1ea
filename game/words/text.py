"""Sentences in which a card, a suit or a value may stand."""

from collections.abc import Hashable, Iterable
from string import Formatter
from typing import Any, Protocol


class Inline(Hashable, Protocol):
    """A picture that stands in a line of text, such as a card."""

    def render(self, pack: Any, pixels: int, role: str) -> Any: ...


Text = str | tuple[str | Inline, ...]


def rich(template: str, **fields: Text | Inline | int) -> Text:
    """Like `str.format`, for fields that may hold pictures."""
    pieces: list[str | Inline] = []
    for literal, name, _, _ in Formatter().parse(template):
        pieces.append(literal)
        if name:
            field = fields[name]
            pieces += field if type(field) is tuple else [str(field) if isinstance(field, int) else field]  # type: ignore[list-item]
    return tuple(piece for piece in pieces if piece != "")


def joined(texts: Iterable[Text], separator: str = " ") -> Text:
    pieces: list[str | Inline] = []
    for text in texts:
        pieces += [separator, text] if isinstance(text, str) else [separator, *text]
    return tuple(pieces[1:])
