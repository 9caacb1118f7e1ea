"""A round's pairs, a player's progress and a class's overview, full and empty."""

import random
from datetime import date, timedelta
from functools import partial
from itertools import count

from game.ai.catalogue import choose
from game.match.batch_play import play_through
from game.match.coach.notation import Notation
from game.match.coach.progress import Exercise, Grade, Task
from game.match.coach.review import review_round
from game.match.coach.slips import SlipKind
from game.match.record import Record
from game.match.seats import Seat
from game.match.session import Session
from game.storage.players.coach_log import log_exercise
from game.ui.input.actions import Action
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.classes import open_class
from game.ui.rehearsal.screens.table import SOLO, family
from game.ui.scenes.results import ResultsScene

_FIRST_LESSON = date(2027, 1, 11)
_NOTATIONS = (Notation.FRACTION, Notation.DECIMAL, Notation.PERCENT)


def _progress(lessons: int, presses: tuple[str, ...], driver: Driver) -> None:
    """A made-up pupil who gets better, at a pace that depends on the notation."""
    profiles, chance = driver.app.home.profiles, random.Random(7)
    pupil = profiles.create("Kari", "fox")
    for lesson in range(lessons):
        for _ in range(36):
            source, target = chance.sample(_NOTATIONS, 2)
            right = chance.random() < 0.3 + 0.06 * lesson + 0.15 * _NOTATIONS.index(source)
            outcome = Grade.RIGHT if right else chance.choice((Grade.HELPED, Grade.WRONG))
            task = Task((source,), target, chance.choice(["=", "+", "−", *[""] * (outcome is Grade.WRONG)]))
            log_exercise(profiles, pupil.id, _FIRST_LESSON + timedelta(7 * lesson), Exercise(task, outcome))
    driver.app.navigator.maths(pupil.id)
    driver.step()
    for name in presses:
        driver.click(name)


def _overview(count: int, attempts: int, press: str, driver: Driver) -> None:
    """A made-up class that finds fractions hardest. Its last pupil was away."""
    profiles, chance = driver.app.home.profiles, random.Random(7)
    for pupil in open_class(driver, count).pupils[:-1]:
        skill = chance.uniform(0.5, 1.1)
        for _ in range(attempts):
            source, target = chance.sample(_NOTATIONS, 2)
            right = chance.random() < skill - 0.25 * (source is Notation.FRACTION)
            outcome = Grade.RIGHT if right else chance.choice((Grade.MISSED, Grade.WRONG))
            slip = chance.choice([*SlipKind, *[None] * 20]) if outcome is Grade.WRONG else None
            task = Task((source,), target, chance.choice("==+−"))
            log_exercise(profiles, pupil.id, _FIRST_LESSON, Exercise(task, outcome), slip)
    for name in filter(None, ("overview", press)):
        driver.click(name)
        driver.settle()


def _pairs(seats: tuple[Seat, ...], wanted: int, driver: Driver) -> None:
    """The first round between novices in which seat 0 finds so many pairs and misses so many."""
    for number in count():
        session = Session.resume(Record("vri", seats, {"decks": "blue+yellow"}, deal_number=number))
        play_through(session, lambda view: choose("novice", view, len(view.history)))
        record = session.record
        if min(map(len, review_round(record)[0])) == wanted:
            break
    driver.app.navigator.start_match(record)
    driver.until(lambda: isinstance(driver.app.stack.top, ResultsScene))
    driver.press(Action.BACK)
    driver.wait(0.3)
    driver.click("pairs")


SCREENS: Screens = {
    "maths": partial(_progress, 8, ()),
    "maths-operations": partial(_progress, 1, ("by.operation", "period.more")),
    "maths-first-day": partial(_progress, 1, ()),
    "maths-empty": partial(_progress, 0, ()),
    "overview-next": partial(_overview, 26, 40, ""),
    "overview-topics": partial(_overview, 36, 40, "show.topics"),
    "overview-slips": partial(_overview, 26, 40, "show.slips"),
    "overview-few": partial(_overview, 3, 4, "show.topics"),
    "overview-empty": partial(_overview, 3, 0, ""),
    "pairs": partial(_pairs, SOLO, 2),
    "pairs-six-people": partial(_pairs, family(6), 0),
}
