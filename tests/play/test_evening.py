import json
from dataclasses import replace

import pytest

from game.ai.cast import CAST
from game.ai.catalogue import choose
from game.match.batch_play import always_calling, play_through
from game.match.evening import Played, finishers, standings
from game.match.record import Record
from game.match.seats import Seat
from game.match.session import Session
from game.storage.evening import LONG_BREAK_SECONDS
from game.storage.home import Home
from game.storage.players.rivalries import Rivalry, rivalries_of
from tests.play.clients import ANN, BOB, OTTO, Client, run

DAY = 24 * 3600


def won_by_first_seat(game, seats):
    for number in range(50):
        session = Session.resume(Record(game, seats, {"rounds": 1}, deal_number=number))
        play_through(session, always_calling(lambda view: choose("casual", view, 0)))
        if session.winners == (0,) and not session.view(0).hand:
            return session.record
    raise AssertionError


def before_last_move(record):
    return replace(record, rounds=(replace(record.rounds[0], moves=record.rounds[0].moves[:-1]),))


def win(home, match_id, seats, game="elfer", **changes):
    record = replace(won_by_first_seat(game, seats), **changes)
    runner = run(home, before_last_move(record), match_id)
    assert Client(runner, 0).play(record.rounds[0].moves[-1]) is None
    runner.close()
    home.flush()
    return runner.honours


def score(home):
    return {row.who.name: row.points for row in standings(home.evening.matches())}


def set_clock(home, seconds):
    home.evening.clock = lambda: 1_800_000_000 + seconds


def test_the_score_runs_on_across_games_seats_and_a_restart(home):
    win(home, "a", (ANN, BOB))
    win(home, "b", (BOB, ANN), "vri")
    home.close()
    again = Home(home.folder)
    assert len(win(again, "c", (ANN, BOB)).evening) == 3
    assert score(again) == {"Ann": 2, "Bob": 1}
    again.close()


def test_a_match_counts_once_and_a_finished_one_that_is_opened_not_at_all(home):
    win(home, "a", (ANN, BOB))
    win(home, "a", (ANN, BOB))
    run(home, won_by_first_seat("elfer", (ANN, BOB)), "copy").close()
    assert score(home) == {"Ann": 1, "Bob": 0}


def test_a_kill_between_the_last_save_and_the_count_loses_nothing(home):
    record = won_by_first_seat("elfer", (ANN, BOB))
    run(home, before_last_move(record), "a")
    home.matches.save("a", record)
    home.close()
    again = Home(home.folder)
    assert score(again) == score(again) == {"Ann": 1, "Bob": 0}
    assert [match.game for match in again.evening.matches()] == ["elfer"]
    again.close()


def test_other_people_begin_an_evening_of_their_own_but_a_computer_may_join(home):
    win(home, "a", (ANN, BOB))
    assert len(win(home, "b", (ANN, BOB, OTTO)).evening) == 2
    win(home, "c", (ANN, Seat("Cy")))
    assert score(home) == {"Ann": 1, "Cy": 0}


def test_an_evening_that_is_ended_stays_so(home):
    win(home, "a", (ANN, BOB))
    assert len(home.evening.end()) == 1
    assert score(home) == {}


@pytest.mark.parametrize(
    ("pause", "matches"), [(LONG_BREAK_SECONDS, 2), (LONG_BREAK_SECONDS + 1, 1), (-60, 2), (-400 * DAY, 2)]
)
def test_only_a_long_break_ends_it_also_after_the_clock_was_set_back(home, pause, matches):
    set_clock(home, 0)
    win(home, "a", (ANN, BOB))
    set_clock(home, pause)
    evening = win(home, "b", (BOB, ANN)).evening
    assert (len(evening), evening[-1].id) == (matches, "b")
    set_clock(home, pause + DAY)
    assert score(home) == {}


def test_a_renamed_player_keeps_their_points_and_namesakes_keep_theirs_apart():
    kari, twin = Seat("Kari", profile="p1"), Seat("Kim")
    first = Played("a", finishers((kari, twin, twin), (1, 2, 3)))
    second = Played("b", finishers((replace(kari, name="Mum"), twin, twin), (1, 2, 3)))
    assert first.has_same_people(second)
    assert [(row.who.name, row.points) for row in standings((first, second))] == [
        ("Mum", 4),
        ("Kim", 2),
        ("Kim", 0),
    ]


def test_a_win_is_a_first_for_each_person_game_and_character(home):
    nils, otto, greta, konrad = (
        Seat(name, CAST[name].bot, name) for name in ("nils", "otto", "greta", "konrad")
    )
    assert win(home, "a", (ANN, nils, otto)).first_win == (0, 2, {"nils", "otto"})
    assert win(home, "b", (ANN, otto)).first_win is None
    assert win(home, "c", (ANN, nils)).first_win is None
    assert win(home, "d", (ANN, konrad), assisted=True).first_win is None
    assert win(home, "e", (ANN, konrad)).first_win == (0, 1, {"nils", "otto", "konrad"})
    assert win(home, "f", (ANN, konrad, greta)).first_win.rival == 2
    assert win(home, "g", (BOB, otto)).first_win == (0, 1, {"otto"})
    assert win(home, "h", (ANN, otto), "vri").first_win == (0, 1, {"otto"})
    assert win(home, "i", (Seat("Cy"), replace(BOB, portrait="konrad").handed_to("master"))).first_win is None
    assert rivalries_of(home, "", "elfer")["konrad"] == Rivalry([1, 1], beaten=True)


def test_an_evening_that_was_stored_without_its_games_goes_on(home):
    win(home, "a", (ANN, BOB))
    home.close()
    path = home.folder / "evening.json"
    stored = json.loads(path.read_text(encoding="utf-8"))
    del stored["matches"][0]["game"]
    path.write_text(json.dumps(stored), encoding="utf-8")
    again = Home(home.folder)
    assert [match.game for match in win(again, "b", (ANN, BOB), "vri").evening] == ["", "vri"]
    again.close()
