import pickle
from datetime import date

import pytest

from game.ai.worker import Job
from game.match.coach.notation import Notation
from game.match.coach.progress import Conversion, Exercise, Grade, Task
from game.paper.order import Learner
from game.storage.players.coach_log import log_exercise
from game.ui.rehearsal.screens.classes import open_class
from game.ui.scenes.place import PlaceScene
from game.words.guide import Button, steps
from game.words.language import Language
from tests.paths import ROOT


@pytest.fixture
def orders(driver, monkeypatch):
    """What is asked of the worker, which gets it and answers by way of pickle."""
    asked = []

    def submit(work):
        asked.append(work.args[0])
        return Job(work, done=True, result=pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(work))())))

    monkeypatch.setattr(driver.app.worker, "submit", submit)
    return asked


def make(driver, *clicks):
    for name in ("print", "ink.True", *clicks, "make"):
        driver.click(name)
        driver.settle()
    return driver.scene(PlaceScene)


def test_each_pupil_gets_a_sheet_of_their_own_which_goes_when_one_is_erased(driver, orders):
    home, group = driver.app.home, open_class(driver, 2)
    wrong = Exercise(Task((Notation.PERCENT,), Notation.FRACTION, "="), Grade.WRONG)
    log_exercise(home.profiles, group.pupils[1].id, date(2027, 3, 4), wrong)
    path = make(driver, "kind.worksheet", "whom.more").path
    weak = Conversion(Notation.PERCENT, Notation.FRACTION)
    assert orders[0].learners == (Learner("Ada"), Learner("Aksel", (weak,)))
    assert path.read_bytes().startswith(b"%PDF")
    home.classes.erase_pupil(group.id, group.pupils[0].id)
    home.flush()
    assert not path.exists()


def test_a_sheet_in_the_making_does_not_bring_an_erased_name_back(driver, monkeypatch):
    home, group = driver.app.home, open_class(driver, 2)
    jobs = []
    monkeypatch.setattr(driver.app.worker, "submit", lambda work: jobs.append(Job(work)) or jobs[-1])
    for name in ("print", "ink.True", "kind.worksheet", "whom.more", "make"):
        driver.click(name)
    driver.until(lambda: jobs)
    driver.app.navigator.pop()
    home.classes.erase_pupil(group.id, group.pupils[0].id)
    home.flush()
    jobs[0].result, jobs[0].done = jobs[0].work(), True
    driver.settle()
    assert not list(home.folder.rglob("*.pdf"))


def test_a_folder_that_cannot_be_written_is_named(driver, orders):
    open_class(driver, 1)
    (driver.app.home.folder / "exports").write_text("in the way")
    told = make(driver, "kind.rules", "paper.letter")
    assert (orders[0].paper, orders[0].save_ink) == ("letter", True)
    assert (told._title, told.path.name) == ("The file could not be written", "exports")


def test_every_button_in_the_guide_is_a_text_of_the_screens():
    screens = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "game/ui/scenes").rglob("*.py"))
    named = {
        piece.label for step in steps(Language("en")) for piece in step.text if isinstance(piece, Button)
    }
    assert len(named) > 10
    assert {label for label in named if f'_("{label}")' not in screens} == set()
