from dataclasses import replace

import pytest

from game.match.seats import Help
from game.ui.games.elfer.gaps import awaited
from game.ui.rehearsal.screens.table import sit
from game.ui.table.picker import control_name
from tests.ui.table.stagehand import elfer_table


@pytest.mark.parametrize(
    ("hand", "fitting", "stuck"),
    [
        ("R9 R8 R12", "R9 R12", {}),
        ("R9 R8 R6 R3 R14", "R9 R12", {"R6": "R7", "R3": "R7", "R14": "R12"}),
        ("G2 G12", "R9 G11", {"G2": "G11", "G12": "G11"}),
        ("G11 G12 G14", "G11", {"G14": "G13"}),
        # From the outside in, the way that lacks fewer cards counts.
        ("B4 B17", "B2 B19", {"B4": "B2", "B17": "B19"}),
        ("B5 B6 B7 B8 B9", "B3 B9", {}),
        # Until a centre is chosen, any card may be laid.
        ("R3 Y20", "", {}),
    ],
)
def test_a_stuck_card_waits_for_the_first_that_its_hand_lacks(hand, fitting, stuck):
    assert awaited(tuple(hand.split()), tuple(fitting.split())) == stuck


@pytest.mark.parametrize("help", Help)
@pytest.mark.usefixtures("by_hand")
def test_only_a_seat_with_help_is_told_what_is_stuck(driver, help):
    record = elfer_table(("R9", "R7"))
    player = sit(driver, replace(record, seats=(replace(record.seats[0], help=help), record.seats[1])))
    driver.wait(1)
    labels = {
        card: str(player.table.picker.focus.controls[control_name(card)].label) for card in ("R9", "R7")
    }
    assert "waits for" not in labels["R9"]
    assert ("waits for" in labels["R7"]) == ("8" in driver.app.canvas.texts) == (help is not Help.NONE)
