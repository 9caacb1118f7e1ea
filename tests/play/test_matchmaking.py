from random import Random

from game.ai.cast import character_at
from game.match.rating import ladder
from game.play.matchmaking import next_rival, quick_table
from game.storage.players.ratings import Duel, Entry, enter, ratings_of
from game.storage.players.rivalries import Rivalry
from tests.play.clients import ANN

MEMBERS = ladder("elfer")


def rivals(home, chance):
    return [
        character_at(seat.control, seat.portrait)
        for seat in quick_table(home, "elfer", ANN, chance).seats[1:]
    ]


def test_quick_play_follows_a_winner_up_and_never_seats_the_last_rivals_again(home):
    chance, tables = Random(1), []
    for number in range(60):
        tables.append(rivals(home, chance))
        duels = (Duel(seat, one.id, one.rating("elfer")) for seat, one in enumerate(tables[-1], 1))
        enter(home, "", "elfer", Entry(str(number), 0, tuple(duels)).ended((1, 2, 3)))
        assert not number or not set(tables[-1]) & set(tables[-2])
    assert {one.bot for one in tables[0]} == {"novice"}
    assert ratings_of(home, "").rating("elfer") > MEMBERS[-2].rating("elfer")
    # By rating, since two members may be level.
    seated = {one for table in tables[-8:] for one in table}
    assert sorted(one.rating("elfer") for one in seated) == [one.rating("elfer") for one in MEMBERS[-5:]]


def test_the_next_rival_is_the_nearest_who_is_unbeaten():
    top = MEMBERS[-1].rating("elfer") + 1
    assert next_rival("elfer", top, {}) == MEMBERS[-1]
    assert next_rival("elfer", top, {MEMBERS[-1].id: Rivalry([1], beaten=True)}) == MEMBERS[-2]
