"""Sets tables for the tests."""

import json
from dataclasses import replace
from pathlib import Path

from game.match.record import Record, Round
from game.match.record_format import from_data
from game.match.seats import Seat
from game.rules.elfer.play import Elfer
from game.rules.game import Deal

DATA = Path(__file__).parents[2] / "data"


def vri_example(moves, seats):
    """The published game after so many moves."""
    record = from_data(json.loads((DATA / "vri-example.json").read_text(encoding="utf-8")))
    played = record.rounds[0]
    return replace(record, seats=seats, rounds=(replace(played, moves=played.moves[:moves]),), deal_number=1)


def elfer_table(first_hand, moves=("R11", "end", "R10", "end"), rival="casual", stock=()):
    """Two seats. The first holds these cards and high ones that do not fit; the second, the red 10."""
    cards = Elfer(2, {}).cards
    rest = [card for card in cards if card not in (*first_hand, *stock, "R10", "R11")]
    rest.sort(key=lambda card: -abs(int(card[1:]) - 11))
    mine = ("R11", *first_hand, *rest[: 19 - len(first_hand)])
    rest = [card for card in rest if card not in mine]
    deal = Deal((mine, ("R10", *rest[-19:])), (*stock, *rest[:-19]))
    return Record(
        "elfer", (Seat("Kari"), Seat("Otto", rival)), {}, (Round(deal, tuple(moves)),), deal_number=1
    )


def moves_of(player):
    return [move for _, move in player.client.view.history]


def said(driver):
    """All the words on screen."""
    texts = ([text] if isinstance(text, str) else text for text in driver.app.canvas.texts)
    return "\n".join("".join(piece for piece in text if isinstance(piece, str)) for text in texts)


def session_of(client):
    """The true state, which the window itself cannot reach."""
    return client._runner._match.session


def force(client, move):
    """Makes a move for whoever is in turn."""
    client._runner._match.play(move)
    client._take(client._connection.receive())
