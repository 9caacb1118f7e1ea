from itertools import pairwise

import pytest

from game.ui.drawing.box import Box
from game.ui.games.elfer.presenter import ElferPresenter
from game.ui.games.vri.presenter import VriPresenter
from game.ui.table.layout import hand_fan, lay_out
from game.ui.table.sprites import ASPECT

WINDOWS = [Box(0, 0, 1280, 720), Box(0, 0, 1280, 960), Box(0, 0, 1720, 720)]
INDEX_HEIGHT = 0.42


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize(("presenter", "most"), [(ElferPresenter, 60), (VriPresenter, 102)])
def test_every_index_of_every_hand_shows(window, presenter, most):
    area = lay_out(window, [1], 0).hand
    for count in range(most + 1):
        poses = hand_fan(count, area, presenter.hand_width, presenter.index_share)
        assert len(poses) == count
        for pose in poses:
            assert area.x <= pose.box.x and pose.box.right <= area.right
            assert pose.box.y + pose.width * ASPECT * INDEX_HEIGHT <= window.bottom
        for before, after in pairwise(poses):
            beside = after.x - before.x >= before.width * presenter.index_share - 0.6
            assert beside or after.y - before.y >= before.width * ASPECT * INDEX_HEIGHT


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("seats", range(1, 7))
def test_plates_never_overlap(window, seats):
    layout = lay_out(window, range(seats), 0)
    boxes = [layout.round_label, *(place.plate for place in layout.seats.values()), layout.menu]
    assert all(left.right <= right.x for left, right in pairwise(boxes))
