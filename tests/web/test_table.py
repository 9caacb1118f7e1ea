import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.match.record import Record
from game.match.seats import Help, Seat
from game.play.requests import AskHint, Call, Catch, Look, NextRound, Play, Reseat, StopGlass
from game.storage.home import Home
from game.storage.phones import PhoneMatch, SeatedPhone
from game.web import asks
from tests.play.clients import ANN, BOB, OTTO, Client, position, run, truth, wait
from tests.play.twins import twins
from tests.web.phones import Phone, open_party, tick

CY = Seat("Cy")
HANDS = ("H3 S2", "H4 C3 C4", "D2 D3 D4")


def sit(party, record, *names, match_id="match", **waiting):
    phones = [Phone(party, name) for name in names]
    runner = run(party._home, record, match_id)
    party.sit_down(runner, **waiting)
    return runner, Client(runner), *phones


def three(**options):
    return position("vri", HANDS, "H9", seats=(ANN, BOB, CY), **options)


def test_a_guest_gets_the_seat_with_their_name_and_the_laptop_no_hand(party):
    _runner, laptop, bob, ann, cy = sit(party, three(), "bob", "Ann", "Cy")
    assert set(ann.seat.latest.view.hand) == {"H3", "S2"}
    assert (bob.seat.latest.view.seat, cy.screen["type"]) == (1, "Hand")
    assert laptop.latest.hands == {} and laptop.latest.seating.curtained is None


def test_a_lone_person_at_the_laptop_has_a_curtain_in_every_turn(party):
    _runner, laptop, bob = sit(party, position("vri", ("H3 H5 S2", "H4 C3 C4"), "H9"), "Bob")
    for mine, theirs in (("H3", "H4"), ("H5", "draw")):
        assert (laptop.latest.hands, laptop.latest.seating.curtained) == ({}, 0)
        laptop.ask(Look(0))
        assert laptop.play(mine) is None
        assert laptop.latest.hands == {}
        bob.act(Play(1, (theirs,)))


@pytest.mark.parametrize(
    "action", [Play(0, ("H3",)), Look(0), AskHint(0), Call(0), Reseat(0, OTTO), NextRound(), StopGlass(True)]
)
def test_a_phone_acts_for_no_other_seat(party, action):
    runner, laptop, _ann, bob = sit(party, three(hourglass=10), "Ann", "Bob")
    bob.act(action)
    assert (laptop.moves, runner.seats) == ([], (ANN, BOB, CY))
    assert list(bob.seat.latest.hands) == [1] and not bob.seat.latest.seating.stops_glass


def test_a_doubled_tap_draws_once(party):
    _runner, laptop, ann = sit(party, three(), "Ann")
    tap = asks.Act(ann.seat.at, Play(0, ("draw",)))
    ann.ask(tap)
    ann.ask(tap)
    assert laptop.moves == ["draw"] and ann.seat.refused is None


@pytest.mark.parametrize("caller_first", [True, False])
def test_the_first_to_shout_wins_the_race(party, caller_first):
    _runner, laptop, ann, cy = sit(party, three(), "Ann", "Cy")
    ann.act(Play(0, ("H3",)))
    shouts = [(ann, asks.Act(ann.seat.at, Call(0))), (cy, asks.Act(cy.seat.at, Catch(2)))]
    for phone, shout in shouts if caller_first else reversed(shouts):
        phone.ask(shout)
    assert laptop.moves == ["H3", "call" if caller_first else "catch"]
    assert not caller_first or cy.seat.refused.reason.code == "missed-catch"


def test_a_call_does_not_spoil_the_next_players_move(party):
    _runner, laptop, ann, bob = sit(party, three(), "Ann", "Bob")
    ann.act(Play(0, ("H3",)))
    flick = asks.Act(bob.seat.at, Play(1, ("H4",)))
    ann.act(Call(0))
    bob.ask(flick)
    assert laptop.moves == ["H3", "call", "H4"]


@pytest.mark.parametrize("action", [Play(0, ("D2",)), AskHint(0)])
def test_the_hourglass_waits_with_the_cards_hidden_while_the_coach_is_open(party, action):
    table = position("vri", ("D2 H3", "H4 C3"), "H9", seats=(ANN, BOB), hourglass=10)
    runner, laptop, ann = sit(party, replace(table, classroom=True), "Ann")
    ann.act(StopGlass(True))
    assert ann.screen["hourglass"]["running"]
    ann.act(action)
    told = ann.screen["table"]["coach"]
    ann.act(StopGlass(True))
    wait(runner, 11)
    assert told and ann.screen["table"]["coach"] == told
    assert (laptop.moves, ann.screen["cards"], ann.screen["hourglass"]["waits"]) == ([], [], True)
    ann.act(StopGlass(False))
    assert len(ann.screen["cards"]) == 2
    wait(runner, 11)
    assert laptop.moves == ["timeout"]


