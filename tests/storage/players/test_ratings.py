import pytest

from game.match.rating import after_match, first_rating
from game.rules.errors import BadInput
from game.storage.players.ratings import KEPT_MATCHES, RATINGS, Duel, Entry, Ratings


def played(numbers, ratings=None):
    """Every third match is lost."""
    ratings = ratings or Ratings()
    for number in numbers:
        entry = Entry(str(number), 0, (Duel(1, "otto", 1000),))
        ratings = ratings.entered("vri", entry.ended((1, 2) if number % 3 else (2, 1)))
    return ratings


def test_old_matches_leave_the_file_but_stay_in_the_rating():
    ratings, course = played(range(130)), [first_rating("vri")]
    for number in range(130):
        course.append(after_match(course[-1], [(1000, 1 if number % 3 else -1)]))
    past = ratings.summed_up("vri")
    assert (past.rating, past.best, past.matches) == (course[-1].value, max(course).value, 130)
    assert ratings.course("vri") == [round(each.value) for each in course[-KEPT_MATCHES - 1 :]]


def test_the_move_from_the_guest_may_be_made_twice():
    guest, own = played(range(130)), played(range(200, 205))
    assert Ratings().joined(guest) == guest and guest.without(guest) == Ratings()
    assert own.joined(guest) == own.joined(guest).joined(guest) == played(range(30, 130), own)


def test_of_a_run_that_could_not_save_only_its_new_matches_are_taken_over():
    base = played(range(100))
    found, kept = played(range(100, 110), base), played([200], base)
    assert RATINGS.merge(found, base, kept) == played([200], found)


@pytest.mark.parametrize(
    ("games", "cause"),
    [
        ({"chess": []}, "chess"),
        ({"vri": [{"match_id": "a", "seat": 0, "duels": [], "rating": 1e300}]}, "rating"),
    ],
)
def test_a_file_with_an_impossible_rating_is_refused(games, cause):
    with pytest.raises(BadInput, match=cause):
        RATINGS.decode({"games": games})
