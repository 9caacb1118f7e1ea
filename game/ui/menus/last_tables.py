"""The tables that were last played, brought up to date and ready to be dealt again."""

from collections.abc import Sequence
from dataclasses import replace

from game.match import presets
from game.match.catalogue import TITLES
from game.match.record import Record, begun_now
from game.match.seats import Seat
from game.storage.home import Home
from game.storage.settings import with_last_table
from game.ui.cast import current_seat, unlabelled


def last_table(home: Home, game: str | None = None) -> Record:
    """With no game, the one that was last played. A game that never was has a beginner's table."""
    tables = {game: table for game, table in home.settings.last_tables.items() if game == table.game}
    game = game or max(tables, key=lambda game: tables[game].started, default=next(iter(TITLES)))
    if game not in tables:
        return presets.first_table(game, current_seat(home))
    return replace(for_current_player(home, tables[game]), rounds=(), started="")


def same_seats_at(home: Home, game: str, played: Record) -> Record:
    """That game by the rules last used, with as many cards mixed in as these seats need."""
    seats = tuple(unlabelled(seat.afresh()) for seat in played.seats)
    return dealable(refreshed(home, replace(last_table(home, game), seats=seats, sitting=played.sitting)))


def dealable(table: Record) -> Record:
    return presets.fitted(presets.in_classroom(table, table.classroom))


def last_phones(home: Home, table: Record) -> tuple[int, ...]:
    """The seats of a game's last table that were phones'."""
    kept = home.settings.phone_seats.get(table.game, ())
    return tuple(index for index, seat in enumerate(table.seats) if seat.is_human and index in kept)


def remembered(home: Home, table: Record, phones: Sequence[int] = ()) -> Record:
    """Returns the table to deal, and remembers it as its game's last."""
    table = begun_now(table)
    # A remembered number would deal the same cards for ever.
    home.change_settings(
        last_tables=with_last_table(home.settings, replace(table, deal_number=None)),
        phone_seats={**home.settings.phone_seats, table.game: tuple(phones)},
    )
    return table


def for_current_player(home: Home, table: Record) -> Record:
    """One person alone at a table makes way for whoever is playing now."""
    seats, player = refreshed(home, table).seats, current_seat(home)
    people = [seat for seat in seats if seat.is_human]
    if len(people) == 1 and player.profile not in ("", people[0].profile):
        seats = tuple(player if seat.is_human else seat for seat in seats)
    return replace(table, seats=seats)


def refreshed(home: Home, table: Record) -> Record:
    """A profile may have been renamed or erased since."""

    def up_to_date(seat: Seat) -> Seat:
        profile = home.profiles.get(seat.profile)
        return replace(profile.seat, help=seat.help) if profile else replace(seat, profile="")

    return replace(table, seats=tuple(map(up_to_date, table.seats)))
