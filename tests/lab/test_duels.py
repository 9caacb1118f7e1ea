import pytest

from game.lab.duels import duels, main, named, summary


@pytest.mark.parametrize("game", ["elfer", "vri"])
def test_each_deal_is_a_whole_match_from_both_seats(game):
    keeper, seen = named("keeper"), set()

    def watched(view, seed):
        seen.add((view.seat, view.round_number))
        return keeper(view, seed)

    wins = duels(game, watched, keeper, deals=2, rounds=3, seed=0)
    assert seen == {(seat, number) for seat in (0, 1) for number in (1, 2, 3)}
    assert [sum(deal) for deal in wins] == [1, 1]


def test_the_share_is_the_first_players():
    wins = duels("vri", named("casual"), named("novice"), deals=10, rounds=3, seed=0)
    assert sum(map(sum, wins)) > 14


def test_the_summary_has_the_share_its_interval_and_the_count():
    assert summary([[1.0], [0.0]] * 500) == "50.0 (46.9–53.1) of 1,000"


@pytest.mark.parametrize(("option", "cause"), [("--deals=0", "at least 1"), ("--rounds=9", "1 to 5")])
def test_a_bad_count_is_named(capsys, option, cause):
    with pytest.raises(SystemExit):
        main(["vri", "casual", "keeper", option])
    assert cause in capsys.readouterr().err
