import errno
import os
import tempfile

import pytest

from game.lab.quick_play import play_on
from game.match.record import Record
from game.match.seats import Seat
from game.storage.home import Home


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Bjørn's data"


@pytest.fixture
def start(folder, tmp_path, monkeypatch):
    """Starts a copy of the game on `folder`, with a temp folder of the test's own."""
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    homes = []

    def started():
        homes.append(Home(folder))
        return homes[-1]

    yield started
    for home in homes:
        home.close()


@pytest.fixture(scope="session")
def states():
    """One match after each of its moves. The last is finished."""
    return list(play_on(Record("vri", (Seat("Zoë"), Seat("Bob", "casual")), {"rounds": 2}, deal_number=7)))


@pytest.fixture
def disk(folder, monkeypatch):
    """Set `disk.error` to an errno, and the data folder takes no more writes."""

    class Disk:
        error = None

    replace = os.replace

    def failing(source, target):
        if Disk.error and str(target).startswith(str(folder)):
            raise OSError(Disk.error, errno.errorcode[Disk.error])
        replace(source, target)

    monkeypatch.setattr(os, "replace", failing)
    return Disk


@pytest.fixture
def told():
    return lambda home: [notice.kind.name for notice in home.take_notices()]
