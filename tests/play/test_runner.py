import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from game.ai.worker import Job, Worker
from game.match.daily import daily_level
from game.match.record import Record
from game.match.seats import Help, Seat, Sitting
from game.play import automatic
from game.play.messages import Advised, Awarded, Hinted, Unlocked
from game.play.modes import Mode
from game.play.requests import AskHint, Call, Catch, Look, NextRound, Play, Reseat, Sit, TakeOver, Undo
from game.play.runner import Runner
from game.rules.errors import BadInput
from game.storage.players.coach_log import read_log
from tests.play import wire
from tests.play.clients import ANN, BOB, OTTO, STEP, Client, position, run, truth, wait
from tests.play.twins import twins


@pytest.mark.parametrize(("game", "met"), [("elfer", "resume undo"), ("vri", "catch resume timeout undo")])
def test_whole_matches_are_played_through_json_with_no_pygame_loaded(tmp_path, game, met):
    call = [sys.executable, "-m", "tests.play.whole_matches", game, tmp_path]
    done = subprocess.run(call, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)
    assert (done.stderr, done.stdout.strip()) == ("", met)


def elfer(**options):
    return position("elfer", ("R12 R13 R15 B1", "R10 R14 B2"), "R11", **options)


def vri(**options):
    return position("vri", ("H3 H5", "H6 C6 CJ D5"), "H9", **options)


def seated(home, record):
    runner = run(home, record)
    return runner, Client(runner, 0), Client(runner, 1)


def test_a_stale_request_changes_nothing(home):
    _runner, ann, _bob = seated(home, elfer())
    first, late = ann.request(Play(0, ("R12",))), ann.request(Play(0, ("end",)))
    ann.deliver(first)
    assert [answer.reason.code for answer in ann.deliver(late)] == ["stale"]
    assert ann.moves == ["R12"]


def test_a_request_from_before_an_undo_is_stale_although_the_cards_lie_the_same(home):
    _runner, ann, _bob = seated(home, elfer())
    old = wire.read_request(ann.request(Play(0, ("R12",))))
    ann.play("R12")
    ann.ask(Undo())
    assert ann.deliver(wire.encode(type(old)(99, old.position, old.action)))[0].reason.code == "stale"
    assert ann.moves == []


@pytest.mark.parametrize("action", [Play(0, ("draw",)), Call(0), AskHint(0)])
def test_a_repeated_request_counts_once(home, action):
    runner, ann, _bob = seated(home, vri())
    request = ann.request(action)
    assert ann.deliver(request)
    before = truth(runner), ann.latest
    assert ann.deliver(request) == []
    assert (truth(runner), ann.latest) == before


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (Play(0, ("H3",)), "not-your-seat"),
        (Play(1, ("H6",)), "not-your-turn"),
        (Play(7, ("H6",)), "not-your-seat"),
        (Call(0), "not-your-seat"),
        (Call(1), "not-now"),
        (Catch(1), "not-now"),
        (Look(0), "not-your-seat"),
        (AskHint(0), "not-your-seat"),
        (AskHint(1), "not-your-turn"),
        (Undo(), "not-now"),
        (NextRound(), "not-now"),
        (TakeOver(0), "not-now"),
        (Sit(Sitting.OPEN), "not-your-seat"),
        (Reseat(0, OTTO), "not-your-seat"),
    ],
)
def test_a_request_from_the_wrong_seat_changes_nothing_and_reaches_nobody_else(home, action, code):
    runner, ann, bob = seated(home, vri())
    before = truth(runner), ann.latest, bob.latest
    assert bob.refusal(action) == code
    assert ann.read() == []
    assert (truth(runner), ann.latest, bob.latest) == before


@pytest.mark.parametrize(
    "moves", [(), ("timeout",), ("catch",), ("draw", "H3"), ("H3", "H5"), ("",), ("S9,",)]
)
def test_a_seat_cannot_slip_in_what_is_not_its_move(home, moves):
    _runner, ann, _bob = seated(home, vri(hourglass=10))
    assert ann.play(*moves)
    assert ann.moves == []


def test_a_run_is_laid_whole_or_not_at_all_and_undone_as_one(home):
    _runner, ann, bob = seated(home, elfer())
    assert ann.play("R12", "R13", "R15") == "does-not-fit"
    assert ann.moves == []
    assert ann.play("R12", "R13") is None
    assert bob.refusal(Undo()) == "not-now"
    assert ann.refusal(Undo()) is None
    assert bob.moves == []


def test_a_screen_that_has_been_replaced_is_not_heard(home):
    runner, ann, _bob = seated(home, elfer())
    request, again = ann.request(Play(0, ("R12",))), Client(runner, 0)
    assert ann.deliver(request) == []
    assert again.moves == []


