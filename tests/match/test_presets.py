from dataclasses import replace

import pytest

from game.match import presets
from game.match.record import Record
from game.match.seats import Help, Seat
from game.match.session import Session
from game.match.shipped_decks import shipped_deck
from game.rules.game import SEATS

EVERY_PRESET = [(game, preset) for game, known in presets.PRESETS.items() for preset in known]
KARI = Seat("Kari", help=Help.FULL)
BOT = Seat("", "casual")


def preset_named(key):
    return next(preset for preset in presets.PRESETS["vri"] if preset.key == key)


@pytest.mark.parametrize(("game", "preset"), EVERY_PRESET)
def test_every_preset_is_dealt_to_any_number_and_recognised(game, preset):
    for size in SEATS:
        table = presets.applied(preset, Record(game, (KARI, *[BOT] * (size - 1))))
        assert len(Session.resume(table).seats) == size
        assert {seat.control for seat in table.seats[1:]} == {preset.level}
        assert [known for known in presets.PRESETS[game] if presets.follows(table, known)] == [preset]


@pytest.mark.parametrize("game", presets.PRESETS)
def test_a_first_game_is_against_novices(game):
    assert [seat.control for seat in presets.first_table(game, KARI).seats] == ["human", "novice", "novice"]


def test_classroom_does_nobodys_arithmetic():
    table = presets.applied(preset_named("classroom"), Record("vri", (KARI, Seat("Ola", help=Help.NONE))))
    assert table.classroom
    assert [seat.help for seat in table.seats] == [Help.SOME, Help.NONE]
    leaving = [each.key for each in presets.PRESETS["vri"] if not presets.applied(each, table).classroom]
    assert leaving == ["classic"]
    assert presets.follows(presets.applied(preset_named("first"), table), preset_named("first"))


@pytest.mark.parametrize(
    ("options", "most"), [({}, 5), ({"per_mille": False}, 4), ({"eight_suits": True}, 6)]
)
def test_most_seats(options, most):
    assert presets.most_seats(Record("vri", (KARI, BOT), options)) == most


def test_the_yellow_deck_is_mixed_in_only_when_needed():
    five = Record("vri", (KARI,) * 5)
    assert presets.fitted(five) == five
    assert presets.fitted(replace(five, seats=(KARI,) * 6)).options == {"decks": "blue+yellow"}


def test_a_deck_keeps_the_options_that_it_can():
    options = {"per_mille": False, "eight_suits": True, "rounds": 2}
    table = Record("vri", (BOT, KARI, BOT), options)
    assert presets.with_deck(table, shipped_deck("blue")[:32]) == replace(
        table, deck=shipped_deck("blue")[:32]
    )


@pytest.mark.parametrize(("people", "per_mille", "seats"), [(1, False, 2), (2, False, 2), (3, True, 4)])
def test_per_mille_comes_back_only_to_seat_people(people, per_mille, seats):
    table = Record("vri", (KARI,) * people + (BOT,) * (4 - people), {"per_mille": False})
    table = presets.with_deck(table, shipped_deck("blue")[:40])
    assert (table.options["per_mille"], len(table.seats)) == (per_mille, seats)


def test_a_small_deck_is_played_whole_and_costs_the_computer_its_seat_first():
    table = Record("vri", (BOT, KARI, BOT, Seat("Ola")), {"per_mille": False})
    session = Session.resume(presets.with_deck(table, shipped_deck("blue")[:32]))
    assert session.seats == (BOT, KARI, Seat("Ola"))
    assert len(session.rules.cards) == 32
