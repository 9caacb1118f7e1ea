"""The review of a round."""

from functools import cache, partial

from game.ai.catalogue import choose
from game.match.record import Record
from game.match.seats import Seat
from game.match.session import Session
from game.rules.options import Value
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.house import show
from game.ui.rehearsal.screens.table import SOLO, family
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


def _under_way(game: str, options: dict[str, Value], driver: Driver) -> None:
    review = ReviewScene(driver.app, beginners_match(game, family(6), 1, **options))
    show(driver, review)
    review.seek(len(review.replay.moves) // 3)


def _analysed(clicks: tuple[str, ...], driver: Driver) -> None:
    review = ReviewScene(driver.app, beginners_match("elfer", SOLO[:2], 2))
    show(driver, review)
    driver.until(lambda: review.analysis.done)
    for name in clicks:
        driver.click(name)
        driver.wait(0.4)


def _stock(driver: Driver) -> None:
    show(driver, ReviewScene(driver.app, beginners_match("vri", SOLO[:2], 1, decks="blue+yellow")), "stock")


SCREENS: Screens = {
    "review-elfer": partial(_under_way, "elfer", {}),
    "review-vri": partial(_under_way, "vri", {"decks": "blue+yellow"}),
    "review-stock": _stock,
    "review-findings": partial(_analysed, ("analysis",)),
    "review-moment": partial(_analysed, ("analysis", "moment.1")),
}