def test_nobody_gets_the_screen_of_a_computer_and_the_table_shows_no_hand_that_is_held_elsewhere(home):
    runner = run(home, Record("vri", (ANN, OTTO), deal_number=1))
    with pytest.raises(BadInput, match="seat 1"):
        runner.connect(1)
    table = Client(runner)
    assert list(table.latest.hands) == [0]
    Client(runner, 0)
    assert (table.latest.hands, table.view.hand, table.latest.seating.people) == ({}, (), ())


@pytest.mark.parametrize("first", ["call", "catch"])
def test_the_race_between_a_call_and_a_catch_goes_to_the_first(home, first):
    _runner, ann, bob = seated(home, vri())
    ann.play("H3")
    assert ann.refusal(Catch(0)) == "not-now"
    shouts = {"call": (ann, ann.request(Call(0))), "catch": (bob, bob.request(Catch(1)))}
    for client, request in (shouts.pop(first), *shouts.values()):
        client.deliver(request)
    assert bob.moves == ["H3", first]


def test_a_call_ahead_is_recorded_after_the_play_and_is_nobody_elses_business(home):
    _runner, ann, bob = seated(home, vri())
    bob.read()
    ann.ask(Call(0))
    assert ann.latest.called_ahead
    assert bob.read() == []
    ann.play("H3")
    assert bob.moves == ["H3", "call"]


def test_the_computer_catches_only_after_the_shout_window(home):
    runner = run(home, vri(seats=(ANN, Seat("Konrad", "expert"))))
    ann = Client(runner, 0)
    ann.play("H3")
    wait(runner, 2.75)
    assert ann.moves == ["H3"]
    wait(runner, STEP)
    assert ann.moves == ["H3", "catch"]


def test_a_turn_with_no_other_move_ends_by_itself_only_where_that_tells_nothing(home):
    for rival, moves in ((OTTO, ["R12", "R13", "end"]), (BOB, ["R12", "R13"])):
        runner = run(home, elfer(seats=(ANN, rival)), None)
        ann = Client(runner, 0)
        ann.play("R12", "R13")
        wait(runner, 0.5)
        assert ann.moves == moves


def test_a_shared_screen_is_sent_a_hand_only_between_the_look_and_the_end_of_the_turn(home):
    laptop = Client(run(home, elfer()))
    assert (laptop.latest.hands, laptop.latest.seating.curtained) == ({}, 0)
    assert laptop.play("R12") == laptop.play("R14") == "not-now"
    (refused,) = laptop.ask(Play(0, ("draw",)))
    assert refused.reason == ("must-lay", ())
    assert laptop.refusal(Look(1)) == "not-your-turn"
    laptop.ask(Look(0))
    assert laptop.latest.hands == {0: ("R12", "R13", "R15", "B1")}
    laptop.play("R12")
    laptop.play("end")
    assert (laptop.latest.hands, laptop.view.hand, laptop.latest.seating.curtained) == ({}, (), 1)


def test_the_record_is_given_out_only_as_far_as_it_is_finished(home):
    runner = run(home, position("elfer", ("R12", "R10"), "R11", rounds=2))
    ann = Client(runner, 0)
    assert runner.finished_record().rounds == ()
    ann.play("R12")
    assert (ann.latest.round_end.hands, ann.latest.round_end.deal_number) == (((), ("R10",)), None)
    ann.ask(NextRound())
    assert (len(runner.finished_record().rounds), runner.finished_record().deal_number) == (1, None)


def test_hints_go_to_the_seat_that_asked_and_only_to_one_with_help(home):
    _runner, ann, bob = seated(home, elfer())
    bob.read()
    hinted, advised = ann.ask(AskHint(0))
    assert (type(hinted), type(advised), advised.advice.move) == (Hinted, Advised, "R12")
    assert bob.read() == []
    unhelped = Client(run(home, elfer(seats=(replace(ANN, help=Help.NONE), BOB)), None), 0)
    assert unhelped.refusal(AskHint(0)) == "not-now"


def test_the_coach_judges_a_stated_sum_and_keeps_the_log(home):
    pupil = replace(ANN, profile=home.profiles.create("Ann", "fox").id)
    record = position("vri", ("C10 H5 S4 D4", "H6 C6"), "H3", seats=(pupil, BOB))
    ann = Client(run(home, replace(record, classroom=True)), 0)
    assert ann.play("C10,H5") == ann.play("C10,H5", sign="×") == "state-the-sum"
    (refused,) = ann.ask(Play(0, ("C10,H5",), "−", "C10"))
    assert (refused.reason.code, refused.explanation.workings[0].sign) == ("wrong-sum", "−")
    assert [answer.hint.step for _ in range(4) for answer in ann.ask(AskHint(0))] == [1, 2, 3, 4]
    assert ann.play("C10,H5", sign="+", left="C10") is None
    (day,) = read_log(home.profiles, pupil.profile).values()
    assert Counter(exercise.outcome.value for exercise in day.elements()) == {"wrong": 1, "helped": 1}


