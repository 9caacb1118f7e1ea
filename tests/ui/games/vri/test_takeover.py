import json

import pytest

from game.match.record_format import from_data, to_data
from game.match.seats import Seat
from game.rules.errors import BadInput
from game.ui.input.actions import Action
from game.ui.rehearsal.screens.table import SOLO, played_until, sit
from tests.ui.table.stagehand import session_of


def go_out(driver, seats):
    def last_card_fits(view):
        return len(view.hand) == 1 and view.hand[0] in view.legal and min(view.counts[1:]) > 2

    player = sit(driver, played_until("vri", seats, last_card_fits, play_on=True, rounds=2))
    player.await_turn()
    player.lay(*player.client.view.hand)
    driver.until(lambda: "watch" in driver.controls)
    return player


def saved(record):
    return json.loads(json.dumps(to_data(record)))


def faces_up(stage):
    return {seat for seat, hand in enumerate(stage.zones.hands) if any(sprite.card for sprite in hand)}


def test_a_lone_player_borrows_a_seat_until_the_round_ends_even_across_a_save(driver):
    driver.app.preferences.change(reduced_motion=True, speed=200)
    go_out(driver, SOLO[:3])
    driver.click("take.2")
    player = sit(driver, from_data(saved(session_of(driver.app.stack.top.client).record)))
    client = player.client
    assert (client.stage.near, faces_up(client.stage), client.secret) == (2, {2}, False)
    assert "watch" not in driver.controls
    player.play_round()
    assert [seat.control for seat in client.seats] == ["human", "casual", "novice"]
    driver.click("next-round")
    assert (client.stage.near, client.latest.seating.shared) == (0, False)


def test_among_people_only_a_computers_seat_is_offered_and_it_stays_secret(driver):
    client = go_out(driver, (Seat("Kari"), Seat("Ola"), Seat("Otto", "casual"))).client
    assert [name for name in driver.controls if name.startswith("take.")] == ["take.2"]
    driver.click("take.2")
    assert (client.people, faces_up(client.stage), client.curtained) == ((0, 1, 2), set(), 1)


def test_the_offer_can_be_turned_down(driver):
    player = go_out(driver, SOLO)
    driver.press(Action.BACK)
    assert driver.app.stack.top is player.table
    assert "watch" not in driver.controls


def test_a_file_cannot_lend_a_seat_to_code():
    data = saved(played_until("vri", SOLO, lambda view: True))
    data["save"]["seats"][1]["lent_by"] = "os:system"
    with pytest.raises(BadInput, match="unknown player"):
        from_data(data)
