from dataclasses import replace
from itertools import combinations

import pytest

from game.match.seats import Help, Seat, Sitting
from game.ui.drawing.box import Box
from game.ui.games.vri.field import PAIR_SPREAD, field_in
from game.ui.input.actions import Action
from game.ui.rehearsal.screens.coach import HAND, dealt
from game.ui.rehearsal.screens.table import SOLO, family, played_until, sit
from game.ui.table.layout import lay_out
from game.ui.table.picker import control_name
from tests.ui.table.geometry import WINDOWS, overlap
from tests.ui.table.stagehand import force, moves_of, said, session_of

#: How much further than an upright card a tilted one of a pair reaches, in card widths.
TILT_REACH = 0.1


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("open_counts", [(), (7, 7), (7,) * 6])
@pytest.mark.parametrize("margins", [(0, 0), (36, 0), (0, 46)])
@pytest.mark.parametrize("timed", [False, True])
def test_a_pair_on_the_pile_touches_nothing_else(window, open_counts, margins, timed):
    field = field_in(lay_out(window, (1,), open_counts, margins).field, timed)
    pile, (left, right) = field.pile, PAIR_SPREAD
    reach = pile.width * (1 + right - left + 2 * TILT_REACH)
    pair = Box.around((pile.x + pile.width * (left + right) / 2, pile.y), reach, pile.box.h)
    boxes = [field.hourglass, field.stock.box, pair, field.tray_box.inset(0, 10), field.wheel]
    assert not any(overlap(one, other) for one, other in combinations(boxes, 2))
    assert not any(overlap(field.sum_line, box) for box in (field.stock.box, pair, field.wheel))


@pytest.mark.parametrize("size", [(1240, 470), (1240, 700), (1640, 470)])
def test_on_a_table_for_the_room_no_tossed_card_reaches_the_sum(size):
    field = field_in(Box(0, 0, *size), roomy=True)
    assert field.pile.box.bottom + 2 * TILT_REACH * field.pile.width <= field.sum_line.y


def table(driver):
    player = sit(driver, dealt(HAND, "H10"))
    return player, player.client.stage.presenter.field(player.client.stage)


@pytest.mark.parametrize("place", [0, 1])
def test_two_cards_dropped_in_the_place_for_a_pair_wait_there(driver, place):
    player, field = table(driver)
    driver.drag(control_name("C6"), field.tray.box.centre)
    driver.wait(0.5)
    assert player.client.stage.near_sprite("C6").pose.box == field.tray_places[0].box
    driver.drag(control_name("D10"), field.tray_places[place].box.centre)
    assert player.table.picker.picked == ("C6", "D10")
    assert moves_of(player) == ["draw"] and not player.client.complaint
    driver.click(field.pile.box.centre)
    assert moves_of(player) == ["draw", "C6,D10"]


def test_a_card_that_waits_for_a_partner_can_be_taken_back(driver):
    player, field = table(driver)
    driver.click(control_name("C6"))
    driver.click(field.tray.box.centre)
    assert list(player.table.picker.set_aside()) == ["C6"]
    driver.press(Action.BACK)
    assert not player.table.picker.set_aside() and not player.table.picker.picked


def test_an_open_hand_takes_the_place_that_the_next_one_leaves(driver):
    player = sit(driver, replace(dealt(HAND, "H10", family(4)), sitting=Sitting.OPEN))
    driver.wait(0.5)
    stage = player.client.stage
    assert list(stage.layout.seats) == [1, 2, 3]
    player.make("C6,D10")
    driver.until(lambda: stage.near == 1)
    driver.settle()
    assert list(stage.layout.seats) == [0, 2, 3]
    for seat, place in stage.layout.seats.items():
        assert stage.plates.box(stage.layout, seat) == place.plate
        assert all(place.spread.contains(sprite.pose.box.centre) for sprite in stage.zones.hands[seat])


def test_a_pair_becomes_the_past_when_the_next_hand_is_shown(driver):
    player = sit(driver, dealt(HAND, "H10", family(2)))
    stage = player.client.stage
    player.await_turn()
    player.make("C6,D10")
    driver.settle()
    assert stage.presenter.spread_pair(stage) and "Last pair" not in said(driver)
    player.await_turn()
    assert not stage.presenter.spread_pair(stage) and "Last pair" in said(driver)


def test_a_pair_becomes_the_past_when_the_next_player_acts(driver):
    player = sit(driver, dealt(HAND, "H10"))
    client, stage = player.client, player.client.stage
    for move, spread in (("C6,D10", True), ("draw", False)):
        force(client, move)
        client.director.skip()
        assert bool(stage.presenter.spread_pair(stage)) == spread


@pytest.mark.parametrize(("help", "told"), [(Help.SOME, False), (Help.FULL, True)])
def test_full_help_tells_which_cards_need_a_partner(driver, help, told):
    player = sit(driver, dealt("H2 S8 D2 C6 D10 S7 C7", "H10", (Seat("Kari", help=help), SOLO[1])))
    client = player.client
    halves = client.stage.presenter.needing_partner(client.view, help)
    assert halves >= {"C6", "D10"} if told else not halves
    assert not halves & {"H2", "S8", "D2"}
    assert said(driver).splitlines().count("Pair") == len(halves) + 1
    player.lay("C6")
    assert ("needs a partner" in said(driver)) == told


def test_the_last_card_is_laid_wherever_it_is_dropped(driver):
    record = played_until("vri", SOLO[:2], lambda view: len(view.hand) == 1 and view.hand[0] in view.legal)
    client = sit(driver, record).client
    driver.drag(control_name(client.view.hand[0]), client.stage.presenter.field(client.stage).tray.box.centre)
    assert session_of(client).round_over


def test_a_card_that_is_picked_as_it_leaves_the_hand_is_let_go(driver):
    player, field = table(driver)
    picker = player.table.picker
    force(player.client, "C6,D10")
    picker.click("D10")
    driver.wait(0.5)
    driver.click(field.tray.box.centre)
    driver.hover(field.pile.box.centre)
    assert not picker.picked and not picker.set_aside()
