from itertools import combinations

import pytest

from game.ai.cast import CAST
from game.lab.arena_rounds import ArenaTable, Contest
from game.lab.cast import habits, likeness, tournament
from game.lab.cast.tournament import Duel


def test_ten_to_one_is_a_lead_of_400():
    assert tournament.fit([Duel("a", "b", 110_000, 10 / 11)]) == {"a": 1400, "b": 1000}


def test_the_fit_finds_the_ratings_behind_the_results():
    true = {"a": 1000, "b": 1150, "c": 1200, "d": 1450}
    pairs = (Duel(*pair, 10_000, 0) for pair in combinations(true, 2))
    assert tournament.fit([duel._replace(share=tournament.foretold(true, duel)) for duel in pairs]) == true


def test_the_check_seats_everyone_on_other_deals_than_the_tournament():
    checked = list(tournament.drawn_pairs("vri", 0))
    assert sorted(name for contest in checked for name in contest.entries) == sorted([*CAST] * 2)
    assert not {each.seed for each in checked} & {each.seed for each in tournament.all_pairs("vri", 0)}


def test_the_ratings_foretell_a_duel():
    duel = tournament.play(Contest("vri", ("fritz", "liesl"), 100, seed=1))
    ratings = {name: character.rating("vri") for name, character in CAST.items()}
    assert duel.share == pytest.approx(tournament.foretold(ratings, duel), abs=0.1)


@pytest.mark.parametrize(("name", "is_caught"), [("otto", True), ("novice", False)])
def test_in_the_arena_only_a_character_forgets_to_call(name, is_caught):
    table = ArenaTable(Contest("vri", (name, "keeper"), 12, keep_records=True), lambda *place: None)
    assert any("catch" in table.play(index).record.rounds[0].moves for index in range(12)) == is_caught


@pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game, of in habits.HABITS.items() for name in of]
)
def test_a_habit_shows_in_play(game, name):
    own, others, _ = habits.measure(game, name, occasions=8)
    assert own > others + 0.1


def test_an_onlooker_can_tell_liesl_from_nils():
    watched = {name: likeness.watch("elfer", name, rounds=2) for name in ("liesl", "nils")}
    own, others, _ = likeness.tell_share("elfer", "liesl", watched)
    assert own > 3 * others
    twin, share = likeness.nearest("liesl", watched["liesl"][:20])
    assert twin != "liesl" and share < 0.8
