"""The characters' talk, as the clients get it."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from game.ai.cast import CAST
from game.ai.catalogue import choose
from game.match.batch_play import play_through
from game.match.record import Record
from game.match.seats import Seat
from game.match.session import Session
from game.match.talk.courtesies import Acquaintance, farewell, greeting
from game.match.talk.occasions import Occasion, Onlooker, Seen
from game.play.messages import Change, Update
from game.play.table_talk import TableTalk
from game.rules.events import Drew, Laid, Passed
from game.rules.vri.state import Called, Caught, Paired, Twisted
from tests.play.clients import ANN, BOB, Client, position, run
from tests.play.twins import twins

SEATS = (ANN, *(Seat(CAST[name].name, CAST[name].bot, name) for name in ("otto", "sigrid")))


def dealt(game, number, rounds=3):
    return Session.resume(Record(game, SEATS, {"rounds": rounds}, deal_number=number, started=str(number)))


def talk_of(home, session, resumes=False, calls=False, catches=False):
    """Each remark with the number of turns played before it."""
    talk, remarks, turns = TableTalk(session, home, None, False), [], 0
    while session.winners is None:
        if session.round_over:
            session.deal()
            talk.follow(Change.DEAL, ())
        view = session.view(session.turn)
        if resumes and len(view.history) % 23 == 5:
            talk = TableTalk(Session.resume(session.record), home, None, False)
            session = talk._session
        shout = view.exposed is not None and ("call" if calls else "catch" if catches and turns % 2 else "")
        seed = sum(move != "call" for _seat, move in view.history)
        bare = replace(view, history=tuple(made for made in view.history if made[1] != "call"))
        talk.follow(Change.MOVE, session.play(shout or choose("casual", bare, seed)))
        turns += session.turn != view.turn
        if talk.remark:
            remarks.append((turns, session.round_number, talk.remark))
    return remarks


@pytest.mark.parametrize(("game", "matches"), [("elfer", 2), ("vri", 3)])
def test_they_are_brief_never_repeat_a_line_and_go_on_alike_after_continue(home, game, matches):
    for number in range(matches):
        remarks = talk_of(home, dealt(game, number), catches=True)
        assert remarks == talk_of(home, dealt(game, number), resumes=True, catches=True)
        assert 2 < len(remarks) == len({remark for *_when, remark in remarks})
        assert all(SEATS[remark.seat].portrait == remark.character for *_when, remark in remarks)
        rare = (Occasion.BLOCKED, Occasion.CAUGHT, Occasion.WON, Occasion.LOST)
        everyday = [each for each in remarks[1:] if each[2].occasion not in rare]
        assert max(Counter(round_number for _turn, round_number, _remark in everyday).values()) <= 3
        for one, later in pairwise(everyday):
            assert one[1] != later[1] or later[0] - one[0] >= 6


def test_the_talk_is_the_same_whether_calls_are_made_or_forgotten(home):
    heard = [talk_of(home, dealt("vri", number), calls=True) for number in range(6)]
    assert heard == [talk_of(home, dealt("vri", number)) for number in range(6)]
    assert any(remark.occasion is Occasion.THREAT for remarks in heard for *_when, remark in remarks)


def sent_for(home, record):
    """The client of seat 0, when the moves of the record's round have been made."""
    (played,) = record.rounds
    runner = run(home, replace(record, rounds=(replace(played, moves=()),)), None)
    client = Client(runner, 0)
    for move in played.moves:
        runner._match.play(move)
    return runner, client, [each.remark for each in client.read() if isinstance(each, Update) and each.remark]


@pytest.mark.parametrize(("game", "moves"), [("elfer", 120), ("vri", 30)])
def test_twin_games_get_the_same_talk_whatever_the_speakers_hold(home, game, moves):
    said = []
    for seed in range(3):
        (one, ann, remarks), (other, twin, _same) = (
            sent_for(home, each) for each in twins(game, seed, SEATS, moves)
        )
        hands = [[runner._match.session.view(seat).hand for seat in (1, 2)] for runner in (one, other)]
        assert hands[0] != hands[1] and ann.wire == twin.wire
        said += remarks
    assert {remark.occasion for remark in said} > {Occasion.MEET}


@cache
def finished(number):
    session = dealt("vri", number, rounds=1)
    play_through(session, lambda view: choose("casual", view, 0))
    return session.record


