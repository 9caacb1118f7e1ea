"""Secret hands: what everyone sees and hears must not depend on hidden cards."""

import zlib
from dataclasses import replace

import pygame
import pytest

from game.ai.catalogue import choose
from game.match.record import Record, Round
from game.match.seats import Seat, Sitting
from game.match.session import Session
from game.play.requests import Reseat
from game.rules.dice import Dice
from game.rules.errors import BadInput
from game.ui.input.actions import Action
from game.ui.rehearsal.player import Manner, Player
from game.ui.rehearsal.screens.table import family, sit
from game.ui.rehearsal.studio import rehearsal
from game.ui.window import SMALLEST
from tests.ui.table.stagehand import elfer_table, force, moves_of, said, session_of, vri_example

MOVES = 12


def twins(game, sitting):
    """Two deals that share only the cards that are laid in the first moves, and those moves."""
    session = Session.resume(Record(game, family(3), {"rounds": 1}, deal_number=6, sitting=sitting))
    while session.move_number < MOVES:
        session.play(choose("casual", session.view(session.turn), 0))
    record = session.record
    deal, moves = record.rounds[0].deal, record.rounds[0].moves
    hidden = [card for card in session.rules.cards if card not in session.view(None).table]
    for attempt in range(100_000):
        swap = dict(zip(hidden, Dice(attempt).shuffled(hidden), strict=True))
        hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in deal.hands)
        other = deal._replace(hands=hands, stock=tuple(swap.get(card, card) for card in deal.stock))
        try:
            Session.resume(replace(record, rounds=(Round(other, moves),)))
        except BadInput:
            continue
        return [replace(record, rounds=(Round(one),)) for one in (deal, other)], moves
    raise AssertionError("no twin")


def public_trace(record, moves):
    """Every frame in which no hand shows, every sound, and the frames that do show one."""
    frames, sounds, private = [], [], []
    with rehearsal(SMALLEST, dt=0.05, speed=200) as driver:
        app = driver.app
        player = sit(driver, record)
        player.manner = Manner.CLICK
        app.audio.play = lambda *cue: sounds.append(cue)

        def watch():
            shows_hand = (
                isinstance(app.stack.top, type(player.table)) and app.stack.top.client.stage.near is not None
            )
            (private if shows_hand else frames).append(zlib.crc32(app.window.surface.get_view("0")))

        driver.watch = watch
        for number, move in enumerate(moves):
            player.await_turn()
            if number == MOVES // 3:
                driver.post(pygame.WINDOWFOCUSLOST)
                player.await_turn()
            if number == MOVES // 2:
                driver.click("menu")
                driver.wait(0.5)
                driver.press(Action.BACK)
                player.await_turn()
            if number == len(moves_of(player)):  # Or else the turn has ended by itself.
                player.make(move)
        assert tuple(moves_of(player))[: len(moves)] == moves
        app.navigator.continue_match(player.client.match_id)
        driver.wait(1)
    return frames, sounds, private


@pytest.mark.parametrize(("game", "sitting"), [("elfer", Sitting.PASS), ("vri", Sitting.PEEK)])
def test_games_that_differ_only_in_hidden_cards_look_and_sound_the_same(game, sitting):
    records, moves = twins(game, sitting)
    first, second = (public_trace(record, moves) for record in records)
    assert len(set(first[0])) > 50
    assert first[0] == second[0]
    assert first[1] == second[1]
    assert first[2] != second[2]


def couch(record, sitting=Sitting.PASS):
    return replace(record, seats=(Seat("Kari"), Seat("Otto")), sitting=sitting)


def test_one_person_never_meets_a_curtain(driver):
    player = sit(driver, elfer_table(("R12",)))
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.step()
    assert "reveal" not in driver.controls
    assert player.client.stage.near == 0


def test_a_double_tap_on_end_turn_reveals_nothing_and_moves_nothing(driver):
    player = sit(driver, couch(elfer_table(("R12",), ("R11", "end", "R10", "end", "R12"))))
    player.await_turn()
    place = driver.control("turn").box.centre
    driver.choose("turn")
    for _ in range(6):
        driver.press(Action.CONFIRM)
        driver.click(place)
    assert player.client.stage.near is None
    assert moves_of(player)[4:] == ["R12", "end"]


@pytest.mark.parametrize(("auto_end", "ended"), [("solo", False), ("always", True)])
def test_with_secret_hands_a_turn_ends_by_itself_only_if_chosen(driver, auto_end, ended):
    driver.app.preferences.change(auto_end=auto_end)
    player = sit(driver, couch(elfer_table(("R12",))))
    player.await_turn()
    player.lay("R12")
    driver.wait(2)
    assert (moves_of(player)[-1] == "end") == ended


