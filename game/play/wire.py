"""Requests and messages as JSON, for a client that is not in the runner's process."""

import operator
from functools import cache, reduce
from typing import Any

import msgspec

from game.play.catalogue import GAMES
from game.play.messages import Advised, Awarded, Hinted, Message, Refused, Unlocked, Update
from game.play.requests import Request
from game.rules.errors import BadInput
from game.rules.game import AnyRules

# A view's rules are the same all through a match, so they are left out and the reader puts them back.
_ENCODER = msgspec.json.Encoder(enc_hook=lambda _rules: None)
_REQUESTS = msgspec.json.Decoder(Request)


def encode(sent: Request | Message) -> bytes:
    return _ENCODER.encode(sent)


def read_request(content: bytes) -> Request:
    try:
        return _REQUESTS.decode(content)
    except msgspec.DecodeError as error:
        raise BadInput(f"not a request: {error}") from None


def read_message(content: bytes, rules: AnyRules) -> Message:
    message: Message = msgspec.json.decode(
        content, type=_messages_of(rules.name), dec_hook=lambda _type, _nothing: rules
    )
    return message


@cache
def _messages_of(game: str) -> Any:
    entry, update = GAMES[game], Update
    own: Any = update.__class_getitem__((entry.view, reduce(operator.or_, entry.events)))  # type: ignore[attr-defined]
    return own | Refused | Hinted | Advised | Unlocked | Awarded
