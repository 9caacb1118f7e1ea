"""Turns that play themselves, and how long the computer takes."""

from random import Random

import pytest

from game.match.seats import HUMAN, Seat
from game.play.level_mode import LevelMode
from game.play.modes import Mode
from game.play.opening import Opener
from game.play.requests import DrawOut, Hurry, Look, Undo
from game.play.runner import Runner
from game.storage.levels import tour
from tests.play.clients import ANN, BOB, OTTO, Client, InstantWorker, position, run, wait
from tests.ui.table.stagehand import elfer_table

STUCK = ["draw", "draw", "draw", "end"]
TICK = 0.01


def table(home, hand, stock="G1 G2 G3", rival=OTTO, theirs="B11 B12 B3", **options):
    runner = run(home, position("elfer", (hand, theirs), "R11", stock, (ANN, rival), **options), None)
    return runner, Client(runner)


def own_turn(client):
    history = client.view.history
    return [move for _, move in history[: next((n for n, (seat, _) in enumerate(history) if seat), None)]]


@pytest.mark.parametrize(
    ("hand", "stock", "moves"),
    [
        ("B1 B2", "G1 G2 G3", STUCK),
        ("B1 B2", "G1 R12", ["draw", "draw", "R12", "end"]),
        ("R12 B1", "", ["R12", "end"]),
        ("R12 R13 B1", "", ["R12"]),
        ("R12 R10 B1", "", []),
        ("R12", "", []),
    ],
)
def test_alone_all_plays_itself_but_a_choice_and_the_winning_card(home, hand, stock, moves):
    runner, ann = table(home, hand, stock)
    wait(runner, 3)
    assert own_turn(ann) == moves


@pytest.mark.parametrize(
    ("setting", "moves"), [({"auto_play": False}, []), ({"auto_end": "never"}, STUCK[:3])]
)
def test_the_settings_hold_it_back(home, setting, moves):
    home.change_settings(**setting)
    runner, ann = table(home, "B1 B2")
    wait(runner, 3)
    assert (ann.moves, ann.latest.forced) == (moves, False)


def test_a_puzzle_waits_for_its_only_card(home):
    puzzle = next(level for level in tour("elfer") if level.is_puzzle)
    record = position("elfer", ("R12 B1", "B11 B3"), "R11", seats=(ANN, OTTO))
    opener = Opener(home, InstantWorker(), Random(1), tuple)
    runner = opener.unsaved(record, LevelMode(home, puzzle, record, None, first_try=False))
    assert not Client(runner).latest.forced


@pytest.mark.parametrize("looks", [False, True])
@pytest.mark.parametrize(("stock", "moves"), [("G1 G2 G3", STUCK), ("R12", ["draw", "R12", "end"])])
def test_in_company_a_stuck_turn_waits_for_one_press(home, looks, stock, moves):
    runner, laptop = table(home, "R13 B1", stock, BOB)
    if looks:
        laptop.ask(Look(0))
    wait(runner, 3)
    assert (laptop.moves, laptop.latest.forced) == ([], False)
    laptop.play("draw")
    wait(runner, 3)
    assert laptop.moves == moves


@pytest.mark.parametrize("hand", ["R13 B1", "B2 B1"])
def test_in_company_a_turn_that_may_go_on_does_not_tell_whether_it_can(home, hand):
    runner, laptop = table(home, hand, "R12", BOB, after_draw="continue")
    laptop.play("draw")
    wait(runner, 3)
    assert (laptop.moves, laptop.latest.forced) == (["draw", "R12"], False)


def timeline(runner, client, until):
    """The tick at which each move came."""
    ticks = []
    for tick in range(1000):
        runner.tick(TICK)
        ticks += [tick] * (len(client.moves) - len(ticks))
        if until(client):
            return list(zip(client.moves, ticks, strict=True))
    raise AssertionError


def test_hurrying_ends_the_waiting_for_that_turn(home):
    runner, ann = table(home, "B1 B2")
    ann.ask(Hurry())
    *own, (_card, tick) = timeline(runner, ann, lambda client: len(client.moves) == 5)
    assert own == list(zip(STUCK, range(4), strict=True))
    assert tick > 20


