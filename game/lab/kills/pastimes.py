"""What the process does until it is killed. Each pastime goes on from what the folder holds."""

from collections.abc import Callable, Iterator
from random import Random
from typing import TypeVar

from game.ai.catalogue import INSTANT_BOT, choose
from game.ai.worker import Job, Worker
from game.match.catalogue import TITLES
from game.match.rating import ladder
from game.match.record import Record
from game.match.seats import Seat
from game.play.cup import close_season, present_season
from game.play.lesson import Lesson
from game.play.matchmaking import table_with
from game.play.messages import Update
from game.play.opening import Opener
from game.play.requests import Play, Request
from game.play.runner import Runner
from game.storage.home import Home
from game.storage.lessons import Plan

T = TypeVar("T")

#: The guest, who therefore has one rating, one evening and one cup.
PLAYER = Seat("Bjørn")
PUPILS = ("Zoë", "Bob", "Åse", "Kari", "Ola", "Mia", "Jon")
CLASS, OTHER_CLASS = "7B", "7C"

#: Longer than any pause of the computer's.
_TICK = 5.0


class _NoWorker(Worker):
    """It loses every job, so the instant bot moves for the computer."""

    def submit(self, work: Callable[[], T]) -> Job[T]:
        return Job(work, done=True)


def evening(home: Home, chance: Random) -> Iterator[None]:
    """Rated matches of both games, one after another."""
    opener = Opener(home, _NoWorker(), chance, tuple)
    while True:
        if waiting := home.matches.unfinished():
            opened = opener.resume(waiting[0].id)
        else:
            game = chance.choice(list(TITLES))
            opened = opener.start(table_with(game, PLAYER, chance.sample(ladder(game), chance.randint(1, 3))))
            home.change_settings(music_volume=chance.randrange(101))
        yield from _to_the_end(opened.runner)


def cup(home: Home, chance: Random) -> Iterator[None]:
    opener = Opener(home, _NoWorker(), chance, tuple)
    while True:
        if (season := present_season(home, PLAYER.profile, "vri", chance)).is_over:
            close_season(home, PLAYER.profile, "vri", season)
        yield from _to_the_end(opener.fixture("vri", PLAYER).runner)


def lesson(home: Home, chance: Random) -> Iterator[None]:
    """A class plays at three tables, while a second class is made or erased."""
    classes = {each.name: each for each in home.classes.all()}
    school_class = classes.get(CLASS) or home.classes.create(CLASS, PUPILS)
    here = {pupil.id for pupil in school_class.pupils}
    going_on = Lesson(home, _NoWorker(), chance, tuple, school_class)
    if not going_on.table_count:
        going_on.deal(Plan().with_table(Record("vri", (PLAYER,) * 3, {"rounds": 1})), sorted(here))
        # The teacher reads out who sits where.
        home.flush()
    if OTHER_CLASS in classes:
        home.classes.erase(classes[OTHER_CLASS].id)
    else:
        home.classes.create(OTHER_CLASS, PUPILS)
    while True:
        yield
        over = [table for table in going_on.tables if table.runner.public_view.turn is None]
        for table in going_on.tables:
            _move_for_person(table.runner)
        going_on.tick(_TICK, here, {pupil for table in over for pupil in table.pupils})


def _to_the_end(runner: Runner) -> Iterator[None]:
    yield
    while (view := runner.public_view).winners is None:
        if view.turn is None:
            runner.deal()
        elif not _move_for_person(runner):
            runner.tick(_TICK)
        yield
    runner.close()


def _move_for_person(runner: Runner) -> bool:
    seat = runner.public_view.turn
    if seat is None or not runner.seats[seat].is_human:
        return False
    connection = runner.connect(seat)
    update = next(message for message in connection.receive() if isinstance(message, Update))
    move = choose(INSTANT_BOT, update.view, len(update.view.history))
    connection.submit(Request(0, update.position, Play(seat, (move,))))
    return True
