from datetime import date
from types import SimpleNamespace

import pytest

from game.match.coach.notation import Notation
from game.match.coach.progress import Exercise, Grade, Task
from game.match.coach.review import review_round
from game.match.record import Record
from game.match.seats import Seat
from game.storage.players.coach_log import log_exercise
from game.ui.input.actions import Action
from game.ui.rehearsal.screens.table import family
from game.ui.scenes.maths import bars
from game.ui.scenes.results import ResultsScene
from tests.ui.games.vri.pupil import equations
from tests.ui.table.stagehand import said, vri_example


def reveal(driver):
    for name in [name for name in driver.controls if name.startswith("how.")]:
        driver.click(name)


def test_the_results_lead_to_each_persons_pairs_and_back(driver):
    driver.app.preferences.change(reduced_motion=True)
    driver.app.navigator.start_match(vri_example(99, (Seat("Kari"), Seat("Ola"))))
    driver.wait(0.2)
    driver.click("pairs")
    assert equations(driver) == []
    reveal(driver)
    first = equations(driver)
    driver.click("seat.1")
    reveal(driver)
    assert "50 % + 0.25 = 0.75" in first + equations(driver)
    assert equations(driver) != first
    driver.press(Action.BACK)
    driver.scene(ResultsScene)


@pytest.mark.parametrize(("kinds", "opened"), [("--f", 2), ("m-f", 2), ("-m-", 1), ("---", 0), ("-fb", 1)])
def test_the_pairs_open_on_someone_who_has_any(driver, monkeypatch, kinds, opened):
    some = next(
        seat.found for seat in review_round(vri_example(99, (Seat("Kari"), Seat("Ola")))) if seat.found
    )
    seats = [SimpleNamespace(found=some * (kind in "fb"), missed=some * (kind in "mb")) for kind in kinds]
    monkeypatch.setattr("game.ui.scenes.maths.pairs.review_round", lambda record: seats)
    driver.app.navigator.pairs(Record("vri", family(3)))
    driver.settle()
    assert [name for name, control in driver.controls.items() if control.default] == [f"seat.{opened}"]


@pytest.fixture
def progress(driver):
    profiles = driver.app.home.profiles
    for name in ("=Ola", "Kari"):
        pupil = profiles.create(name)
        for sign, outcome in (("+", Grade.RIGHT), ("+", Grade.HELPED), ("", Grade.WRONG)):
            task = Task((Notation.PERCENT,), Notation.FRACTION, sign)
            log_exercise(profiles, pupil.id, date(2027, 3, 4), Exercise(task, outcome))
    driver.app.navigator.maths(pupil.id)
    driver.step()


def test_accuracy_by_conversion_and_by_operation(driver, progress):
    assert "Percent to fraction\n1 right, 1 helped, 1 wrong, 0 missed\n33 %" in said(driver)
    assert "4 Mar" in said(driver)
    driver.click("by.operation")
    driver.click("period.more")
    assert "Addition\n1 right, 1 helped, 0 wrong, 0 missed\n50 %" in said(driver)
    assert "1 wrong pair had no sign" in said(driver)
    assert "Week 9" in said(driver)


@pytest.mark.parametrize(("days", "shares"), [((4,), [1, 1]), ((4, 5), [])])
def test_bars_stand_in_for_lines_until_there_are_two_dates(driver, monkeypatch, days, shares):
    profiles, drawn = driver.app.home.profiles, {}
    pupil = profiles.create("Kari")
    task = Task((Notation.DECIMAL, Notation.PERCENT), Notation.FRACTION, "+")
    for day in days:
        log_exercise(profiles, pupil.id, date(2027, 3, day), Exercise(task, Grade.RIGHT))
    monkeypatch.setattr(bars, "draw_bar", lambda canvas, column, index, share: drawn.update({index: share}))
    driver.app.navigator.maths(pupil.id)
    driver.step()
    assert list(drawn.values()) == shares


def test_a_players_progress_leads_to_the_overview_of_all(driver, progress):
    driver.click("overview")
    driver.settle()
    assert "too few attempts to tell" in said(driver)
    driver.click("show.topics")
    assert {"=Ola", "Kari"} <= set(said(driver).split("\n"))
