from dataclasses import replace

from game.match.record import Record, Round
from game.match.session import Session
from game.ui.input.actions import Action
from game.ui.rehearsal.screens import evening
from game.ui.rehearsal.screens.table import family
from game.ui.scenes.results import ResultsScene


def test_a_duel_s_podium_shows_the_score_and_not_the_places(driver):
    evening.SCREENS["ceremony-duel"](driver)
    driver.until(lambda: {"1 win", "0 wins"} <= set(driver.app.canvas.texts))
    assert "1" not in driver.app.canvas.texts


def drawn_duel(driver):
    """Each round is blocked at once, since one hand holds the stock. The two take turns to hold it."""
    session = Session.resume(Record("vri", family(2), {"rounds": 2}, deal_number=1))
    deal = session.record.rounds[0].deal
    hands = deal.hands[0], (*deal.hands[1], *deal.stock)
    deals = (deal._replace(hands=each, stock=(), table=()) for each in (hands, hands[::-1]))
    driver.app.navigator.start_match(
        replace(session.record, rounds=tuple(Round(each, ("pass", "pass")) for each in deals))
    )
    driver.until(lambda: isinstance(driver.app.stack.top, ResultsScene))
    driver.press(Action.BACK)
    driver.settle()


def test_a_drawn_duel_is_called_a_draw_and_crowns_nobody(driver, monkeypatch):
    canvas, icons = type(driver.app.canvas), set()
    monkeypatch.setattr(canvas, "icon", lambda _canvas, name, *_rest: icons.add(name))
    drawn_duel(driver)
    driver.click("page.scores")
    assert "The match is a draw" in driver.app.canvas.texts
    assert "star" in icons and "crown" not in icons
