import pytest

from tests.web.phones import open_party


@pytest.fixture
def party(home):
    party = open_party(home)
    yield party
    party.close()
