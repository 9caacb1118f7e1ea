"""Sentences in which a card, a suit, a value or a sum may stand, and their plain form."""

from collections.abc import Hashable, Iterable
from string import Formatter
from typing import Protocol

from game.words.language import Language

DOT = "  ·  "
_SENTENCE_ENDS = (".", "!", "?")
_QUOTES = "”“»"


class Inline(Hashable, Protocol):
    """A thing in a line of text, such as a card. The window shows it as a picture."""

    def plain(self, language: Language) -> str: ...


Text = str | tuple[str | Inline, ...]


class Shorthand(str):
    """Text that makes sense only among pictures. Plain text has `spelt_out` in its place."""

    spelt_out: Text

    @classmethod
    def of(cls, shown: str, spelt_out: Text) -> "Shorthand":
        shorthand = cls(shown)
        shorthand.spelt_out = spelt_out
        return shorthand


def rich(template: str, **fields: Text | Inline | int) -> Text:
    """Like `str.format`, for fields that may hold an `Inline`."""
    pieces: list[str | Inline] = []
    for literal, name, _, _ in Formatter().parse(template):
        pieces.append(literal)
        if name:
            field = fields[name]
            pieces += _pieces(str(field) if isinstance(field, int) else field)
    return tuple(piece for piece in pieces if piece != "")


def joined(texts: Iterable[Text], separator: str = " ") -> Text:
    pieces: list[str | Inline] = []
    for text in texts:
        pieces += [separator, *_pieces(text)]
    return tuple(pieces[1:])


def sentences(texts: Iterable[Text], separator: str = DOT) -> Text:
    """Shown with the separator between them. In plain text a full stop parts them."""
    pieces: list[str | Inline] = []
    for text in texts:
        pieces += [*_pieces(text), Shorthand.of(separator, " " if is_closed(text) else ". ")]
    return tuple(pieces[:-1])


def is_closed(text: Text) -> bool:
    """Whether it needs no full stop."""
    # The closing quote is a piece of its own where the quoted sentence was filled in.
    end = "".join(piece if isinstance(piece, str) else " " for piece in _pieces(text))
    return end.rstrip(_QUOTES).endswith((*_SENTENCE_ENDS, ":", "…"))


def plain(text: Text | Inline, language: Language) -> str:
    """For reading aloud or printing."""
    return _spelt_out(text, language).strip()


def _spelt_out(text: Text | Inline, language: Language) -> str:
    pieces = _pieces(text)
    is_sentence = bool(pieces) and isinstance(pieces[-1], str) and pieces[-1].endswith(_SENTENCE_ENDS)
    said = ""
    for piece in pieces:
        if isinstance(piece, str):
            said += _spelt_out(piece.spelt_out, language) if isinstance(piece, Shorthand) else piece
        else:
            name = piece.plain(language)
            opens_sentence = said.rstrip().endswith(_SENTENCE_ENDS) if said else is_sentence
            said += name[0].upper() + name[1:] if opens_sentence else name
    return said


def _pieces(text: Text | Inline) -> tuple[str | Inline, ...]:
    return text if isinstance(text, tuple) else (text,)
