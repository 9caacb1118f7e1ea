"""Beliefs, the stakes of the match, and the judge."""

from dataclasses import replace

import numpy as np
import pytest

from game.ai.elfer import beliefs, casual, expert, judge, master, novice, stakes, styles
from game.ai.elfer.outlook import Outlook
from game.ai.elfer.policy import masters_network
from game.ai.elfer.reach import free_run
from game.ai.elfer.search import try_moves
from game.ai.elfer.sides import codes_of
from game.ai.elfer.tables import habits, unseen, with_own_hand
from game.rules.elfer.cards import cards_of
from game.rules.elfer.play import Elfer
from game.rules.game import Past, Result


def plans(view):
    return expert.plans(view, masters_network(view.rules))


DUMPER = list(styles.STYLES).index("dumper")


def guessed_hands(view, worlds):
    counts = [count * (seat != view.seat) for seat, count in enumerate(view.counts)]
    return np.split(worlds.cards, np.cumsum(counts), axis=1)[:-1]


def test_guesses_deal_every_unseen_card_once_and_none_to_a_seat_that_lacks_it(rules, positions):
    for state, view in list(positions(rules, 2))[::12]:
        worlds = beliefs.Guesser(view, 8, np.random.default_rng(0)).worlds()
        assert (np.sort(worlds.cards) == unseen(view)).all()
        for seat, (hands, lacks) in enumerate(
            zip(guessed_hands(view, worlds), habits(view).lacks, strict=True)
        ):
            assert not np.isin(hands, codes_of(cards_of(lacks))).any()
            assert seat == view.seat or not lacks & state.hands[seat]


