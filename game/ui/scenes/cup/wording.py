"""The names of the cup's rooms, days and people."""

from game.ai.cast import CAST
from game.match.cup.season import LEAGUE_DAYS, PLAYER, Season
from game.match.seats import Seat
from game.ui.language import _


def room_name(room: int) -> str:
    return (_("The kitchen"), _("The parlour"), _("The library"), _("The great hall"))[room]


def day_name(season: Season, day: int) -> str:
    if day < LEAGUE_DAYS:
        return _("Match day {number} of {count}").format(number=day + 1, count=LEAGUE_DAYS)
    if not season.in_final:
        return _("Match for third place")
    return _("The final") if season.champion is None else _("The final for the title")


def seats_in(season: Season, player: Seat) -> dict[int, Seat]:
    """By their numbers in the season."""
    rivals = (CAST[member.character] for member in season.rivals)
    return {**{who: Seat(one.name, one.bot, one.id) for who, one in enumerate(rivals)}, PLAYER: player}
