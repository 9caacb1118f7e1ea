from dataclasses import replace
from datetime import date

import pytest

from game.match.daily import daily_level
from game.play.requests import NextRound
from game.rules.errors import BadInput
from game.storage.home import Home
from game.storage.players.daily_tries import first_try
from tests.play.clients import ANN, Client, opener, truth, wait

DAILY = daily_level("elfer", date(2027, 3, 15))


@pytest.fixture
def second_copy(home):
    other = Home(home.folder)
    yield other
    other.close()


def begin(home):
    runner = opener(home).start(DAILY.record(ANN)).runner
    home.flush()
    return runner


def finish(runner):
    ann = Client(runner)
    while ann.view.winners is None:
        if ann.view.turn is None:
            ann.ask(NextRound())
        elif ann.view.turn == 0:
            ann.play(ann.choice())
        else:
            wait(runner, 0.75)
    runner.close()
    return ann.latest.level


def test_a_second_copy_cannot_rehearse_a_try_that_is_open_in_the_first(home, second_copy):
    runner, second = begin(home), opener(second_copy)
    ways_in = (
        lambda: second.start(DAILY.record(ANN)),
        lambda: second.resume(runner.match_id),
        lambda: second.start(truth(runner)),
        lambda: second.start(replace(truth(runner), assisted=True)),
    )
    for way_in in ways_in:
        with pytest.raises(BadInput, match="open in another copy"):
            way_in()
    second_copy.flush()
    assert [path.stem for path in home.folder.glob("matches/*.json")] == [runner.match_id]
    standing = finish(runner)
    home.flush()
    assert standing.first_try
    assert first_try(second_copy, "", DAILY).score == standing.score


@pytest.mark.parametrize("elsewhere", [False, True])
def test_a_try_that_was_left_goes_on_in_place_of_a_rehearsal(home, second_copy, elsewhere):
    runner = begin(home)
    ann = Client(runner)
    wait(runner, 5)
    ann.play(ann.choice())
    runner.close()
    home.flush()
    opened = opener(second_copy if elsewhere else home).start(DAILY.record(ANN))
    assert (opened.diverted, opened.runner.match_id) == (True, runner.match_id)
    assert Client(opened.runner).moves == ann.moves != []
    assert finish(opened.runner).first_try


def test_once_it_is_over_the_deal_is_there_for_practice(home):
    score = finish(begin(home)).score
    assert not finish(begin(home)).first_try
    assert first_try(home, "", DAILY).score == score


def test_to_erase_a_bad_start_gives_no_second_try(home):
    runner = begin(home)
    runner.abandon()
    runner.close()
    assert not finish(begin(home)).first_try
    assert first_try(home, "", DAILY).score is None


def test_a_match_that_is_gone_says_so(home):
    with pytest.raises(BadInput, match="cannot be opened"):
        opener(home).resume("gone")
