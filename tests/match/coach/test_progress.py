from collections import Counter
from datetime import date
from fractions import Fraction
from itertools import product

from game.match.coach.notation import Notation
from game.match.coach.progress import (
    Exercise,
    Grade,
    Period,
    Tally,
    Task,
    by_conversion,
    by_operation,
    total,
)
from game.match.coach.weak_spots import weak_spots, weakest_conversions

FRACTION, DECIMAL, PERCENT = Notation.FRACTION, Notation.DECIMAL, Notation.PERCENT


def day(sources, target, operation, *times):
    task = Task(sources, target, operation)
    return +Counter({Exercise(task, outcome): count for outcome, count in zip(Grade, times, strict=False)})


LOG = {
    date(2027, 3, 8): day((FRACTION,), DECIMAL, "=", 4, 0, 0),
    date(2027, 3, 1): day((FRACTION, PERCENT), DECIMAL, "+", 1, 1, 3),
    date(2027, 3, 7): day((DECIMAL, FRACTION), DECIMAL, "+", 1, 0, 0)
    + day((DECIMAL,), PERCENT, "=", 9, 0, 0),
}


def test_series_by_conversion_and_by_operation():
    conversions = by_conversion(LOG, Period.WEEK)
    assert list(conversions) == [(DECIMAL, PERCENT), (FRACTION, DECIMAL), (PERCENT, DECIMAL)]
    assert conversions[FRACTION, DECIMAL] == (
        (date(2027, 3, 1), (2, 1, 3, 0)),
        (date(2027, 3, 8), (4, 0, 0, 0)),
    )
    assert total(conversions[FRACTION, DECIMAL]).accuracy == Fraction(6, 10)
    first = date(2027, 3, 1)
    assert by_operation(LOG, Period.MONTH) == {"+": ((first, (2, 1, 3, 0)),), "=": ((first, (13, 0, 0, 0)),)}


def test_the_weakest_conversions_need_evidence_and_can_be_outgrown():
    log = LOG | {date(2027, 3, 9): day((PERCENT,), FRACTION, "=", 0, 0, 4)}
    assert [topic for topic, _ in weakest_conversions(log)] == [(PERCENT, DECIMAL), (FRACTION, DECIMAL)]
    log |= {date(2027, 4, number): day((PERCENT,), DECIMAL, "=", 1, 0, 0) for number in range(1, 11)}
    assert weakest_conversions(log) == weakest_conversions({}) == []


def test_no_errors_never_rank_above_some_and_one_slip_proves_less_than_three():
    every = [Tally(*counts) for counts in product(range(5), repeat=4) if any(counts)]
    assert max(each.weakness for each in every if not each.errors) < min(
        each.weakness for each in every if each.errors
    )
    assert Tally(0, 0, 1).weakness < Tally(7, 0, 3).weakness < Tally(0, 0, 0, 3).weakness


def test_what_many_find_hard_ranks_above_what_one_busy_pupil_does():
    busy = {date(2027, 3, 1): day((PERCENT,), FRACTION, "=", 20, 0, 60)}
    usual = {
        date(2027, 3, 1): day((DECIMAL,), DECIMAL, "−", 2, 0, 2, 1) + day((DECIMAL,), PERCENT, "=", 0, 4)
    }
    assert weak_spots([busy, usual, usual, usual]) == [
        ("−", (6, 0, 6, 3)),
        ((PERCENT, FRACTION), (20, 0, 60, 0)),
    ]
