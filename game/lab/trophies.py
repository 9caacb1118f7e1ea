"""How soon the trophies of the table come: `python -m game.lab.trophies`.

A bot stands in for a player, at the quick tables of both games in turn and against any two of the first nine
characters. It catches every second forgotten call. Everyone plays their quickest move, with no search.
"""

import argparse
from datetime import date
from random import Random
from statistics import median

from game.ai.cast import CAST
from game.ai.catalogue import PLAYERS, choose, player_for
from game.ai.shouts import remembers_call
from game.match.catalogue import TITLES
from game.match.deeds import deeds_in
from game.match.record import Record
from game.match.seats import Seat
from game.match.session import Session
from game.match.trophies import TROPHIES
from game.play.matchmaking import table_with
from game.rules.game import CALL, CATCH
from game.storage.players.cabinet import Cabinet

_RIVALS = list(CAST.values())[:9]
_EVENING = 5


def stand_in_match(game: str, bot: str, chance: Random) -> Record:
    table = table_with(game, Seat("Stand-in"), chance.sample(_RIVALS, 2))
    session = Session.resume(Record(game, table.seats, table.options, deal_number=chance.getrandbits(29)))
    players = [bot, *(player_for(game, seat.control, seat.portrait) for seat in table.seats[1:])]
    while session.winners is None:
        if (turn := session.turn) is None:
            session.deal()
            continue
        view, seed = session.view(turn), chance.getrandbits(32)
        if view.exposed == 0 or (view.exposed and remembers_call(players[view.exposed], seed)):
            session.play(CALL)
        elif view.exposed and chance.random() < 0.5:
            session.play(CATCH, 0)
        else:
            session.play(choose(players[turn], view, seed, 0.0))
    return session.record


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", choices=PLAYERS, default="casual")
    parser.add_argument("--matches", type=int, default=600, help="to play; the careers are drawn from them")
    args = parser.parse_args()
    if args.matches < 1:
        parser.error("--matches must be at least 1")
    chance, games, day = Random(1), list(TITLES), date.today()
    records = (stand_in_match(games[number % len(games)], args.bot, chance) for number in range(args.matches))
    pool = [deeds_in(record, str(number), day)[""] for number, record in enumerate(records)]
    waits: dict[str, list[int]] = {trophy.id: [] for trophy in TROPHIES}
    careers = 101
    for _career in range(careers):
        cabinet = Cabinet()
        for number, deeds in enumerate(chance.sample(pool, len(pool)), 1):
            before, cabinet = cabinet, cabinet.credited(deeds, day)
            for trophy in cabinet.won.keys() - before.won.keys():
                waits[trophy].append(number)
    for trophy, matches in sorted(
        (item for item in waits.items() if item[1]), key=lambda one: median(one[1])
    ):
        print(f"{trophy:12} after a median of {median(matches):.0f} matches")
    print("not won:", ", ".join(trophy for trophy, matches in waits.items() if not matches))
    early = sum(number <= _EVENING for matches in waits.values() for number in matches)
    print(f"{early / careers:.1f} trophies in the first {_EVENING} matches")


if __name__ == "__main__":
    main()
