"""What must hold after a kill. Each audit yields what differs from the saved matches."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from random import Random

from game.ai.worker import Worker
from game.lab.kills.pastimes import CLASS, PLAYER, PUPILS
from game.play.lesson import Lesson
from game.storage.home import Home
from game.storage.matches.saves import Matches
from game.storage.matches.summary import Summary
from game.storage.players.cup import seasons_of
from game.storage.players.ratings import Ratings, Stage, ratings_of

#: Of the seats at the end of a match.
Places = tuple[int, ...]


def _saved(matches: Matches) -> list[Summary]:
    return sorted(filter(None, map(matches.summary, matches.ids())), key=lambda match: match.order)


def _leads(places: Places) -> Places:
    """The player's over each other seat."""
    return tuple((places[0] < other) - (places[0] > other) for other in places[1:])


def _differences(
    what: str, counted: Iterable[tuple[str, Places]], home: Home, by_leads: bool
) -> Iterator[str]:
    """A match may be counted although its last move was lost, but never twice."""
    entries, saved = list(counted), _saved(home.matches)
    results: Mapping[str, Places] = dict(entries)
    for match_id, times in Counter(match_id for match_id, _result in entries).items():
        if times > 1 or match_id not in {match.id for match in saved}:
            yield f"{what} counts {match_id} too often"
    for match in (match for match in saved if match.winners):
        result = _leads(match.places) if by_leads else match.places
        if results.get(match.id) != result:
            yield f"{what} has {results.get(match.id)} for {match.id}, which ended {result}"


def _rating(home: Home) -> Iterator[str]:
    ratings = ratings_of(home, PLAYER.profile)
    over = (entry for entries in ratings.games.values() for entry in entries if entry.stage is Stage.OVER)
    counted = ((entry.match_id, tuple(duel.lead for duel in entry.duels)) for entry in over)
    yield from _differences("the rating", counted, home, by_leads=True)
    for game, entries in ratings.games.items():
        if Ratings().rewritten(game, set(), entries).rating(game) != ratings.rating(game):
            yield f"the rating in {game} does not follow from its matches"
        if any(entry.stage is Stage.GONE for entry in entries):
            yield f"the rating in {game} has a loss for a match that is gone"


def evening(home: Home) -> Iterator[str]:
    counted = ((match.id, tuple(one.place for one in match.finishers)) for match in home.evening.matches())
    yield from _differences("the evening", counted, home, by_leads=False)
    yield from _rating(home)


def cup(home: Home) -> Iterator[str]:
    fixtures = (fixture for season in seasons_of(home, PLAYER.profile, "vri") for fixture in season.fixtures)
    counted = ((fixture.match_id, (fixture.lead,)) for fixture in fixtures if fixture.lead is not None)
    yield from _differences("the season", counted, home, by_leads=True)
    yield from _rating(home)


def lesson(home: Home) -> Iterator[str]:
    classes = home.classes.all()
    if len(home.profiles.roster.value.profiles) != sum(len(each.pupils) for each in classes):
        yield "there are pupils whose class is gone"
    school_class = next(each for each in classes if each.name == CLASS)
    if tuple(pupil.name for pupil in school_class.pupils) != PUPILS:
        yield "the class has lost a pupil"
    played = sum(len(match.results) for match in _saved(home.classes.matches))
    going_on = Lesson(home, Worker(), Random(0), tuple, school_class)
    for _table in range(going_on.table_count):
        going_on.tick(0, set(), set())
    seated = sorted(pupil for table in going_on.tables for pupil in table.pupils)
    if seated != sorted(pupil.id for pupil in school_class.pupils):
        yield "not every pupil has one seat"
    if (counted := sum(table.rounds for table in going_on.tables)) != played:
        yield f"the lesson counts {counted} rounds of {played}"
    going_on.close()
