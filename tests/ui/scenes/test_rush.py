from collections import Counter
from itertools import combinations

import pygame
import pytest

from game.match.coach.progress import Grade
from game.match.rush import SECONDS, STALL_SECONDS, Turn, Way, deck
from game.storage.players.coach_log import read_log
from game.storage.players.high_scores import RUSH, top_ten
from game.ui.input.actions import Action
from game.ui.language import current_language
from game.ui.rehearsal.screens.rush import answer, blunder, opened, run_out, running
from game.ui.scenes.prize import PrizeScene
from game.ui.scenes.rush import RushScene
from game.ui.scenes.rush.hand import control_name
from game.ui.scenes.rush.pause import RushPause
from game.ui.scenes.rush.scene import Phase
from game.words.vri.rush import explanation, reckoning


def by_clicks(driver, scene, places):
    for place in (places[0], places[-1]):
        driver.click(control_name(place))


def by_dragging(driver, scene, places):
    onto = control_name(places[1]) if len(places) == 2 else scene.cards.layout.target.box.centre
    driver.drag(control_name(places[0]), onto)


def by_numbers(driver, scene, places):
    for place in (places[0], places[-1]):
        driver.key(str(place + 1), True)
        driver.key(str(place + 1), False)


def by_pad(driver, scene, places):
    for place in places[:-1]:
        driver.choose(control_name(place), pad=0)
    while scene.focus.name != control_name(places[-1]):
        driver.press(Action.LEFT, pad=0)
    driver.press(Action.UP, pad=0)


@pytest.mark.parametrize("play", [by_clicks, by_dragging, by_numbers, by_pad])
def test_singles_and_pairs_can_be_played(driver, play):
    scene = running(driver)
    rush = scene.rush
    while {len(turn.played) for turn in rush.turns} != {1, 2}:
        cleared = rush.cleared
        play(driver, scene, answer(rush))
        assert rush.cleared == cleared + 1 == len(rush.turns)
        assert [sprite.card for sprite in scene.cards.hand] == [card.name for card in rush.hand]
        assert scene.cards.target.card == rush.target.name


def test_a_first_pick_tells_nothing_and_can_be_put_back(driver):
    scene = running(driver)
    for put_back in (lambda: driver.press(Action.BACK), lambda: driver.click((20, 400))):
        driver.click(control_name(answer(scene.rush)[0]))
        assert scene.hand.picked is not None
        put_back()
        assert scene.hand.picked is None and not scene.rush.turns
        driver.scene(RushScene)


def test_a_held_number_only_picks(driver):
    scene = running(driver)
    for _ in range(3):
        driver.key("2", True)
    assert scene.hand.picked == 1 and not scene.rush.turns


def test_a_held_number_stays_held_when_another_key_comes_up(driver):
    scene = running(driver)
    for key, down in (("x", True), ("2", True), ("x", False), ("2", True)):
        driver.key(key, down)
    assert scene.hand.picked == 1 and not scene.rush.turns


def test_a_miss_is_explained_holds_up_play_and_reaches_the_coach(driver):
    profiles = driver.app.home.profiles
    driver.app.preferences.change(profile=profiles.create("Kari").id)
    scene = running(driver)
    rush = scene.rush
    by_numbers(driver, scene, blunder(rush))
    assert explanation(current_language(), rush.turns[0]) in driver.app.canvas.texts
    by_clicks(driver, scene, answer(rush))
    driver.press(Action.CONFIRM)
    assert len(rush.turns) == 1 and scene.hand.picked is None
    driver.wait(STALL_SECONDS)
    assert scene.cards.target.card == rush.target.name != rush.turns[0].target.name
    driver.wait(3)
    assert explanation(current_language(), rush.turns[0]) in driver.app.canvas.texts
    by_clicks(driver, scene, answer(rush))
    assert explanation(current_language(), rush.turns[0]) not in driver.app.canvas.texts
    logged = sum(read_log(profiles, driver.app.settings.profile).values(), Counter())
    assert sorted(exercise.outcome for exercise in logged.elements()) == [Grade.RIGHT, Grade.WRONG]


