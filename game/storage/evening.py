"""The evening that is going on, kept so that it outlives the program."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial

from game.match.evening import Played, finishers
from game.storage.disk.documents import Document, Schema
from game.storage.disk.file_store import FileStore
from game.storage.matches.saves import Matches

#: So long without a match begun or finished ends an evening.
LONG_BREAK_SECONDS = 4 * 3600


@dataclass(frozen=True, slots=True)
class _Evening:
    #: In the order of playing, whatever the clock said.
    matches: tuple[Played, ...] = ()
    #: When a match last began or ended, in seconds since 1970.
    active: int = 0
    #: The id of the match that was last opened, until it is counted.
    awaited: str = ""


_EVENING = Schema("evening", _Evening)


def _at(evening: _Evening, now: int) -> _Evening:
    """A clock that was set back is no break, and the next break is measured from what it says now."""
    matches = () if now - evening.active > LONG_BREAK_SECONDS else evening.matches
    return replace(evening, matches=matches, active=now)


def _with_match(evening: _Evening, match: Played) -> _Evening:
    earlier = tuple(other for other in evening.matches if other.id != match.id)
    goes_on = earlier and earlier[-1].has_same_people(match)
    return replace(evening, matches=(*earlier, match) if goes_on else (match,), awaited="")


class Evening:
    def __init__(self, files: FileStore, matches: Matches, clock: Callable[[], float] = time.time) -> None:
        self._files = files
        self._matches = matches
        self.clock = clock

    @cached_property
    def _document(self) -> Document[_Evening]:
        return Document(self._files, _EVENING)

    def matches(self) -> tuple[Played, ...]:
        """Empty when no evening is going on."""
        self._catch_up()
        now = int(self.clock())
        if now < self._document.value.active:
            self._document.change(lambda evening: _at(evening, now))
        return _at(self._document.value, now).matches

    def await_match(self, match_id: str) -> None:
        self._catch_up()
        now = int(self.clock())
        self._document.change(lambda evening: replace(_at(evening, now), awaited=match_id))

    def count(self, match: Played) -> None:
        """Counting a match again only replaces its result."""
        now = int(self.clock())
        self._document.change(lambda evening: _with_match(_at(evening, now), match))

    def end(self) -> tuple[Played, ...]:
        """Returns its matches, however long ago the last one was."""
        played = self._document.value.matches
        self._document.change(lambda evening: replace(evening, matches=()))
        return played

    def _catch_up(self) -> None:
        """The game may have been killed between saving a match's last move and counting it."""
        found = self._matches.summary(self._document.value.awaited)
        if found and found.winners:
            match = Played(found.id, finishers(found.seats, found.places), found.game)
            self._document.change(partial(_with_match, match=match))
