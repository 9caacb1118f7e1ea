from random import Random
from statistics import mean

import pytest

from game.match.rating import Rating, after_match, chance, first_rating, ladder


@pytest.mark.parametrize("doubt", [50, 110])
def test_a_lead_of_400_is_ten_to_one(doubt):
    won, lost = (after_match(Rating(1400, doubt), [(1000, lead)]).value - 1400 for lead in (1, -1))
    assert chance(1400, 1000) == pytest.approx(10 / 11)
    assert -lost / won == pytest.approx(10, rel=0.01)


def test_a_draw_with_an_equal_only_lessens_the_doubt():
    value, doubt = after_match(Rating(1000, 100), [(1000, 0)])
    assert value == 1000 and doubt < 100


@pytest.mark.parametrize("rung", [0, 6, -1])
def test_it_finds_a_player_who_is_as_strong_as_one_of_the_cast(rung):
    rivals, dice = [member.rating("vri") for member in ladder("vri")], Random(rung)
    rating, course = first_rating("vri"), []
    for _ in range(600):
        rival = min(rivals, key=lambda theirs: abs(theirs - rating.value))
        rating = after_match(rating, [(rival, 1 if dice.random() < chance(rivals[rung], rival) else -1)])
        course.append(rating.value)
    assert mean(course[100:]) == pytest.approx(rivals[rung], abs=40)
