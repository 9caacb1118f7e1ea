from dataclasses import replace

import pytest

from game.match.seats import Sitting
from game.play.requests import Look, LookAway, StopGlass
from game.storage.home import Home
from tests.play.clients import ANN, BOB, OTTO, Client, position, run, wait


def timed(rival):
    return position("vri", ("H3 H5 S4", "H6 C6 CJ D5"), "H9", seats=(ANN, rival), hourglass=10)


@pytest.mark.parametrize(("killed", "left"), [(False, 3.5), (True, 4)], ids=["left", "killed"])
def test_spent_time_is_saved(home, killed, left):
    runner = run(home, timed(OTTO))
    Client(runner)
    wait(runner, 6.5)
    if not killed:
        runner.close()
    home.close()
    later = Home(home.folder)
    runner = run(later, later.matches.load("match"))
    ann = Client(runner)
    assert ann.latest.glass.left == left
    wait(runner, left)
    assert ann.moves == ["timeout"]
    assert later.matches.load("match").spent == 0
    later.close()


@pytest.mark.parametrize("sitting", [Sitting.PASS, Sitting.OPEN])
@pytest.mark.parametrize("seat", [None, 0])
def test_a_stopped_glass_withholds_the_hand(home, sitting, seat):
    runner = run(home, replace(timed(OTTO), sitting=sitting))
    ann = Client(runner, seat)
    wait(runner, 2)
    ann.ask(StopGlass(True))
    wait(runner, 60)
    assert (ann.view.hand, ann.view.legal, 0 in ann.latest.hands, ann.moves) == ((), (), False, [])
    assert ann.play("H3") == "not-now"
    ann.ask(StopGlass(False))
    assert (len(ann.view.hand), ann.latest.glass.left, ann.latest.glass.running) == (3, 8, True)


def test_behind_the_curtain_it_stands_still(home):
    runner = run(home, timed(BOB))
    laptop = Client(runner)
    wait(runner, 60)
    laptop.ask(Look(0))
    wait(runner, 3)
    laptop.ask(LookAway())
    assert not runner.tick(60)
    assert (laptop.latest.glass.left, laptop.latest.hands, laptop.moves) == (7, {}, [])


def test_with_no_hourglass_there_is_nothing_to_stop(home):
    ann = Client(run(home, replace(timed(OTTO), options={})))
    ann.ask(StopGlass(True))
    assert (len(ann.view.hand), ann.latest.glass) == (3, None)
