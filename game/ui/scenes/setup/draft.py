"""The table that is being set up. It can be dealt at all times."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.match import presets
from game.match.casting import regulars
from game.match.catalogue import rules_for
from game.match.games.game import Preset
from game.match.record import Record
from game.match.seats import Seat
from game.rules.game import SEATS, AnyRules
from game.storage.home import Home
from game.ui import cast
from game.ui.menus.catalogue import MENUS
from game.ui.menus.last_tables import (
    dealable,
    for_current_player,
    last_phones,
    last_table,
    refreshed,
    remembered,
)


class _Undealt(NamedTuple):
    table: Record
    put_aside: dict[str, Record]
    seated_by_hand: bool
    #: The id of the player who was the current one.
    player: str
    with_phones: bool
    at_laptop: set[str]


#: A set-up that was left without a deal waits here for as long as the program runs.
_undealt: WeakKeyDictionary[Home, _Undealt] = WeakKeyDictionary()


class Draft:
    def __init__(self, home: Home, game: str | None = None, table: Record | None = None) -> None:
        """With neither a game nor a table to begin with, the game that was last set up or played."""
        self._home = home
        self._put_aside: dict[str, Record] = {}
        #: Players who were seated by hand, like any party of people, come along to the other game.
        self._seated_by_hand = False
        #: The table, as long as it holds nothing that would be lost.
        self._remembered: Record | None = None
        self.with_phones = False
        #: The faces of those who have no phone at a table with phones.
        self._at_laptop: set[str] = set()
        if table:
            self.change(table)
        elif left := _undealt.pop(home, None):
            self._resume(left)
            self.choose_game(game or left.table.game)
        else:
            self.change(last_table(home, game))
            self._remembered = self.table
            self._recall_phones()

    def _recall_phones(self) -> None:
        phones = last_phones(self._home, self.table)
        self.with_phones = bool(phones)
        for index in range(len(self.seats)) if phones else ():
            self.hold_by_phone(index, index in phones or not self.seats[index].is_human)

    def _resume(self, left: _Undealt) -> None:
        same_player = left.player == self._home.settings.profile
        anew = partial(refreshed if same_player else for_current_player, self._home)
        self._put_aside = {game: anew(table) for game, table in left.put_aside.items()}
        self._seated_by_hand = left.seated_by_hand
        self.with_phones, self._at_laptop = left.with_phones, left.at_laptop
        self.change(anew(left.table))

    def keep(self) -> None:
        """For the next set-up to go on from."""
        if self.table != self._remembered or self._put_aside:
            player = self._home.settings.profile
            _undealt[self._home] = _Undealt(
                self.table, self._put_aside, self._seated_by_hand, player, self.with_phones, self._at_laptop
            )

    def change(self, table: Record) -> None:
        table = replace(table, seats=_profiles_first(table.seats))
        self.table = table = dealable(table)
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

    @property
    def phones(self) -> tuple[int, ...]:
        """The seats that are phones'."""
        seats = enumerate(self.seats if self.with_phones else ())
        return tuple(index for index, seat in seats if seat.is_human and seat.portrait not in self._at_laptop)

    def hold_by_phone(self, index: int, by_phone: bool) -> None:
        (self._at_laptop.discard if by_phone else self._at_laptop.add)(self.seats[index].portrait)

    def choose_game(self, game: str) -> None:
        before = self._put_aside[self.table.game] = self.table
        table = self._put_aside.get(game) or last_table(self._home, game)
        stay = self._seated_by_hand or self.with_phones or sum(seat.is_human for seat in before.seats) > 1
        self.change(replace(table, seats=before.seats, sitting=before.sitting) if stay else table)

    def load(self, table: Record) -> None:
        self.change(refreshed(self._home, table))

    def apply(self, preset: Preset) -> None:
        table = presets.applied(preset, self.table)
        self.change(replace(table, seats=tuple(map(_recast, self.table.seats, table.seats))))

    def seat(self, index: int, *occupants: Seat) -> None:
        """Puts these in the place of one seat: none to remove it. All others keep their faces and names."""
        seats, faces = self.table.seats, [seat.portrait for seat in self.seats]
        self._seated_by_hand = True
        kept = [replace(seat, portrait=face) for seat, face in zip(seats, faces, strict=True)]
        self.change(replace(self.table, seats=(*kept[:index], *occupants, *kept[index + 1 :])))

    def seat_people(self, count: int) -> None:
        """Those who sit there stay. Several people play among themselves, and one against the computer."""
        seats = self.table.seats
        people = [*(seat for seat in seats if seat.is_human), *[Seat("")] * count][:count]
        computers = [seat for seat in seats if not seat.is_human]
        level = (self.preset or presets.PRESETS[self.table.game][0]).level
        rivals = [] if count > 1 else computers[: SEATS[-1] - 1] or [Seat("", level)] * 2
        self._seated_by_hand = True
        self.change(replace(self.table, seats=(*people, *rivals)))

    def hand_in(self) -> Record:
        """Returns the table to deal, and remembers it as the game's last."""
        self._remembered, self._put_aside = self.table, {}
        return remembered(self._home, self.table, self.phones)


def _profiles_first(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Whoever wears the face of a seated profile gives it up."""
    worn = {seat.portrait for seat in seats if seat.profile}
    return tuple(
        replace(seat, portrait="") if seat.portrait in worn and not seat.profile else seat for seat in seats
    )


def _recast(before: Seat, after: Seat) -> Seat:
    """A preset brings its own level's regulars, in the place of another level's."""
    if before.is_human or after.is_human or before.control == after.control:
        return after
    return replace(after, portrait="") if after.portrait in regulars(before.control) else after
