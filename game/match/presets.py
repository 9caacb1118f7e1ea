"""Named ways to play, and which tables can be dealt. A table is a record with no rounds."""

from collections.abc import Sequence
from dataclasses import replace

from game.match.catalogue import GAMES, is_maths_game, options_of, rules_for
from game.match.games.game import Preset
from game.match.record import Record
from game.match.seats import Help, Seat
from game.match.shipped_decks import is_own, shipped_deck
from game.rules.errors import BadInput
from game.rules.game import SEATS
from game.rules.options import Options, Value, settle
from game.rules.vri.cards import Deck
from game.rules.vri.faces import Unit

PRESETS = {name: game.presets for name, game in GAMES.items()}


def first_table(game: str, player: Seat) -> Record:
    preset = PRESETS[game][0]
    return applied(preset, Record(game, (player, Seat("", preset.level), Seat("", preset.level))))


def applied(preset: Preset, table: Record) -> Record:
    """The same people and the same deck of their own, playing the preset's way.

    A class stays a class, unless it chooses the preset that is the classroom's without the classroom.
    """
    if not is_own(table.deck):
        table = replace(table, deck=shipped_deck(preset.deck) if preset.deck else None)
    decides = any(other.classroom and other.options == preset.options for other in PRESETS[table.game])
    classroom = preset.classroom if decides else table.classroom
    seats = tuple(seat if seat.is_human else replace(seat, control=preset.level) for seat in table.seats)
    return fitted(in_classroom(replace(table, seats=seats, options=preset.options), classroom))


def follows(table: Record, preset: Preset) -> bool:
    wanted = applied(preset, table)
    return settled(wanted) == settled(table) and replace(wanted, options=table.options) == table


def settled(table: Record) -> Options:
    return settle(options_of(table.game), table.options)


def with_options(table: Record, **options: Value) -> Record:
    return replace(table, options={**table.options, **options})


def in_classroom(table: Record, classroom: bool) -> Record:
    """In a classroom no seat has its arithmetic done for it."""
    seats = tuple(
        replace(seat, help=Help.SOME) if classroom and seat.help is Help.FULL else seat
        for seat in table.seats
    )
    return replace(table, seats=seats, classroom=classroom)


def most_seats(table: Record) -> int:
    """How many players the table's cards are enough for; 0 if not even for two."""
    for seats in reversed(SEATS):
        try:
            rules_for(table.game, seats, table.options, table.deck)
        except BadInput:
            continue
        return seats
    return 0


def can_be_dealt(table: Record) -> bool:
    return len(table.seats) <= most_seats(table)


def has_yellow_deck(table: Record) -> bool:
    options = settled(table)
    return bool(options["eight_suits"]) or options["decks"] != "blue"


def lacks_per_mille(table: Record) -> bool:
    """Whether an own deck leaves the option `per_mille` nothing to take out."""
    if table.deck is None or has_yellow_deck(table):
        return False
    return all(card.face.unit is not Unit.PER_MILLE for card in table.deck)


def fitted(table: Record) -> Record:
    """The table with as many cards mixed in as its players need."""
    if not is_maths_game(table.game):
        return replace(table, deck=None, classroom=False)
    two_decks = with_options(table, decks="blue+yellow")
    return next(filter(can_be_dealt, (table, two_decks)), with_options(two_decks, per_mille=True))


def with_deck(table: Record, deck: Deck) -> Record:
    """The same rules with a teacher's deck.

    If its cards are too few, the computer gives way, then the cards in per mille come back, and only then
    do people lose their seats.
    """
    table = replace(table, deck=deck)
    needed = max(SEATS[0], sum(seat.is_human for seat in table.seats))
    whole = with_options(table, per_mille=True)
    if most_seats(table) < min(needed, most_seats(whole)):
        table = whole
    return replace(table, seats=_people_first(table.seats, most_seats(table)))


def _people_first(seats: Sequence[Seat], room: int) -> tuple[Seat, ...]:
    kept = sorted(range(len(seats)), key=lambda index: not seats[index].is_human)[:room]
    return tuple(seats[index] for index in sorted(kept))
