from datetime import date, datetime
from itertools import permutations

import pytest
from openpyxl import load_workbook

from game.match.coach.notation import Notation
from game.match.coach.progress import Exercise, Grade, Task
from game.match.coach.slips import SlipKind
from game.storage.players.coach_log import log_exercise
from game.ui.scenes.maths import MathsScene, OverviewScene
from game.ui.scenes.place import PlaceScene
from tests.ui.table.stagehand import said

TASK = Task((Notation.FRACTION,), Notation.DECIMAL, "=")
#: Right and wrong. Two attempts say nothing, however they went.
PUPILS = {"=1+1": (2, 4), "Kari": (9, 1), "Ola": (0, 2), "007": (0, 0)}


@pytest.fixture
def school_class(driver):
    home = driver.app.home
    made = home.classes.create("7B", PUPILS)
    for pupil, (right, wrong) in zip(made.pupils, PUPILS.values(), strict=True):
        for outcome in [Grade.RIGHT] * right + [Grade.WRONG] * wrong:
            slip = SlipKind.BOTTOM_AS_DECIMAL if outcome is Grade.WRONG else None
            log_exercise(home.profiles, pupil.id, date(2027, 3, 4), Exercise(TASK, outcome), slip)
    driver.app.navigator.overview(made.id)
    driver.settle()
    return made


def exported(driver):
    overview = driver.scene(OverviewScene)
    driver.click("export")
    overview.on_leave()  # Waits for the file.
    driver.step()
    driver.settle()
    return driver.scene(PlaceScene).path


def test_it_says_whom_to_help_with_what_and_judges_nobody_on_thin_evidence(driver, school_class):
    assert (
        "Fraction to decimal\nWrong or missed: 7 of 18.\nPupils with enough attempts: 2 of 4.\n"
        "1 pupil needs help:\n=1+1\n"
    ) in said(driver) + "\n"
    driver.click("show.slips")
    assert "3 pupils\n=1+1\u00a0(4), Ola\u00a0(2), Kari" in said(driver)
    driver.click("show.topics")
    driver.click("pupil.more")
    assert "9 of 10" in said(driver)
    driver.click("progress")
    driver.scene(MathsScene)
    assert "overview" not in driver.controls


def test_a_pupil_whose_errors_are_spread_over_many_topics_is_named_too(driver):
    home = driver.app.home
    made = home.classes.create("7B", ["Ola", "Kari"])
    for pupil, outcome in zip(made.pupils, (Grade.WRONG, Grade.RIGHT), strict=True):
        for source, target in permutations((Notation.FRACTION, Notation.DECIMAL, Notation.PERCENT), 2):
            log_exercise(
                home.profiles, pupil.id, date(2027, 3, 4), Exercise(Task((source,), target, "="), outcome)
            )
    driver.app.navigator.overview(made.id)
    driver.settle()
    assert "Need help, all topics together:\nOla\n" in said(driver)
    driver.click("show.topics")
    assert "All topics together\n0 of 6" in said(driver)
    rows = list(load_workbook(exported(driver)).worksheets[0].values)
    assert [row[:2] for row in rows[1:]] == [("Ola", "All topics together"), ("Kari", None)]


def test_the_export_has_a_row_for_each_pupil_and_goes_when_one_is_erased(driver, school_class):
    path = exported(driver)
    pupils, days = load_workbook(path).worksheets
    assert list(pupils.values)[1:] == [
        ("=1+1", "Fraction to decimal", 6, 2, 0, 4, 0, 33, 6, 33, 4),
        ("Kari", None, 10, 9, 0, 1, 0, 90, 10, 90, 1),
        ("Ola", None, 2, 0, 0, 2, 0, None, 2, None, 2),
        ("007", None, 0, 0, 0, 0, 0, None, 0, None, 0),
    ]
    assert {cell.data_type for sheet in (pupils, days) for cell in sheet["A"]} == {"s"}
    assert list(days.values)[1][:5] == ("=1+1", datetime(2027, 3, 4), "Conversion", "Fraction to decimal", 6)
    driver.click("done")
    assert exported(driver) != path
    driver.app.home.classes.erase_pupil(school_class.id, school_class.pupils[0].id)
    driver.app.home.flush()
    assert not list(driver.app.home.folder.rglob("*.xlsx"))


def test_an_export_that_fails_says_why(driver, school_class):
    (driver.app.home.folder / "exports").write_text("in the way")
    exported(driver)
    assert "The file could not be written" in said(driver)