def test_a_win_is_credited_with_no_window(home):
    runner = run(home, position("elfer", ("R12", "R10"), "R11", seats=(ANN, OTTO), rounds=1))
    ann = Client(runner, 0)
    ann.play("R12")
    wait(runner, 1)
    assert ann.read() == [Awarded("horseshoe", (0,)), Unlocked("", "harlequin")]


@pytest.mark.parametrize("game", ["elfer", "vri"])
@pytest.mark.parametrize("seed", range(6))
def test_games_that_differ_only_in_hidden_cards_send_a_seat_and_the_table_the_same_bytes(home, game, seed):
    home.change_settings(auto_play=False)
    heard, hands = [], []
    for record in twins(game, seed):
        (played,) = record.rounds
        runner = run(home, replace(record, rounds=(replace(played, moves=()),)), None)
        *clients, table = (Client(runner, seat) for seat in (0, 1, 2, None))
        for number, move in enumerate(played.moves):
            if number < len(table.moves):
                continue  # The turn has ended by itself.
            mover = clients[table.view.turn]
            mover.ask(AskHint(mover.seat))
            mover.play(mover.view.hand[-1] + "," + mover.view.hand[-1])
            assert mover.play(move) is None
            wait(runner, 1)
        assert clients[0].moves == table.moves
        assert table.moves in (list(played.moves), [*played.moves, "end"])
        heard.append((clients[0].wire, table.wire))
        hands.append([client.view.hand for client in clients[1:]])
    assert hands[0] != hands[1]
    assert heard[0] == heard[1]


SHORT = {"elfer": {"rounds": 1, "layout": "junior"}, "vri": {"rounds": 1}}


def test_twelve_runners_share_one_worker_and_none_starves(home, monkeypatch):
    """The time that is handed in runs far ahead of the worker, so that every table has to queue."""
    waited, worker = [], Worker()
    # A table that gave up on the worker would fail for want of this bot.
    monkeypatch.setattr(automatic, "INSTANT_BOT", "nobody")
    started = worker.submit(int)
    while not started.done:
        time.sleep(0.01)
        worker.poll()
    runners = [
        Runner(
            Record(game, (ANN, OTTO, OTTO), SHORT[game], deal_number=table),
            home,
            worker,
            1,
            Mode(),
            f"t{table}",
        )
        for table, game in enumerate(["elfer", "vri"] * 6)
    ]
    clients = [Client(runner, 0) for runner in runners]
    idle = Counter()
    try:
        while playing := [table for table, client in enumerate(clients) if client.view.winners is None]:
            home.flush()
            while worker._running and not worker._pipe.poll():
                time.sleep(0.001)
            for table in playing:
                client, before = clients[table], clients[table].latest.position
                if client.view.turn == 0:
                    client.play(client.choice())
                runners[table].tick(1)
                idle[table] = 0 if client.latest.position != before else idle[table] + 1
                waited.append(idle[table])
    finally:
        worker.close()
    assert max(waited) <= len(runners) + 3


@pytest.mark.parametrize(
    ("seat", "level", "player"),
    [
        (Seat("", "master", "amara"), None, "amara"),
        (Seat("", "master", "konrad"), None, "master"),
        (Seat("", "expert", "amara"), None, "expert"),
        (Seat("Bo", "master", "amara", handed_over=True), None, "master"),
        (Seat("", "casual", "otto"), daily_level("vri", date(2026, 1, 1)).record(ANN).level, "casual"),
    ],
)
def test_a_character_plays_in_their_own_style_but_not_in_a_level(home, monkeypatch, seat, level, player):
    asked = []
    monkeypatch.setattr(automatic, "choose", lambda bot, view, *_: asked.append(bot) or view.legal[-1])
    runner = run(home, replace(vri(seats=(seat, ANN)), level=level))
    wait(runner, STEP)
    assert asked == [player]


def test_a_table_does_not_queue_behind_a_job_that_nobody_wants(home):
    worker = Worker()
    worker.poll = lambda: None
    worker._running = Job(int, cancelled=True)
    runner = Runner(vri(seats=(OTTO, ANN)), home, worker, 1, Mode(), None)
    ann = Client(runner, 1)
    wait(runner, 4)
    assert ann.moves
