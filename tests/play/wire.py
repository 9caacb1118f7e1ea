"""Requests and messages as JSON: what comes back whole is plain data, and holds no more than it shows."""

import operator
from functools import cache, reduce
from typing import get_args, get_origin

import msgspec

from game.play import messages
from game.play.requests import Request
from game.rules.elfer.state import ElferView
from game.rules.events import Event
from game.rules.vri.state import VriView

VIEWS = {"elfer": ElferView, "vri": VriView}
# A view's rules are the same all through a match, so they are left out and the reader puts them back.
encode = msgspec.json.Encoder(enc_hook=lambda _rules: None).encode
read_request = msgspec.json.Decoder(Request).decode


def read_message(content, rules):
    return msgspec.json.decode(content, type=_messages_of(rules.name), dec_hook=lambda _type, _nothing: rules)


@cache
def _messages_of(game):
    events = (kind for kind in Event.__subclasses__() if kind.__module__.startswith("game.rules."))
    update = messages.Update[VIEWS[game], reduce(operator.or_, events)]
    others = (
        kind for kind in get_args(messages.Message) if (get_origin(kind) or kind) is not messages.Update
    )
    return reduce(operator.or_, others, update)
