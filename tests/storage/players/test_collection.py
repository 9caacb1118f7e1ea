import shutil
from dataclasses import replace
from threading import Event

import pytest

from game.lab.quick_play import play_on
from game.match.record import Record
from game.match.seats import Seat
from game.match.session import Session
from game.match.trophies import Deed
from game.match.unlocks import Part
from game.storage.players import collection as prizes
from game.storage.players.cabinet import cabinet_of
from game.storage.players.collection import Collection, choose, collection_of
from game.storage.players.high_scores import RUSH, add_score
from game.storage.players.past_deeds import credit_past
from tests.paths import DATA

SAMPLE = DATA / "arcade-1"


@pytest.fixture(scope="module")
def won_by():
    *_, record = play_on(Record("vri", (Seat("Zoë"), Seat("Bob")), {}, deal_number=7))
    (winner,) = Session.resume(record).winners

    def seated(seat, loser):
        return replace(record, seats=(loser, seat) if winner else (seat, loser))

    return seated


def collect(home, player):
    home.flush()
    credit_past(home, Event())
    return prizes.collect(home, player)


def designs(unlocks):
    return [unlock.design for unlock in unlocks]


def test_a_collection_of_format_1_still_opens(start, folder, told):
    shutil.copytree(SAMPLE, folder)
    home = start()
    bjorn = "p00000000000a"
    assert designs(collect(home, bjorn)) == ["atomic"]
    collection = collection_of(home, bjorn)
    assert collection == Collection(("harlequin", "paisley", "atomic"), "harlequin", "paisley", ("atomic",))
    assert [collection.chosen(part) for part in Part] == ["harlequin", ""]
    assert told(home) == []


@pytest.mark.parametrize("name", ["Kari", ""])
def test_what_a_win_earned_outlives_the_history(start, won_by, name):
    home = start()
    player = home.profiles.create(name).id if name else ""
    loser = home.profiles.create("Bob").id
    home.matches.save("won", won_by(Seat("Kari", profile=player), Seat("Bob", profile=loser)))
    assert designs(collect(home, player)) == ["harlequin"]
    assert collect(home, player) == collect(home, loser) == []
    choose(home, player, Part.BACK, "harlequin")
    home.matches.erase_history()
    home.close()
    home = start()
    assert cabinet_of(home, player).reached(Deed.WINS) == 1
    assert collection_of(home, player).chosen(Part.BACK) == "harlequin"


def test_wins_by_the_computer_or_with_assistance_earn_nothing(start, won_by):
    home = start()
    home.matches.save("bot", won_by(Seat("Otto", "casual"), Seat("Kari")))
    home.matches.save("helped", replace(won_by(Seat("Kari"), Seat("Otto", "casual")), assisted=True))
    assert len(home.matches.finished()) == 2
    assert collect(home, "") == []


def test_a_design_is_used_only_once_it_is_earned_and_for_its_own_part(start):
    home = start()
    for part in Part:
        choose(home, "", part, "atomic")
    add_score(home, RUSH, "", 1190)
    assert collect(home, "") == []
    assert collection_of(home, "").chosen(Part.BACK) == ""
    add_score(home, RUSH, "", 1200)
    assert designs(collect(home, "")) == ["atomic"]
    assert [collection_of(home, "").chosen(part) for part in Part] == ["atomic", ""]
