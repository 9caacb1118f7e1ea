from itertools import combinations, groupby, pairwise

import pytest

from game.ui.games.elfer.presenter import ElferPresenter
from game.ui.games.vri.presenter import VriPresenter
from game.ui.table.hand import hand_poses, in_rows
from game.ui.table.layout import lay_out
from game.ui.table.sprites import ASPECT
from tests.ui.table.geometry import WINDOWS, inside, overlap

INDEX_HEIGHT = 0.42
#: A Vri Åtter card's large value ends this far across it.
VALUE_END = 0.9


def hand(count, presenter, window=WINDOWS[0]):
    return hand_poses(count, lay_out(window, (1,)).hand, presenter.holding)


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize(("presenter", "most"), [(ElferPresenter, 60), (VriPresenter, 102)])
def test_every_index_of_every_hand_shows(window, presenter, most):
    area = lay_out(window, (1,)).hand
    for count in range(most + 1):
        poses = hand(count, presenter, window)
        assert len(poses) == count
        for pose in poses:
            assert area.x <= pose.box.x and pose.box.right <= area.right
            assert pose.box.y + pose.width * ASPECT * INDEX_HEIGHT <= window.bottom
        for before, after in pairwise(poses):
            beside = after.x - before.x >= before.width * presenter.holding.index_share - 0.6
            assert beside or after.y - before.y >= before.width * ASPECT * INDEX_HEIGHT


@pytest.mark.parametrize("window", WINDOWS)
def test_no_value_in_a_vri_hand_is_cut(window):
    for count in range(2, 103):
        poses = hand(count, VriPresenter, window)
        if poses[0].compact:
            assert all(inside(pose.box, window) for pose in poses)
            assert not any(overlap(one.box, other.box) for one, other in combinations(poses, 2))
        else:
            assert all(after.x - before.x >= before.width * VALUE_END for before, after in pairwise(poses))


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize(("presenter", "usual"), [(ElferPresenter, 11), (VriPresenter, 10)])
def test_a_hand_of_usual_size_changes_its_card_size_at_most_once(window, presenter, usual):
    widths = [hand(count, presenter, window)[0].width for count in range(1, usual + 1)]
    assert len(list(groupby(widths))) <= 2


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("seats", range(1, 7))
def test_plates_never_overlap(window, seats):
    layout = lay_out(window, tuple(range(seats)))
    boxes = [layout.round_label, *(place.plate for place in layout.seats.values()), layout.menu]
    assert all(left.right <= right.x for left, right in pairwise(boxes))


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize(
    ("far", "least_width"),
    [
        ((7,), 76),
        ((7, 7), 76),
        ((7, 7, 7, 7, 7), 54),
        ((2, 14, 3, 5), 54),
        ((7, 7, 7, 7, 7, 7), 44),
        ((32,), 35),
        ((1, 0, 60, 1, 2), 14),
        ((100,), 20),
    ],
)
def test_open_hands_are_large_and_clear_of_everything(window, far, least_width):
    counts = far if len(far) == 6 else (*far, 7)
    layout = lay_out(window, tuple(range(len(far))), counts)
    boxes = [layout.menu, layout.round_label, layout.field]
    for count, place in zip(far, layout.seats.values(), strict=True):
        assert place.card_width >= least_width
        boxes += [place.plate, *(pose.box for pose in in_rows(count, place.spread, place.card_width))]
    assert all(inside(box, window) for box in boxes)
    assert not any(overlap(one, other) for one, other in combinations(boxes, 2))
