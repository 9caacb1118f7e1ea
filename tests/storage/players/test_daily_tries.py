import shutil
from datetime import date

from game.match.daily import daily_level, day_of
from game.match.levels.level_format import level_of
from game.match.session import Session
from game.storage.players.daily_tries import Try, begin_try, first_try, unsettled_tries
from tests.paths import DATA

SATURDAY = daily_level("vri", date(2027, 3, 13))
SUNDAY, MONDAY = (daily_level("elfer", date(2027, 3, day)) for day in (14, 15))


def test_the_tries_and_the_match_of_format_1_still_open(start, folder, told):
    shutil.copytree(DATA / "daily-1", folder)
    home = start()
    assert first_try(home, "", SATURDAY) == Try("saturday", score=5, par=7)
    assert unsettled_tries(home, "") == [(SUNDAY, -12)]
    begin_try(home, "", MONDAY, "another")
    assert first_try(home, "", MONDAY) == Try("monday")
    record = home.matches.load("monday")
    assert (day_of(level_of(record)), record.deal_number) == (date(2027, 3, 15), MONDAY.deal_number)
    assert Session.resume(record).move_number == 14
    assert told(home) == []
