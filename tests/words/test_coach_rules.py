"""What a maths teacher asks of the coach, for all shipped values."""

import random
from itertools import product

import pytest

from game.match.coach.choice import EASY_DENOMINATOR
from game.match.coach.explain import explain_cards
from game.match.coach.notation import Notation, notation_of
from game.match.coach.number_line import bars
from game.match.coach.slips import SlipKind
from game.match.coach.turn import Coach
from game.match.coach.working import Attempt
from game.match.session import Session
from game.match.shipped_decks import shipped_deck
from game.rules.vri.cards import MathsCard
from game.rules.vri.faces import Unit
from game.rules.vri.pairs import OPERATIONS
from game.shipped import ASSETS
from game.storage.records import read_record
from game.words.language import Language
from game.words.vri import mistakes
from game.words.vri.inline import Value
from game.words.vri.topics import slip_example
from tests.paths import DATA
from tests.words.equations import is_true

ENGLISH = Language("en")
CARDS = [
    card._replace(name=str(number))
    for number, card in enumerate(
        {
            card.face: card for path in sorted(ASSETS.glob("decks/*.tsv")) for card in shipped_deck(path.stem)
        }.values()
    )
]


def faces_in(equations):
    return [term.face for each in equations for term in each.terms if isinstance(term, Value)]


def denominators(faces):
    return {face.fraction[1] for face in faces if face.fraction and face.unit is Unit.ONE}


@pytest.fixture(scope="module")
def wrong_plays():
    """Every face on every value, and every two values in a pair, in faces and with signs drawn by lot."""
    chance, by_value, plays = random.Random(1), {}, []
    for card in CARDS:
        by_value.setdefault(card.value, []).append(card)
    for card, targets in product(CARDS, by_value.values()):
        if card.value != targets[0].value:
            plays.append((Attempt((card.name,)), (card,), chance.choice(targets)))
    for lefts, rights, sign in product(by_value.values(), by_value.values(), ["", *OPERATIONS]):
        left, right, target = map(chance.choice, (lefts, rights, CARDS))
        made = (
            {OPERATIONS[sign](left.value, right.value)}
            if sign
            else {left.value + right.value, abs(left.value - right.value)}
        )
        if left != right and target.value not in made:
            plays.append(
                (Attempt((left.name, right.name), sign, left.name if sign else None), (left, right), target)
            )
    explained = [explain_cards(*play, "+−×÷" if play[0].sign in ("×", "÷") else "+−") for play in plays]
    return [
        (*play, each, [sum_ for row in mistakes.working_rows(each) for sum_ in row])
        for play, each in zip(plays, explained, strict=True)
    ]


def test_all_is_true_and_a_stated_sum_is_answered_first_and_in_no_other_sign(wrong_plays):
    for attempt, cards, _target, explanation, shown in wrong_plays:
        every = [*shown, *mistakes.note(ENGLISH, explanation)[1]]
        assert all(map(is_true, every)), every
        if attempt.sign:
            assert shown[0].terms[:3] == (Value(cards[0].face), attempt.sign, Value(cards[1].face))
            assert {term for each in every for term in each.terms if term in OPERATIONS} == {attempt.sign}


def test_it_is_said_which_value_is_larger(wrong_plays):
    for _attempt, _cards, target, explanation, shown in wrong_plays:
        if not explanation.below_zero:
            assert {"<", ">"} & set(shown[-1].terms)
            assert target.value in {face.value for face in faces_in(shown[-1:])}


def test_an_explanation_is_never_harder_than_the_question(wrong_plays):
    for attempt, cards, target, explanation, shown in wrong_plays:
        printed = [card.face for card in (*cards, target)]
        if attempt.sign in ("×", "÷"):
            continue
        assert all(
            bottom <= EASY_DENOMINATOR for bottom in denominators(faces_in(shown)) - denominators(printed)
        )
        in_use = {notation_of(face.number) for face in printed}
        assert {notation_of(face) for face in faces_in(shown) if face not in printed} <= in_use | {
            Notation.DECIMAL
        }
        for before, after in (*explanation.cards, explanation.target):
            if not (before.fraction or before.recurring) and before.value != 1 and denominators([after]):
                assert after.fraction == before.value.as_integer_ratio()


def test_a_picture_has_the_parts_that_its_labels_name(wrong_plays):
    for _attempt, cards, _target, explanation, _shown in wrong_plays:
        pictures = [([mark.face for mark in explanation.line.marks], explanation.line)]
        if len(cards) == 1:
            labels = [mistakes.steps(each) for each in (*explanation.cards, explanation.target)]
            pictures += zip(labels, bars(*labels), strict=True)
            for label, bar in pictures[1:]:
                assert bar.parts in (denominators(label) or {10})
        faces, line = pictures[0]
        if all(denominators([face]) for face in faces) and line.parts > line.end.value:
            assert all(line.parts / line.end.value % bottom == 0 for bottom in denominators(faces))


@pytest.mark.parametrize(
    ("case", "cards", "sign", "code", "text"),
    [
        (
            "wrong-sum",
            "DQ H9",
            "+",
            "en",
            "The result is too large. 1/2 + 0.5 = 50 % + 50 % = 100 %. 100 % > 25 %.",
        ),
        (
            "twentieths",
            "C6 C7",
            "+",
            "en",
            "The result is too small. 30 % + 40 % = 70 %. 3/4 = 75 %. 70 % < 75 %.",
        ),
        ("bars", "D3", "", "de", "Der Wert ist zu groß. 2/3 = 0,(6). 0,(6) > 0,6."),
        ("number-line", "S6 D2", "×", "en", "100 ‰ × 2/5 = 0.1 × 0.4 = 0.04 = 4 %. 4 % < 25 %."),
        ("per-mille", "SJ", "", "nb", "50 ‰ = 0,05. 0,05 < 0,5. Promille betyr tusendeler."),
    ],
)
def test_a_teachers_cases(case, cards, sign, code, text):
    view = Session.resume(read_record(DATA / "coach-cases" / f"coach-{case}.json")).view(0)
    held = tuple(cards.split())
    explanation = (
        Coach(classroom=True).judge(view, Attempt(held, sign, held[0] if sign else None)).explanation
    )
    assert text in mistakes.plain_explanation(Language(code), explanation)


def test_the_example_of_every_slip_is_true():
    assert all(is_true(slip_example(kind)) for kind in SlipKind)


def test_a_label_or_a_sum_on_a_card_is_turned_into_its_number_first():
    cards = [
        MathsCard.parse(name, face) for name, face in (("S2", '0.5 "5 dl"'), ("H2", "3 × 4"), ("D2", "12"))
    ]
    explanation = explain_cards(Attempt(("S2", "H2"), "+", "S2"), cards[:2], cards[2], "+−")
    assert "5 dl + (3 × 4) = 0.5 + 12 = 12.5. 12.5 > 12." in mistakes.plain_explanation(ENGLISH, explanation)
