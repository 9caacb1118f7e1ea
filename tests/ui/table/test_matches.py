"""Whole matches through real input events."""

import pytest

from game.match.record import Record
from game.match.seats import Seat, Sitting
from game.match.session import Session
from game.ui.rehearsal.offers import decline_offers
from game.ui.rehearsal.player import Manner, Player
from game.ui.rehearsal.screens.table import family, sit
from game.ui.scenes.results import ResultsScene
from tests.ui.table.stagehand import said, session_of

SOLO = (Seat("Kari"), Seat("", "novice"), Seat("", "casual"), Seat("", "novice"))


def hurry(driver, **settings):
    driver.dt = 0.2
    driver.app.preferences.change(speed=300, **settings)


@pytest.mark.parametrize("game", ["elfer", "vri"])
def test_a_match_of_two_rounds_is_played_saved_and_rematched(driver, game):
    hurry(driver)
    player = sit(driver, Record(game, SOLO, {"rounds": 2}, deal_number=3))
    player.play_match()
    session = session_of(player.client)
    assert len(session.results) == 2
    assert "the match!" in said(driver)
    assert "Deal number 3" in said(driver)
    driver.click("rematch")
    decline_offers(driver)
    saved = driver.app.home.matches.load(player.client.match_id)
    assert Session.resume(saved).winners == session.winners
    rematch = session_of(Player(driver).client)
    assert rematch.seats == session.seats
    assert rematch.record.rounds[0].deal != session.record.rounds[0].deal


@pytest.mark.parametrize("manner", [Manner.CLICK, Manner.KEYBOARD, Manner.PAD])
@pytest.mark.parametrize(("game", "options"), [("elfer", {"layout": "junior", "rounds": 1}), ("vri", {})])
def test_a_round_with_one_kind_of_input_alone(driver, game, options, manner):
    hurry(driver, reduced_motion=True)
    player = sit(driver, Record(game, SOLO[:2], options, deal_number=8))
    player.manner = manner
    player.play_round()
    assert player.client.view.winners is not None
    player.use("same-deal")
    decline_offers(driver)
    again = session_of(Player(driver).client).record
    assert again.rounds[0].deal == session_of(player.client).record.rounds[0].deal
    assert again.assisted


@pytest.mark.parametrize("sitting", Sitting)
@pytest.mark.parametrize("game", ["elfer", "vri"])
def test_four_people_play_a_round_and_only_the_right_hand_ever_shows(driver, game, sitting):
    hurry(driver, reduced_motion=True)
    player = sit(driver, Record(game, family(4), {"rounds": 1}, deal_number=4, sitting=sitting))
    client = player.client

    def check_frame():
        showing = [
            seat for seat, hand in enumerate(client.stage.zones.hands) if any(one.card for one in hand)
        ]
        if sitting is not Sitting.OPEN:
            assert showing in ([], [client.view.turn])
        assert not {"You", "you", "Your"} & set(said(driver).split())

    driver.watch = check_frame
    player.play_round()
    assert isinstance(driver.app.stack.top, ResultsScene)
    assert {seat for seat, _ in client.view.history} == {0, 1, 2, 3}


def test_with_no_people_it_is_a_demo_and_is_not_saved(driver):
    hurry(driver, reduced_motion=True)
    player = sit(driver, Record("vri", SOLO[1:], deal_number=2))
    driver.until(lambda: isinstance(driver.app.stack.top, ResultsScene))
    assert player.client.view.winners is not None
    assert driver.app.home.matches.finished() == []
