from dataclasses import replace

import pytest

from game.ai import shouts
from game.ai.vri import casual, expert, master, novice
from game.ai.vri.brain import shipped_brain
from game.ai.vri.position import options_of, position_of
from game.ai.vri.proof import sure_wins
from game.ai.vri.stakes import stakes
from game.rules.game import Past, Result
from game.rules.vri.play import Vri
from tests.ai.vri.rounds import TABLES, own_deck, set_state, set_view, views


def won_by(winner, seats):
    return Result((0,) * seats, tuple(1 + (seat != winner) for seat in range(seats)))


@pytest.mark.parametrize("bot", [novice, casual, expert])
@pytest.mark.parametrize("table", TABLES)
def test_a_table_of_one_bot_plays_a_round_out(bot, table):
    seen = views(TABLES[table], 2, bot.choose)
    assert len(seen) < 600
    assert all(move in view.legal for view, (_, move) in zip(seen, seen[-1].history, strict=False))


@pytest.mark.parametrize("table", TABLES)
def test_master_gives_a_legal_move_and_the_same_again(table):
    view = [view for view in views(TABLES[table], 4) if len(view.legal) > 2][-2]
    assert master.choose(view, -7, None) == master.choose(view, -7, None) in view.legal


def test_master_with_no_time_goes_by_its_policy():
    brain = shipped_brain()
    for view in views(TABLES["five"], 6):
        position = position_of(view, brain.factors)
        names, moves = options_of(view, position.playouts)
        favourite = names[brain.scores(position.playouts, position.beliefs, moves).argmax()]
        assert master.choose(view, 0, 0) in (favourite, *sure_wins(view))


@pytest.mark.parametrize("bot", [novice, casual, expert, master])
def test_two_cards_that_fit_only_each_other_do_not_go_round_for_ever(bot):
    deck = own_deck("HS", ["A", "2", "3", "4", "5", "6", "7", "9", "10", "J", "Q", "K"], 12)
    deck += own_deck("D", ["A", "2", "3"], 1)[:2] + own_deck("C", ["A"], 1)
    deck = tuple(card._replace(value=card.value + 1) if card.name[0] == "D" else card for card in deck)
    rules = Vri(2, {"pairs": "none"}, deck)
    others = [card for card in rules.cards if card[0] != "D"]
    state = set_state(rules, [" ".join(others[:12]), " ".join(others[12:])], "DA D2")
    history = ((0, "call"),) * 995
    while state.turn is not None:
        move = bot.choose(rules.view(state, state.turn, Past(history)), 0, 0)
        history += ((state.turn, move),)
        state = rules.step(state, move, tuple)
        assert len(history) < 1020


@pytest.mark.parametrize("bot", [casual, expert, master])
def test_goes_out_with_a_pair_and_keeps_an_eight_for_last(bot):
    assert bot.choose(set_view(["C10 H5", "D2 D3 D4"], "S4"), 0, None) in ("C10,H5", "H5,C10")
    assert bot.choose(set_view(["S3 H8", "D2 D3 D4"], "S4"), 0, None) == "S3"


def test_novice_often_overlooks_a_difference_but_never_the_suit():
    def draws(view):
        return sum(novice.choose(view, seed, None) == "draw" for seed in range(100))

    assert 70 < draws(set_view(["HA D7 CK", "D2 D3"], "S4")) < 100
    assert 30 < draws(set_view(["H3 D3", "D2 D4"], "S4")) < 70
    assert draws(set_view(["S3 D3", "D2 D4"], "S4")) == 0


def test_novice_wastes_eights():
    view = set_view(["S3 H8 D3", "D2 D4"], "S4")
    assert sum(novice.choose(view, seed, None).startswith("H8") for seed in range(100)) > 50


def test_a_win_is_sure_only_if_no_rival_can_be_quicker():
    assert sure_wins(set_view(["S3 H8", "D2 D3 D4"], "S4")) == ["S3"]
    assert sure_wins(set_view(["S3 H8", "D2 D3"], "S4")) == []
    assert sure_wins(set_view(["S3 H8", "D2 D3"], "S4", pairs="none")) == ["S3"]
    assert sure_wins(set_view(["S3 H8 C8", "D2 D3 D4 D5"], "S2")) == []
    assert sure_wins(set_view(["S3 H8 C8", "D2 D3 D4 D5 D6"], "S2")) == ["S3"]
    assert sure_wins(set_view(["S3 H2", "D2 D3 D4 D5 D6"], "S4")) == []


def test_in_a_match_it_matters_which_rival_wins():
    view = set_view(["S3", "D2", "D3"], "S4", rounds=3)
    assert stakes(view) == [1, 0, 0]
    mine, leader, third = stakes(replace(view, results=(won_by(1, 3),)))
    assert mine == 1 > third > leader == 0
    assert stakes(replace(view, results=(won_by(1, 3), won_by(1, 3)))) == [1, 0, 0]


@pytest.mark.parametrize("thinks_of_it", [shouts.remembers_call, shouts.notices])
def test_stronger_bots_miss_fewer_shouts(thinks_of_it):
    rates = [
        sum(thinks_of_it(bot, seed) for seed in range(200))
        for bot in ("novice", "casual", "expert", "master")
    ]
    assert 0 < rates[0] < rates[1] < rates[2] == rates[3] == 200
