"""Opens a runner for a new match or a saved one, in the mode that its record asks for."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.ai.worker import Worker
from game.match import daily
from game.match.cup.draw import fixture_table
from game.match.cup.season import Season
from game.match.levels.level import PLAYER, Level
from game.match.levels.level_format import level_of
from game.match.record import Record, begun_now
from game.match.seats import Seat
from game.match.session import Session
from game.play.cup import CupMode, claim_fixture, present_season, season_of_match
from game.play.level_mode import LevelMode
from game.play.modes import Mode
from game.play.runner import Runner
from game.rules.errors import BadInput, Message
from game.storage.home import Home
from game.storage.players.daily_tries import begin_try, first_try

_SEED_BITS = 32


class Opened(NamedTuple):
    runner: Runner
    #: None in free play.
    level: Level | None = None
    #: A daily deal was asked for, and its first try goes on instead.
    diverted: bool = False
    #: For a fixture of the cup.
    season: Season | None = None


class Opener:
    def __init__(
        self, home: Home, worker: Worker, chance: Random, fill: Callable[[Sequence[Seat]], tuple[Seat, ...]]
    ) -> None:
        """`chance` seeds the computer players, and `fill` gives names and faces to seats that lack them."""
        self._home = home
        self._worker = worker
        self._chance = chance
        self._fill = fill

    def unsaved(self, record: Record, mode: Mode) -> Runner:
        return self._runner(record, mode, None)

    def start(self, record: Record) -> Opened:
        """At the record's last position, as a new match of the player's own. Raises BadInput."""
        session = Session.resume(record if record.started else begun_now(record))
        match_id = self._home.matches.new_id() if session.people and session.winners is None else None
        if match_id and not record.assisted and (level := _daily_level(record)):
            begin_try(self._home, record.seats[PLAYER].profile, level, match_id)
        return self._open(session.record, match_id, fresh=record.deal_number is None and not record.rounds)

    def fixture(self, game: str, player: Seat) -> Opened:
        """The player's next match in the cup, or the one that they have left. Raises BadInput."""
        season = present_season(self._home, player.profile, game, self._chance)
        if season.running:
            return self.resume(season.running)
        if season.is_over:
            raise BadInput(Message("this season is over"))
        table = fixture_table(game, season, season.day, player)
        record = Session.resume(begun_now(replace(table, seats=self._fill(table.seats)))).record
        match_id = self._home.matches.new_id()
        if not claim_fixture(self._home, record, season, match_id):
            raise _fixture_in_use()
        return self._open(record, match_id)

    def resume(self, match_id: str) -> Opened:
        """Raises BadInput."""
        matches = self._home.matches
        in_use, record = matches.is_open_elsewhere(match_id), matches.load(match_id)
        if record is None:
            raise BadInput(Message("that match cannot be opened"))
        if in_use and self._unfinished_try(record) == match_id:
            matches.release(match_id)
            raise _try_in_use()
        if in_use and season_of_match(self._home, record, match_id):
            matches.release(match_id)
            raise _fixture_in_use()
        return self._open(Session.resume(record).record, match_id)

    def _open(self, record: Record, match_id: str | None, fresh: bool = False) -> Opened:
        """Until the first try at a daily deal is over, its cards are played in no other match."""
        matches, counting = self._home.matches, self._unfinished_try(record)
        if counting not in (None, match_id):
            assert counting is not None
            in_use = matches.is_open_elsewhere(counting)
            if in_use or matches.load(counting):
                if match_id:
                    matches.release(match_id)
                if in_use:
                    raise _try_in_use()
                return self.resume(counting)._replace(diverted=True)
        if season := season_of_match(self._home, record, match_id):
            cup = CupMode(self._home, record, season)
            # A kill may have come between the deal and its entry in the rating.
            return Opened(self._runner(record, cup, match_id, not record.rounds[0].moves), season=season)
        level = level_of(record)
        if level is None or level.is_quick_table:
            return Opened(self._runner(record, Mode(), match_id, fresh))
        mode = LevelMode(
            self._home, level, record, match_id, first_try=match_id is not None and counting == match_id
        )
        return Opened(self._runner(record, mode, match_id), level)

    def _unfinished_try(self, record: Record) -> str | None:
        """The id of its match, if the record is of a daily deal."""
        level = _daily_level(record)
        first = level and first_try(self._home, record.seats[PLAYER].profile, level)
        return first.match_id if first and first.score is None else None

    def _runner(self, record: Record, mode: Mode, match_id: str | None, fresh: bool = False) -> Runner:
        seated, seed = replace(record, seats=self._fill(record.seats)), self._chance.getrandbits(_SEED_BITS)
        return Runner(seated, self._home, self._worker, seed, mode, match_id, fresh)


def _daily_level(record: Record) -> Level | None:
    level = level_of(record)
    return level if level and daily.day_of(level) else None


def _try_in_use() -> BadInput:
    return BadInput(
        Message("your first try at this deal is open in another copy of the game: finish it there")
    )


def _fixture_in_use() -> BadInput:
    return BadInput(Message("this cup match is open in another copy of the game: finish it there"))
