from collections import Counter
from datetime import date
from itertools import combinations

import pytest

from game.match.coach.notation import Notation
from game.match.coach.progress import Conversion, Exercise, Grade, Task
from game.match.coach.weak_spots import tallies
from game.match.rush import crossings
from game.match.shipped_decks import shipped_deck
from game.match.teams.questions import questions_from, weak_conversions
from game.match.teams.quiz import Quiz, dealt_into_teams
from game.rules.errors import BadInput
from game.rules.vri.cards import MathsCard
from game.words.language import Language
from game.words.vri.teams import working

BLUE = shipped_deck("blue")
QUESTIONS = list(questions_from(BLUE, 1))
DECKS = {"easy": shipped_deck("easy"), "blue": BLUE, "both": BLUE + shipped_deck("yellow")}


def deck_of(*faces):
    return tuple(MathsCard.parse(card.name, face) for card, face in zip(BLUE, faces, strict=False))


def makes(cards, target):
    first, *other = (card.value for card in cards)
    return target.value in ((first + other[0], abs(first - other[0])) if other else (first,))


def steps_of(equation):
    """The value of each side."""
    values, sign = [0], 1
    for term in equation.terms:
        if isinstance(term, str):
            values += [0] * (term == "=")
            sign = -1 if term == "−" else 1
        else:
            values[-1] += sign * term.face.value
    return values


def enter(quiz, *answers):
    for answer in answers:
        for place in answer:
            quiz.pick(place)


def wrong_answers(question):
    return [each for each in combinations(range(4), len(question.answer)) if each != question.answer]


@pytest.mark.parametrize("name", DECKS)
@pytest.mark.parametrize("seed", range(2))
def test_a_question_has_one_answer_and_a_true_working(name, seed):
    questions = list(questions_from(DECKS[name], seed))
    assert [len(question.answer) for question in questions] == [1] * 4 + [2] * 6
    assert len({question.way for question in questions}) == 10
    for question in questions:
        hand, target = question.hand, question.target
        tries = [*combinations(range(4), 1), *combinations(range(4), 2)]
        assert [each for each in tries if makes([hand[n] for n in each], target)] == [question.answer]
        assert {target, *hand} <= set(DECKS[name])
        assert target.face not in [card.face for card in hand]
        assert set(steps_of(working(question))) == {target.value}
        assert working(question).terms[-1].face == target.face
        assert target.value not in [face.value for face in question.why_not(wrong_answers(question)[0]).made]


@pytest.mark.parametrize(
    "line",
    [
        "0.75 = 75/100 = 3/4",
        "6/20 = 3/10 = 0.3",
        "0.(6) = 2/3 = 66 2/3 %",
        "0.3 = 3/10 = 30/100 = 30 %",
        "250 ‰ = 250/1000 = 25/100 = 25 %",
    ],
)
def test_a_conversion_shows_its_middle_steps(line):
    faces = line.split(" = ")
    card, target = deck_of(faces[0], faces[-1])
    question = QUESTIONS[0]._replace(target=target, way=QUESTIONS[0].way._replace(cards=(card,)))
    assert working(question).plain(Language("en")).replace("\xa0", " ") == line


def test_questions_lean_towards_what_the_class_gets_wrong():
    weak = Conversion(Notation.PERCENT, Notation.FRACTION)
    task = Task((weak.source,), weak.target, "=")
    pupils = [{date(2027, 3, 4): Counter({Exercise(task, Grade.WRONG): 2})}] * 3

    def asked(logs):
        quizzes = (questions_from(BLUE, seed, weak_conversions(map(tallies, logs))) for seed in range(3))
        return sum(weak in crossings(each.way.cards, each.target) for quiz in quizzes for each in quiz)

    assert asked(pupils) > 2 * asked([])


def test_a_thin_deck_gives_what_it_has_or_says_why_not():
    no_pairs = deck_of("1", "100 %", "10", "100", "1000", "10000")
    assert {len(question.answer) for question in questions_from(no_pairs, 0)} == {1}
    no_singles = deck_of(*map(str, range(1, 12)))
    assert {len(question.answer) for question in questions_from(no_singles, 0)} == {2}
    for faces in (("1", "10", "100", "1000", "10000"), ("1/2", "0.5", "50 %")):
        with pytest.raises(BadInput, match="more different values"):
            Quiz(2, questions_from(deck_of(*faces), 0))


def test_nothing_tells_a_right_answer_from_a_wrong_one_before_the_reveal():
    question = QUESTIONS[5]
    quiz, wrong = Quiz(3, [question]), wrong_answers(question)[0]
    enter(quiz, question.answer[::-1], wrong)
    assert [(quiz.entered(team), quiz.answer_of(team)) for team in quiz.teams] == [(2, ()), (2, ()), (0, ())]
    assert (quiz.scores, quiz.right, quiz.in_focus, quiz.next_doubt) == ([0, 0, 0], set(), (), None)
    quiz.go_on()
    assert (quiz.scores, quiz.in_focus, quiz.next_doubt) == ([200, 0, 0], question.answer, wrong)


def test_an_answer_can_be_entered_again_and_a_forgotten_tick_made_up():
    quiz = Quiz(2, QUESTIONS)
    right, wrong = quiz.question.answer, wrong_answers(quiz.question)[0]
    enter(quiz, wrong, right, wrong)
    quiz.take_back()
    enter(quiz, wrong)
    quiz.call_on(0)
    enter(quiz, right)
    quiz.go_on()
    quiz.go_on()
    assert (quiz.number, quiz.scores) == (1, [100, 0])
    quiz.take_back()
    quiz.call_on(1)
    assert (quiz.number, quiz.scores, quiz.answer_of(1)) == (0, [100, 100], wrong)


def test_the_clock_waits_and_reveals_nothing():
    quiz = Quiz(2, QUESTIONS)
    quiz.pause_or_resume()
    quiz.wait(10)
    assert quiz.seconds_left == 30
    quiz.pause_or_resume()
    quiz.wait(99)
    assert (quiz.seconds_left, quiz.revealed) == (0, False)


def test_those_behind_catch_up_but_pass_nobody_who_is_right_too():
    quiz = Quiz(6, QUESTIONS)
    for number in range(10):
        before = quiz.scores
        after = [score + quiz.stake(team) for team, score in enumerate(before)]
        assert all(after[a] >= after[b] for a in quiz.teams for b in quiz.teams if before[a] >= before[b])
        if number == 4:
            assert (before[0], before[5], quiz.stake(0), quiz.stake(5)) == (400, 0, 200, 300)
        quiz.go_on()
        for team in range(1 + number % 5):
            quiz.call_on(team)
        quiz.go_on()
    assert (quiz.over, quiz.places[0], quiz.places[5], quiz.hardest) == (True, 1, 6, (QUESTIONS[0], 1))


def test_every_pupil_is_in_one_team_of_about_the_same_size():
    teams = dealt_into_teams(range(26), 6, 0)
    assert sorted(pupil for team in teams for pupil in team) == list(range(26))
    assert {len(team) for team in teams} == {4, 5}
