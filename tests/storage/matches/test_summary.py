from game.match.seats import Seat
from game.storage.levels import quick_start, tour
from game.storage.matches.index_file import entry_of, summary_of
from game.storage.matches.summary import local_time, summarise


def summary_at(level):
    return summarise("match", level.record(Seat("Kari")), local_time(0), 7)


def test_a_summary_names_its_level_and_the_index_keeps_that():
    summary = summary_at(tour("elfer")[0])
    assert summary.level_title.said_in("de") == "Kleine Reihen"
    assert summary_of("match", entry_of(summary, (0, 1))) == summary


def test_a_quick_start_is_free_play():
    assert not summary_at(quick_start("vri")).level_title.said_in("en")


def test_the_index_keeps_that_a_seat_was_handed_over():
    summary = summarise("match", quick_start("vri").record(Seat("Kari", handed_over=True)), local_time(0), 7)
    assert summary_of("match", entry_of(summary, (0, 1))).seats[0].handed_over
