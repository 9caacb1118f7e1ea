"""A player's seasons in the cup. Each names the matches of its fixtures, which are ordinary records."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.ai.cast import CAST, character_at
from game.match.catalogue import check_game, rules_for
from game.match.cup.season import Outcome, Season
from game.match.seats import Seat
from game.rules.errors import BadInput, quoted
from game.storage.disk.documents import Schema
from game.storage.disk.merging import join_both
from game.storage.home import Home


@dataclass(frozen=True, slots=True)
class Cup:
    #: By game, the present season last.
    games: Mapping[str, tuple[Season, ...]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for game, seasons in self.games.items():
            check_game(game)
            for season in seasons[-1:]:
                rules_for(game, 2, season.house_rules)
                if strangers := [each.character for each in season.rivals if each.character not in CAST]:
                    raise BadInput(f"{quoted(strangers[0])} is not a member of the club")

    def followed(self, game: str, last: Season | None, new: Season) -> "Cup":
        """Unless another copy of the game has drawn since. A season that was never begun gives way."""
        seasons = self.games.get(game, ())
        if (seasons[-1] if seasons else None) != last:
            return self
        return Cup({**self.games, game: (*(each for each in seasons if each.fixtures), new)})

    def edited(self, game: str, seed: int, edit: Callable[[Season], Season]) -> "Cup":
        seasons = tuple(edit(each) if each.seed == seed else each for each in self.games.get(game, ()))
        return Cup({**self.games, game: seasons}) if seasons else self

    def joined(self, other: "Cup") -> "Cup":
        """Of two careers, the one that has come further goes on."""
        games = dict(self.games)
        for game, theirs in other.games.items():
            careers = sorted(filter(None, (theirs, games.get(game, ()))), key=lambda each: _reach(each[-1]))
            seasons: dict[int, Season] = {}
            for season in (season for career in careers for season in career):
                seasons[season.seed] = max(seasons.pop(season.seed, season), season, key=_progress)
            games[game] = tuple(seasons.values())
        return Cup(games)

    def without(self, other: "Cup") -> "Cup":
        gone = {season.seed for seasons in other.games.values() for season in seasons}
        left = {game: tuple(one for one in own if one.seed not in gone) for game, own in self.games.items()}
        return Cup({game: seasons for game, seasons in left.items() if seasons})


def _progress(season: Season) -> tuple[int, int, bool]:
    return season.day, len(season.fixtures), season.closed


def _reach(season: Season) -> tuple[int, int, int]:
    return season.next_room, season.stamps, len(season.fixtures)


CUP = Schema("cup", Cup, merge=join_both)


class CupFigures(NamedTuple):
    #: Played to the end.
    seasons: int
    promotions: int
    titles: int


def cup_figures(home: Home, profile_id: str, game: str | None = None) -> CupFigures:
    """In one game or in all. It reads no match."""
    games = home.profiles.player_document(profile_id, CUP).value.games
    seasons = (season for name, own in games.items() if game in (None, name) for season in own)
    outcomes = [outcome for season in seasons if (outcome := season.outcome)]
    return CupFigures(len(outcomes), sum(each.promotes for each in outcomes), outcomes.count(Outcome.TITLE))


def seasons_of(home: Home, profile_id: str, game: str) -> tuple[Season, ...]:
    """An empty id, or that of an erased profile, stands for the guest. Reads files."""
    document = home.profiles.player_document(profile_id, CUP)
    for season in document.value.games.get(game, ()):
        if season.running:
            _catch_up(home, profile_id, game, season, season.running)
    return document.value.games.get(game, ())


def change_season(
    home: Home, profile_id: str, game: str, season: Season, edit: Callable[[Season], Season]
) -> None:
    home.profiles.player_document(profile_id, CUP).change(lambda cup: cup.edited(game, season.seed, edit))


def credit_fixture(home: Home, profile_id: str, game: str, season: Season, match_id: str, lead: int) -> None:
    change_season(home, profile_id, game, season, lambda found: found.credited(match_id, lead))


def lead_in(season: Season, seats: Sequence[Seat], winners: Sequence[int], assisted: bool) -> int:
    """Of the running fixture. A game that knows nothing of the cup may have allowed help, which loses it."""
    rival = CAST.get(season.rivals[season.opponent_on(season.day)].character)
    rivals = [character_at(seat.control, seat.portrait) for seat in seats[1:]]
    return (0 in winners) - (1 in winners) if seats[0].earns and rivals == [rival] and not assisted else -1


def _catch_up(home: Home, profile_id: str, game: str, season: Season, match_id: str) -> None:
    """For a match that has been deleted, or whose last move was saved just before a kill."""
    match = home.matches.summary(match_id)
    if (match and not match.winners) or home.matches.is_open_elsewhere(match_id):
        return
    lead = lead_in(season, match.seats, match.winners or (), match.assisted) if match else -1
    credit_fixture(home, profile_id, game, season, match_id, lead)
