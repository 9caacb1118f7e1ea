"""Every record that `replay` accepts opens at the table, shows the right counts, and plays."""

import json
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from game.ai.catalogue import choose
from game.match.catalogue import options_of
from game.match.record import Record, Round
from game.match.record_format import from_data, to_data
from game.match.seats import Seat, Sitting
from game.match.session import Session
from game.rules.elfer.cards import cards_of
from game.rules.errors import BadInput
from game.rules.game import Deal
from game.ui.rehearsal.screens.table import sit
from game.ui.scenes.table import TableScene
from tests.play.clients import ANN, OTTO, position


def laid_rows(rules, dice):
    table = rules.prelaid
    for _ in range(dice.choice((1, 2, dice.randrange(1, len(rules.cards))))):
        fitting = rules.fitting(table, rules.centre)
        table |= dice.choice([1 << bit for bit in range(fitting.bit_length()) if fitting >> bit & 1] or [0])
    return cards_of(table)


def set_position(seed):
    """Hands, table and stock of any size, from one card to nearly all."""
    dice, game = Random(seed), ("elfer", "vri")[seed % 2]
    for _try in range(100):
        seats = tuple(Seat("", dice.choice(("human", "casual"))) for _ in range(dice.randint(2, 6)))
        options = {option.key: dice.choice(option.choices) for option in options_of(game)}
        record = Record(game, seats, options, deal_number=seed, sitting=dice.choice(list(Sitting)))
        try:
            rules = Session(record).rules
            pile = dice.sample(rules.cards, dice.choice((1, 2, dice.randrange(1, len(rules.cards)))))
            table = laid_rows(rules, dice) if game == "elfer" else pile
            rest = [card for card in rules.cards if card not in table]
            dice.shuffle(rest)
            dealt = min(len(rest), dice.choice((len(seats), 2 * len(seats), 40, len(rest))))
            cuts = [0, *sorted(dice.sample(range(1, dealt), len(seats) - 1)), dealt]
            hands = tuple(tuple(rest[begin:end]) for begin, end in pairwise(cuts))
            start = table.pop() if game == "vri" else None
            deal = Deal(hands, tuple(rest[dealt:]), start, dice.randrange(len(seats)), tuple(table))
            return Session.resume(
                from_data(json.loads(json.dumps(to_data(replace(record, rounds=(Round(deal),))))))
            ).record
        except (BadInput, ValueError):
            continue
    raise AssertionError("no position was accepted")


def assert_shows_the_counts(driver, client):
    driver.until(lambda: not client.director.busy)
    zones, view = client.stage.zones, client.view
    assert (tuple(map(len, zones.hands)), len(zones.stock)) == (view.counts, view.stock)
    assert sorted(sprite.card for sprite in zones.table) == sorted(view.table)


@pytest.mark.parametrize("seed", range(24))
def test_a_set_position_opens_and_plays(driver, seed):
    driver.dt = 0.25
    driver.app.preferences.change(speed=300)
    record = set_position(seed)
    client = sit(driver, record).client
    assert client.view.counts == tuple(map(len, record.rounds[0].deal.hands))
    while len(client.view.history) < 6 and client.view.turn is not None:
        assert_shows_the_counts(driver, client)
        before = client.position
        if client.person_in_turn is not None:
            if not client.may_lay:
                client.reveal()
            driver.step()
            assert client.position != before or client.attempt([choose("casual", client.view, seed)])
        driver.until(lambda before=before: client.position != before)
    assert_shows_the_counts(driver, client)


def test_uneven_hands_are_dealt_and_continued(driver):
    sit(driver, position("elfer", ("R12 R1", "R2 R3 R4"), "R11", seats=(ANN, OTTO)))
    for _visit in range(2):
        client = driver.scene(TableScene).client
        assert_shows_the_counts(driver, client)
        assert client.view.counts == (2, 3)
        driver.app.navigator.to_title()
        driver.wait(0.5)
        driver.click("continue")
