from dataclasses import replace
from functools import cache, partial
from random import Random

import pytest

from game.ai.catalogue import choose
from game.match.levels.autoplay import play_out
from game.match.levels.judging import Status, judge
from game.play.opening import Opener
from game.play.requests import AskHint
from game.storage.home import Home
from game.storage.levels import tour
from game.storage.players.progress import award, progress_of
from tests.play.clients import ANN, Client, InstantWorker

LEVEL = tour("vri")[0]


@cache
def three_stars():
    records = (play_out(LEVEL, LEVEL.record(ANN), partial(choose, "casual"), seed) for seed in range(50))
    return next(record for record in records if judge(LEVEL, record).star_count == 3)


@pytest.mark.parametrize(("presses", "before", "stars"), [(1, 0, 3), (2, 0, 2), (2, 3, 3)])
def test_a_hint_is_warned_of_and_costs_the_third_star_across_a_restart(home, presses, before, stars):
    (played,) = three_stars().rounds
    almost = replace(three_stars(), rounds=(replace(played, moves=played.moves[:-1]),))
    award(home, "", LEVEL, before)
    runner = Opener(home, InstantWorker(), Random(1), tuple).start(almost).runner
    ann = Client(runner)
    assert ann.refusal(AskHint(0)) == "hint-costs-star"
    if presses == 2:
        assert ann.refusal(AskHint(0)) is None
        assert ann.latest.level.progress.stars[2].status is Status.LOST
    home.close()
    again = Home(home.folder)
    ann = Client(Opener(again, InstantWorker(), Random(1), tuple).resume(runner.match_id).runner)
    assert ann.play(played.moves[-1]) is None
    assert (progress_of(again, "").stars(LEVEL), ann.latest.level.hinted) == (stars, presses == 2)
    again.close()
