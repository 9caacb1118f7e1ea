from dataclasses import replace

import pytest

from game.match.seats import Seat
from game.match.session import Session
from game.play.tutorial import LEARNER
from game.storage.levels import tour
from game.storage.players.coach_log import read_log
from game.storage.players.tutorials import learnt_games
from game.storage.records import read_record
from game.ui.drawing.canvas import Canvas
from game.ui.input.actions import Action
from game.ui.rehearsal.learner import await_step, is_for_reading, obey
from game.ui.rehearsal.player import Manner, Player
from game.ui.scenes.arcade.card import LevelCard
from game.ui.scenes.arcade.tour import TourScene
from game.ui.scenes.arcade.tutorial import elfer, signs, vri
from game.ui.scenes.arcade.tutorial.chapters import GraduationScene
from game.ui.scenes.arcade.tutorial.gestures import Gestures
from game.ui.scenes.table import TableScene
from tests.ui.table.stagehand import said, session_of

pytestmark = pytest.mark.usefixtures("brisk")


def follow(driver, manner):
    """Returns the session of each chapter."""
    sessions = {}
    while place := await_step(driver):
        session = session_of(driver.scene(TableScene).client)
        sessions[id(session)] = session
        obey(driver, place, manner)
    return list(sessions.values())


def test_vri_plays_the_published_example_and_then_a_win_and_offers_the_tour(driver):
    driver.app.navigator.start_tutorial("vri")
    example, finale = follow(driver, Manner.PAD)
    assert example.record.rounds == read_record(vri.EXAMPLE).rounds
    assert finale.winners == (LEARNER,)
    assert {"catch", "call"} < set(finale.record.rounds[0].moves)
    assert not driver.app.home.matches.finished()
    assert learnt_games(driver.app.home, "") == ("vri",)
    driver.press(Action.CONFIRM)
    driver.wait(1)
    assert driver.scene(LevelCard).level == tour("vri")[0]


def test_guided_moves_stay_out_of_the_maths_log(driver):
    profiles = driver.app.home.profiles
    pupil = profiles.create("Kari")
    driver.app.preferences.change(profile=pupil.id)
    driver.app.navigator.start_tutorial("vri", 1)
    (finale,) = follow(driver, Manner.DRAG)
    assert finale.seats[LEARNER].profile == pupil.id
    assert "C6,CJ" in finale.record.rounds[0].moves
    assert read_log(profiles, pupil.id) == {}
    assert [learnt_games(driver.app.home, player) for player in (pupil.id, "")] == [("vri",), ()]


def test_a_learner_who_lays_everything_loses_and_has_another_go(driver):
    driver.app.navigator.start_tutorial("elfer")
    _opening, trial, second = follow(driver, Manner.DRAG)
    assert (trial.winners, second.winners) == ((1,), (LEARNER,))
    driver.scene(GraduationScene)
    assert learnt_games(driver.app.home, "") == ("elfer",)


def test_a_tutorial_that_is_skipped_in_its_last_chapter_is_not_done(driver):
    driver.app.navigator.start_tutorial("vri", 1)
    obey(driver, await_step(driver))
    driver.click("skip")
    assert learnt_games(driver.app.home, "") == ()


def test_a_learner_who_holds_back_at_once_needs_no_second_go(driver):
    driver.app.navigator.start_tutorial("elfer", 1)
    obey(driver, await_step(driver))
    for move in ("G3", "end", "G1", "R17"):
        await_step(driver)
        Player(driver).make(move)
    obey(driver, await_step(driver))
    driver.step()
    driver.scene(GraduationScene)


def test_only_holding_back_wins_the_endgame_whatever_otto_does():
    start = replace(elfer.course().chapters[1].record, seats=(Seat("A"), Seat("B")))

    def wins(*moves):
        session = Session.resume(replace(start, rounds=(replace(start.rounds[0], moves=moves),)))
        if session.round_over:
            return session.winners == (LEARNER,)
        best = any if session.turn == LEARNER else all
        return best(wins(*moves, move) for move in session.view(session.turn).legal)

    assert wins("G3", "end")
    assert not wins("G3", "R17")
    assert not wins("R17")


def test_another_legal_card_is_turned_down_kindly(driver):
    driver.app.navigator.start_tutorial("vri")
    obey(driver, await_step(driver))
    player = Player(driver)
    player.lay("S3")
    assert len(player.client.view.history) == 0
    assert player.client.complaint in driver.app.canvas.texts


def pointed_at(sign):
    match sign:
        case signs.Arrow(edge=(x, y)):
            return x, y + 40
        case signs.Ring(place):
            return place.centre
    return sign.fingertip


