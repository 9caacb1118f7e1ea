"""How the table speaks of its players, and the sentences that both games share."""

from collections.abc import Callable, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from game.match.record import Record
from game.match.session import Session
from game.rules.events import Drew, Event, Laid, Passed
from game.rules.game import Card
from game.ui.cast import LONGEST_NAME
from game.ui.language import _, ngettext
from game.words.text import Inline, Text, joined, rich

_MOST_CARDS = 6


class Voice(NamedTuple):
    names: tuple[str, ...]
    #: The one person at the table. With several there is none, and everyone goes by name.
    you: int | None

    def name(self, seat: int) -> str:
        name = self.names[seat]
        return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"

    def say(self, seat: int, to_you: str, by_name: str, **fields: Text | Inline | int) -> Text:
        return rich(to_you if seat == self.you else by_name, name=self.name(seat), **fields)


def turns(events: Sequence[Event]) -> list[list[Event]]:
    return [list(turn) for _seat, turn in groupby(events, key=lambda event: event.seat)]


def since_turn_of(seat: int, events: Sequence[Event]) -> list[Event]:
    """What the others have done since the seat last did anything."""
    return list(takewhile(lambda event: event.seat != seat, reversed(events)))[::-1]


def events_of_last_round(record: Record) -> list[Event]:
    session = Session(record)
    events: list[Event] = []
    for happened in session.retrace(record):
        events = events + happened if session.move_number else []
    return events


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def listed(cards: Sequence[Card], chip: Callable[[Card], Inline]) -> Text:
    chips: list[Text] = [(chip(card),) for card in cards]
    return joined(chips if len(chips) <= _MOST_CARDS else [*chips[: _MOST_CARDS - 2], "…", chips[-1]])


def tell_turn(voice: Voice, turn: Sequence[Event], chip: Callable[[Card], Inline]) -> Text:
    """What a seat drew and laid. Empty if it did neither and did not pass."""
    count = sum(isinstance(event, Drew) for event in turn)
    cards = [card for event in turn if isinstance(event, Laid) for card in event.cards]
    passed = any(isinstance(event, Passed) for event in turn)
    drawn = card_count(count)
    if cards and count:
        wording = _("You drew {drawn} and laid {cards}"), _("{name} drew {drawn} and laid {cards}")
    elif cards:
        wording = _("You laid {cards}"), _("{name} laid {cards}")
    elif count and passed:
        wording = _("You drew {drawn} and passed."), _("{name} drew {drawn} and passed.")
    elif count:
        wording = _("You drew {drawn}."), _("{name} drew {drawn}.")
    elif passed:
        wording = _("You passed."), _("{name} passed.")
    else:
        return ""
    return voice.say(turn[0].seat, *wording, drawn=drawn, cards=listed(cards, chip))
