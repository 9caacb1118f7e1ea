import pygame
import pytest

from game.match.teams.questions import LETTERS, QUESTIONS
from game.storage.deck_folders import decks_folder
from game.ui.input.actions import Action
from game.ui.rehearsal.screens.teams import start_quiz
from game.ui.rehearsal.studio import rehearsal
from game.ui.scenes.teams.finish import FinishScene
from game.ui.scenes.teams.line_up import LineUpScene
from game.ui.scenes.teams.scene import QuizScene


@pytest.fixture
def driver():
    with rehearsal((1024, 600), 0.25, reduced_motion=True) as driver:
        yield driver


def tap(driver, *keys):
    for key in keys:
        driver.key(key.lower(), True, key if len(key) == 1 else "")
        driver.key(key.lower(), False)


def test_the_projector_shows_the_same_whatever_is_entered(driver):
    quiz, pictures = start_quiz(driver), set()
    driver.press(Action.MENU)
    for letter in LETTERS:
        tap(driver, letter)
        driver.settle()
        assert quiz.entered(0) == 1
        pictures.add(pygame.image.tobytes(driver.app.window.surface, "RGB"))
        tap(driver, "backspace")
    assert len(pictures) == 1


def test_a_whole_quiz_by_letters_clicks_and_ticks(driver):
    quiz = start_quiz(driver)
    for _ in range(QUESTIONS):
        answer = quiz.question.answer
        tap(driver, *(LETTERS[place] for place in answer))
        if quiz.number == 4:
            for place in answer:
                driver.click(f"card.{place}")
        driver.press(Action.REVEAL)
        if quiz.is_last:
            tap(driver, "6")
        driver.press(Action.REVEAL)
    assert driver.scene(FinishScene).quiz.scores == [1800, 300, 0, 0, 0, 670]
    driver.settle()
    driver.click("again")
    assert driver.scene(QuizScene).quiz.question != quiz.asked[0]


def test_a_pad_plays_without_a_class_and_ends_early(driver):
    driver.app.navigator.classes()
    driver.settle()
    for name in ("teams", "start", "onward", "team.1"):
        driver.choose(name, pad=0)
    driver.press(Action.BACK, pad=0)
    driver.choose("yes", pad=0)
    assert driver.scene(FinishScene).quiz.scores == [0, 100, 0, 0]


def test_a_deck_that_cannot_be_read_leaves_the_chosen_one(driver):
    (decks_folder(driver.app.home.folder) / "mine.csv").write_text("card,value\nS2,1/0\n")
    driver.app.navigator.team_quiz()
    driver.settle()
    driver.click("deck.own")
    driver.settle()
    driver.click(next(name for name, control in driver.controls.items() if "mine" in str(control.label)))
    assert driver.scene(LineUpScene).deck == "blue"
    assert any("mine.csv: row 2" in str(text) for text in driver.app.canvas.texts)
