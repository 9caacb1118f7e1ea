"""The daily deal: one table a day for each game, the same everywhere, scored against the expert."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from game.ai.catalogue import choose
from game.match.catalogue import GAMES, check_game
from game.match.levels.autoplay import play_out
from game.match.levels.level import PLAYER, Level
from game.match.levels.level_format import level_from_data
from game.match.record import DEAL_NUMBERS, Record
from game.match.seats import Seat
from game.match.session import Session
from game.rules.dice import Dice
from game.rules.errors import BadInput
from game.rules.game import Result

PAR_BOT = "expert"

_PREFIX = "daily/"
_TABLE = {
    "format": 1,
    "title": {"en": "Daily deal", "nb": "Dagens spill", "nn": "Dagens spel", "de": "Spiel des Tages"},
    "idea": {
        "en": "Today everyone plays these cards against Otto and Greta. "
        "Then the expert tries them in your seat. Who scores more?",
        "nb": "I dag spiller alle disse kortene mot Otto og Greta. "
        "Så prøver eksperten dem på din plass. Hvem får flest poeng?",
        "nn": "I dag speler alle desse korta mot Otto og Greta. "
        "Så prøver eksperten dei på din plass. Kven får flest poeng?",
        "de": "Heute spielen alle diese Karten gegen Otto und Greta. "
        "Dann versucht es der Profi auf deinem Platz. Wer holt mehr?",
    },
    # This bot leaves nothing to chance, so the same play always meets the same answers.
    "opponents": [{"name": name, "bot": "casual", "portrait": name.lower()} for name in ("Otto", "Greta")],
}


class Lead(NamedTuple):
    """What an opponent and the player were left with in a round: points, or in Vri Åtter cards."""

    theirs: int
    own: int

    @property
    def size(self) -> int:
        return self.theirs - self.own


#: By round, and then by opponent.
Leads = tuple[tuple[Lead, ...], ...]


def daily_level(game: str, day: date) -> Level:
    deal = Dice("daily", check_game(game), day.isoformat()).below(DEAL_NUMBERS)
    data = {**_TABLE, **GAMES[game].daily_table, "game": game, "deal": deal}
    return level_from_data(f"{_PREFIX}{game}/{day.isoformat()}", data)


def level_called(level_id: str) -> Level | None:
    """The daily deal that has this id, if there is one."""
    game, _slash, day = level_id.removeprefix(_PREFIX).partition("/")
    try:
        level = daily_level(game, date.fromisoformat(day))
    except (BadInput, ValueError):
        return None
    return level if level.id == level_id else None


def day_of(level: Level) -> date | None:
    """The date of a daily deal, such as one that is continued after midnight. None for any other level."""
    return day_called(level.game, level.id)


def day_called(game: str, level_id: str) -> date | None:
    try:
        return date.fromisoformat(level_id.removeprefix(f"{_PREFIX}{game}/"))
    except ValueError:
        return None


def leads(results: Sequence[Result]) -> Leads:
    return tuple(
        tuple(Lead(left, result.scores[PLAYER]) for seat, left in enumerate(result.scores) if seat != PLAYER)
        for result in results
    )


def total(rounds: Leads) -> int:
    return sum(lead.size for played in rounds for lead in played)


def score(record: Record) -> int:
    """The player's lead over each opponent, added up. Higher is better."""
    return total(leads(Session.resume(record).results))


def par_leads(game: str, day: date) -> Leads:
    """The expert's, in the player's seat. It loads NumPy, so the window leaves it to the worker."""
    level = daily_level(game, day)
    record = play_out(level, level.record(Seat(PAR_BOT)), partial(choose, PAR_BOT), seed=0)
    return leads(Session.resume(record).results)
