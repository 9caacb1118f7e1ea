"""Where the focus of keys and pads goes at the table, and what a second press does."""

import pytest

from game.ai.advice import Advice
from game.play import tutor
from game.ui.drawing.box import Box
from game.ui.input.actions import Action
from game.ui.rehearsal.screens.coach import HAND, dealt
from game.ui.rehearsal.screens.table import sit
from game.ui.table.buttons import TURN
from game.ui.table.picker import DROP, control_name, marks
from tests.ui.table.geometry import overlap
from tests.ui.table.stagehand import elfer_table, moves_of

WITH_A_HEART = "D9 DQ S7 H2 C7 C6 D10"


@pytest.mark.parametrize("pad", [None, 0])
@pytest.mark.usefixtures("by_hand")
def test_the_focus_goes_to_a_drawn_card_that_must_be_laid(driver, pad):
    player = sit(driver, elfer_table((), stock=("R12",)))
    driver.reach(control_name(player.client.view.hand[0]), pad)
    driver.press(Action.DRAW, pad)
    driver.settle()
    assert player.table.focus.name == "card.R12"
    driver.press(Action.LEFT, pad)
    driver.settle()
    assert player.table.focus.name != "card.R12"


@pytest.mark.usefixtures("by_hand")
def test_the_focus_follows_every_hint_in_elfer_raus(driver):
    player = sit(driver, elfer_table(("R12", "G13")))
    for _ in range(2):
        driver.reach("card.G13")
        driver.press(Action.HINT)
        assert player.table.focus.name == "card.R12"


def test_a_hint_to_keep_a_card_puts_the_focus_on_ending_the_turn(driver, monkeypatch):
    monkeypatch.setattr(tutor, "advise", lambda *_: Advice("end", "save", ("R9",), ()))
    player = sit(driver, elfer_table(("R12", "R9")))
    player.lay("R12")
    driver.settle()
    driver.press(Action.HINT)
    assert player.table.focus.name == TURN


def test_the_picked_half_of_a_hinted_pair_looks_unlike_the_other(driver):
    picker = sit(driver, dealt(HAND, "H10")).table.picker
    for _ in range(4):
        driver.press(Action.HINT)
    assert [picker.poses.resting()[card].glow for card in picker.hinted] == ["gold", "gold"]
    driver.press(Action.CONFIRM)
    assert [picker.poses.resting()[card].glow for card in picker.hinted] == ["gold", "chalk"]


def test_a_hinted_pair_is_laid_with_three_presses(driver):
    player = sit(driver, dealt(HAND, "H10"))
    for _ in range(4):
        driver.press(Action.HINT)
    pair = player.table.picker.hinted
    assert len(pair) == 2
    for name in (*map(control_name, pair), DROP):
        assert player.table.focus.name == name
        driver.press(Action.CONFIRM)
    assert moves_of(player)[-1] == ",".join(pair)


@pytest.mark.parametrize("pad", [None, 0])
@pytest.mark.parametrize(
    ("record", "card", "fits"),
    [
        (dealt(WITH_A_HEART, "H10"), "H2", True),
        (dealt(WITH_A_HEART, "H10"), "D9", False),
    ],
)
def test_confirming_twice_lays_a_card_that_could_pair_or_says_why_not(driver, record, card, fits, pad):
    player = sit(driver, record)
    driver.choose(control_name(card), pad)
    driver.press(Action.CONFIRM, pad)
    assert (card in moves_of(player), bool(player.client.complaint)) == (fits, not fits)
    assert not player.table.picker.picked


def test_the_ring_on_the_pile_goes_round_a_laid_pair(driver):
    player = sit(driver, dealt(HAND, "H10"))
    player.lay(*next(move for move in player.client.view.legal if "," in move).split(","))
    driver.until(lambda: not player.client.director.busy)
    stage, ring = player.client.stage, player.table.picker.drop_box()
    assert len(stage.presenter.spread_pair(stage)) == 2
    for sprite in stage.zones.table[-2:]:
        assert ring.x < sprite.pose.box.x and sprite.pose.box.right < ring.right


@pytest.mark.parametrize("pack", ["retro", "large-print"])
@pytest.mark.parametrize("picked", [False, True])
def test_the_focus_arrow_covers_no_value_and_not_the_caption(driver, monkeypatch, pack, picked):
    driver.app.preferences.change(pack=pack, reduced_motion=True)
    stage, arrows = sit(driver, dealt(HAND, "H10")).client.stage, []
    monkeypatch.setattr(marks, "draw_arrow", lambda _canvas, arrow: arrows.append(arrow.at))
    for card in stage.near_poses():
        (driver.choose if picked else driver.reach)(control_name(card))
        driver.step(2)
        face, arrow = stage.near_sprite(card).pose.box, Box.around(arrows[-1], marks._ARROW, marks._ARROW)
        assert overlap(arrow, face) and not overlap(arrow, stage.layout.caption)
        for place in ("vri_index", "vri_middle"):
            value = Box(*driver.app.canvas.pack.box(place, (face.w, face.h))).moved(face.x, face.y)
            assert not overlap(arrow, value), card
        if picked:
            driver.press(Action.BACK)