def test_the_points_of_a_play_are_spelt_out():
    cards = {str(card.face): card for card in deck()}
    played, target = (cards["0.25"], cards["1/2"]), cards["0.75"]
    turn = Turn(target, played, True, Way(played, "+"), 40, 3)
    assert reckoning(current_language(), turn) == "30 points for a pair + 10 for converting, times 3"


def test_the_rules_give_the_base_points_and_the_bonus_apart(driver):
    opened(driver)
    driver.step()
    texts = driver.app.canvas.texts
    assert {"One card  +10", "Pair  +30"} <= set(texts)
    assert "Converting: +10 for each notation you play that is not the target's." in texts


def test_the_sum_of_a_right_play_lies_aside_at_once(driver):
    scene = running(driver)
    by_numbers(driver, scene, answer(scene.rush))
    assert reckoning(current_language(), scene.rush.turns[0]) in driver.app.canvas.texts


def test_every_explanation_is_true():
    for target in {card.face.unit: card for card in deck()}.values():
        for played in (*combinations(deck(), 1), *combinations(deck()[::3], 2)):
            text = explanation(current_language(), Turn(target, played, False, Way((target,), "="), 0, 1))
            *said, last = (piece.face.value for piece in text if not isinstance(piece, str))
            first, second = played[0].value, played[-1].value
            if len(played) == 2:
                assert [*said, last] == [first, second, first + second, abs(first - second), target.value]
            elif len(said) == 2:
                assert [*said, last] in ([first, first, target.value], [target.value, target.value, first])
            elif first != target.value:
                assert (*said, last) == (first, target.value)
                assert text[1] == (" is less than " if first < last else " is more than ")


@pytest.mark.parametrize("lose_focus", [False, True])
def test_a_pause_stops_the_sand_and_hides_the_cards(driver, lose_focus):
    scene = running(driver)
    driver.wait(0.6)
    by_clicks(driver, scene, answer(scene.rush))
    left, cards = scene.rush.seconds_left, [*scene.cards.hand, scene.cards.target]
    for _ in range(1 + lose_focus):
        driver.post(pygame.WINDOWFOCUSLOST) if lose_focus else driver.press(Action.BACK)
    driver.settle()
    driver.scene(RushPause)
    assert scene.rush.seconds_left == left and not any(sprite.turned for sprite in cards)
    driver.press(Action.BACK)
    driver.wait(0.6)
    assert scene.rush.seconds_left < left and all(sprite.turned == 1 for sprite in cards)


def test_a_run_ends_in_the_table_and_another_starts_with_one_press(driver):
    scene = running(driver)
    while scene.rush.score < 1200:
        by_numbers(driver, scene, answer(scene.rush))
    score = scene.rush.score
    run_out(driver, scene)
    assert [entry.score for entry in top_ten(driver.app.home, RUSH)] == [score]
    driver.press(Action.CONFIRM)
    assert driver.scene(PrizeScene).prize.unlock.design == "atomic"
    driver.settle()
    driver.press(Action.CONFIRM)
    assert driver.scene(RushScene).phase is Phase.COUNTDOWN
    assert (scene.rush.score, scene.rush.seconds_left) == (0, SECONDS)


def test_a_run_without_points_or_given_up_leaves_no_entry(driver):
    below = driver.app.stack.top
    scene = running(driver)
    run_out(driver, scene)
    driver.click("again")
    driver.until(lambda: scene.phase is Phase.RUNNING)
    by_clicks(driver, scene, answer(scene.rush))
    driver.click("pause")
    driver.wait(0.3)
    driver.click("leave")
    assert driver.app.stack.top is below and not top_ten(driver.app.home, RUSH)


def test_with_reduced_motion_nothing_flies(driver):
    driver.app.preferences.change(reduced_motion=True)
    scene = running(driver)
    by_clicks(driver, scene, answer(scene.rush))
    driver.wait(0.2)
    glass = driver.app.canvas.rect(scene.cards.layout.hourglass)

    def picture():
        driver.step()
        return [blit for blit in driver.app.canvas.blits if not glass.contains(blit.rect.inflate(-40, -40))]

    assert picture() == picture() == picture()
