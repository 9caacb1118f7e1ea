from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.match.puzzles.puzzle import ANIMALS, Theme
from game.match.seats import Seat
from game.storage.players.puzzles import solving_of, starters
from game.ui.input.actions import Action
from game.ui.rehearsal.player import Manner, Player
from game.ui.rehearsal.screens.puzzles import attempt_at, open_puzzle, play_puzzle, starter
from game.ui.scenes.puzzles.decoration import PuzzleDecoration
from game.ui.scenes.puzzles.verdict import PuzzleVerdict
from game.words import puzzles
from game.words.text import plain


def standing(driver, game):
    solving = solving_of(driver.app.home, "", game)
    return solving.streak, solving.rating


def test_a_solved_puzzle_leads_to_the_next_with_one_press(driver):
    puzzle = starter("elfer", Theme.GIFT)
    open_puzzle(driver, puzzle)
    play_puzzle(driver, Manner.PAD)
    streak, rating = standing(driver, "elfer")
    assert streak == 7 and rating > 800
    driver.control("onward")
    driver.press(Action.CONFIRM, 0)
    assert attempt_at(driver).puzzle != puzzle and not driver.app.home.matches.unfinished()


def test_a_draw_is_refused_and_only_the_first_try_counts(driver):
    open_puzzle(driver, starter("vri", Theme.CHAIN))
    player = Player(driver, Manner.CLICK)
    driver.wait(0.5)
    assert not driver.control("turn").enabled
    driver.click("turn")
    assert player.client.complaint == "This puzzle is solved without drawing."
    play_puzzle(driver, falls_in=True)
    missed = standing(driver, "vri")
    assert missed[0] == 0 and missed[1] < 800
    driver.click("again")
    play_puzzle(driver)
    driver.control("onward")
    assert "Solved!" in driver.app.canvas.texts
    assert standing(driver, "vri") == missed


def test_to_ask_for_the_solution_is_a_miss(driver):
    open_puzzle(driver, starter("vri", Theme.CHAIN))
    driver.click("solution")
    client = Player(driver).client
    assert standing(driver, "vri")[0] == 0
    driver.until(lambda: isinstance(driver.app.stack.top, PuzzleVerdict))
    assert client.view.winners == (0,)


@pytest.mark.parametrize("face", ANIMALS)
def test_no_opponent_has_the_face_of_the_player(face):
    for puzzle in (*starters("elfer"), *starters("vri")):
        player, *rivals = puzzle.record(Seat("Kari", portrait=face)).seats
        assert len({player.portrait, *(rival.portrait for rival in rivals)}) == 1 + len(rivals)
        assert all(rival.name == ANIMALS[rival.portrait] for rival in rivals)


def test_the_guest_stays_the_fox(driver):
    open_puzzle(driver, next(each for each in starters("elfer") if "Mikkel" in str(each.source)))
    assert Player(driver).client.seats[0].portrait == "fox"


def test_the_key_move_is_named_only_to_whoever_met_it(driver):
    puzzle = replace(starter("elfer", Theme.DOOR), key="end", trap="R20")
    open_puzzle(driver, puzzle)
    words = Player(driver).client.stage.presenter.words

    def names_it(*history):
        idea = puzzles.idea(words, puzzle, SimpleNamespace(seat=0, history=history), "Mons")
        return "key move" in plain(idea, words.language)

    assert names_it((0, "R2"), (0, "end"), (0, "R20"))
    assert not names_it((0, "R20"), (0, "end"))
    assert not names_it((0, "R2"), (1, "end"))


def test_a_hand_that_lays_itself_says_so(driver, monkeypatch):
    prompts, prompt = set(), PuzzleDecoration.prompt

    def noted(*args):
        prompts.add(text := prompt(*args))
        return text

    monkeypatch.setattr(PuzzleDecoration, "prompt", noted)
    open_puzzle(driver, starter("elfer", Theme.GIFT))
    play_puzzle(driver)
    assert "Right! All your other cards fit, so they lay themselves." in prompts
