import os

import pytest

from game.ui.rehearsal.studio import rehearsal
from game.ui.window import SMALLEST

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture
def driver():
    """The real app at its title screen, in the smallest window, at twenty frames a second."""
    with rehearsal(SMALLEST, dt=0.05) as driver:
        yield driver


@pytest.fixture
def by_hand(driver):
    """No turn plays itself."""
    driver.app.preferences.change(auto_play=False)
