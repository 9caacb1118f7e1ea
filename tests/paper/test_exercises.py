from itertools import combinations

import pytest

from game.match.coach.notation import Notation, notation_of
from game.match.coach.progress import Conversion
from game.match.own_deck import NAMES
from game.match.shipped_decks import shipped_deck
from game.paper.exercises import exercises
from game.paper.order import SHIPPED_DECKS
from game.rules.vri.cards import MathsCard
from game.rules.vri.pairs import OPERATIONS


def deck_of(faces):
    return tuple(MathsCard.parse(name, face) for name, face in zip(NAMES, faces, strict=False))


@pytest.mark.parametrize("name", SHIPPED_DECKS)
@pytest.mark.parametrize("seed", "abc")
def test_a_sheet_is_full_and_its_key_is_true(name, seed):
    drills, sums, puzzles = exercises(shipped_deck(name), ["÷"], seed)
    assert ([len(drill.items) for drill in drills], len(sums), len(puzzles)) == ([4, 4, 4], 6, 2)
    for drill in drills:
        for given, answer in drill.items:
            assert given.value == answer.value
            assert (notation_of(given), notation_of(answer)) == drill.conversion
    for left, sign, right, answers in sums:
        assert {answer.value for answer in answers} == {OPERATIONS[sign](left.value, right.value)}
    for target, hand, answer in puzzles:
        ways = [(card,) for card in hand if card.value == target.value]
        for a, b in combinations(hand, 2):
            ways += [(a, b)] * (target.value in (a.value + b.value, abs(a.value - b.value)))
        assert ways == [answer]


@pytest.mark.parametrize("seed", "abcdef")
def test_a_row_keeps_what_recurs_for_its_last_place(seed):
    (drill, *_), *_ = exercises(shipped_deck("blue"), [Conversion(Notation.DECIMAL, Notation.PERCENT)], seed)
    assert not any(given.recurring for given, _ in drill.items[:-1])


def test_the_weak_spots_come_first():
    weak = [Conversion(Notation.PER_MILLE, Notation.FRACTION), Conversion(Notation.DECIMAL, Notation.PICTURE)]
    drills, sums, _ = exercises(shipped_deck("blue"), [weak[0], "−", weak[1]], "a")
    assert [drill.conversion for drill in drills[:2]] == weak
    assert [each.sign for each in sums[:4]] == ["−"] * 4


def test_a_deck_of_products_is_worked_out_and_never_converted():
    deck = deck_of(f"{a} × {b}" for a in range(2, 8) for b in range(2, 8))
    drills, sums, _ = exercises(deck, [Conversion(Notation.DECIMAL, Notation.PERCENT)], "a")
    assert [drill.conversion for drill in drills] == [None] * 3
    assert all(
        int(given.terms[0]) * int(given.terms[2]) == int(str(answer)) for given, answer in drills[0].items
    )
    assert {each.left.terms[0] for each in sums} == {"("}


def test_nobody_is_asked_to_count_with_a_label():
    drills, sums, puzzles = exercises(deck_of(f'0.{n % 9 + 1} "{n % 9 + 1} dl"' for n in range(30)), [], "a")
    assert (drills, sums, len(puzzles)) == ([], [], 2)