def test_the_hourglass_waits_for_a_phone_that_is_away_or_paused(party):
    runner, laptop, ann = sit(party, three(hourglass=10), "Ann")
    party.room.pause(True)
    ann.act(Play(0, ("draw",)))
    wait(runner, 11)
    party.room.pause(False)
    waiters, ann.line.waiters = ann.line.waiters, []
    tick(party)
    wait(runner, 11)
    assert laptop.moves == []
    ann.line.waiters = waiters
    tick(party)
    wait(runner, 11)
    assert laptop.moves == ["timeout"]


def test_vacant_seats_go_to_whoever_comes_and_take_their_names(home, party):
    ada = home.profiles.create("Ada", "fox", Help.FULL)
    seats = (Seat("Guest 1", portrait="owl"), Seat("Guest 2", portrait="cat"), OTTO)
    runner, _laptop = sit(party, Record("elfer", seats, deal_number=1), vacant=(0, 1))
    assert Phone(party, "otto").guest.person is None
    phones = [Phone(party, name) for name in ("Ola", "Ada", "Late")]
    assert runner.seats == (Seat("Ola", portrait="owl"), ada.seat, OTTO)
    assert [phone.screen["type"] for phone in phones] == ["Hand", "Hand", "Waiting"]


def test_an_awaited_seat_goes_only_to_its_own_person(party):
    _runner, laptop = sit(party, three(), awaited=(1,))
    assert Phone(party, "Dan").screen["type"] == "Waiting"
    assert Phone(party, "Ann").guest.person is None
    assert Phone(party, "Bob").seat.latest.view.seat == 1
    assert laptop.latest.seating.people == (0, 2)


def test_a_phones_help_is_its_seats(party):
    runner, _laptop, ann = sit(party, three(), "Ann")
    ann.ask(asks.WantHelp(Help.NONE))
    assert runner.seats[0].help is Help.NONE and not ann.seat.latest.offers.hints


def test_the_host_moves_a_seat_to_another_phone_the_laptop_and_the_computer(party):
    _runner, laptop, old, bob, new = sit(party, three(), "Ann", "Bob", "Spare")
    party.table.hand_to(0, new.guest)
    assert (old.screen["type"], new.guest.person) == ("Naming", ANN)
    old.ask(asks.Act(new.seat.at, Play(0, ("H3",))))
    assert laptop.moves == []
    party.table.to_laptop(0)
    assert new.screen["type"] == "Naming" and laptop.latest.seating.curtained == 0
    laptop.ask(Reseat(1, BOB.handed_to("casual")))
    assert bob.screen["type"] == "Waiting" and party.table.seats == {}


def test_after_a_kill_each_token_has_its_seat_again(home):
    party = open_party(home)
    _runner, _laptop, ann, bob = sit(party, three(), "Ann", "Bob", awaited=(2,))
    bob.ask(asks.Speak("de"))
    first_tap = asks.Act(ann.seat.at, Play(0, ("draw",)))
    ann.ask(first_tap)
    party.close()
    home.close()
    assert ann.token not in (home.folder / "phones.json").read_text()

    later = Home(home.folder)
    again = open_party(later, party.address, later.phones.of("match"))
    runner = run(later, later.matches.load("match"))
    table = again.sit_down(runner)
    assert again.url == party.url and table.awaited == [CY]
    assert [table.seats[seat].guest.line for seat in (0, 1)] == [
        again.room.door.line_of(phone.token) for phone in (ann, bob)
    ]
    assert table.seats[1].guest.language.code == "de"
    again.room.post(table.seats[0].guest.line, asks.Letter(9, first_tap))
    tick(again)
    assert truth(runner).rounds[0].moves == ("draw",)
    again.close()
    later.close()


def test_format_1_of_the_phones_file_opens(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "data" / "phones-1", tmp_path / "home")
    home = Home(tmp_path / "home")
    phones = (SeatedPhone(0, "5e" * 32, "nb"), SeatedPhone(2))
    assert home.phones.of("match") == PhoneMatch("match", "127.0.0.1", 1108, "KTRPW", phones)
    assert home.phones.of("another") is None
    home.close()


@pytest.mark.parametrize("game", ["elfer", "vri"])
@pytest.mark.parametrize(("seed", "help"), list(enumerate(Help)))
def test_games_that_differ_only_in_hidden_cards_put_the_same_pages_on_the_wire(home, game, seed, help):
    home.change_settings(auto_play=False)
    heard = []
    for record in twins(game, seed):
        (played,) = record.rounds
        party, seats = open_party(home), tuple(replace(seat, help=help) for seat in record.seats)
        start = replace(record, seats=seats, rounds=(replace(played, moves=()),))
        runner, laptop, *phones = sit(party, start, "Ann", "Bob", "Cat", match_id=None)
        for number, move in enumerate(played.moves):
            if number < len(laptop.moves):
                continue  # The turn has ended by itself.
            turn = laptop.view.turn
            card = phones[turn].seat.latest.view.hand[-1]
            for action in (AskHint(turn), Play(turn, (f"{card},{card}",)), Play(turn, (move,))):
                phones[turn].act(action)
            wait(runner, 1)
        party.close()
        assert laptop.moves[: len(played.moves)] == list(played.moves)
        heard.append([phone.wire for phone in phones])
    assert heard[0][0] == heard[1][0]
    assert heard[0] != heard[1]
