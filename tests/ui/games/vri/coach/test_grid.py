from itertools import combinations

import pytest

from game.rules.vri.faces import Face
from game.ui.games.vri import sums
from game.ui.games.vri.coach import grid
from game.words.vri.inline import Sum
from game.words.vri.sums import written
from tests.ui.table.geometry import overlap

WORKINGS = ("0.5 + 0.25 0.75", "1/2 − 1/4 1/4", "0.5 × 0.25 0.125", "0.5 ÷ 0.25 2", "25/100 ÷ 1/2 1/2")


@pytest.mark.parametrize("size", [(600, 130), (300, 400), (700, 110)])
def test_sums_stand_apart_with_their_equals_signs_in_line(driver, size):
    canvas = driver.app.canvas
    room = canvas.stage.middle(*size)
    results = [
        written(Face.parse(left), sign, Face.parse(right), "=", Face.parse(result))
        for left, sign, right, result in map(str.split, WORKINGS)
    ]
    font, places = grid.lay(canvas, room, results, 31)
    signs = [box.x + sums.extent(canvas, Sum(each.terms[:4]), font)[0] for each, box in places]
    columns = sum(box.y == places[0][1].y for _, box in places)
    assert len({round(x) for x in signs}) == columns < len(results)
    assert not any(overlap(one.inset(1), other) for (_, one), (_, other) in combinations(places, 2))
