"""Seats for the computer's characters, and for its plain bots."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game.ai.cast import CAST, Character, character_at
from game.ai.catalogue import BOTS
from game.match.seats import Seat

CHAMPION = list(CAST.values())[-1]


def seat_for(character: Character) -> Seat:
    return Seat("", character.bot, character.id)


def owner_of(seat: Seat) -> Character | None:
    """Whoever plays it just now: a borrowed seat stays its character's, and a stand-in is none."""
    return character_at(seat.lent_by or seat.afresh().control, seat.portrait)


def regulars(bot: str) -> tuple[str, ...]:
    """The ids of a level's characters, in the order in which they are seated. At the top, the best first."""
    found = tuple(character.id for character in CAST.values() if character.bot == bot)
    return found[::-1] if bot == BOTS[-1] else found


def wants_no_style(seat: Seat) -> bool:
    """A bot's name in place of a portrait asks the table for a face under which it stays that bot."""
    return seat.portrait == seat.control


def as_named(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """For controls as they were typed: a character's id seats the character, and a bot's name that bot."""
    seen: Counter[str] = Counter()
    named = []
    for seat in seats:
        seen[seat.control] += 1
        if character := CAST.get(seat.control):
            twin = f"{character.name} {seen[seat.control]}" if seen[seat.control] > 1 else ""
            named.append(replace(seat_for(character), name=twin))
        else:
            named.append(replace(seat, portrait=seat.control) if seat.control in BOTS else seat)
    return tuple(named)
