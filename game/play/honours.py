"""What a match of free play counts for: the evening's score, and a first win over a rival."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.catalogue import BOTS
from game.match.evening import Played, finishers, match_places
from game.match.seats import Seat
from game.match.session import Session
from game.storage.home import Home


class FirstWin(NamedTuple):
    """A person has never before won this game against so strong a computer. Both fields are seats."""

    winner: int
    rival: int


class Honours(NamedTuple):
    #: With this match last. Empty if it is not counted.
    evening: tuple[Played, ...] = ()
    first_win: FirstWin | None = None


def credit(home: Home, session: Session, match_id: str) -> Honours:
    """Counts a match that is over."""
    assert session.winners is not None
    places = match_places(session.results, session.rules.totals(session.results), session.winners)
    home.evening.count(Played(match_id, finishers(session.seats, places), session.rules.name))
    return Honours(home.evening.matches(), _first_win(home, session, session.winners, match_id))


def _first_win(home: Home, session: Session, winners: Sequence[int], match_id: str) -> FirstWin | None:
    seats = session.seats
    rival = _strongest_beaten(seats, winners)
    if rival is None or session.record.assisted:
        return None
    as_strong = BOTS[BOTS.index(seats[rival].control) :]
    have_won = [
        match.seats[winner]
        for match in home.matches.finished()
        if match.id != match_id and match.game == session.rules.name and not match.assisted
        if (beaten := _strongest_beaten(match.seats, match.winners or ())) is not None
        if match.seats[beaten].control in as_strong
        for winner in match.winners or ()
        if match.seats[winner].earns
    ]
    known = {_identity(seat) for seat in have_won}
    new = (seat for seat in winners if seats[seat].earns and _identity(seats[seat]) not in known)
    return next((FirstWin(seat, rival) for seat in new), None)


def _strongest_beaten(seats: Sequence[Seat], winners: Sequence[int]) -> int | None:
    """A computer that stands in for a person is no rival. If a rival shares the win, none is beaten."""
    rivals = [index for index, seat in enumerate(seats) if seat.afresh().control in BOTS]
    if any(rival in winners for rival in rivals):
        return None
    return max(rivals, key=lambda index: BOTS.index(seats[index].control), default=None)


def _identity(seat: Seat) -> str:
    return seat.profile or seat.name.casefold()