def test_the_setting_silences_them_and_so_do_a_puzzle_and_a_table_of_people(home):
    assert sent_for(home, finished(1))[2]
    assert not sent_for(home, replace(finished(1), seats=(ANN, BOB, replace(BOB, name="Cat"))))[2]
    puzzle = position("vri", ("S3", "H2 H3"), "S4", seats=SEATS[:2])
    assert not sent_for(home, replace(puzzle, rounds=(replace(puzzle.rounds[0], moves=("S3",)),)))[2]
    home.change_settings(table_talk=False)
    assert not sent_for(home, finished(1))[2]


def test_a_line_is_not_said_again_after_a_take_back(home):
    record = finished(1)
    first = replace(record, rounds=(replace(record.rounds[0], moves=record.rounds[0].moves[:1]),))
    runner, client, [hello] = sent_for(home, first)
    runner._match.decisions.append(0)
    runner._match.undo(assisted=True)
    runner._match.play(first.rounds[0].moves[0])
    assert hello.occasion is Occasion.MEET and client.latest.remark is None


def test_whoever_takes_a_characters_seat_speaks_their_own_lines(home):
    (played,) = finished(1).rounds
    runner = run(home, replace(finished(1), rounds=(replace(played, moves=()),)), None)
    client = Client(runner, 0)
    for seat, name in ((1, "greta"), (2, "nils")):
        runner.reseat(seat, Seat(CAST[name].name, CAST[name].bot, name))
    for move in played.moves:
        runner._match.play(move)
    remarks = [each.remark for each in client.read() if each.remark]
    assert remarks and all(runner.seats[each.seat].portrait == each.character for each in remarks)


def test_they_remember_the_matches_that_are_stored(home):
    won, lost = (
        next(each for each in map(finished, range(30)) if Session.resume(each).winners == (seat,))
        for seat in (0, 1)
    )
    assert [sent_for(home, won)[2][end].occasion for end in (0, -1)] == [Occasion.MEET, Occasion.LOST]
    for name in ("first", "second"):
        home.matches.save(name, lost)
    home.flush()
    hello, *_rest, goodbye = sent_for(home, won)[2]
    assert [(each.character, each.occasion) for each in (hello, goodbye)] == [
        ("otto", "ahead"),
        ("otto", "at_last"),
    ]


@pytest.mark.parametrize(
    ("leads", "hello", "if_they_win", "if_they_lose"),
    [
        ([], "meet", "won", "lost"),
        ([1], "sore", "won", "lost"),
        ([-1], "greet", "won", "lost"),
        ([1, -1], None, "won", "lost"),
        ([1, -1, -1], "ahead", "won", "at_last"),
        ([-1, 1, 1, 1], "haunted", "revenge", "lost"),
        ([-1, -1, 0], "greet", "won", "lost"),
    ],
)
def test_the_first_and_last_words_fit_the_history(leads, hello, if_they_win, if_they_lose):
    cast = [Acquaintance(1, "otto", len(leads), leads)]
    remarks = greeting(cast, len(leads)), farewell(cast, [1], [0]), farewell(cast, [0], [0])
    assert [remark and remark.occasion for remark in remarks] == [hello, if_they_win, if_they_lose]
    assert farewell(cast, [0, 1], [0]) is None


def test_occasions_follow_what_was_seen():
    onlooker = Onlooker(patience=2)

    def seen(*events, held=5, ends_turn=True):
        return onlooker.watch(Seen(events[0].seat if events else 1, events, held, ends_turn))

    assert [seen(Passed(1)) for _ in range(6)] == [[], ["stuck"], [], [], ["blocked"], []]
    assert [seen(Laid(1, ("R9",)), ends_turn=False), seen()] == [[], ["freed"]]
    assert [seen(Laid(1, ("R9",)), ends_turn=False) for _ in range(4)] == [[]] * 4
    assert seen() == ["own_run", "your_run"]
    assert seen(Laid(0, ("S2", "S3")), Paired(0, None)) == ["own_pair", "your_pair"]
    assert seen(Laid(0, ("S8",)), Twisted(0, "H"), held=1) == ["threat"]
    assert seen(Called(0), ends_turn=False) == []
    assert [seen(Drew(1), ends_turn=False) for _ in range(2)] == [["twisted"], []]
    assert seen(Caught(1), Drew(1), ends_turn=False) == ["caught"]
