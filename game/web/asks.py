"""All that a phone may send. None of it is public: the page comes from the same program."""

from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.match.seats import Help
from game.play.requests import Action
from game.rules.errors import BadInput

_S = TypeVar("_S")


class _Ask(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class Introduce(_Ask, frozen=True):
    """Who holds the phone: a free profile, or else a name."""

    name: str = ""
    profile: str = ""


class Speak(_Ask, frozen=True):
    language: str


class WantHelp(_Ask, frozen=True):
    help: Help


class Ready(_Ask, frozen=True):
    """For the next round or match."""

    ready: bool


class Act(_Ask, frozen=True):
    #: The mark of the position that it answers.
    at: str
    action: Action


class Make(_Ask, frozen=True):
    """The target of a race, with the cards at these places of the hand."""

    #: The mark of the target that it answers.
    at: str
    places: tuple[int, ...] = ()


class Leave(_Ask, frozen=True):
    """Gives up the name, and the seat with it."""


Ask = Introduce | Speak | WantHelp | Ready | Act | Make | Leave


class Letter(Struct, frozen=True, forbid_unknown_fields=True):
    #: Above the last that was answered, so that one which is sent again counts once.
    number: Annotated[int, Meta(ge=1, lt=2**31)]
    ask: Ask


class Knock(Struct, frozen=True, forbid_unknown_fields=True):
    code: str
    #: The browser's, the favourite first.
    languages: tuple[str, ...] = ()


def read_letter(content: bytes) -> Letter:
    return _read(content, Letter)


def read_knock(content: bytes) -> Knock:
    return _read(content, Knock)


def _read(content: bytes, shape: type[_S]) -> _S:
    try:
        return msgspec.json.decode(content, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadInput(f"not a message: {error}") from None
