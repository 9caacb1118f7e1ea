import json

import pytest

from game.match.record_format import from_data, to_data
from game.match.seats import Seat
from game.match.session import Session
from game.play.requests import Call, Catch, Look, Undo
from game.rules.errors import BadInput
from game.rules.vri.state import Caught
from game.words.narrator import narrate
from tests.play.clients import ANN, BOB, Client, position, run, truth, wait
from tests.words.speakers import SPOKEN

HANDS = ("H3 S2", "C2 C3 C4", "D2 D3 D4")


def ann_on_one_card(home, *others):
    runner = run(home, position("vri", HANDS[: 1 + len(others)], "H9", seats=(ANN, *others)))
    table = Client(runner)
    table.ask(Look(0))
    assert table.play("H3") is None
    return runner, table


def test_the_offers_are_the_same_with_and_without_the_call(home):
    _runner, table = ann_on_one_card(home, BOB, Seat("Cy"))
    forgotten = table.latest.offers
    assert table.refusal(Call(0)) is None
    assert table.latest.offers == forgotten
    assert (forgotten.callers, forgotten.catchers) == ((0, 1), (1, 2))
    assert table.refusal(Catch(1)) == "missed-catch"


@pytest.mark.parametrize(
    ("others", "named", "catcher"),
    [((BOB, Seat("Cy")), 2, 2), ((BOB, Seat("Cy")), None, None), ((BOB,), None, 1)],
)
def test_the_catcher_is_told_and_survives_a_save(home, others, named, catcher):
    runner, table = ann_on_one_card(home, *others)
    table.ask(Catch(named))
    assert table.latest.events[0] == Caught(0, catcher)
    saved = from_data(json.loads(json.dumps(to_data(truth(runner)))))
    assert saved.rounds[0].moves == ("H3", "catch")
    assert Caught(0, catcher) in Session.resume(saved).events


def test_the_computer_is_named_but_not_in_the_replay(home):
    runner, table = ann_on_one_card(home, Seat("Konrad", "expert"))
    wait(runner, 3)
    assert table.latest.events[0] == Caught(0, 1)
    assert "    2. Ann is caught with one card left and draws 3 cards." in narrate(
        truth(runner), SPOKEN["en"]
    )


def test_a_catch_that_is_taken_back_takes_its_catcher_along(home):
    home.change_settings(take_back=True)
    runner, table = ann_on_one_card(home, Seat("Konrad", "expert"))
    wait(runner, 3)
    assert table.refusal(Undo()) is None
    assert "catchers" not in to_data(truth(runner))["rounds"][0]


@pytest.mark.parametrize("catchers", [[2], [-1], ["Bob"], [True], 1])
def test_a_catcher_who_is_no_seat_is_refused(catchers):
    data = to_data(position("vri", HANDS[:2], "H9"))
    data["rounds"][0]["catchers"] = catchers
    with pytest.raises(BadInput, match="round 1: 'catchers' must be"):
        from_data(data)