def test_a_stuck_player_draws_behind_the_curtain_and_finds_the_new_cards_marked(driver):
    player = sit(driver, couch(elfer_table(("G13",), ("R11", "end", "R10"), stock=("G14", "R12"))))
    player.await_turn()
    driver.click("turn")
    driver.wait(0.5)
    driver.click("blind-turn")
    driver.wait(2)
    assert moves_of(player)[4:] == ["draw", "draw", "R12", "end"]
    assert player.client.stage.near is None
    while player.client.person_in_turn == 1:
        force(player.client, session_of(player.client).view(1).legal[-1])
    player.await_turn()
    assert list(player.client.latest.new) == ["G14"]


def test_a_refusal_behind_the_curtain_names_no_card(driver):
    player = sit(driver, couch(elfer_table(("R12",))))
    driver.wait(0.5)
    driver.click("blind-turn")
    assert "has to be laid" in said(driver)
    assert all(isinstance(piece, str) for piece in player.client.complaint)


@pytest.mark.parametrize(("held", "stays"), [(0.1, True), (1, False)])
def test_a_peek_toggles_with_a_tap_and_ends_with_a_hold(driver, held, stays):
    player = sit(driver, couch(vri_example(2, ()), Sitting.PEEK))
    driver.wait(0.5)
    driver.hold(Action.REVEAL, True)
    driver.wait(held)
    assert player.client.stage.near == 0
    driver.hold(Action.REVEAL, False)
    assert (player.client.stage.near == 0) == stays


def test_cards_can_be_dragged_while_the_peek_key_is_held(driver):
    player = sit(driver, couch(vri_example(2, ()), Sitting.PEEK))
    driver.wait(0.5)
    driver.hold(Action.REVEAL, True)
    driver.wait(1)
    player.lay("C10", "H5")
    assert moves_of(player)[2:] == ["C10,H5"]


def test_taps_where_a_card_lay_do_not_open_the_next_hand(driver):
    player = sit(driver, couch(vri_example(1, ())))
    player.await_turn()
    place = driver.control("card.H3").box.at(0.8, 1.6)
    for _ in range(2):
        driver.click(place)
    driver.wait(0.3)
    assert driver.control("reveal").box.contains(place)
    for _ in range(4):
        driver.wait(0.3)
        driver.click(place)
    assert player.client.stage.near is None
    assert moves_of(player) == ["HA", "H3"]


def test_a_double_tap_on_the_curtain_picks_no_card(driver):
    player = sit(driver, couch(vri_example(1, ())))
    driver.wait(0.5)
    driver.click("reveal")
    x, y = driver.control("card.H3").box.centre
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.post(kind, pos=(driver.app.canvas.px(x), driver.app.canvas.px(y)), button=1, clicks=2)
    driver.step()
    assert player.table.picker.picked == ()


def test_a_slip_can_be_undone_until_the_next_hand_is_revealed(driver):
    player = sit(driver, couch(vri_example(1, ())))
    for looked in (False, True):
        player.await_turn()
        player.lay("H3")
        if looked:
            player.await_turn()
        driver.click("undo")
        assert (moves_of(player) == ["HA"]) == (not looked)
        assert looked or player.client.stage.near is None


def test_lending_a_seat_to_the_computer_keeps_the_other_hand_secret(driver):
    player = sit(driver, couch(vri_example(1, ())))
    client = player.client
    client.send(Reseat(1, replace(client.seats[1], control="casual")))
    driver.until(lambda: client.person_in_turn == 0)
    assert client.stage.near is None
    client.send(Reseat(1, replace(client.seats[1], control="human")))
    assert Player(driver).client.people == (0, 1)


def test_the_last_person_playing_keeps_their_hand_up_through_turns_and_rounds(driver):
    player = sit(driver, Record("vri", family(2), {"rounds": 2}, deal_number=1))
    client = player.client
    client.send(Reseat(1, replace(client.seats[1], control="casual")))
    player.await_turn()
    curtains = []
    driver.watch = lambda: driver.app.stack.top is player.table and curtains.append(client.curtained)
    player.play_round()
    player.use("next-round")
    player.await_turn()
    assert client.view.round_number == 2
    assert set(curtains) == {None}


def test_the_curtain_names_who_is_next_and_keeps_drawing_away_from_showing(driver):
    places = []
    for moves in ((), ("R11", "end")):
        player = sit(driver, couch(elfer_table(("G13",), moves)))
        driver.until(lambda: "reveal" in driver.controls)
        name = player.client.seats[player.client.person_in_turn].name
        assert f"Pass the laptop to {name}." in said(driver)
        places.append((driver.control("reveal").box, driver.control("blind-turn").box))
    (show, draw), later = places
    assert later == (show, draw)
    assert draw.x - show.right > show.w
    player.await_turn()
    assert driver.control("turn").box.y > draw.bottom


def test_with_a_pad_each_only_the_right_one_reveals(driver):
    driver.app.preferences.change(pad_per_player=True)
    player = sit(driver, couch(vri_example(1, ())))
    driver.wait(0.5)
    driver.press(Action.DOWN, pad=70)
    driver.press(Action.DOWN, pad=71)
    driver.press(Action.REVEAL, pad=70)
    assert player.client.stage.near is None
    driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=71)
    driver.press(Action.REVEAL, pad=70)
    assert player.client.stage.near == 1
