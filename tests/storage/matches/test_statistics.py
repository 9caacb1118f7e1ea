from dataclasses import replace
from datetime import datetime

from game.match.levels.level import Wording
from game.match.seats import Seat
from game.rules.game import Result, places_by
from game.storage.matches.statistics import HeadToHead, Statistics, Tally, statistics_of
from game.storage.matches.summary import Summary

ME, YOU, BOT = Seat("Me", profile="me"), Seat("You", profile="you"), Seat("Bot", "casual")


def match(game, seats, scores, totals, winners, assisted=False):
    results = tuple(Result(each, places_by(each)) for each in scores)
    rounds = len(scores)
    return Summary(
        "",
        game,
        seats,
        datetime.min,
        rounds,
        rounds,
        results,
        totals,
        winners,
        assisted,
        None,
        Wording({}),
        0,
    )


def test_a_profiles_figures():
    figures = statistics_of(
        "me",
        [
            match("elfer", (ME, YOU, BOT), [(0, 9, 4), (12, 30, 0)], (12, 39, 4), (2,)),
            match("elfer", (BOT, BOT, ME), [(7, 3, 3)], (7, 3, 3), (1, 2)),
            match("vri", (YOU, ME, BOT), [(0, 2, 1), (0, 4, 1), (1, 0, 3)], (2, 1, 0), (0,)),
            match("vri", (ME, YOU), [(0, 2)], (1, 0), (0,), assisted=True),
            match("vri", (ME, YOU), [(0, 2)], (1, 0), None),
            match("vri", (YOU, BOT), [(0, 2)], (1, 0), (0,)),
        ],
    )
    assert figures == Statistics(
        games={"elfer": Tally(2, 1, 3, 2, 15, 0), "vri": Tally(1, 0, 3, 1, 6, 0)},
        assisted={"vri": Tally(1, 1, 1, 1, 0, 0)},
        against_profiles={"you": HeadToHead(won=1, lost=1)},
    )
    assert (figures.games["elfer"].mean_score, Tally().mean_score) == (5, None)


def test_a_match_that_everyone_shares_is_played_but_not_won():
    figures = statistics_of("me", [match("vri", (ME, BOT), [(0, 2), (3, 0)], (1, 1), (0, 1))])
    assert figures.games == {"vri": Tally(1, 0, 2, 1, 3, 0)}


def test_the_guest_has_figures_but_several_guests_have_none():
    alone, two = (match("vri", (Seat("Guest"), other), [(0, 2)], (1, 0), (0,)) for other in (BOT, Seat("Bo")))
    assert statistics_of("", [alone]).games["vri"].matches_won == 1
    assert statistics_of("", [two]) == Statistics()


def test_saved_matches_count_and_erased_rivals_do_not(start, states):
    home = start()
    me, you = home.profiles.create("Me"), home.profiles.create("You")
    seats = tuple(Seat(each.name, profile=each.id) for each in (me, you))
    home.matches.save("a", replace(states[-1], seats=seats))
    figures = home.profiles.statistics(me.id)
    assert (figures.games["vri"].rounds_played, list(figures.against_profiles)) == (2, [you.id])
    home.matches.release("a")
    home.close()
    home = start()
    assert home.profiles.statistics(me.id) == figures
    home.profiles.erase(you.id)
    assert home.profiles.statistics(me.id) == replace(figures, against_profiles={})


def test_a_seat_that_was_handed_over_counts_for_nobody_even_when_taken_back():
    stand_in = YOU.handed_to("casual")
    for seat in (stand_in, replace(stand_in, control=YOU.control)):
        matches = [match("elfer", (ME, seat), [(9, 0)], (9, 0), (1,))]
        assert statistics_of("you", matches) == Statistics()
        assert not statistics_of("me", matches).against_profiles


def test_head_to_head_parts_equal_totals_as_the_podium_does():
    played = match("vri", (BOT, ME, YOU), [(0, 1, 5)], (1, 0, 0), (0,))
    assert played.places == (1, 2, 3)
    assert statistics_of("me", [played]).against_profiles == {"you": HeadToHead(won=1)}
