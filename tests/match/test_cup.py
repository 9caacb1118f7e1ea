from dataclasses import replace
from itertools import product

import pytest

from game.ai.cast import CAST
from game.match.catalogue import GAMES, rules_for
from game.match.cup.draw import first_room, members, season_after, season_in
from game.match.cup.season import PLAYER, ROOMS, STAMPS, TOP_ROOM, Member, Outcome
from game.match.rating import chance, ladder
from game.match.round_length import round_length


def played(season, *leads):
    for lead in leads:
        season = season.dealt(season.day, f"m{season.day}").credited(f"m{season.day}", lead)
    return season


@pytest.mark.parametrize("game", GAMES)
def test_everyone_has_a_room_and_the_first_follows_the_rating(game):
    assert [member for room in range(ROOMS) for member in members(game, room)] == ladder(game)
    assert len(ladder(game)) == len(CAST)
    assert (first_room(game, 0), first_room(game, 9999)) == (0, TOP_ROOM - 1)


@pytest.mark.parametrize(("game", "room"), list(product(GAMES, range(ROOMS))))
def test_no_season_has_the_house_rules_of_the_last(game, room):
    season = season_in(game, room, 0)
    for seed in range(1, 12):
        last, season = season, season_after(game, season, seed)
        assert season.house_rules and season.house_rules != last.house_rules


def test_the_longest_house_rules_do_not_drag():
    for rules in ({"per_mille": False, "pairs": "none"}, {"decks": "blue+yellow"}):
        assert rules in [offered for _rooms, offered in GAMES["vri"].house_rules]
        assert round_length(rules_for("vri", 2, rules)).times_usual < 1.5


@pytest.mark.parametrize("room", [0, TOP_ROOM])
def test_every_way_through_a_season_adds_up(room):
    for seed, leads in enumerate(product((1, 0, -1), repeat=4)):
        season = played(season_in("vri", room, seed), *leads)
        table, places = season.table(), season.places()
        assert sum(line.points for line in table) == 12 and {len(line.leads) for line in table} == {3}
        assert [line.points for line in table] == sorted((line.points for line in table), reverse=True)
        assert sorted(places) == [0, 1, 2, PLAYER]
        assert (places[0] == PLAYER) == (season.outcome in (Outcome.WON_FINAL, Outcome.TITLE))
        if room == TOP_ROOM:
            assert season.champion in places[:2] and season.next_room == room
        else:
            assert {*places[:2]} == {line.who for line in table[:2]}


def test_the_rivals_win_as_often_as_their_ratings_say_whatever_the_player_does():
    rivals = Member("nils", 900), Member("otto", 1100), Member("emil", 950)
    seasons = [replace(season_in("elfer", 0, 0), seed=seed, rivals=rivals) for seed in range(1000)]
    share = sum(season.other_duel(0).lead == 1 for season in seasons) / len(seasons)
    assert share == pytest.approx(chance(1100, 950), abs=0.04)
    assert all(played(one, 1).other_duel(1) == played(one, -1).other_duel(1) for one in seasons[:30])


@pytest.mark.parametrize(("game", "rounds"), [("elfer", [1, 1, 1, 3]), ("vri", [1, 3, 3, 3])])
def test_no_match_has_an_even_number_of_rounds_to_share(game, rounds):
    seasons = [played(season_in(game, 0, seed), 1, -1, 1) for seed in range(20)]
    assert [seasons[0].rounds_on(day) for day in range(4)] == rounds
    assert all(0 not in line.leads for season in seasons for line in season.table())


def test_only_the_champion_is_in_the_final_before_the_league_is_over():
    low, top = (played(season_in("vri", room, 1), 1, 1) for room in (0, TOP_ROOM))
    assert (low.qualified, top.qualified) == ([], [top.champion])
    assert played(low, 1).qualified == [line.who for line in played(low, 1).table()[:2]]


def test_stamps_stay_until_they_lead_upstairs():
    lost = played(season_in("elfer", 1, 5, STAMPS - 2), -1, -1, -1, 1)
    again = season_after("elfer", lost, 6)
    assert (lost.outcome, again.room, again.stamps) == (Outcome.STAYS, 1, STAMPS - 1)
    full = played(again, 0, -1, -1, -1)
    above = season_after("elfer", full, 7)
    assert (full.outcome, above.room, above.stamps) == (Outcome.FULL_CARD, 2, 0)


def test_a_day_gets_one_match_and_a_match_one_result():
    dealt = season_in("elfer", 0, 1).dealt(0, "a")
    assert dealt.dealt(0, "b") == dealt.dealt(1, "b") == dealt.credited("b", 1) == dealt
    lost = dealt.credited("a", -1)
    assert lost.credited("a", 1) == lost.dealt(0, "b") == lost
