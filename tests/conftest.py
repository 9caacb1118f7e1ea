import os
from contextlib import closing

import pytest

# As in the game's own worker. On matrices this small, more threads only spin.
os.environ["OPENBLAS_NUM_THREADS"] = "1"


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no process is left alone with them at the end."""
    items.sort(key=lambda item: item.path.name != "test_browser.py")


@pytest.fixture
def installed_fonts(monkeypatch, tmp_path):
    """An empty folder that stands for all the fonts of this computer."""
    from game.look.lettering import fonts, shaping, system_fonts

    def forget():
        for remembering in (fonts._installed, fonts.stand_in, shaping.line):
            remembering.cache_clear()

    folder = tmp_path / "fonts"
    folder.mkdir()
    monkeypatch.setattr(system_fonts, "folders", lambda: [folder])
    forget()
    yield folder
    forget()


@pytest.fixture
def home(tmp_path):
    from game.storage.home import Home

    with closing(Home(tmp_path)) as home:
        yield home