def act_on(driver, gesture):
    """One sign asks for a click, and two for a drag."""
    (driver.drag if gesture.signs[1:] else driver.click)(*map(pointed_at, gesture.signs))
    driver.wait(0.6)


def test_doing_just_what_the_hand_shows_gets_through_even_after_a_pair_picked_backwards(driver):
    driver.app.navigator.start_tutorial("vri")
    table, muddled = driver.scene(TableScene), False
    for _ in range(20):
        place = await_step(driver)
        if is_for_reading(driver, place):
            obey(driver, place)
        elif place.wanted == "S3":
            break
        elif place.wanted == "C10,H5" and not muddled:
            muddled = True
            driver.click("card.H5")
            driver.step(2)
            assert "Now click the other lit card." in driver.app.canvas.texts
            driver.click("card.C10")
            driver.step(2)
            assert (
                Gestures(table.picker, driver.app.devices)
                .towards(place.moves)
                .words.startswith("The top card becomes the next")
            )
        else:
            act_on(driver, Gestures(table.picker, driver.app.devices).towards(place.moves))
    assert len(table.client.view.history) == 10


def test_the_gesture_is_worded_for_the_device(driver):
    driver.app.navigator.start_tutorial("elfer")
    obey(driver, await_step(driver))
    driver.step(2)
    assert "Click the lit card, or drag it onto the table." in driver.app.canvas.texts
    driver.press(Action.RIGHT)
    assert "Move to the lit card and press Enter." in driver.app.canvas.texts
    driver.press(Action.RIGHT, pad=0)
    assert "Move to the lit card and press A." in driver.app.canvas.texts


def test_the_hand_comes_to_rest_and_the_tutorial_can_be_skipped(driver):
    driver.app.preferences.change(reduced_motion=False)
    driver.app.navigator.start_tutorial("elfer")
    obey(driver, await_step(driver))
    driver.wait(2)
    assert driver.awake
    driver.settle()
    driver.click("skip")
    driver.scene(TourScene)


@pytest.mark.parametrize("manner", [Manner.CLICK, Manner.KEYBOARD])
def test_a_right_pair_in_the_other_order_is_called_right_also_after_one_press_too_many(driver, manner):
    driver.app.navigator.start_tutorial("vri")
    while (place := await_step(driver)).wanted != "C10,H5" or is_for_reading(driver, place):
        obey(driver, place)
    driver.dt, player = 0.05, Player(driver, manner)
    player.use("card.H5")
    twice = driver.control("card.C10").box.centre
    player.use("card.C10")
    for _ in range(2):
        driver.click(twice) if manner.uses_mouse else driver.press(Action.CONFIRM)
    driver.wait(1)
    assert "That is right too!" in said(driver)


def test_a_complaint_gives_way_to_the_next_instruction(driver):
    driver.app.navigator.start_tutorial("vri")
    while (place := await_step(driver)).wanted != "H8>S":
        obey(driver, place)
    table = driver.scene(TableScene)
    act_on(driver, Gestures(table.picker, driver.app.devices).towards(place.moves))
    driver.click("twist")
    driver.wait(0.6)
    assert "Nearly! Follow the pointing hand." in driver.app.canvas.texts
    act_on(driver, Gestures(table.picker, driver.app.devices).towards(place.moves))
    driver.wait(1)
    assert "Click the button that the hand points at." in driver.app.canvas.texts


@pytest.mark.parametrize("game", ["elfer", "vri"])
def test_the_signs_are_whole_and_cover_no_text_and_no_value_at_any_step(driver, game, monkeypatch):
    write, draw, written, seen = Canvas.text, signs.Signs.draw, {}, set()

    def noted(canvas, text, *arguments, **options):
        written[text] = write(canvas, text, *arguments, **options)
        return written[text]

    def watched(self, canvas, form, shown, topic):
        if not shown:
            return
        before, stage = len(canvas.blits), driver.scene(TableScene).client.stage
        to_read = {text: written[text] for text in canvas.texts if text in written}
        to_read |= {card: pose.box.inset(14) for card, pose in stage.near_poses().items()}
        if game == "vri":
            to_read["pile"] = stage.presenter.field(stage).pile.box
        draw(self, canvas, form, shown, topic)
        seen.update(map(type, shown))
        for blit in canvas.blits[before:]:
            covered = blit.surface.get_bounding_rect().move(blit.x, blit.y)
            assert canvas.rect(canvas.box).contains(covered)
            assert not [name for name, box in to_read.items() if covered.colliderect(canvas.rect(box))], shown

    monkeypatch.setattr(Canvas, "text", noted)
    monkeypatch.setattr(signs.Signs, "draw", watched)
    driver.app.navigator.start_tutorial(game)
    follow(driver, Manner.DRAG)
    assert {signs.Arrow, signs.Glove} <= seen
