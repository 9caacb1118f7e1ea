"""The review of a round."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from game.ai.catalogue import choose
from game.ai.worker import Job
from game.match.record import Record
from game.match.review import Finding, questions
from game.match.review_replay import Replay
from game.match.seats import Seat
from game.match.session import Session
from game.rules.options import Value
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.house import show
from game.ui.rehearsal.screens.table import SOLO, family
from game.ui.rehearsal.studio import InlineWorker
from game.ui.scenes.review import ReviewScene


@cache
def beginners_match(game: str, seats: tuple[Seat, ...], deal_number: int, **options: Value) -> Record:
    session = Session.resume(Record(game, seats, {"rounds": 1} | options, deal_number=deal_number))
    while session.winners is None:
        if session.turn is None:
            session.deal()
        else:
            session.play(choose("novice", session.view(session.turn), deal_number))
    return session.record


class _Answers(InlineWorker):
    """Hands out a round's findings in order, so that several screens can share one analysis."""

    def __init__(self) -> None:
        super().__init__()
        self._findings = iter(_findings())

    def submit(self, work: Callable[[], Any]) -> Job[Any]:
        return Job(work, done=True, result=next(self._findings))


@cache
def _lesson() -> Record:
    return beginners_match("elfer", SOLO[:3], 2)


@cache
def _findings() -> list[Finding]:
    return [question() for question in questions(Replay(_lesson(), 0))]


def _under_way(driver: Driver) -> None:
    review = ReviewScene(driver.app, beginners_match("vri", family(6), 1, decks="blue+yellow"))
    show(driver, review)
    review.seek(len(review.replay.moves) // 3)


def _analysed(clicks: tuple[str, ...], driver: Driver) -> None:
    driver.app.worker = _Answers()
    review = ReviewScene(driver.app, _lesson())
    while review.analysis.running:
        review.analysis.update()
    show(driver, review)
    for name in clicks:
        driver.click(name)
        driver.wait(0.4)


def _crowded(driver: Driver) -> None:
    review = ReviewScene(driver.app, beginners_match("elfer", family(6), 3, layout="junior"))
    while not review.analysis.done:
        review.analysis.update()
    show(driver, review, "analysis")


def _stock(driver: Driver) -> None:
    review = ReviewScene(driver.app, beginners_match("vri", SOLO[:2], 1, decks="blue+yellow"))
    review.analysis.stop()
    show(driver, review, "stock")


SCREENS: Screens = {
    "review-analysing": _under_way,
    "review-stock": _stock,
    "review-findings": partial(_analysed, ("analysis",)),
    "review-six-seats": _crowded,
    "review-moment": partial(_analysed, ("analysis", "moment.1")),
}
