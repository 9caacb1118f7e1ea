"""The laptop's side of an evening with phones."""

import socket
from dataclasses import replace

import pygame
import pytest

from game.match.record import Record
from game.match.seats import Seat
from game.play import requests
from game.ui import selftest
from game.ui.input.actions import Action
from game.ui.rehearsal.screens.table import played_until
from game.ui.rehearsal.studio import rehearsal
from game.ui.scenes.lobby.scene import LobbyScene
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.table import TableScene
from game.ui.window import SMALLEST
from game.web import asks
from tests.web.phones import Phone

TWO = (Seat("Kari"), Seat("Ola"))


@pytest.fixture
def host(tmp_path):
    with rehearsal(SMALLEST, 0.25, folder=tmp_path, reduced_motion=True, knows_firewall=True) as driver:
        yield driver


def join(driver, name):
    phone = Phone(driver.app.hosting.party, name)
    driver.step()
    return phone


def table(driver):
    driver.until(lambda: isinstance(driver.app.stack.top, TableScene), 5)
    driver.step()
    return driver.app.stack.top.client


def sit(driver, record=None):
    driver.app.navigator.start_match(record or Record("vri", TWO, deal_number=4), (0, 1))
    phones = [join(driver, "Ola"), join(driver, "Kari")][::-1]
    client = table(driver)
    client.director.skip()
    driver.step()
    return client, phones


def names(seats):
    return [seat.name for seat in seats]


def test_it_listens_only_from_the_players_consent_until_they_leave(driver):
    driver.app.navigator.setup()
    driver.click("phones")
    driver.click("no")
    assert driver.app.hosting.party is None
    driver.click("phones")
    driver.click("yes")
    party = driver.app.hosting.party
    assert party.address.host == "127.0.0.1"
    driver.click("back")
    driver.until(lambda: driver.app.stack.printed)
    assert f"Open for phones · {party.room.door.code}" in driver.app.canvas.texts
    driver.click("back")
    assert driver.app.hosting.party is None
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(party.address)


def test_whoever_joins_a_set_up_sits_down_and_the_last_table_remembers(host):
    host.app.navigator.setup("vri")
    host.click("phones")
    kari, rude, per = (join(host, name) for name in ("Kari", "Rude", "Per"))
    gathering = host.scene(LobbyScene).gathering
    assert names(gathering.seats) == ["Kari", "Rude", "Per"]
    host.click("remove.1")
    host.app.hosting.party.room.rename(per.guest, "Pål")
    host.click("add")
    host.click("move.2")
    host.click("laptop")
    host.click("onward")
    client = table(host)
    assert (names(client.seats)[:2], client.people) == (["Kari", "Pål"], (2,))
    assert (kari.seat.latest.view.seat, per.seat.latest.view.seat, rude.line.shown.content) == (0, 1, b"")
    assert not client.latest.hands
    host.app.navigator.to_title()
    host.step()
    assert host.app.hosting.party is None
    host.app.navigator.play_last_table()
    assert list(host.app.hosting.party.table.seats) == [0, 1]


def test_a_move_shows_in_the_next_frame_and_only_menus_pause(host):
    client, phones = sit(host, played_until("vri", TWO, lambda view: len(view.legal) > 1))
    assert client.stage.presenter.roomy and "Kari's turn" in host.app.canvas.texts
    assert client.stage.near_poses() == {}
    host.post(pygame.WINDOWFOCUSLOST)
    host.settle()
    phones[0].act(requests.Play(0, ("draw",)))
    held = len(client.stage.zones.hands[0])
    host.step()
    assert len(client.stage.zones.hands[0]) == held + 1
    host.press(Action.MENU)
    assert phones[0].page["paused"]
    host.press(Action.MENU)
    assert not phones[0].page["paused"]


@pytest.mark.parametrize("rounds", [1, 2])
def test_play_goes_on_when_every_phone_is_ready(host, rounds):
    record = played_until("elfer", TWO, lambda view: view.turn is None and not view.hand, rounds=rounds)
    *moves, last = record.rounds[0].moves
    _client, phones = sit(host, replace(record, rounds=(replace(record.rounds[0], moves=tuple(moves)),)))
    phones[0].act(requests.Play(0, (last,)))
    host.until(lambda: isinstance(host.app.stack.top, ResultsScene))
    phones[0].ask(asks.Ready(True))
    host.wait(1)
    assert host.scene(ResultsScene) and not phones[1].page["paused"]
    phones[1].ask(asks.Ready(True))
    client = table(host)
    assert (client.view.round_number, client.people) == (rounds, ())
    assert [len(phone.seat.latest.view.hand) for phone in phones] == list(client.view.counts)


def test_from_the_pause_menu_only_those_who_join_leave_the_laptop(host):
    host.app.navigator.start_match(Record("vri", TWO, deal_number=4))
    client = table(host)
    host.press(Action.MENU)
    host.click("phones")
    ola = join(host, "Ola")
    host.click("onward")
    assert (client.people, ola.seat.latest.view.seat, client.secret) == ((0,), 1, True)
    host.press(Action.MENU)
    host.click("phones")
    host.click("move.1")
    host.click("laptop")
    host.click("onward")
    assert (client.people, host.app.hosting.party) == ((0, 1), None)


def test_a_seat_goes_to_the_computer_and_on_to_another_phone(host):
    client, _phones = sit(host)
    spare = join(host, "Per")
    host.press(Action.MENU)
    host.click("phones")
    host.click("move.1")
    host.click("computer")
    assert not client.seats[1].is_human
    host.click("move.1")
    host.click("phone.1")
    host.click("remove.0")
    host.click("onward")
    assert (spare.seat.latest.view.seat, names(client.seats)) == (1, ["Guest 1", "Ola"])
    assert not client.latest.hands and "phones" in host.controls


def test_continue_brings_the_party_back(host):
    client, phones = sit(host)
    code = host.app.hosting.party.room.door.code
    host.app.navigator.to_title()
    host.step()
    host.app.navigator.continue_match(client.match_id)
    client, party = table(host), host.app.hosting.party
    assert party.room.door.code == code and code in host.app.canvas.texts
    assert party.table.seats[1].guest.line is party.room.door.line_of(phones[1].token)
    assert client.phones.missing.keys() == {0, 1} and not client.people


def test_the_remedies_show_by_themselves_until_somebody_joins(host):
    host.app.navigator.start_match(Record("vri", TWO), (0, 1))
    host.settle()
    lobby = host.scene(LobbyScene)
    assert not lobby.doze(10) and lobby.doze(60)
    host.step()
    assert "move.0" not in host.controls
    join(host, "Kari")
    assert "move.0" in host.controls


def test_the_self_test_seats_a_phone(host):
    assert "127.0.0.1" in selftest.seat_phone(host)
