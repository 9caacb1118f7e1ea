"""Two seat clients and a bot play a whole match, with every kind of interruption on the way."""

import sys
from collections import Counter
from pathlib import Path
from random import Random

from game.match.record import Record
from game.match.session import Session
from game.play.opening import Opener
from game.play.requests import Call, Catch, NextRound, Undo
from game.storage.home import Home
from tests.play.clients import ANN, BOB, OTTO, Client, InstantWorker, wait

OPTIONS = {"elfer": {"rounds": 2}, "vri": {"rounds": 3, "hourglass": 10}}


def sit_down(folder, open_match):
    home = Home(folder)
    runner = open_match(Opener(home, InstantWorker(), Random(1), tuple)).runner
    return home, runner, [Client(runner, 0), Client(runner, 1)]


def play(game, folder):
    """Returns what happened how often."""
    record = Record(game, (ANN, BOB, OTTO), OPTIONS[game], deal_number=3)
    home, runner, clients = sit_down(folder, lambda opener: opener.start(record))
    done = Counter()
    while (view := clients[0].view).winners is None:
        if view.turn is None:
            assert clients[1].refusal(NextRound()) is None
        elif view.exposed in (0, 1) and not done["catch"]:
            catcher = clients[1 - view.exposed]
            assert catcher.refusal(Catch(catcher.seat)) is None
            assert len(clients[view.exposed].view.hand) == 4
            done["catch"] += 1
        elif view.exposed in (0, 1):
            assert clients[view.exposed].refusal(Call(view.exposed)) is None
        elif view.turn == 2:
            wait(runner, 0.25)
        elif len(view.history) > 8 and not done["resume"]:
            hands, match_id = [client.view.hand for client in clients], runner.match_id
            runner.close()
            home.close()
            home, runner, clients = sit_down(folder, lambda opener, saved=match_id: opener.resume(saved))
            assert [client.view.hand for client in clients] == hands
            assert clients[0].view.history == view.history
            done["resume"] += 1
        elif clients[0].latest.glass and not done["timeout"]:
            wait(runner, 10)
            assert clients[0].view.history[len(view.history)] == (view.turn, "timeout")
            done["timeout"] += 1
        else:
            take_turn(clients[view.turn], done)
    runner.close()
    home.flush()
    saved = Session.resume(home.matches.load(runner.match_id))
    assert (saved.results, saved.winners) == (view.results, view.winners)
    home.close()
    return done


def take_turn(client, done):
    before = client.view
    assert client.play(client.choice()) is None
    if client.latest.offers.undo and not done["undo"]:
        assert client.refusal(Undo()) is None
        assert client.view == before
        done["undo"] += 1


if __name__ == "__main__":
    print(*sorted(play(sys.argv[1], Path(sys.argv[2]))))
    assert not [name for name in sys.modules if name.startswith(("pygame", "pymunk", "game.ui"))]
