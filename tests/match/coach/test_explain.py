import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.match.coach.hints import Step, hint
from game.match.coach.notation import Notation, write
from game.match.coach.number_line import Role
from game.match.coach.turn import Coach
from game.match.coach.working import Attempt
from game.match.own_deck import NAMES
from game.match.shipped_decks import shipped_deck
from game.rules.vri.cards import MathsCard
from game.rules.vri.faces import Face
from game.rules.vri.pairs import OPERATIONS, SIGNS


def text(parts):
    return " ".join(str(part) for part in parts if part)


@pytest.fixture(scope="session")
def explained(view_of):
    """Tries cards with these faces on a target of another suit. None if the attempt is right."""

    def explain(faces, target, sign="", in_order=False, pairs="add-subtract"):
        names = ("S2", "H2")[: len(faces)]
        own = dict(zip((*names, "D2"), (*faces, target), strict=True))
        deck = tuple(MathsCard.parse(name, own.get(name, "1")) for name in NAMES)
        view = view_of(" ".join(names), "D2", deck, pairs=pairs)
        return Coach().judge(view, Attempt(names, sign, "S2" if in_order else None)).explanation

    return explain


def test_a_wrong_card_is_set_beside_the_target(explained):
    explanation = explained(["1/4"], "0.4")
    assert (text(explanation.cards[0]), text(explanation.target)) == ("1/4 0.25", "0.4 0.4")
    end, parts, marks = explanation.line
    assert (str(end), parts, list(map(text, marks))) == ("1", 10, ["target 0.4", "card 0.25"])


def test_a_wrong_pair_is_worked_out_by_the_stated_sign_or_by_all(explained):
    def workings(*attempt, **how):
        return list(map(text, explained(["1/4", "0.5"], *attempt, **how).workings))

    assert workings("60 %") == ["25 % + 50 % 75 %", "50 % − 25 % 25 %"]
    assert workings("1/3", "+") == ["0.25 + 0.5 0.75"]
    assert workings("60 %", "−", in_order=True) == ["50 % − 25 % 25 %"]
    assert workings("60 %", "÷", in_order=True, pairs="all") == ["0.25 ÷ 0.5 0.5"]
    assert workings("60 %", pairs="all")[2:] == ["0.25 × 0.5 0.125", "0.25 ÷ 0.5 0.5", "0.5 ÷ 0.25 2"]


@pytest.mark.parametrize(
    ("faces", "target", "sign", "slips"),
    [
        (["1/4"], "0.4", "", ["bottom-as-decimal 1/4 0.4"]),
        (["40 %"], "1/4", "", ["bottom-as-decimal 1/4 0.4"]),
        (["2/5"], "0.25", "", ["digits-as-decimal 2/5 0.25"]),
        (["5 %"], "0.5", "", ["percent-as-tenths 5 % 0.5"]),
        (["50 ‰"], "50 %", "", ["per-mille-as-percent 50 ‰ 50 %"]),
        (["1/6"], "0.15", "", ["sixth-as-fifteen 1/6 0.15"]),
        (["1/2", "1/4"], "0.(3)", "", ["tops-and-bottoms 1/2 1/4 + 2/6"]),
        (["0.5", "0.25"], "30 %", "+", ["decimals-as-whole 0.5 0.25 + 0.30"]),
        (["0.75", "0.5"], "70 %", "", ["decimals-as-whole 0.75 0.5 − 0.70"]),
        (["1/4", "20 %"], "0.6", "", ["bottom-as-decimal 1/4 0.4"]),
        (["1/4", "1/3"], "0.7", "+", ["bottom-as-decimal 1/4 0.4", "bottom-as-decimal 1/3 0.3"]),
        (["1/5", "10 %"], "0.25", "", ["digits-as-decimal 1/5 0.15"]),
        (["1/6", "1/2"], "35 %", "", ["sixth-as-fifteen 1/6 0.15"]),
        (["1/5"], "1/6", "", []),
        (["5 %", "1/4"], "0.45", "+", ["bottom-as-decimal 1/4 0.4"]),
        (["0.25", "75 %"], "1/2", "+", ["wrong-sign 75 % 0.25 −"]),
        (["0.5", "40 %"], "0.2", "", ["sign-not-in-play 0.5 40 % ×"]),
        (["1/4", "20 %"], "0.6", "−", []),
    ],
)
def test_the_slips_that_reproduce_an_attempt_are_named(explained, faces, target, sign, slips):
    found = explained(faces, target, sign).slips
    assert [text((slip.kind, *slip.faces, slip.sign, slip.mistaken)) for slip in found] == slips


