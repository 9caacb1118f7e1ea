from contextlib import closing
from itertools import islice
from random import Random

import pytest

from game.lab.kills.lives import PASTIMES, run
from game.match import session
from game.storage.home import Home


@pytest.mark.parametrize("pastime", PASTIMES)
def test_a_kill_loses_no_more_than_the_move_in_progress(pastime):
    report = run(pastime, kills=3, seed=4, pace=0.001, longest_life=0.1)
    assert report.faults == []
    assert report.moves > 0 and report.losses.total() == 3
    assert max(report.losses) <= 1


@pytest.mark.parametrize(
    ("pastime", "lost", "fault"),
    [
        ("evening", "evening.json", "the evening has None"),
        ("evening", "guest/ratings.json", "the rating has None"),
        ("cup", "guest/cup.json", "the season has None"),
    ],
)
def test_an_audit_finds_a_result_that_is_lost(monkeypatch, tmp_path, pastime, lost, fault):
    monkeypatch.setattr(session, "fresh_deal_number", lambda: 1)
    play, audit = PASTIMES[pastime]
    with closing(Home(tmp_path)) as home:
        next(_ for _ in islice(play(home, Random(1)), 5000) if home.matches.finished())
    (tmp_path / lost).unlink()
    with closing(Home(tmp_path)) as home:
        assert [found[: len(fault)] for found in audit(home)] == [fault]
