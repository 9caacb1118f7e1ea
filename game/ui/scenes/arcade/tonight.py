"""What to play tonight: one suggestion, made by a member of the club."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.match.catalogue import TITLES
from game.storage.levels import tour
from game.ui.language import _, language
from game.ui.navigator import Navigator
from game.ui.scenes.arcade.challenge import house_rules_of_challenge
from game.ui.scenes.arcade.standing import Standing

_HOST = "otto"
#: From so many stars on, the tour has had its start and the rivals get their turn.
_FIRST_STARS = 6


class Suggestion(NamedTuple):
    portrait: str
    words: str
    label: str
    press: Callable[[], object]


def suggestion(navigator: Navigator, standings: Sequence[Standing]) -> Suggestion:
    """`standings` begin with the game that was last played. What would be lost comes first."""
    for standing in standings:
        if standing.paused:
            words = _("Your match of {game} counts as lost until you finish it. You can still win!")
            resume = partial(navigator.continue_match, standing.paused[-1])
            return Suggestion(_HOST, words.format(game=TITLES[standing.game]), _("Continue"), resume)
    for standing in standings:
        if cup := _cup(navigator, standing):
            return cup
    known = [standing for standing in standings if not standing.is_new]
    if not known:
        words = _("Welcome to the club! Shall I show you {game}?").format(game=TITLES[standings[0].game])
        return Suggestion(_HOST, words, _("Show me"), partial(navigator.start_tutorial, standings[0].game))
    for standing in known:
        if standing.streak and not standing.played_today:
            words = _("Today's cards for {game} are dealt. Keep your streak going!")
            calendar = partial(navigator.calendar, standing.game)
            return Suggestion("greta", words.format(game=TITLES[standing.game]), _("Daily deal"), calendar)
    return _tour(navigator, known[0]) or _duel(navigator, known[0])


def _cup(navigator: Navigator, standing: Standing) -> Suggestion | None:
    """While a season is under way."""
    season, game = standing.season, standing.game
    if season is None or season.closed or not season.fixtures:
        return None
    if season.is_over:
        speaker, words = _HOST, _("The season of {game} is over, and everyone is waiting at the podium.")
    else:
        speaker = season.rivals[season.opponent_on(season.day)].character
        words = _("Your next cup match of {game} is against me. I have kept your chair free!")
    return Suggestion(speaker, words.format(game=TITLES[game]), _("The cup"), partial(navigator.cup, game))


def _tour(navigator: Navigator, standing: Standing) -> Suggestion | None:
    """For a beginner, and for whoever keeps losing to the rival who would be next."""
    rivalry, level = standing.rivalries.get(standing.rival.id), standing.next_level
    is_due = (
        rivalry.leads[-2:] == [-1, -1]
        if rivalry
        else standing.stars < _FIRST_STARS and not standing.rivalries
    )
    if level is None or not is_due:
        return None
    words = _("Next stop on the tour of {game}: “{level}”.").format(
        game=TITLES[level.game], level=level.title.said_in(language())
    )
    card = partial(navigator.level_card, level, tour(level.game).index(level) + 1)
    return Suggestion(level.opponents[0].portrait or _HOST, words, _("Travel on"), card)


def _duel(navigator: Navigator, standing: Standing) -> Suggestion:
    rival, rivalry = standing.rival, standing.rivalries.get(standing.rival.id)
    if rivalry is None:
        words = _("I am {name}, and we have never played {game}. Tonight?")
    elif rivalry.beaten:
        words = _("I would like my revenge at {game}. Tonight?")
    else:
        words = _("You have never beaten me at {game}. Tonight, perhaps?")
    words = words.format(name=rival.name, game=TITLES[standing.game])
    return Suggestion(
        rival.id,
        f"{words} {house_rules_of_challenge(standing.game)}".rstrip(),
        _("Challenge {name}").format(name=rival.name),
        partial(navigator.duel, standing.game, rival.id),
    )