def test_it_tells_a_dumper_from_a_holder(positions):
    views = [view for _, view in positions(Elfer(4, {}), 3, (casual, novice, casual)) if view.seat == 0]
    guesses = beliefs.Guesser(views[-len(views) // 3], 64, np.random.default_rng(0)).worlds().styles
    assert (guesses[:, 1] == DUMPER).mean() > 0.6
    assert (guesses[:, 2] == DUMPER).mean() < 0.1


def test_it_guesses_that_a_dumper_kept_nothing_that_fits(positions):
    held = []
    for _, view in list(positions(Elfer(2, {}), 1))[30:]:
        if (
            view.seat == 0
            and not view.laid
            and not view.draws
            and view.history[-3][1] != "draw"
            and view.stock
        ):
            _, hands = guessed_hands(view, beliefs.Guesser(view, 32, np.random.default_rng(0)).worlds())
            held.append(np.isin(hands, codes_of(view.fitting)).any(1).mean())
    assert len(held) > 3
    assert np.mean(held) < 0.3


def test_one_who_lays_all_while_the_stock_is_large_may_still_be_the_network(positions):
    views = [view for _, view in positions(Elfer(2, {}), 3, (expert,)) if 12 < view.stock < 20]
    guesses = beliefs.Guesser(views[-1], 128, np.random.default_rng(0)).worlds().styles
    assert (guesses[:, 1 - views[-1].seat] == styles.LEARNED).mean() > 0.2


def test_it_seldom_guesses_a_hand_that_would_have_gone_out(positions):
    rules, informed, blind = Elfer(4, {}), [], []
    for deal in range(6):
        for state, view in positions(rules, deal, (casual,)):
            (seat, last), before = (view.history or [(0, "")])[-1], view.history[-3:-1]
            stopped = last == "end" and [move for _, move in before][:1] == ["end"] and before[1][1] != "draw"
            if stopped and view.counts[seat] <= 2:
                for found, seen in ((informed, view), (blind, replace(view, history=()))):
                    worlds = beliefs.Guesser(seen, 32, np.random.default_rng(0)).worlds()
                    hands = (sum(1 << int(code) for code in row) for row in guessed_hands(view, worlds)[seat])
                    found += [free_run(rules, hand, state.table, 11) == hand for hand in hands]
    assert sum(informed) < sum(blind) / 4


def test_a_plan_to_dump_lays_all_that_fits_and_ends_the_turn(positions):
    rules, random = Elfer(2, {}), np.random.default_rng(0)
    state, view = next(each for each in positions(rules, 0) if len(each[1].legal) > 2 and not each[1].laid)
    cards, by_seat = with_own_hand(view, unseen(view)[None]), np.zeros((1, 2), int)
    dump = expert.Plan(view.legal[0], goes_on=True, dumps=True)
    [[by_plan]] = try_moves(view, [dump], cards, by_seat, 0, np.random.default_rng(0)).chances
    history = view.history
    while len(legal := rules.legal(state)) > 1:
        state, history = rules.step(state, legal[0], None), (*history, (view.seat, legal[0]))
    done = rules.view(state, view.seat, Past(history))
    cards = with_own_hand(done, unseen(done)[None])
    [[by_hand]] = try_moves(done, plans(done), cards, by_seat, 0, random).chances
    assert len(history) > len(view.history) + 1
    assert by_plan == pytest.approx(by_hand, abs=1e-6)


@pytest.mark.parametrize(
    ("rounds", "standing", "bold_is_better"), [(1, None, True), (2, (0, 30), False), (2, (15, 0), True)]
)
def test_a_leader_sheds_points_where_others_play_to_win(positions, rounds, standing, bold_is_better):
    view = next(view for _, view in positions(Elfer(2, {"rounds": rounds}), 0) if view.seat == 0)
    view = replace(view, results=(Result(standing, (1, 2)),) if standing else ())
    bold, safe = stakes.worth(
        view, Outlook(np.array([[0.5, 0.5], [0.3, 0.7]]), np.array([[60, 30], [10, 30]]))
    )
    assert (bold > safe) == bold_is_better


def test_the_master_overrules_the_policy_where_playing_on_shows_it_wrong(positions):
    gains = []
    for deal in range(6):
        for _, view in positions(Elfer(2, {"rounds": 1}), deal, (expert,)):
            if 0 < view.stock < 10 and len(view.legal) > 1:
                liked, chosen = plans(view)[0].move, master.choose(view, 0, None)
                if chosen != liked:
                    chances = judge.move_chances(view, 1)
                    gains.append(chances[chosen] - chances[liked])
    assert sum(gains) > 0


def test_among_dumpers_the_master_does_not_lay_all_to_draw_early(positions):
    views = [view for deal in range(8) for _, view in positions(Elfer(4, {}), deal, (expert, *[novice] * 3))]
    early = [view for view in views if view.seat == 0 and view.stock > 10 and len(view.legal) > 1]
    assert len(early) > 10
    assert [master.choose(view, 0, None) for view in early] == [plans(view)[0].move for view in early]


def test_with_no_time_the_master_plays_the_policy(positions):
    for _, view in positions(Elfer(4, {}), 0):
        assert master.choose(view, 0, 0.0) == plans(view)[0].move


def test_the_judge_answers_in_every_kind_of_position(rules, positions):
    kinds = {
        (bool(view.table), view.closed, view.legal[-1][0].islower(), view.legal[0] == "draw"): (state, view)
        for state, view in positions(rules, 4)
    }
    for state, view in kinds.values():
        by_move = judge.move_chances(view, 0)
        assert tuple(by_move) == view.legal
        assert all(0 <= chance <= 1 for chance in by_move.values())
        views = [rules.view(state, seat, Past(view.history)) for seat in range(rules.seats)]
        assert sum(judge.chances(views, 0)) == pytest.approx(1, abs=1e-4)


def test_going_out_is_certain_and_the_stocks_order_is_not_read(positions):
    rules = Elfer(2, {})
    played = list(positions(rules, 0))
    state, view = played[-1]
    assert judge.move_chances(view, 0)[view.hand[0]] == 1
    over = rules.step(state, view.hand[0], None)
    assert judge.chances([rules.view(over, seat, Past()) for seat in (0, 1)], 0)[view.seat] == 1
    state, view = played[10]
    first, second = (
        judge.chances([rules.view(each, seat, Past(view.history)) for seat in (0, 1)], 0)
        for each in (state, state._replace(stock=state.stock[::-1]))
    )
    assert first == second
