"""The names of the cup's rooms, days and people, and the words for its matches."""

from game.ai.cast import CAST
from game.match.cup.season import LEAGUE_DAYS, PLAYER, Season
from game.match.seats import Seat
from game.rules.game import AnyRules
from game.ui.language import _
from game.ui.menus.phrases import round_count
from game.words.text import Text
from game.words.voice import Voice


def room_name(room: int) -> str:
    return (_("The kitchen"), _("The parlour"), _("The library"), _("The great hall"))[room]


def day_name(season: Season, day: int) -> str:
    if day < LEAGUE_DAYS:
        return _("Match day {number} of {count}").format(number=day + 1, count=LEAGUE_DAYS)
    if not season.in_final:
        return _("Match for third place")
    return _("The final") if season.champion is None else _("The final for the title")


def distance(rules: AnyRules) -> str:
    """How long a fixture lasts."""
    if rules.rounds > 1 and rules.counts_rounds_won:
        return _("First to {count} wins").format(count=rules.rounds // 2 + 1)
    return round_count(rules.rounds)


def verdict(season: Season, lead: int, voice: Voice) -> Text:
    """On the day of the finals, whose match has ended with this lead for the player."""
    assert season.running
    places = season.credited(season.running, lead).places()
    seat = int(places.index(PLAYER) > places.index(season.opponent_on(LEAGUE_DAYS)))
    if not lead:
        wording = _("A draw: you win on league position"), _("A draw: {name} wins on league position")
    elif season.in_final:
        wording = _("You win the final!"), _("{name} wins the final!")
    else:
        wording = _("You take third place!"), _("{name} takes third place!")
    return voice.say(seat, *wording)


def seats_in(season: Season, player: Seat) -> dict[int, Seat]:
    """By their numbers in the season."""
    rivals = (CAST[member.character] for member in season.rivals)
    return {**{who: Seat(one.name, one.bot, one.id) for who, one in enumerate(rivals)}, PLAYER: player}
