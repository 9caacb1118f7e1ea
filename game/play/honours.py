"""What a match of free play counts for: the evening's score, and a first win over a rival."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.casting import owner_of
from game.match.evening import Played, finishers, match_places
from game.match.session import Session
from game.play.past import count_earlier
from game.storage.home import Home
from game.storage.matches.summary import Summary
from game.storage.players.rivalries import beaten_in, person_at


class FirstWin(NamedTuple):
    """A person has never before won this game against this character."""

    #: Both are seats.
    winner: int
    rival: int
    #: All the characters that they have beaten by now.
    beaten: frozenset[str]


class Honours(NamedTuple):
    #: With this match last. Empty if it is not counted.
    evening: tuple[Played, ...] = ()
    first_win: FirstWin | None = None


class Scorer:
    """Of one match, from when it is opened."""

    def __init__(self, home: Home, session: Session, match_id: str, in_evening: bool) -> None:
        self._home, self._session, self._match_id, self._in_evening = home, session, match_id, in_evening
        self._beaten = count_earlier(home.matches, match_id, self._beaten_in)
        if in_evening:
            home.evening.await_match(match_id)

    def _beaten_in(self, earlier: list[Summary]) -> dict[str, frozenset[str]] | None:
        """None while the history is being indexed: no win is known to be a first."""
        return None if self._home.matches.unread else beaten_in(earlier, self._session.rules.name)

    def credit(self, winners: Sequence[int]) -> Honours:
        session, first_win = self._session, self._first_win(winners)
        if not self._in_evening:
            return Honours(first_win=first_win)
        places = match_places(session.results, session.rules.totals(session.results), winners)
        self._home.evening.count(Played(self._match_id, finishers(session.seats, places), session.rules.name))
        return Honours(self._home.evening.matches(), first_win)

    def _first_win(self, winners: Sequence[int]) -> FirstWin | None:
        """Over the strongest of those who had not been beaten. A computer that stands in is no rival."""
        seats, game = self._session.seats, self._session.rules.name
        losers = {
            character: index
            for index, seat in enumerate(seats)
            if index not in winners and (character := owner_of(seat))
        }
        if not losers or self._session.record.assisted or (by_person := self._beaten.result()) is None:
            return None
        for winner in (index for index in winners if seats[index].earns):
            beaten = by_person.get(person_at(seats[winner]), frozenset())
            if new := [character for character in losers if character.id not in beaten]:
                strongest = max(new, key=lambda character: character.rating(game))
                return FirstWin(winner, losers[strongest], beaten | {character.id for character in new})
        return None
