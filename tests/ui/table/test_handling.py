"""Dragging, clicking, undoing and arranging."""

import pygame
import pytest

from game.match.record import Record
from game.match.seats import Help, Seat
from game.play.requests import Reseat
from game.ui.input.actions import Action
from game.ui.rehearsal.player import Manner
from game.ui.rehearsal.screens.table import SOLO, sit
from tests.play.clients import position
from tests.ui.table.stagehand import elfer_table, moves_of, said, session_of

RUN = ("R12", "R13", "R14", "R9", "G13")


def sit_dealt(driver, record):
    player = sit(driver, record)
    player.client.director.skip()
    driver.wait(0.5)
    return player


@pytest.mark.parametrize("manner", Manner)
def test_a_run_is_one_gesture(driver, manner):
    player = sit(driver, elfer_table(RUN))
    player.manner = manner
    player.lay("R14")
    assert moves_of(player)[4:] == ["R12", "R13", "R14"]


def test_the_cards_of_a_dropped_run_wait_in_the_air(driver):
    player = sit(driver, elfer_table(RUN))
    last = player.client.stage.near_sprite("R14")
    player.lay("R14")
    for _ in range(10):
        assert player.client.stage.layout.is_over_table(last.pose.y)
        driver.step()
    assert not player.client.stage.pinned


def test_a_refused_drop_springs_back_and_says_why(driver):
    player = sit(driver, elfer_table(RUN))
    sprite = player.client.stage.near_sprite("G13")
    home = sprite.pose
    player.lay("G13")
    assert "does not fit yet" in said(driver)
    driver.hover((0, 0))
    driver.settle()
    assert (sprite.x.value, sprite.y.value) == (home.x, home.y)
    assert len(moves_of(player)) == 4


@pytest.mark.parametrize(
    "cancel",
    [
        lambda driver: driver.press(Action.BACK),
        lambda driver: driver.mouse((640, 300), True, pygame.BUTTON_RIGHT),
        lambda driver: driver.post(pygame.WINDOWFOCUSLOST),
        lambda driver: [driver.post(kind) for kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)],
    ],
)
def test_a_drag_can_be_called_off(driver, cancel):
    player = sit(driver, elfer_table(RUN))
    driver.drag("card.R12", (640, 300), release=False)
    assert player.table.picker.picked == ("R12",)
    cancel(driver)
    driver.mouse((640, 300), False)
    assert len(moves_of(player)) == 4
    assert driver.app.stack.top is player.table


def test_a_key_that_lays_a_dragged_card_ends_the_drag(driver):
    player = sit(driver, elfer_table(RUN))
    driver.drag("card.R9", (640, 300), release=False)
    player.table.focus.name = "card.R9"
    driver.press(Action.CONFIRM)
    driver.mouse((640, 300), False)
    assert player.table.picker.picked == ()
    assert moves_of(player)[4:] == ["R9"]


def test_a_drop_on_a_button_ends_the_drag_and_presses_nothing(driver):
    player = sit(driver, elfer_table(RUN, ("R11", "end", "R10", "end", "R9")))
    driver.drag("card.R12", "turn")
    assert player.table.picker.grip is None
    assert moves_of(player)[4:] == ["R9"]


@pytest.mark.parametrize("manner", [Manner.CLICK, Manner.KEYBOARD, Manner.PAD])
@pytest.mark.parametrize(
    ("record", "card", "laid"),
    [
        (elfer_table(RUN), "R14", ["R12", "R13", "R14"]),
        (elfer_table(RUN), "G13", []),
        (position("vri", ("H3 S4 D4", "H6 C6"), "H9", seats=SOLO[:2], pairs="none"), "H3", ["H3"]),
        (position("vri", ("H3 S4 D4", "H6 C6"), "H9", seats=SOLO[:2], pairs="none"), "S4", []),
        (position("vri", ("H3", "H6 C6"), "H9", seats=SOLO[:2]), "H3", ["H3"]),
    ],
)
def test_one_press_lays_a_card_that_has_one_place_or_says_why_not(driver, manner, record, card, laid):
    player = sit_dealt(driver, record)
    player.manner, before = manner, len(moves_of(player))
    player.use(f"card.{card}")
    assert (moves_of(player)[before:], bool(player.client.complaint)) == (laid, not laid)
    assert not player.table.picker.picked


@pytest.mark.parametrize(("pause", "laid"), [(0, ["H3"]), (0.4, ["H3"]), (0.7, [])])
def test_a_double_click_lays_a_card_that_could_pair_even_if_it_is_slow(driver, pause, laid):
    player = sit_dealt(driver, position("vri", ("H3 S4 D4", "H6 C6"), "H9", seats=SOLO[:2]))
    driver.click("card.H3")
    driver.wait(pause)
    driver.click("card.H3")
    assert moves_of(player) == laid
    assert not player.table.picker.picked


@pytest.mark.parametrize("waiting", [False, True])
def test_a_double_click_lays_a_pair_although_its_first_click_moves_the_card(driver, waiting):
    player = sit_dealt(driver, position("vri", ("C10 H5 S4 D4", "H6 C6"), "H3", seats=SOLO[:2]))
    driver.click("card.C10")
    if waiting:
        driver.click("card.H5")
        driver.wait(1)
    place = driver.control("card.H5").box.centre
    for _ in range(2):
        driver.click(place)
    assert moves_of(player) == ["C10,H5"]