@pytest.mark.parametrize("bot", ["casual", "master"])
@pytest.mark.parametrize("hurried", [False, True])
def test_the_computer_takes_as_long_with_a_choice_as_with_none(home, bot, hurried):
    """It lays the same card from each hand: having no other, choosing among two, and holding one back."""
    timelines = []
    for theirs in ("R12 G5 G6", "R12 R10 G6", "R12 R13 G6"):
        record = position("elfer", ("B1 B2", theirs), "R11", "G1 G2 G3", (ANN, Seat("Otto", bot)))
        runner = Runner(record, home, Scripted("R12", "end"), 1, Mode(), None)
        ann = Client(runner)
        timeline(runner, ann, lambda client: client.view.turn == 1)
        if hurried:
            ann.ask(Hurry())
        timelines.append((timeline(runner, ann, lambda client: client.view.turn == 0), ann.wire))
    assert [move for move, _ in timelines[0][0]] == [*STUCK, "R12", "end"]
    assert timelines[0] == timelines[1] == timelines[2]


class Scripted(InstantWorker):
    def __init__(self, *moves):
        super().__init__()
        self._moves = iter(moves)

    def submit(self, work):
        return super().submit(lambda: next(self._moves))


def test_a_stuck_computer_is_quick_once_no_slip_can_be_undone(home):
    first_moves = []
    for theirs in ("G5 G6", "B11 G6"):
        runner, ann = table(home, "R12 R10 B1", theirs=theirs)
        ann.play("R12")
        ann.play("end")
        moves = timeline(runner, ann, lambda client: client.view.turn == 0)[2:]
        first_moves.append(moves[0][1])
        if theirs == "G5 G6":
            assert [move for move, _ in moves] == STUCK
            assert moves[-1][1] - moves[0][1] < 15
    assert first_moves[0] == first_moves[1]


def vri(home, rival=BOB):
    runner = run(home, position("vri", ("H3 S4", "H6 C6"), "H9", "H2 H4 H5", (ANN, rival)), None)
    return runner, Client(runner, 0)


def test_drawing_out_passes_whatever_fits_and_only_once(home):
    runner, ann = vri(home)
    bob = Client(runner, 1)
    assert bob.refusal(DrawOut(1)) == "not-your-turn"
    wait(runner, 3)
    assert ann.moves == []
    ann.ask(DrawOut(0))
    wait(runner, 5)
    assert ann.moves == ["draw", "draw", "draw", "pass"]


def test_taking_back_calls_off_drawing_out(home):
    home.change_settings(take_back=True)
    runner, ann = vri(home, OTTO)
    ann.ask(DrawOut(0))
    ann.ask(Undo())
    wait(runner, 3)
    assert ann.moves == []


@pytest.mark.parametrize("auto_end", ["solo", "never"])
@pytest.mark.parametrize(("stock", "moves"), [("R12", ["draw", "R12"]), ("G1 G2 G3", STUCK[:3])])
def test_in_company_a_turn_that_all_can_see_is_over_ends_by_itself(home, auto_end, stock, moves):
    home.change_settings(auto_play=False, auto_end=auto_end)
    runner, laptop = table(home, "R13 B1", stock, BOB)
    laptop.ask(Look(0))
    for move in moves:
        laptop.play(move)
    wait(runner, 3)
    assert laptop.moves == moves + ["end"] * (auto_end != "never")


@pytest.mark.parametrize(("auto_end", "moves"), [("solo", ["R11", "end"]), ("never", ["R11"])])
def test_in_company_the_opening_card_ends_the_turn(home, auto_end, moves):
    home.change_settings(auto_end=auto_end)
    runner = run(home, elfer_table(("R12",), moves=(), rival=HUMAN), None)
    laptop = Client(runner)
    laptop.ask(Look(0))
    laptop.play("R11")
    wait(runner, 3)
    assert laptop.moves == moves
