import pickle
from datetime import date
from functools import partial

import pytest

from game.ai.catalogue import choose
from game.match import daily
from game.match.levels.autoplay import play_out
from game.match.levels.level_format import level_of
from game.match.seats import Seat
from game.match.session import Session
from game.storage.levels import quick_start

DAY = date(2027, 5, 17)


def test_the_date_alone_gives_the_deal():
    assert [daily.daily_level(game, DAY).deal_number for game in ("elfer", "vri")] == [9237267, 930969827]
    assert len({daily.daily_level("vri", DAY.replace(day=day)).deal_number for day in range(1, 32)}) == 31


def test_a_saved_daily_deal_knows_its_day():
    assert daily.day_of(level_of(daily.daily_level("vri", DAY).record(Seat("Zoë")))) == DAY
    assert daily.day_of(quick_start("vri")) is None


@pytest.mark.parametrize("game", ["elfer", "vri"])
def test_playing_as_the_expert_does_scores_par_whatever_the_seed(game):
    level = daily.daily_level(game, DAY)
    record = play_out(level, level.record(Seat("Zoë")), partial(choose, "expert"), seed=99)
    you, *others = map(sum, zip(*(result.scores for result in Session.resume(record).results), strict=True))
    par = pickle.loads(pickle.dumps(partial(daily.par_leads, game, DAY)))()
    assert daily.score(record) == sum(others) - 2 * you == daily.total(par)
    assert par == daily.leads(Session.resume(record).results)


def test_a_daily_deal_is_found_again_by_its_id():
    level = daily.daily_level("elfer", date(2027, 3, 15))
    assert daily.level_called(level.id) == level
    for other in ("", "elfer/2027-03-15", "daily/chess/2027-03-15", "daily/vri/soon"):
        assert daily.level_called(other) is None
