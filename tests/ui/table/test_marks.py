from itertools import product

import pytest

from game.ui.drawing.box import Box
from game.ui.games.vri.presenter import VriPresenter
from game.ui.table.picker.marks import Mark, strips, tags
from tests.ui.table.geometry import WINDOWS, overlap
from tests.ui.table.test_layout import hand

#: On a card of 100 by 144, as large as either pack prints them: the suits, and the value.
PRINTED = {
    True: [Box(7, 6, 40, 40), Box(8, 54, 84, 81)],
    False: [Box(12, 4, 20, 20), Box(54, 20, 28, 28), Box(5, 24, 34, 35)],
}


def printed(pose):
    card, unit = pose.box, pose.width / 100
    return [Box(*(length * unit for length in box)).moved(card.x, card.y) for box in PRINTED[pose.compact]]


@pytest.mark.parametrize("window", WINDOWS)
def test_no_mark_covers_a_suit_or_a_value_in_a_vri_hand_of_any_size(window):
    for count in (*range(1, 30), *range(30, 103, 5), 102):
        poses = dict(enumerate(hand(count, VriPresenter, window)))
        to_read = [box for pose in poses.values() for box in printed(pose)]
        for (card, strip), mark in product(strips(poses, set()).items(), Mark):
            compact = poses[card].compact
            for tag in tags(strip, compact, mark, new=True, in_rows=compact).values():
                assert not any(overlap(tag, box) for box in to_read), (count, card, mark)