def test_every_slip_that_fits_is_named(explained):
    kinds = [slip.kind for slip in explained(["50 ‰", "5 %"], "55 %").slips]
    assert kinds == ["percent-as-tenths", "per-mille-as-percent"]
    kinds = [slip.kind for slip in explained(["0.25", "3/4"], "50 %", "+").slips]
    assert kinds == ["wrong-sign", "tops-and-bottoms"]


def test_the_order_counts_only_when_it_is_stated(explained):
    assert explained(["0.25", "3/4"], "50 %", "−") is None
    assert [slip.kind for slip in explained(["0.25", "3/4"], "50 %", "−", in_order=True).slips] == [
        "wrong-order"
    ]


def printed(face):
    """The value of what is shown, which is the text."""
    return Face.parse(str(face)).value


def is_true(left, sign, right, result):
    return OPERATIONS[sign](printed(left), printed(right)) == printed(result)


FACES = st.sampled_from(
    [str(card.face) for card in shipped_deck("blue") + shipped_deck("yellow")]
) | st.builds(
    lambda value, notation: str(write(value, notation)),
    st.fractions(0, 30, max_denominator=40).filter(bool),
    st.sampled_from(Notation),
)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(FACES, min_size=1, max_size=2), FACES, st.sampled_from(list(SIGNS)), st.data())
def test_every_equation_in_an_explanation_is_true(explained, faces, target, pairs, data):
    faces = faces if SIGNS[pairs] else faces[:1]
    sign = data.draw(st.sampled_from(["", *SIGNS[pairs]])) if faces[1:] else ""
    explanation = explained(faces, target, sign, bool(sign) and data.draw(st.booleans()), pairs)
    if explanation is None:
        return
    rewrites = (*explanation.cards, explanation.target)
    assert sorted(str(rewrite.printed) for rewrite in rewrites) == sorted([*faces, target])
    assert all(printed(before) == printed(after) for before, after in rewrites)
    assert all(is_true(*working) for working in explanation.workings)
    for _, sides, slip_sign, mistaken in explanation.slips:
        if mistaken is None:
            assert is_true(sides[0], slip_sign, sides[1], target)
        elif slip_sign:
            assert printed(mistaken) == printed(target)
            assert not is_true(sides[0], slip_sign, sides[1], mistaken)
        else:
            assert printed(sides[0]) != printed(mistaken)
    end, parts, marks = explanation.line
    assert 1 <= parts <= 24
    assert all(0 <= printed(mark.face) <= printed(end) for mark in marks)
    assert [printed(mark.face) for mark in marks if mark.role is Role.TARGET] == [printed(target)]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.lists(
        st.sampled_from([card.name for card in shipped_deck("blue") + shipped_deck("yellow")]),
        min_size=2,
        max_size=10,
        unique=True,
    ),
    st.sampled_from(list(SIGNS)),
)
def test_every_equation_in_a_hint_is_true(view_of, cards, pairs):
    view = view_of(" ".join(cards[1:]), cards[0], pairs=pairs, decks="blue+yellow")
    target = view.rules.tables.card[cards[0]].value
    given_hint = hint(view, Step.ANSWER)
    assert {printed(face) for face in given_hint.notations} == {target}
    assert given_hint.answer.move in view.legal
    assert bool(given_hint.answer.working) == any("," in move for move in view.legal)
    if working := given_hint.answer.working:
        assert is_true(*working)
        assert printed(working.result) == target
