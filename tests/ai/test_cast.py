"""The characters: their habits on set positions, their ratings, and how they are seated."""

from itertools import pairwise

import pytest

from game.ai import shouts
from game.ai.cast import CAST, character_at
from game.ai.catalogue import BOTS, choose, player_for
from game.lab.cast import likeness
from game.match.casting import as_named
from game.match.catalogue import TITLES, rules_for
from game.match.seats import Seat
from game.rules.elfer.cards import BIT, mask_of
from game.rules.elfer.state import ElferState
from game.rules.game import Past
from game.ui.cast import filled
from game.words.cast import habit
from game.words.language import LANGUAGES, Language
from tests.ai.vri.rounds import set_view


def turn(name, hand, rivals_cards=12):
    """A whole turn of Elfer Raus. The rival has just laid the yellow 11, beside the red one."""
    rules, own, table = rules_for("elfer", 2, {}), hand.split(), ["R11", "Y11"]
    rest = [card for card in BIT if card not in own + table]
    hands = mask_of(own), mask_of(rest[:rivals_cards])
    state = ElferState(hands, mask_of(table), tuple(rest[rivals_cards:]), 0, 11)
    history = [(0, "R11"), (0, "end"), (1, "Y11"), (1, "end")]
    while state.turn == 0:
        move = choose(name, rules.view(state, 0, Past(tuple(history))), 0)
        state = rules.step(state, move, tuple)
        history.append((0, move))
    return " ".join(move for _, move in history[4:])


@pytest.mark.parametrize(
    ("name", "hand", "moves"),
    [
        ("nils", "R10 R9 G11 Y12 B1", "G11 R10 R9 Y12 end"),
        ("liesl", "R10 R9 R8 Y12 B1", "R10 R9 end"),
        ("emil", "R10 R9 Y12 Y13 G11 B1", "R10 Y12 G11 end"),
        ("otto", "R10 R1 Y12 Y13 B1", "Y12 Y13 end"),
        ("otto", "R10 R9 B1", "R10 end"),
        ("greta", "R10 R1 Y12 Y13 B1", "Y12 Y13 end"),
        ("fritz", "R10 R9 Y12 Y20 B1", "R10 R9 end"),
        ("fritz", "Y12 Y13 B1", "Y12 end"),
        ("ingrid", "R10 R9 R12 B1", "R10 R9 end"),
        ("astrid", "R10 R9 Y12 Y13 B1", "R10 R9 end"),
        ("amara", "R10 R9 R8 B1", "R10 end"),
        ("amara", "R10 R9 R8 R7 B1", "R10 R9 R8 R7 end"),
        ("sigrid", "R10 R9 R8 B1", "R10 R9 end"),
        ("yusuf", "R10 R9 B1", "R10 end"),
        ("yusuf", "R10 R9", "R10 R9"),
        ("sigrid", "R10 G11 G1 B1", "R10 end"),
        ("sigrid", "G11 G1 B1", "G11 end"),
    ],
)
def test_a_turn_of_elfer_raus(name, hand, moves):
    assert turn(name, hand) == moves


def test_the_bot_ends_the_turn_once_the_stock_is_low():
    """Greta's is `casual`, which stops after one card."""
    assert [turn("greta", "Y12 Y13 B1", held) for held in (74, 75)] == ["Y12 Y13 end", "Y12 end"]


@pytest.mark.parametrize(
    ("name", "hand", "moves"),
    [
        ("nils", "C10 H5", {"draw"}),
        ("emil", "C10 H5", {"C10,H5", "H5,C10"}),
        ("emil", "HA D7 CK", {"draw"}),
        ("liesl", "S3 C8 D3", {"C8>H"}),
        ("otto", "C10 H5 S3 D3 D6", {"S3"}),
        ("fritz", "S3 S9 SK D3", {"S9"}),
        ("astrid", "S3 S6 SK D3", {"S6"}),
        ("ingrid", "S3 S6 SK D3 D7", {"draw"}),
        ("yusuf", "S3 S6 SK D3", {"draw"}),
        ("sigrid", "C8 D3 D7", {"draw"}),
        ("sigrid", "C8", {"C8"}),
        ("amara", "S3 D3", {"draw"}),
        ("amara", "S3", {"S3"}),
    ],
)
def test_a_move_of_vri_atter_whatever_the_seed(name, hand, moves):
    view = set_view([hand, "D2 D4 D5 D6"], "S4")
    assert {choose(name, view, seed) for seed in range(5)} <= moves


def test_amara_draws_three_and_passes_twice_and_then_lays():
    turns = [each.turn for each in likeness.watch("vri", "amara", rounds=1)]
    assert [(turn.draws, turn.cards) for turn in turns[:2]] == [(3, ())] * 2
    assert turns[2].cards


def test_otto_forgets_more_calls_than_anyone():
    calls = {name: sum(shouts.remembers_call(name, seed) for seed in range(100)) for name in CAST}
    assert calls.pop("otto") == 0 < 50 < min(calls.values())


@pytest.mark.parametrize("game", TITLES)
def test_only_konrad_has_no_style(game):
    assert [name for name, each in CAST.items() if player_for(game, each.bot, name) != name] == ["konrad"]
    assert player_for(game, "master", "konrad") == "master"


@pytest.mark.parametrize("game", TITLES)
def test_the_ratings_climb_to_konrad_with_no_large_gap(game):
    ladder = sorted(CAST.values(), key=lambda character: character.rating(game))
    assert ladder[0].id == "nils"
    assert ladder[-1].bot == "master"
    # A lead of 120 is two to one.
    assert max(above.rating(game) - below.rating(game) for below, above in pairwise(ladder)) < 120


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_has_a_habit_of_their_own_in_words(code):
    language = Language(code)
    for game in TITLES:
        assert len({habit(name, game, language) for name in CAST}) == len(CAST)


@pytest.mark.parametrize("bot", BOTS)
def test_a_bots_name_seats_that_very_bot_however_often(bot):
    seats = filled(as_named([Seat("", bot)] * 6))
    assert {player_for(game, seat.control, seat.portrait) for seat in seats for game in TITLES} == {bot}
    assert len({seat.portrait for seat in seats}) == 6


def test_an_id_seats_the_character_even_twice():
    seats = filled(as_named([Seat("", name) for name in ("master", "otto", "otto", "human")]))
    assert [seat.name for seat in seats[:3]] == ["Konrad", "Otto", "Otto 2"]
    assert [character_at(seat.control, seat.portrait) for seat in seats[1:]] == [CAST["otto"]] * 2 + [None]
