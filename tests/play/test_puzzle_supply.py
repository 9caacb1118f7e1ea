import shutil
from dataclasses import replace
from random import Random

import pytest

from game.ai.worker import Job
from game.lab.quick_play import play_on
from game.match.puzzles.puzzle import Theme
from game.match.record import Record
from game.match.seats import Seat
from game.match.session import Session
from game.play.puzzle_supply import Supply
from game.storage.home import Home
from game.storage.players.puzzles import change_solving, puzzle_figures, solving_of, starters
from game.words.catalogue import words_for
from game.words.puzzles import idea
from game.words.text import plain
from tests.paths import DATA
from tests.words.speakers import EN


class Desk:
    """A worker that does its jobs at once, or fails at every one."""

    def __init__(self, works=True):
        self.works, self.jobs = works, 0

    def submit(self, work):
        self.jobs += 1
        return Job(work, done=True, result=work() if self.works else None)

    def poll(self):
        pass


def supply_for(home, game="vri", worker=None):
    return Supply(home, worker or Desk(works=False), Random(1), "", game)


def tend(supply):
    for _ in range(200):
        supply.tend()


@pytest.mark.parametrize("game", ["elfer", "vri"])
def test_with_a_dead_worker_nobody_waits_and_no_puzzle_counts_twice(home, game):
    worker = Desk(works=False)
    supply, served = supply_for(home, game, worker), []
    for _ in starters(game):
        served.append(supply.serve())
        supply.settle(served[-1], solved=True)
    assert sorted(each.id for each in served) == sorted(each.id for each in starters(game))
    assert served[0].grade < 800 < served[5].grade
    before = supply.solving
    supply.settle(supply.serve(), solved=False)
    assert (supply.solving.rating, supply.solving.streak) == (before.rating, len(served))
    tend(supply)
    assert worker.jobs < 50


def test_leaving_neither_dodges_a_puzzle_nor_costs_anything(home):
    supply = supply_for(home)
    supply.settle(supply.serve(), solved=True)
    puzzle, before = supply.serve(), supply.solving
    home.close()
    again = Home(home.folder)
    supply = supply_for(again)
    assert (supply.serve(), supply.solving) == (puzzle, before)
    supply.settle(puzzle, solved=False)
    supply.settle(puzzle, solved=True)
    assert puzzle_figures(again, "") == (1, 1) and supply.solving.streak == 0
    assert supply.solving.rating < before.rating
    again.close()


def test_the_worker_keeps_a_few_ready_and_then_rests(home):
    worker = Desk()
    supply = supply_for(home, "vri", worker)
    tend(supply)
    ready, jobs = solving_of(home, "", "vri").ready, worker.jobs
    tend(supply)
    assert worker.jobs == jobs and len(ready) >= 4 and len({each.theme for each in ready}) > 1
    assert supply.serve() in ready


def test_a_stored_puzzle_that_cannot_be_played_is_passed_over(home):
    good = starters("vri")[0]
    broken = replace(good, id="broken", source={**good.source, "position": {"hands": ["X1"]}})
    change_solving(home, "", "vri", lambda old: replace(old, current=broken, ready=(broken,)))
    supply = supply_for(home)
    assert supply.serve() in starters("vri") and not supply.solving.ready


def test_a_clear_mistake_in_a_match_comes_back_and_risks_nothing(home):
    table = Record("vri", (Seat("Otto", "casual", "otto"), Seat("Kari")), deal_number=7)
    session = Session.resume(table)
    finished = next(record for record in play_on(table) if Session.resume(record).round_over)
    # Kari draws where she could have laid her last card.
    for move in finished.rounds[0].moves[:-1]:
        session.play(move)
    assert session.turn == 1
    while session.turn == 1:
        session.play(session.view(1).legal[-1])
    *_, record = play_on(session.record)
    home.matches.save("lost", record)
    home.matches.release("lost")
    home.flush()
    change_solving(home, "", "vri", lambda old: replace(old, ready=starters("vri")[:7], streak=1))
    supply = supply_for(home, "vri", Desk())
    tend(supply)
    puzzle = supply.serve()
    assert puzzle.theme is Theme.OWN and supply.solving.searched == ("lost",)
    view = Session.resume(puzzle.record(Seat("Kari"))).view(1)
    assert puzzle.trap == record.rounds[0].moves[len(view.history)] and puzzle.key in view.legal
    assert puzzle.course([(1, puzzle.trap)]).slip and not puzzle.course([(1, puzzle.key)]).slip
    words = words_for(view.rules, EN)
    assert "That empties your hand." in plain(idea(words, puzzle, view, "Otto"), EN)
    unknown = replace(puzzle, advice=puzzle.advice._replace(code="from-a-later-version"))
    assert "wins clearly more often" in plain(idea(words, unknown, view, "Otto"), EN)
    supply.settle(puzzle, solved=False)
    assert (supply.solving.rating, supply.solving.streak) == (800, 1)


def test_puzzles_of_format_1_stay_readable(tmp_path):
    home = Home(shutil.copytree(DATA / "puzzles-1", tmp_path / "home"))
    assert puzzle_figures(home, "") == (2, 2)
    assert supply_for(home).serve().id == "336c84936c"
    home.close()


def test_a_newcomer_gets_the_usual_layout_first(home):
    gap = next(each for each in starters("elfer") if each.is_outside_in)
    change_solving(home, "", "elfer", lambda old: replace(old, rating=gap.grade + 150, ready=(gap,)))
    supply, layouts = supply_for(home, "elfer"), []
    for _ in starters("elfer"):
        puzzle = supply.serve()
        supply.settle(puzzle, solved=True)
        layouts.append(puzzle.is_outside_in)
    assert layouts.index(True) >= 8
