import shutil

from game.storage.levels import tour
from game.storage.players.progress import Progress, award, progress_of
from tests.paths import DATA

SAMPLE = DATA / "levels" / "progress-1.json"
TOUR = tour("elfer")


def test_each_player_keeps_their_own_best(start):
    home = start()
    zoe = home.profiles.create("Zoë").id
    for stars, best in ((0, 0), (2, 2), (1, 2)):
        award(home, zoe, TOUR[0], stars)
        assert progress_of(home, zoe).stars(TOUR[0]) == best
    award(home, "", TOUR[1], 3)
    home.close()
    home = start()
    assert progress_of(home, zoe).best == {TOUR[0].id: 2}
    assert progress_of(home, "").best == {TOUR[1].id: 3}


def test_two_copies_of_the_game_lose_none_of_each_others_stars(start):
    first, second = start(), start()
    award(first, "", TOUR[0], 3)
    award(second, "", TOUR[0], 1)
    award(second, "", TOUR[1], 2)
    first.close()
    second.close()
    assert progress_of(start(), "").best == {TOUR[0].id: 3, TOUR[1].id: 2}


def test_the_frozen_sample_is_read_and_levels_that_are_gone_keep_their_stars(start, folder):
    (folder / "guest").mkdir(parents=True)
    shutil.copy(SAMPLE, folder / "guest" / "progress.json")
    home = start()
    assert progress_of(home, "").total(TOUR) == 4
    award(home, "", TOUR[5], 1)
    home.close()
    assert progress_of(start(), "").best["own/four-cards"] == 2


def test_two_levels_stand_open_beyond_the_furthest_win():
    assert Progress().unlocked(TOUR) == list(TOUR[:2])
    skipped = Progress({TOUR[1].id: 1})
    assert skipped.unlocked(TOUR) == list(TOUR[:4])


def test_a_level_that_is_won_stays_open_when_the_tour_changes():
    progress = Progress({level.id: 2 for level in TOUR[:3]})
    for changed in (TOUR[::-1], (*TOUR[10:], *TOUR[:10])):
        assert all(level in progress.unlocked(changed) for level in TOUR[:3])
        assert progress.total(changed) == 6
