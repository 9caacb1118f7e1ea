"""The lengths of real rounds of `casual`, at every table and with some teachers' decks.

`python -m tests.match.real_rounds` measures them anew, and prints each beside its estimate.
"""

import json
from pathlib import Path
from statistics import fmean

from game.ai.catalogue import choose
from game.match.batch_play import play_through
from game.match.catalogue import rules_for
from game.match.own_deck import NAMES, most_players, own_card
from game.match.record import Record
from game.match.round_length import round_length
from game.match.seats import Seat
from game.match.session import Session
from tests.rules.tables import TABLES, named

MEASURED = Path(__file__).parents[1] / "data" / "round-lengths.json"
LOW_RANKS = [name for name in NAMES if name[1:] in "A234567"]
DECKS = {
    "no-matches": [
        (name, f"{NAMES.index(name) // 13 * 12 + NAMES.index(name) % 13 + 1}/97") for name in LOW_RANKS
    ],
    "no-value-twice": [(name, f"{place + 1}/97") for place, name in enumerate(NAMES)],
    "no-eights": [(name, f"{place % 9 + 1}/10") for place, name in enumerate(NAMES) if name[1] != "8"],
    "two-suits": [(name, f"{place % 13 + 1}/12") for place, name in enumerate(NAMES[:26])],
    "one-value": [(name, "1/2") for name in NAMES],
}


def cases():
    """By name: the game, seats, options and deck."""
    for game, seats, options in TABLES:
        options = {key: value for key, value in options.items() if key not in ("rounds", "hourglass")}
        has_no_effect = options.get("layout", "classic") != "classic" and options["start"] != "11"
        if not has_no_effect and not (options.get("eight_suits") and options["decks"] == "blue"):
            yield named((game, seats, options)), (game, seats, options, None)
    for name, faces in DECKS.items():
        deck = tuple(own_card(*card) for card in faces)
        for seats in sorted({2, most_players(len(deck))}):
            for pairs in ("none", "add-subtract"):
                yield f"{name}-{seats}-{pairs}", ("vri", seats, {"pairs": pairs}, deck)


CASES = dict(cases())


def mean_moves(game, seats, options, deck):
    players = tuple(Seat(str(seat), "casual") for seat in range(seats))
    lengths = []
    # The rounds of Elfer Raus differ little.
    while sum(lengths) < (3000 if game == "elfer" else 10000):
        record = Record(game, players, {**options, "rounds": 1}, deal_number=len(lengths), deck=deck)
        session = Session.resume(record)
        play_through(session, lambda view: choose("casual", view, 0))
        lengths.append(session.move_number)
    return fmean(lengths)


def main():
    usual, found = {}, {}
    for name, (game, seats, options, deck) in CASES.items():
        usual_table = (game, min(seats, 5) if game == "vri" else seats)
        if usual_table not in usual:
            usual[usual_table] = mean_moves(*usual_table, {}, None)
        found[name] = round(mean_moves(game, seats, options, deck) / usual[usual_table], 2)
        print(name, found[name], round(round_length(rules_for(*CASES[name])).times_usual, 2), flush=True)
    MEASURED.write_text(json.dumps(found, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
