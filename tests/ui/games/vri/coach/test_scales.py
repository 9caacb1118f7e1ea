import random
from itertools import pairwise

import pytest

from game.match.coach.number_line import Mark, Role, number_line
from game.match.shipped_decks import shipped_deck
from game.rules.vri.faces import Face
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP
from game.ui.games.vri.coach import scales
from game.ui.games.vri.coach.labels import placed
from tests.ui.table.stagehand import said


@pytest.mark.parametrize(("value", "numbers"), [("1", []), ("10", ["1", "10"]), ("750", ["800"])])
def test_a_bar_longer_than_one_whole_says_so(driver, value, numbers):
    canvas, mark = driver.app.canvas, Mark(Role.CARD, Face(value))
    canvas.begin()
    scales.draw_bar(canvas, canvas.stage.middle(240, 70), number_line([mark]))
    assert said(driver).split() == numbers


@pytest.mark.parametrize("crowd", [("0.25", "0.3", "0.35"), ("0.45", "0.5"), ()])
def test_the_piles_tag_stays_over_its_point_in_a_crowd(driver, monkeypatch, crowd):
    canvas, tags = driver.app.canvas, []
    marks = [Mark(Role.TARGET, Face.parse("0.4")), *(Mark(Role.CARD, Face.parse(value)) for value in crowd)]
    box, line = canvas.stage.middle(600, 80), number_line(marks)
    monkeypatch.setattr(Canvas, "plate", lambda _, plate, *args: tags.append(plate))
    scales.draw_line(canvas, box, line, 1)
    point = box.inset(scales._END + GAP, 0).at(0.4 / line.end.value, 0)
    assert tags[-1].centre[0] == pytest.approx(point[0])


@pytest.mark.parametrize("both_sides", [False, True])
def test_labels_keep_the_order_of_their_values_and_never_overlap(both_sides):
    faces, chance = [card.face for card in shipped_deck("blue") + shipped_deck("yellow")], random.Random(1)
    for face in faces * 5:
        target = Mark(Role.TARGET, face)
        marks = [target, *(Mark(Role.CARD, each) for each in chance.sample(faces, chance.randint(1, 7)))]
        wishes = {mark: 46 + 500 * float(mark.face.value) for mark in marks}
        widths = {mark: 30 + 7 * len(str(mark.face)) for mark in marks}
        sides = placed(wishes, widths, target, 600, both_sides)
        assert sum(target in side for side in sides) == 1
        if len(marks) <= 4:
            assert sum(map(len, sides)) == len(wishes)
        for side in sides:
            for left, right in pairwise(sorted(side, key=side.get)):
                assert left.face.value <= right.face.value
                assert side[right] - side[left] >= (widths[left] + widths[right]) / 2 - 1e-6
