"""What holds for every bot and character of both games: legal, repeatable, and blind to unseen cards."""

import random
import subprocess
import sys
from functools import cache

import pytest

from game.ai import catalogue
from game.ai.cast import CAST
from game.match.catalogue import TITLES, rules_for
from game.match.record import Record
from game.match.seats import Seat, Sitting
from game.match.session import Session
from game.rules.dice import Dice
from game.rules.elfer.cards import BIT
from game.rules.game import Past
from tests.rules.tables import TABLES, named

MOST_MOVES = 150


@cache
def choices(rules, deal):
    """The positions of one round that offer a choice, each with the mover's past."""
    dice, chance = Dice("bots", deal), random.Random(deal)
    state, history, found = rules.begin(rules.deal(dice)), (), []
    while state.turn is not None and len(history) < MOST_MOVES:
        legal = rules.legal(state)
        if len(legal) > 1:
            found.append((state, Past(history)))
        move = chance.choice([move for move in legal if move != "draw"] or legal)
        state, history = rules.step(state, move, dice.shuffled), (*history, (state.turn, move))
    return found


def rearranged(rules, state, dice):
    """The same position, with the cards that the mover cannot see dealt out anew."""
    places = range(len(rules.cards) if rules.name == "vri" else 0)
    bits = {rules.hand(state._replace(hands=(1 << place,)), 0)[0]: 1 << place for place in places} or BIT
    others = [seat for seat in range(rules.seats) if seat != state.turn]
    cards = list(
        dice.shuffled([*state.stock, *(card for seat in others for card in rules.hand(state, seat))])
    )
    hands = list(state.hands)
    for seat in others:
        hands[seat] = sum(bits[cards.pop()] for _ in range(state.hands[seat].bit_count()))
    return state._replace(hands=tuple(hands), stock=tuple(cards))


@pytest.mark.parametrize("table", TABLES, ids=named)
def test_moves_are_legal_at_every_table(table):
    rules, chance = rules_for(*table), random.Random(named(table))
    positions = choices(rules, chance.randrange(1000))
    for bot in catalogue.BOTS:
        # The search is slow, so it sits at a share of the tables, and with little time at the rest.
        ceiling = None if chance.random() < 0.2 else 0.0
        for state, past in chance.sample(positions, min(len(positions), 1 if bot == "master" else 6)):
            assert catalogue.choose(bot, rules.view(state, state.turn, past), 1, ceiling) in rules.legal(
                state
            )
    for name in CAST.keys() - {"konrad"}:
        state, past = random.Random(name + named(table)).choice(positions)
        assert catalogue.choose(name, rules.view(state, state.turn, past), 1) in rules.legal(state)


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("game", TITLES)
@pytest.mark.parametrize("bot", [name for name in catalogue.PLAYERS if name != "konrad"])
def test_rearranging_unseen_cards_never_changes_the_move(bot, game, seats):
    rules = rules_for(game, seats, {})
    positions = choices(rules, seats)
    for number, (state, past) in enumerate(positions[:: len(positions) // 4 or 1]):
        other = rearranged(rules, state, Dice(number))
        assert other != state or not state.stock
        first, second = (
            catalogue.choose(bot, rules.view(each, state.turn, past), 7) for each in (state, other)
        )
        assert first == second


@pytest.mark.parametrize("game", TITLES)
@pytest.mark.parametrize("bot", catalogue.BOTS)
def test_open_hands_and_the_choice_of_bot_change_neither_deal_nor_move(bot, game):
    def seated(control, sitting):
        seats = tuple(Seat(name, control) for name in "AB")
        return Session.resume(Record(game, seats, {}, deal_number=5, sitting=sitting))

    closed, opened = seated("novice", Sitting.PASS), seated(bot, Sitting.OPEN)
    assert closed.record.rounds == opened.record.rounds
    for _ in range(6):
        move, same = (catalogue.choose(bot, session.view(session.turn), 3) for session in (closed, opened))
        assert move == same
        closed.play(move)
        opened.play(move)


@pytest.mark.parametrize("game", TITLES)
def test_hints_and_chances_reach_each_game(game):
    rules = rules_for(game, 3, {})
    state, past = choices(rules, 1)[2]
    view = rules.view(state, state.turn, past)
    assert catalogue.advise(view).move in view.legal
    assert set(catalogue.move_chances(view, 1)) == set(view.legal)
    chances = catalogue.chances([rules.view(state, seat, past) for seat in range(3)], 1)
    assert sum(chances) == pytest.approx(1, abs=0.02)


def test_the_two_lower_rungs_need_no_numpy():
    modules = ", ".join(f"game.ai.{game}.{bot}" for game in TITLES for bot in ("novice", "casual"))
    code = f"import sys, game.ai.catalogue, {modules}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
