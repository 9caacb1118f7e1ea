import random
from collections import Counter
from datetime import date
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.match.coach.notation import Notation
from game.match.coach.progress import Conversion, Exercise, Grade, Task
from game.match.rush import (
    HAND_SIZE,
    MISS_POINTS,
    SECONDS,
    STALL_SECONDS,
    Rush,
    crossings,
    deck,
    points_for,
)
from game.rules.vri.cards import MathsCard

SINGLES = list(combinations(range(HAND_SIZE), 1))
PAIRS = list(combinations(range(HAND_SIZE), 2))


def right_plays(rush):
    """Worked out apart from the game's own search."""

    def made(places):
        values = [rush.hand[place].value for place in places]
        return {sum(values), max(values) - min(values)}

    return [places for places in SINGLES + PAIRS if rush.target.value in made(places)]


def wrong_play(rush):
    return next(places for places in SINGLES if places not in right_plays(rush))


def log_of(*weak):
    tasks = (Task((source,), target, "=") for source, target in weak)
    counts = {Exercise(task, outcome): 5 for task in tasks for outcome in (Grade.RIGHT, Grade.WRONG)}
    return {date(2027, 1, 1): Counter(counts)}


def laid_out(target, *hand):
    rush = Rush(0, {})
    rush.target = MathsCard.parse("SA", target)
    rush.hand[: len(hand)] = [MathsCard.parse("HA", face) for face in hand]
    return rush


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(
    seed=st.integers(0, 2**32),
    weak=st.lists(st.permutations(list(Notation)).map(lambda order: order[:2]), max_size=4),
    tries=st.lists(st.none() | st.sampled_from(SINGLES + PAIRS), min_size=10, max_size=22),
)
def test_every_hand_can_be_played_and_no_guess_is_a_good_bet(seed, weak, tries):
    rush = Rush(seed, log_of(*weak))
    for places in tries:
        right, target = right_plays(rush), rush.target
        assert right and target not in rush.hand
        assert len({card.value for card in rush.hand}) == HAND_SIZE
        for guesses in (SINGLES, PAIRS):
            gains = (
                points_for([rush.hand[place] for place in guess], target) if guess in right else -MISS_POINTS
                for guess in guesses
            )
            assert sum(gains) < 0
        turn = rush.play(places or right[-1])
        assert turn.right == (places is None or places in right)
        first, second = turn.way.cards[0].value, turn.way.cards[-1].value
        assert {"=": first, "+": first + second, "−": first - second}[turn.way.sign] == target.value
        rush.wait(rush.stall)
        assert rush.target.value != target.value and rush.score >= 0


def test_every_possible_hand_has_a_fair_target_whatever_came_before():
    by_value = {card.value: card for card in deck()}
    assert min(Counter(card.value for card in deck()).values()) > 1
    for hand in combinations(sorted(by_value), HAND_SIZE):
        made = Counter(value for low, high in combinations(hand, 2) for value in (high + low, high - low))
        assert sum(made[value] <= 3 for value in hand) >= 2


@pytest.mark.parametrize(
    ("target", "hand", "points", "task"),
    [
        ("1/2", ["3/6"], 10, Task((Notation.FRACTION,), Notation.FRACTION, "=")),
        ("1/2", ["0.5"], 20, Task((Notation.DECIMAL,), Notation.FRACTION, "=")),
        ("0.75", ["0.5", "0.25"], 30, Task((Notation.DECIMAL,), Notation.DECIMAL, "+")),
        ("25 %", ["0.25", "0.5"], 40, Task((Notation.DECIMAL,), Notation.PERCENT, "−")),
        ("50 %", ["1/3", "0.1(6)"], 50, Task((Notation.DECIMAL, Notation.FRACTION), Notation.PERCENT, "+")),
    ],
)
def test_pairs_and_conversions_score_more(target, hand, points, task):
    rush = laid_out(target, *hand)
    turn = rush.play(range(len(hand)))
    assert (rush.score, turn.exercise) == (points, Exercise(task, Grade.RIGHT))


def test_a_streak_multiplies_and_a_miss_ends_it():
    rush = Rush(1, {})
    turns = [rush.play(right_plays(rush)[0]) for _ in range(16)]
    assert [turn.multiplier for turn in turns] == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5]
    score, target, hand = sum(turn.points * turn.multiplier for turn in turns), rush.target, list(rush.hand)
    assert rush.play(wrong_play(rush)).exercise.outcome is Grade.WRONG
    assert (rush.score, rush.multiplier, rush.best_streak, rush.cleared) == (score - 20, 1, 16, 16)
    rush.wait(STALL_SECONDS - 0.5)
    assert not rush.playable and rush.target == target
    rush.wait(0.5)
    assert rush.playable and rush.target != target and rush.hand == hand
    rush.wait(SECONDS - STALL_SECONDS)
    assert rush.over and not rush.playable


def test_a_seed_decides_the_run():
    def targets(seed):
        rush = Rush(seed, {})
        return [rush.play(right_plays(rush)[0]).target for _ in range(10)]

    assert targets(5) == targets(5) != targets(6)


def test_it_leans_towards_the_conversions_that_go_wrong():
    weak = Conversion(Notation.PER_MILLE, Notation.DECIMAL)

    def times_met(log):
        runs = [Rush(seed, log) for seed in range(20)]
        turns = [rush.play(right_plays(rush)[0]) for rush in runs for _ in range(15)]
        return sum(weak in crossings(turn.played, turn.target) for turn in turns)

    assert times_met(log_of(weak)) > 2.5 * times_met({}) > 0


def test_the_fastest_guessing_scores_less_than_slow_thought():
    def run(seed, seconds, choose):
        rush = Rush(seed, {})
        while rush.playable:
            rush.play(choose(rush))
            rush.wait(rush.stall or seconds)
        return rush.score

    chance = random.Random(1)
    guessed = [run(seed, 0, lambda _: chance.choice(SINGLES + PAIRS)) for seed in range(20)]
    thought = [run(seed, 10, lambda rush: right_plays(rush)[0]) for seed in range(20)]
    assert max(guessed) < min(thought)
