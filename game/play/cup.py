"""The cup in play: a new season when one is due, and each fixture dealt once and credited once."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.match.cup.draw import first_room, season_after, season_in
from game.match.cup.season import Season
from game.match.record import Record
from game.match.session import Session
from game.play.modes import Mode
from game.rules.events import Event
from game.storage.home import Home
from game.storage.players.cup import CUP, change_season, credit_fixture, lead_in, seasons_of
from game.storage.players.ratings import ratings_of

_SEED_BITS = 48


class CupMode(Mode):
    informal = False
    gives_hints = False
    ends_when_settled = True

    def __init__(self, home: Home, record: Record, season: Season) -> None:
        self._home, self._profile, self._game = home, record.seats[0].profile, record.game
        #: As it stood when the match was opened.
        self.season = season

    @property
    def rated(self) -> bool:
        return True

    def follow(self, session: Session, events: Sequence[Event]) -> None:
        if session.winners is not None and (match_id := self.season.running):
            lead = lead_in(self.season, session.seats, session.winners, session.record.assisted)
            credit_fixture(self._home, self._profile, self._game, self.season, match_id, lead)


def season_of_match(home: Home, record: Record, match_id: str | None) -> Season | None:
    """The season that waits for this match's result."""
    seasons = home.profiles.player_document(record.seats[0].profile, CUP).value.games.get(record.game, ())
    return next((season for season in seasons if match_id and season.running == match_id), None)


def present_season(home: Home, profile_id: str, game: str, chance: Random) -> Season:
    """Draws one if the last is closed. Until the very first match, the room follows the rating."""
    seasons = seasons_of(home, profile_id, game)
    last = seasons[-1] if seasons else None
    if last and last.closed:
        new = season_after(game, last, _new_seed(chance, seasons))
    elif last and any(season.fixtures for season in seasons):
        return last
    else:
        room = first_room(game, ratings_of(home, profile_id).rating(game))
        if last and last.room == room:
            return last
        new = season_in(game, room, _new_seed(chance, seasons))
    home.profiles.player_document(profile_id, CUP).change(lambda cup: cup.followed(game, last, new))
    return new


def _new_seed(chance: Random, seasons: Sequence[Season]) -> int:
    while (seed := chance.getrandbits(_SEED_BITS)) in (season.seed for season in seasons):
        pass
    return seed


def close_season(home: Home, profile_id: str, game: str, season: Season) -> None:
    change_season(home, profile_id, game, season, lambda found: replace(found, closed=found.is_over))


def claim_fixture(home: Home, record: Record, season: Season, match_id: str) -> bool:
    """Makes this the match of the season's next day, before anyone has seen its cards.

    The record is written first, so that no kill leaves a fixture whose match is missing, and so lost.
    """
    home.matches.save(match_id, record)
    home.flush()
    profile = record.seats[0].profile
    change_season(home, profile, record.game, season, lambda found: found.dealt(season.day, match_id))
    # Another copy of the game may be doing the same, and the file decides.
    home.flush()
    if not (ours := season_of_match(home, record, match_id) is not None):
        home.matches.delete(match_id)
    return ours
