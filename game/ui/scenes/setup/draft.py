"""The table that is being set up. It can be dealt at all times."""

from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.match import presets
from game.match.catalogue import TITLES, rules_for
from game.match.games.game import Preset
from game.match.record import Record, begun_now
from game.match.seats import Seat
from game.rules.game import AnyRules
from game.storage.home import Home
from game.storage.settings import Settings, with_last_table
from game.ui import cast
from game.ui.cast import current_seat, seat_of
from game.ui.menus.catalogue import MENUS

_REGULARS_PER_LEVEL = 3


class _Undealt(NamedTuple):
    table: Record
    put_aside: dict[str, Record]
    seated_by_hand: bool
    #: The id of the player who was the current one.
    player: str


#: A set-up that was left without a deal waits here for as long as the program runs.
_undealt: WeakKeyDictionary[Home, _Undealt] = WeakKeyDictionary()


class Draft:
    def __init__(self, home: Home, game: str | None = None) -> None:
        """With no game, the one that was last set up or played."""
        self._home = home
        self._put_aside: dict[str, Record] = {}
        #: Players who were seated by hand, like any party of people, come along to the other game.
        self._seated_by_hand = False
        #: The table, as long as it holds nothing that would be lost.
        self._remembered: Record | None = None
        if left := _undealt.pop(home, None):
            self._resume(left)
            self.choose_game(game or left.table.game)
        else:
            self.change(self._last_table(game or _last_game(home.settings)))
            self._remembered = self.table

    def _resume(self, left: _Undealt) -> None:
        same_player = left.player == self._home.settings.profile
        refreshed = self._refreshed if same_player else self._for_current_player
        self._put_aside = {game: refreshed(table) for game, table in left.put_aside.items()}
        self._seated_by_hand = left.seated_by_hand
        self.change(refreshed(left.table))

    def keep(self) -> None:
        """For the next set-up to go on from."""
        if self.table != self._remembered or self._put_aside:
            player = self._home.settings.profile
            _undealt[self._home] = _Undealt(self.table, self._put_aside, self._seated_by_hand, player)

    def change(self, table: Record) -> None:
        table = replace(table, seats=_profiles_first(table.seats))
        self.table = table = presets.fitted(presets.in_classroom(table, table.classroom))
        self.rules: AnyRules = rules_for(table.game, len(table.seats), table.options, table.deck)
        self.guide = MENUS[table.game].setup_guide()
        self.most_seats = presets.most_seats(table)
        self.preset = next(
            (known for known in presets.PRESETS[table.game] if presets.follows(table, known)), None
        )

    @property
    def seats(self) -> tuple[Seat, ...]:
        """With the names and faces that they will have at the table."""
        return cast.filled(self.table.seats)

    def choose_game(self, game: str) -> None:
        before = self._put_aside[self.table.game] = self.table
        table = self._put_aside.get(game) or self._last_table(game)
        stay = self._seated_by_hand or sum(seat.is_human for seat in before.seats) > 1
        self.change(replace(table, seats=before.seats, sitting=before.sitting) if stay else table)

    def load(self, table: Record) -> None:
        self.change(self._refreshed(table))

    def apply(self, preset: Preset) -> None:
        table = presets.applied(preset, self.table)
        self.change(replace(table, seats=tuple(map(_recast, self.table.seats, table.seats))))

    def seat(self, index: int, *occupants: Seat) -> None:
        """Puts these in the place of one seat: none to remove it. All others keep their faces and names."""
        seats, faces = self.table.seats, [seat.portrait for seat in self.seats]
        if occupants and index < len(seats):
            occupants = (_recast(seats[index], occupants[0]), *occupants[1:])
        self._seated_by_hand = True
        kept = [replace(seat, portrait=face) for seat, face in zip(seats, faces, strict=True)]
        self.change(replace(self.table, seats=(*kept[:index], *occupants, *kept[index + 1 :])))

    def hand_in(self) -> Record:
        """Returns the table to deal, and remembers it as the game's last."""
        table = begun_now(self.table)
        # A remembered number would deal the same cards for ever.
        self._home.change_settings(
            last_tables=with_last_table(self._home.settings, replace(table, deal_number=None))
        )
        self._remembered, self._put_aside = self.table, {}
        return table

    def _last_table(self, game: str) -> Record:
        last = self._home.settings.last_tables.get(game)
        if last is None or last.game != game:
            return presets.first_table(game, current_seat(self._home))
        return replace(self._for_current_player(last), rounds=(), started="")

    def _for_current_player(self, table: Record) -> Record:
        """One person alone at a table makes way for whoever is playing now."""
        seats, player = self._refreshed(table).seats, current_seat(self._home)
        people = [seat for seat in seats if seat.is_human]
        if len(people) == 1 and player.profile not in ("", people[0].profile):
            seats = tuple(player if seat.is_human else seat for seat in seats)
        return replace(table, seats=seats)

    def _refreshed(self, table: Record) -> Record:
        return replace(table, seats=tuple(map(self._up_to_date, table.seats)))

    def _up_to_date(self, seat: Seat) -> Seat:
        """A profile may have been renamed or erased since."""
        profile = self._home.profiles.get(seat.profile)
        return replace(seat_of(profile), help=seat.help) if profile else replace(seat, profile="")


def _last_game(settings: Settings) -> str:
    tables = [table for game, table in settings.last_tables.items() if game == table.game]
    return max(tables, key=lambda table: table.started).game if tables else next(iter(TITLES))


def _profiles_first(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Whoever wears the face of a seated profile gives it up."""
    worn = {seat.portrait for seat in seats if seat.profile}
    return tuple(
        replace(seat, portrait="") if seat.portrait in worn and not seat.profile else seat for seat in seats
    )


def _recast(before: Seat, after: Seat) -> Seat:
    """A computer that changes its level makes way for one of that level's regulars."""
    if before.is_human or after.is_human or before.control == after.control:
        return after
    regulars = {seat.portrait for seat in cast.filled([Seat("", before.control)] * _REGULARS_PER_LEVEL)}
    return replace(after, portrait="") if after.portrait in regulars else after
