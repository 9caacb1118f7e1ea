from itertools import accumulate, pairwise, product

import pytest

from game.ui.games.elfer.presenter import ElferPresenter
from game.ui.input.actions import Action
from game.ui.rehearsal.screens.table import SOLO, played_until, sit
from game.ui.table.hand_groups import group_sizes, grouped_poses
from game.ui.table.layout import lay_out
from game.ui.table.picker import control_name
from game.ui.table.sprites import ASPECT
from tests.ui.table.geometry import WINDOWS
from tests.ui.table.test_layout import INDEX_HEIGHT

HOLDING = ElferPresenter.holding


@pytest.mark.parametrize("window", WINDOWS)
def test_no_colour_is_split_over_two_rows_and_every_index_shows(window):
    area = lay_out(window, (1,)).hand
    for sizes in product((0, 1, 5, 9, 14, 20), repeat=4):
        groups = tuple(filter(None, sizes))
        if not 0 < sum(groups) <= 60:
            continue
        poses, starts = grouped_poses(groups, area, HOLDING), set(accumulate(groups))
        assert len(poses) == sum(groups)
        for pose in poses:
            assert pose.width >= 75, groups
            assert area.x <= pose.box.x and pose.box.right <= area.right
            assert pose.box.y + pose.width * ASPECT * INDEX_HEIGHT <= window.bottom
        for index, (before, after) in enumerate(pairwise(poses), 1):
            if after.x - before.x < before.width * HOLDING.index_share - 0.6:
                assert index in starts, groups
                assert after.y - before.y >= before.width * ASPECT * INDEX_HEIGHT


@pytest.mark.parametrize(
    ("shown", "count", "sizes"),
    [("RRYBBB", 6, (2, 1, 3)), ("RRY", 4, (2, 2)), ("RYR", 3, ()), ("", 20, ()), ([None], 1, ())],
)
def test_only_a_hand_that_shows_and_is_held_by_colour_has_groups(shown, count, sizes):
    assert group_sizes(list(shown), count) == sizes


@pytest.mark.parametrize("cards", [20, 30])
def test_the_arrows_walk_along_each_row_and_between_the_rows(driver, cards):
    record = played_until(
        "elfer",
        SOLO[:2],
        lambda view: len(view.hand) >= cards and view.legal[0] in view.hand and view.table,
        hoarding=True,
    )
    player = sit(driver, record)
    driver.wait(1)
    focus, poses = player.table.picker.focus, player.client.stage.near_poses()
    driver.press(Action.RIGHT)
    for before, after in pairwise(poses):
        if poses[after].x > poses[before].x:
            for start, way, end in ((before, Action.RIGHT, after), (after, Action.LEFT, before)):
                focus.name = control_name(start)
                driver.press(way)
                assert focus.name == control_name(end)
        else:
            focus.name = control_name(before)
            driver.press(Action.DOWN)
            assert poses[focus.name.removeprefix("card.")].y > poses[before].y
