import math
import random
from itertools import combinations, pairwise

import pytest

from game.match.review import Reading
from game.ui.drawing.box import Box
from game.ui.scenes.review.bands import columns_of, face_places

MOVES = 120


def readings(chances):
    return tuple(Reading(position, chances(position)) for position in range(MOVES + 1))


def test_noise_is_smoothed_and_the_deal_and_the_result_stay():
    zigzag = readings(lambda position: (0.3, 0.7) if position % 2 else (0.5, 0.5))
    edges = [column.edges[1] for column in columns_of((*zigzag[:-1], Reading(MOVES, (1, 0))), MOVES)]
    assert (edges[0], edges[-1]) == (0.5, 1)
    assert max(abs(after - before) for before, after in pairwise(edges[3:-4])) < 0.04


def test_an_analysis_under_way_reaches_only_as_far_as_it_has_read():
    even = readings(lambda _position: (0.5, 0.5))
    assert [columns_of(even[:count], MOVES)[-1].across for count in (1, 31)] == [0, 0.25]


@pytest.mark.parametrize("plot", [Box(0, 0, 600, 94), Box(0, 0, 550, 270), Box(0, 0, 550, 470)])
@pytest.mark.parametrize("shares", [(1, 1, 1, 1, 1, 1), (1, 0, 0, 0, 0, 0), (0, 9, 1), (1, 1)])
def test_portraits_stay_inside_and_never_cover_each_other(plot, shares):
    chance = random.Random(1)
    columns = columns_of(readings(lambda _: tuple(share * chance.random() for share in shares)), MOVES)
    faces = face_places(columns, plot)
    assert len(faces) == len(shares)
    assert all(plot.contains(face.at(0, 0)) and plot.contains(face.at(1, 1)) for face in faces)
    assert all(math.dist(one.centre, other.centre) >= one.w for one, other in combinations(faces, 2))
