"""Credits the finished matches that no cabinet knows: older than trophies, or cut off by a kill."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from threading import Event

from game.match.deeds import Deeds, deeds_in
from game.match.trophies import Deed
from game.rules.errors import BadInput
from game.storage.home import Home
from game.storage.matches.summary import Summary
from game.storage.players.cabinet import cabinet_of, credit

#: The reading pauses for so long about every millisecond, to leave the frames their time.
_REST = 0.001
_AWAIT_INDEX = 0.5
_SAVE_EVERY = 50


def credit_past(home: Home, stop: Event) -> None:
    """For a thread of its own. The oldest come first, so that a trophy bears the date of its match."""
    matches = home.matches.finished()
    while home.matches.unread:
        if stop.wait(_AWAIT_INDEX):
            return
        if not home.matches.unread:
            matches = home.matches.finished()
    known = {player: set(cabinet_of(home, player).named.get(Deed.MATCHES, ())) for player in _players(home)}
    due = [
        match
        for match in reversed(matches)
        if not match.assisted
        and any(
            one.earns and one.profile in known and match.id not in known[one.profile] for one in match.seats
        )
    ]
    for first in range(0, len(due), _SAVE_EVERY):
        if not stop.is_set():
            _credit_all(home, due[first : first + _SAVE_EVERY], stop)
    for player in _players(home):
        if not stop.wait(_REST):
            credit(home, player)


def _players(home: Home) -> list[str]:
    return ["", *home.profiles.roster.value.profiles]


def _credit_all(home: Home, matches: Sequence[Summary], stop: Event) -> None:
    found: dict[str, list[tuple[Deeds, date]]] = defaultdict(list)
    for match in matches:
        day = match.updated.date()
        with suppress(BadInput):
            record = home.matches.peek(match.id)
            for player, deeds in deeds_in(record, match.id, day, lambda: stop.wait(_REST)).items():
                found[player].append((deeds, day))
    # What an erased profile did must not fall to the guest.
    for player in found.keys() & _players(home):
        credit(home, player, *found[player])
