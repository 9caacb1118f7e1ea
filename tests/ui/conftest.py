import gc
import os

import pytest

from game.ui.rehearsal.studio import rehearsal
from game.ui.window import SMALLEST
from tests.ui.reprints import remember_art

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(scope="session", autouse=True)
def _art_is_printed_once():
    with pytest.MonkeyPatch.context() as patch:
        remember_art(patch)
        yield


@pytest.fixture(scope="module", autouse=True)
def _collections_stay_short():
    """The app collects garbage after each change of scene, and need not search what earlier tests loaded."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def _no_wait_for_the_disk(monkeypatch):
    """Only a power cut could tell, and the storage tests see to that."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def driver():
    """The real app at its title screen, in the smallest window, at twenty frames a second."""
    with rehearsal(SMALLEST, dt=0.05) as driver:
        yield driver


@pytest.fixture
def by_hand(driver):
    """No turn plays itself."""
    driver.app.preferences.change(auto_play=False)


@pytest.fixture
def brisk(driver):
    driver.dt = 0.2
    driver.app.preferences.change(speed=300, reduced_motion=True)
