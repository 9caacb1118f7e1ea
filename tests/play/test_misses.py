"""A match that is left in the hand is counted, and pointed out afterwards."""

from dataclasses import replace

import pytest

from game.match.coach.progress import Grade
from game.match.coach.slips import SlipKind
from game.match.seats import Help, Seat
from game.play.requests import DrawOut
from game.storage.players.coach_log import read_log, read_slips
from tests.play.clients import BOB, Client, position, run, wait


def seated(home, hand, help=Help.SOME):
    """The pile shows 0.4 of hearts."""
    pupil = Seat("Ann", help=help, profile=home.profiles.create("Ann").id)
    runner = run(home, replace(position("vri", (hand, "H6 C6 CK D5"), "H10"), seats=(pupil, BOB)))
    return runner, Client(runner, 0), Client(runner, 1), pupil.profile


def logged(home, pupil):
    days = read_log(home.profiles, pupil).values()
    return [(len(task.sources), task.operation, outcome) for day in days for task, outcome in day.elements()]


def pass_turn(client):
    while "draw" in client.view.legal:
        assert client.play("draw") is None
    assert client.play("pass") is None


@pytest.mark.parametrize(
    ("hand", "miss", "counted"),
    [("D2 C7", (("D2",), "=", "H10"), (1, "=")), ("D10 S5 C7", (("D10", "S5"), "+", "H10"), (0, "+"))],
)
def test_a_pass_with_a_match_in_hand_counts_once_and_is_told_to_its_owner_alone(home, hand, miss, counted):
    runner, ann, bob, pupil = seated(home, hand)
    assert ann.refusal(DrawOut(0)) is None
    assert ann.latest.miss is None
    wait(runner, 10)
    assert logged(home, pupil) == [(*counted, Grade.MISSED)]
    assert (set(ann.latest.miss.cards), *ann.latest.miss[1:]) == (set(miss[0]), *miss[1:])
    assert bob.latest.miss is None


def test_a_match_that_is_found_after_a_draw_is_no_miss(home):
    _runner, ann, _bob, pupil = seated(home, "D2 C7")
    assert [ann.play("draw"), ann.play("D2")] == [None, None]
    assert (logged(home, pupil), ann.latest.miss) == ([(1, "=", Grade.RIGHT)], None)


def test_a_match_that_the_nudge_gave_away_counts_as_helped(home):
    _runner, ann, bob, pupil = seated(home, "D2 C7")
    pass_turn(ann)
    pass_turn(bob)
    assert ann.play("D2") is None
    assert {outcome for *_task, outcome in logged(home, pupil)} == {Grade.MISSED, Grade.HELPED}
    assert ann.latest.miss is None


@pytest.mark.parametrize(("help", "count"), [(Help.NONE, 1), (Help.FULL, 0)])
def test_who_wants_no_help_or_has_the_cards_marked_gets_no_nudge(home, help, count):
    _runner, ann, _bob, pupil = seated(home, "D2 C7", help)
    pass_turn(ann)
    assert (len(logged(home, pupil)), ann.latest.miss) == (count, None)


def test_the_slip_that_is_named_is_logged(home):
    _runner, ann, _bob, pupil = seated(home, "D9 C7")
    assert ann.play("D9") == "no-match"
    assert list(read_slips(home.profiles, pupil).values()) == [{SlipKind.BOTTOM_AS_DECIMAL: 1}]
