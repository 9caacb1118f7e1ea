import json

import pytest

from game.match.rush import MISS_POINTS, SECONDS, STALL_SECONDS
from game.play.race import COUNT_FROM, Race
from game.storage.players.coach_log import read_log
from game.storage.players.high_scores import RUSH, top_ten
from game.ui.rehearsal.screens.rush import answer, blunder
from game.web.asks import Leave, Make, Ready
from game.web.races import Races
from tests.web.phones import Phone, tick


@pytest.fixture
def races(party):
    races = Races(party.room, ("fox", "owl"))
    party.room.begin(races)
    return races


def line_up(home, party, races, *names):
    phones = [Phone(party, name) for name in names]
    races.start(Race(home, 5))
    races.race.tick(COUNT_FROM)
    return phones


def play(races, phone, choose=answer):
    phone.ask(Make(phone.screen["at"], tuple(choose(races.racer_of(phone.guest).rush))))


def run_out(races):
    races.race.tick(SECONDS)
    races.race.tick(SECONDS)


def test_all_meet_the_same_cards_whoever_misses(home, party, races):
    sure, clumsy = line_up(home, party, races, "Kari", "Ola")
    for turn in range(20):
        assert sure.screen["target"] and not sure.screen["answer"]
        assert [sure.screen[key] for key in ("cards", "target")] == [
            clumsy.screen[key] for key in ("cards", "target")
        ]
        play(races, sure)
        play(races, clumsy, answer if turn % 3 else blunder)
        races.race.tick(STALL_SECONDS)
    assert sure.screen["score"] > clumsy.screen["score"] > 0


def test_no_card_is_sent_before_the_start_or_in_a_pause(home, party, races):
    phone = Phone(party, "Kari")
    races.start(Race(home, 5))
    for count in "321":
        assert (phone.screen["call"], phone.screen["target"]) == (count, None)
        assert not any(phone.screen["cards"])
        play(races, phone)
        races.race.tick(1)
    assert all(phone.screen["cards"])
    party.room.pause(True)
    play(races, phone)
    assert not any(phone.screen["cards"])
    assert not races.race.racers[0].rush.turns


def test_a_card_is_only_its_face_and_needs_no_picture_that_was_not_fetched_before(home, party, races):
    (phone,) = line_up(home, party, races, "Kari")
    fetched = next(page for page in map(json.loads, phone.wire) if page["screen"]["type"] == "RaceRules")
    needed = set()
    for _ in range(40):
        cards = [phone.screen["target"], *phone.screen["cards"]]
        assert all(card.keys() == {"face", "suit", "symbol", "length"} for card in cards)
        needed |= {word for word in json.dumps(cards).split('"') if word.startswith("/pictures/")}
        play(races, phone)
    assert any("diagram" in picture for picture in needed)
    assert needed <= set(fetched["screen"]["pictures"])


def test_a_doubled_or_senseless_play_does_nothing(home, party, races):
    (phone,) = line_up(home, party, races, "Kari")
    rush, at = races.race.racers[0].rush, phone.screen["at"]
    for places in ((), (6,), (-1,), (2, 2), (0, 1, 2)):
        phone.ask(Make(at, places))
    assert not rush.turns
    right = Make(at, tuple(answer(rush)))
    phone.ask(right)
    phone.ask(right)
    assert len(rush.turns) == 1
    races.start(Race(home, 5))
    races.race.tick(COUNT_FROM)
    phone.ask(right)
    assert not races.race.racers[0].rush.turns


def test_a_miss_is_told_to_its_own_phone_alone(home, party, races):
    phone, other = line_up(home, party, races, "Kari", "Ola")
    for _ in range(3):
        play(races, phone)
    racer, score, heard = races.racer_of(phone.guest), phone.screen["score"], len(other.wire)
    play(races, phone, blunder)
    assert (phone.screen["make"], phone.screen["answer"]) == (None, answer(racer.rush))
    play(races, phone)
    assert (phone.screen["score"], racer.shown, len(other.wire)) == (score - MISS_POINTS, score, heard)
    races.race.tick(STALL_SECONDS)
    assert phone.screen["make"]
    run_out(races)
    assert racer.shown == score - MISS_POINTS


def test_a_latecomer_is_in_the_next_race_and_a_leaver_in_none(home, party, races):
    stays, leaves = line_up(home, party, races, "Kari", "Ola")
    late = Phone(party, "Oda")
    leaves.ask(Leave())
    assert (late.screen["type"], late.screen["ready"]) == ("RaceRules", None)
    assert [racer.seat.name for racer in races.race.racers] == ["Kari"]
    run_out(races)
    stays.ask(Ready(True))
    assert stays.screen["ready"]["awaited"] == "Waiting for Oda…"
    assert late.screen["ready"] and not races.all_ready
    late.ask(Ready(True))
    assert races.all_ready
    races.start(Race(home, 6))
    assert late.screen["type"] == "RaceRun" and not races.all_ready


def test_a_phone_that_was_away_goes_on_where_it_was(home, party, races):
    (phone,) = line_up(home, party, races, "Kari")
    play(races, phone)
    before, waiter = phone.screen, phone.line.waiters.pop()
    tick(party)
    assert not phone.guest.present
    races.race.tick(12)
    phone.line.waiters.append(waiter)
    assert (phone.screen["cards"], phone.screen["hourglass"]["left"]) == (before["cards"], SECONDS - 12)


def test_profiles_get_their_log_and_high_scores(home, party, races):
    kari, _ola = (home.profiles.create(name, "fox") for name in ("Kari", "Ola"))
    phones = line_up(home, party, races, "Kari", "Ola", "Visitor")
    for count, phone in enumerate(phones, 1):
        for _ in range(count):
            play(races, phone)
    run_out(races)
    assert [entry.name for entry in top_ten(home, RUSH)] == ["Ola", "Kari"]
    assert sum(day.total() for day in read_log(home.profiles, kari.id).values()) == 1
    assert [(phone.screen["title"], phone.screen["honour"]) for phone in phones] == [
        ("Place 3 of 3", "Your best so far!"),
        ("Place 2 of 3", "A new high score!"),
        ("You win the race!", ""),
    ]
