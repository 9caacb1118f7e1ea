import pytest

from game.storage.home import Home
from tests.web.phones import open_party


@pytest.fixture
def home(tmp_path):
    home = Home(tmp_path)
    yield home
    home.close()


@pytest.fixture
def party(home):
    party = open_party(home)
    yield party
    party.close()
