"""A profile's figures, counted from finished matches."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.storage.matches.summary import Summary


@dataclass(slots=True)
class Tally:
    """One game. A score is that of one round, points or cards left, so lower is better."""

    matches_played: int = 0
    matches_won: int = 0
    rounds_played: int = 0
    rounds_won: int = 0
    score_sum: int = 0
    best_score: int | None = None

    @property
    def mean_score(self) -> float | None:
        return self.score_sum / self.rounds_played if self.rounds_played else None


@dataclass(slots=True)
class HeadToHead:
    """Matches that ended ahead of a rival, level with them and behind them, whoever won the table."""

    won: int = 0
    drawn: int = 0
    lost: int = 0


@dataclass(slots=True)
class Statistics:
    #: By game. Only `assisted` counts assisted matches.
    games: dict[str, Tally] = field(default_factory=dict)
    assisted: dict[str, Tally] = field(default_factory=dict)
    #: By the other profile's id.
    against_profiles: dict[str, HeadToHead] = field(default_factory=dict)


def statistics_of(profile_id: str, matches: Iterable[Summary]) -> Statistics:
    figures = Statistics()
    for match in matches:
        profiles = [seat.profile if seat.earns else None for seat in match.seats]
        # Of several guests at one table, none is the guest.
        if not match.winners or profile_id not in profiles or (not profile_id and profiles.count("") > 1):
            continue
        seat = profiles.index(profile_id)
        tallies = figures.assisted if match.assisted else figures.games
        tally = tallies.setdefault(match.game, Tally())
        tally.matches_played += 1
        # A match that everyone shares is a draw.
        tally.matches_won += seat in match.winners and len(match.winners) < len(match.seats)
        for scores, places in match.results:
            tally.rounds_played += 1
            tally.rounds_won += places[seat] == 1
            tally.score_sum += scores[seat]
            if tally.best_score is None or scores[seat] < tally.best_score:
                tally.best_score = scores[seat]
        if not match.assisted:
            _count_rivals(figures, match, seat)
    return figures


def _count_rivals(figures: Statistics, match: Summary, seat: int) -> None:
    places = match.places
    for other, place in zip(match.seats, places, strict=True):
        if other.earns and other.profile and other.profile != match.seats[seat].profile:
            record = figures.against_profiles.setdefault(other.profile, HeadToHead())
            record.won += places[seat] < place
            record.drawn += places[seat] == place
            record.lost += places[seat] > place