@pytest.mark.usefixtures("by_hand")
def test_a_picked_card_and_its_rim_stay_below_the_caption(driver):
    player = sit(driver, elfer_table(("G13",), stock=("R12",)))
    driver.click("turn")
    driver.wait(0.6)
    driver.click("arrange")
    driver.click("card.R12")
    stage = player.client.stage
    pose = stage.near_sprite("R12").pose
    assert pose.glow and pose.box.y - pose.width / 10 > stage.layout.caption.bottom


def test_a_card_laid_out_of_turn_is_refused_by_name(driver):
    player = sit(driver, elfer_table(RUN, ("R11", "end")))
    player.lay("R12")
    assert "Otto's turn" in said(driver)
    assert "R12" not in moves_of(player)


def test_a_click_skips_the_deal_and_no_hand_shows_before_its_end(driver):
    player = sit(driver, Record("elfer", (Seat("Kari"), Seat("", "novice")), deal_number=1))
    driver.wait(2)
    hands = player.client.stage.zones.hands
    assert hands[0] and not any(sprite.card for sprite in hands[0])
    driver.click((640, 300))
    assert [sprite.card for sprite in hands[0]] == list(player.client.view.hand)


@pytest.mark.parametrize("by_key", [False, True])
def test_a_double_press_that_skips_the_deal_lays_nothing(driver, by_key):
    player = sit(driver, position("elfer", ("R12 R10 B1", "B2"), "R11", seats=SOLO[:2]))
    for _ in range(2):
        driver.press(Action.CONFIRM) if by_key else driver.click(player.client.stage.layout.hand.centre)
    assert (player.client.stage.dealing, moves_of(player), player.client.complaint) == (False, [], "")


def test_undo_takes_back_a_whole_run_and_is_no_assistance(driver):
    player = sit(driver, elfer_table(RUN))
    player.lay("R14")
    driver.click("undo")
    assert len(moves_of(player)) == 4
    assert not session_of(player.client).record.assisted
    assert not driver.control("undo").enabled


@pytest.mark.usefixtures("by_hand")
def test_a_draw_cannot_be_undone(driver):
    player = sit(driver, elfer_table(("G13",), stock=("G14",)))
    stage = player.client.stage
    driver.drag(stage.presenter.stock_pose(stage.layout.field).box.centre, stage.layout.hand.centre)
    assert moves_of(player)[4:] == ["draw"]
    assert not driver.control("undo").enabled


@pytest.mark.parametrize("take_back", [False, True])
@pytest.mark.usefixtures("by_hand")
def test_after_the_computer_has_moved_only_practice_takes_back(driver, take_back):
    driver.app.preferences.change(take_back=take_back)
    player = sit(driver, elfer_table(("R12",)))
    player.lay("R12")
    driver.until(lambda: len(moves_of(player)) > 6)
    driver.click("undo")
    assert (len(moves_of(player)) == 4) == take_back
    assert driver.app.home.matches.unfinished()[0].assisted == take_back


@pytest.mark.usefixtures("by_hand")
def test_a_hand_is_sorted_or_arranged_and_new_cards_keep_the_arrangement(driver):
    player = sit(driver, elfer_table(("G13",), stock=("R14",)))

    def hand():
        return list(player.client.stage.near_poses())

    driver.click("arrange")
    driver.click("sort.2")
    assert [int(card[1:]) for card in hand()] == sorted(int(card[1:]) for card in hand())
    driver.drag("card.G13", f"card.{hand()[0]}")
    arranged = hand()
    assert arranged[0] == "G13"
    driver.click("arranged")
    driver.wait(0.6)
    driver.click("turn")
    driver.settle()
    assert hand() == [*arranged, "R14"]


@pytest.mark.parametrize("clicks", [("R9", "G13"), ("G13", "R9")])
def test_a_card_that_has_just_been_laid_cannot_be_arranged(driver, clicks):
    player = sit(driver, elfer_table(RUN))
    client, picker = player.client, player.table.picker
    before = list(client.stage.near_poses())
    picker.click("R9")
    picker.arranging = True
    picker.click(clicks[0])
    client.catch_up()
    picker.click(clicks[1])
    driver.settle()
    assert list(client.stage.near_poses()) == [card for card in before if card != "R9"]


@pytest.mark.parametrize(
    ("help", "marked"),
    [(Help.NONE, set()), (Help.SOME, {"R9", "R12"}), (Help.FULL, {"R9", "R12", "R13", "R14"})],
)
def test_help_decides_which_cards_stand_out(driver, help, marked):
    player = sit(driver, elfer_table(RUN))
    player.client.send(Reseat(0, Seat("Kari", portrait="fox", help=help)))
    driver.settle()
    stage = player.client.stage
    assert {
        card for card, pose in stage.near_poses().items() if stage.near_sprite(card).pose.y < pose.y
    } == marked
    assert ("hint" in driver.controls) == (help is not Help.NONE)


@pytest.mark.usefixtures("by_hand")
def test_a_hint_points_at_a_card_and_goes_with_the_move(driver):
    player = sit(driver, elfer_table(("R12",)))
    driver.click("hint")
    assert player.table.picker.hinted == ("R12",)
    assert "You must lay a card" in said(driver)
    player.lay("R12")
    assert player.table.picker.hinted == ()


def test_a_waiting_table_goes_to_sleep(driver):
    sit(driver, elfer_table(RUN))
    driver.until(lambda: not driver.awake, seconds=2)
    assert not driver.app.picture.compositor.present(driver.app.window.surface, driver.app.canvas.blits)
