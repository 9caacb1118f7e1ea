from collections import Counter
from datetime import date
from fractions import Fraction

from game.match.coach.notation import Notation
from game.match.coach.progress import (
    Exercise,
    Grade,
    Period,
    Task,
    by_conversion,
    by_operation,
    total,
    weakest_conversions,
)

FRACTION, DECIMAL, PERCENT = Notation.FRACTION, Notation.DECIMAL, Notation.PERCENT


def day(sources, target, operation, *times):
    task = Task(sources, target, operation)
    return +Counter({Exercise(task, outcome): count for outcome, count in zip(Grade, times, strict=True)})


LOG = {
    date(2027, 3, 8): day((FRACTION,), DECIMAL, "=", 4, 0, 0),
    date(2027, 3, 1): day((FRACTION, PERCENT), DECIMAL, "+", 1, 1, 3),
    date(2027, 3, 7): day((DECIMAL, FRACTION), DECIMAL, "+", 1, 0, 0)
    + day((DECIMAL,), PERCENT, "=", 9, 0, 0),
}


def test_series_by_conversion_and_by_operation():
    conversions = by_conversion(LOG, Period.WEEK)
    assert list(conversions) == [(DECIMAL, PERCENT), (FRACTION, DECIMAL), (PERCENT, DECIMAL)]
    assert conversions[FRACTION, DECIMAL] == ((date(2027, 3, 1), (2, 1, 3)), (date(2027, 3, 8), (4, 0, 0)))
    assert total(conversions[FRACTION, DECIMAL]).accuracy == Fraction(6, 10)
    first = date(2027, 3, 1)
    assert by_operation(LOG, Period.MONTH) == {"+": ((first, (2, 1, 3)),), "=": ((first, (13, 0, 0)),)}


def test_the_weakest_conversions_need_evidence_and_can_be_outgrown():
    log = LOG | {date(2027, 3, 9): day((PERCENT,), FRACTION, "=", 0, 0, 4)}
    assert [topic for topic, _ in weakest_conversions(log)] == [(PERCENT, DECIMAL), (FRACTION, DECIMAL)]
    log |= {date(2027, 4, number): day((PERCENT,), DECIMAL, "=", 1, 0, 0) for number in range(1, 11)}
    assert weakest_conversions(log) == weakest_conversions({}) == []
