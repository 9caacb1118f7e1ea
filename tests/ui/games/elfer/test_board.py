import pytest

from game.rules.elfer.cards import COLOURS
from game.ui.games.elfer.board import tint


@pytest.mark.parametrize("lightness", [40, 63, 150])
def test_all_rows_are_printed_equally_light_and_each_in_its_own_ink(driver, lightness):
    inks = [tint(driver.app.canvas.pack, colour, lightness) for colour in COLOURS]
    assert [ink.grayscale().r for ink in inks] == pytest.approx([lightness] * 4, abs=2)
    assert len({ink.hex for ink in inks}) == 4
