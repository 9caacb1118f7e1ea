"""The quiz for teams."""

from collections.abc import Callable
from datetime import date

from game.match.coach.notation import Notation
from game.match.coach.progress import LEAST_EVIDENCE, SAME_VALUE, Exercise, Grade, Task
from game.match.teams.quiz import Quiz
from game.storage.players.coach_log import log_exercise
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.classes import open_class

_DEALING_SECONDS = 1


def _line_up(driver: Driver) -> None:
    pupil = open_class(driver).pupils[0]
    for source in (Notation.PER_MILLE, Notation.PERCENT, Notation.FRACTION) * LEAST_EVIDENCE:
        wrong = Exercise(Task((source,), Notation.DECIMAL, SAME_VALUE), Grade.WRONG)
        log_exercise(driver.app.home.profiles, pupil.id, date(2027, 3, 4), wrong)
    driver.click("teams")
    driver.settle()


def start_quiz(driver: Driver) -> Quiz:
    from game.ui.scenes.teams.scene import QuizScene

    _line_up(driver)
    driver.click("deck.both")
    driver.click("start")
    driver.wait(_DEALING_SECONDS)
    return driver.scene(QuizScene).quiz


def _after(questions: int, *clicks: str) -> Callable[[Driver], None]:
    def way(driver: Driver) -> None:
        quiz = start_quiz(driver)
        for number in range(questions):
            quiz.reveal()
            for team in quiz.teams[number % 3 :: 1 + number % 4]:
                quiz.call_on(team)
            if number < questions - 1:
                quiz.go_on()
        if questions:
            driver.click("onward")
            driver.wait(_DEALING_SECONDS)
        if quiz.over:
            driver.settle()
        else:
            for place in (*quiz.question.answer, 0, 1, 3, 2, 1):
                quiz.pick(place)
        for name in clicks:
            driver.click(name)
            driver.settle()

    return way


SCREENS: Screens = {
    "teams-line-up": _line_up,
    "teams-question": _after(0),
    "teams-why-not": _after(5, "onward", "why"),
    "teams-podium": _after(10),
}
