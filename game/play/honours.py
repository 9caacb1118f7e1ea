"""What a match of free play counts for: the evening's score, and a first win over a rival."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.ai.cast import character_at
from game.match.evening import Played, finishers, match_places
from game.match.seats import Seat
from game.match.session import Session
from game.storage.home import Home
from game.storage.players.rivalries import rivalries_in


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


def credit(home: Home, session: Session, match_id: str, in_evening: bool) -> Honours:
    """Counts a match that is over."""
    assert session.winners is not None
    first_win = _first_win(home, session, session.winners, match_id)
    if not in_evening:
        return Honours(first_win=first_win)
    places = match_places(session.results, session.rules.totals(session.results), session.winners)
    home.evening.count(Played(match_id, finishers(session.seats, places), session.rules.name))
    return Honours(home.evening.matches(), first_win)


def _first_win(home: Home, session: Session, winners: Sequence[int], match_id: str) -> FirstWin | None:
    """Over the strongest of those who had not been beaten. A computer that stands in is no rival."""
    seats, game = session.seats, session.rules.name
    losers = {
        character: index
        for index, seat in enumerate(seats)
        if index not in winners and (character := character_at(seat.afresh().control, seat.portrait))
    }
    if not losers or session.record.assisted:
        return None
    earlier = [match for match in home.matches.finished() if match.id != match_id]
    for winner in (index for index in winners if seats[index].earns):
        rivalries = rivalries_in(earlier, game, partial(_is_same, seats[winner]))
        beaten = frozenset(name for name, rivalry in rivalries.items() if rivalry.beaten)
        if new := [character for character in losers if character.id not in beaten]:
            strongest = max(new, key=lambda character: character.rating(game))
            return FirstWin(winner, losers[strongest], beaten | {character.id for character in new})
    return None


def _is_same(one: Seat, other: Seat) -> bool:
    return (one.profile or one.name.casefold()) == (other.profile or other.name.casefold())
