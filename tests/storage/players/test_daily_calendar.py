from datetime import date

from game.match.daily import daily_level
from game.storage.players.daily_calendar import days_of, longest_streak, streak
from game.storage.players.daily_tries import begin_try, finish_try


def test_a_streak_needs_finished_tries_that_were_begun_on_their_day(start):
    home = start()
    begun = {
        "02-26": "0226",
        "02-27": "0227",
        "02-28": "0228",
        "03-01": "0303",
        "03-02": "0302",
        "03-03": "0303",
    }
    for day, on in begun.items():
        level = daily_level("vri", date.fromisoformat(f"2027-{day}"))
        begin_try(home, "", level, f"2027{on}-120000-0")
        finish_try(home, "", level, 4)
    begin_try(home, "", daily_level("vri", date(2027, 3, 4)), "20270304-120000-0")
    days = days_of(home, "", "vri")
    assert [streak(days, date(2027, 3, day)) for day in (1, 3, 4, 5)] == [3, 2, 2, 0]
    assert (len(days), longest_streak(days), days_of(home, "", "elfer")) == (7, 3, {})
