from random import Random

import pytest

from game.match.rush import STALL_SECONDS, ways_by_value
from game.match.rush_turns import Contest, SameCards
from game.match.seats import Seat

PLAYERS = (Seat("Ann"), Seat("Bob"), Seat("Cy"))


def cards_met(rush, chance, skill):
    met = []
    for _ in range(20):
        met.append((tuple(rush.hand), rush.target))
        (way,) = ways_by_value(rush.hand)[rush.target.value]
        places = [rush.hand.index(card) for card in way.cards]
        chance.shuffle(places)
        if not rush.play(places if chance.random() < skill else chance.sample(range(6), 2)).right:
            rush.wait(STALL_SECONDS)
    return met


@pytest.mark.parametrize("seed", range(12))
def test_everyone_meets_the_same_cards_however_they_play(seed):
    contest, chance = Contest(PLAYERS, seed), Random(seed)
    flawless, *others = (cards_met(contest.deal(), chance, skill) for skill in (1, 0.5, 0))
    assert others == [flawless, flawless]


@pytest.mark.parametrize("seed", range(3))
def test_an_easy_race_has_no_per_mille_and_nothing_recurring(seed):
    flawless, hopeless = (cards_met(SameCards(seed, easy=True), Random(seed), skill) for skill in (1, 0))
    assert flawless == hopeless
    cards = {card for hand, target in flawless for card in (*hand, target)}
    assert not [card for card in cards if "‰" in str(card.face) or card.value.denominator % 3 == 0]


def test_equal_scores_share_a_place_and_another_begins_the_next_contest():
    contest = Contest(PLAYERS, 1)
    contest.scores += [90, 40, 90]
    assert (contest.places, contest.next_player) == ((1, 3, 1), None)
    assert contest.again(2).next_player == PLAYERS[1]
