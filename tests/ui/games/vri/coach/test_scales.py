import pytest

from game.match.coach.notation import Notation
from game.match.coach.number_line import Mark, Role, number_line
from game.rules.vri.faces import Face
from game.ui.games.vri.coach import scales
from tests.ui.table.stagehand import said


@pytest.mark.parametrize(("value", "numbers"), [("1", []), ("10", ["1", "10"]), ("750", ["800"])])
def test_a_bar_longer_than_one_whole_says_so(driver, value, numbers):
    canvas, mark = driver.app.canvas, Mark(Role.CARD, Face(value))
    canvas.begin()
    scales.draw_bar(canvas, canvas.stage.middle(240, 70), number_line([mark], Notation.FRACTION), mark)
    assert said(driver).split() == numbers
