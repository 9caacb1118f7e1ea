"""The review of a round."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from game.ai.catalogue import choose
from game.ai.worker import Job
from game.match.batch_play import play_through
from game.match.record import Record
from game.match.review import Finding, questions
from game.match.review_replay import Replay
from game.match.seats import Seat
from game.match.session import Session
from game.rules.options import Value
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.table import SOLO, family
from game.ui.rehearsal.studio import InlineWorker
from game.ui.scenes.review import ReviewScene
from game.ui.scenes.review.analysis import Analysis


@cache
def beginners_match(game: str, seats: tuple[Seat, ...], deal_number: int, **options: Value) -> Record:
    session = Session.resume(Record(game, seats, {"rounds": 1} | options, deal_number=deal_number))
    play_through(session, lambda view: choose("novice", view, deal_number))
    return session.record


class _Answers(InlineWorker):
    """Hands out a round's findings in order, so that several screens can share one analysis."""

    def __init__(self, played: Callable[[], Record]) -> None:
        super().__init__()
        self._findings = iter(_findings(played))

    def submit(self, work: Callable[[], Any]) -> Job[Any]:
        return Job(work, done=True, result=next(self._findings))


def _crowd() -> Record:
    return beginners_match("elfer", family(6), 3, layout="junior")


def _long_names() -> Record:
    return beginners_match("vri", family(6), 1, decks="blue+yellow")


def _three_beginners() -> Record:
    return beginners_match("elfer", SOLO[:3], 2)


@cache
def _findings(played: Callable[[], Record]) -> list[Finding]:
    return [question() for question in questions(Replay(played(), 0))]


def open_review(driver: Driver, record: Record) -> ReviewScene:
    driver.app.navigator.review(record)
    return driver.scene(ReviewScene)


def _under_way(driver: Driver) -> None:
    review = open_review(driver, _long_names())
    driver.step()
    review.seek(len(review.replay.moves) // 3)


def _analysed(played: Callable[[], Record], clicks: tuple[str, ...], driver: Driver) -> None:
    review = open_review(driver, played())
    review.analysis = Analysis(_Answers(played), played(), 0)
    review.analysis.start()
    while review.analysis.running:
        review.analysis.update()
    driver.step()
    for name in clicks:
        driver.click(name)
        driver.wait(0.4)


def _stock(driver: Driver) -> None:
    review = open_review(driver, beginners_match("vri", SOLO[:2], 1, decks="blue+yellow"))
    review.analysis.stop()
    driver.step()
    driver.click("stock")


def _story(record: Callable[[], Record], clicks: tuple[str, ...], driver: Driver) -> None:
    open_review(driver, record()).analysis.stop()
    driver.step()
    for name in clicks:
        driver.click(name)


SCREENS: Screens = {
    "review-story": partial(_story, _three_beginners, ()),
    "review-story-vri": partial(_story, _long_names, ()),
    "review-chapter": partial(_story, _long_names, ("chapter.2",)),
    "review-analysing": _under_way,
    "review-stock": _stock,
    "review-turning-point": partial(_analysed, _three_beginners, ()),
    "review-findings": partial(_analysed, _three_beginners, ("analysis",)),
    "review-six-seats": partial(_analysed, _crowd, ("analysis",)),
    "review-deal": partial(_analysed, _three_beginners, ("deal", "save")),
    "review-moment": partial(_analysed, _three_beginners, ("analysis", "moment.1")),
}
