"""Reasons are checked against the engine's own legal moves, not against the code that found them."""

from collections import Counter

import pytest

from game.ai.vri import novice
from game.ai.vri.advice import advise, explain
from game.ai.vri.judge import chances, move_chances
from game.rules.game import Past
from game.rules.vri.state import Play, VriState
from tests.ai import reasons
from tests.ai.vri.rounds import TABLES, at_random, positions, set_state, set_view, views


def laid(moves):
    return [Play.parse(move) for move in moves if move not in ("draw", "pass")]


def plays_on(rules, hand, top, suit=None):
    hands = (rules.tables.mask_of(hand),) * rules.seats
    return laid(rules.legal(VriState(hands, (top,), (), 0, suit or rules.tables.suit[top])))


def is_true(view, advice):
    rules, suit_of = view.rules, view.rules.tables.suit
    move, code, cards, numbers = advice
    plays = laid(view.legal)
    unseen = [card for card in rules.cards if card not in view.hand + view.table]
    if code == "judgement":
        return not cards and not numbers
    rival = rules.step(
        set_state(rules, [""], view.table[-1])._replace(turn=view.seat, out=view.out), "pass", tuple
    )
    if code == "awaited-suit":
        theirs = [made for seat, made in view.history if seat == rival.turn and made not in ("call", "catch")]
        left = move == "draw" or (Play.parse(move).twist or suit_of[Play.parse(move).cards[-1]]) != view.suit
        return plays and left and view.counts[rival.turn] == 1 and theirs[-1].endswith(f">{view.suit}")
    if move in ("draw", "pass"):
        return {
            "nothing-fits": not plays,
            "saves-eight": plays and all(any(card[-1] == "8" for card in play.cards) for play in plays),
        }[code]

    def kept(play):
        return [card for card in view.hand if card not in play.cards]

    def suit(play):
        return play.twist or suit_of[play.cards[-1]]

    def answered(play):
        return sum(bool(plays_on(rules, kept(play), top)) for top in unseen)

    def followers(play):
        return sum(bool(plays_on(rules, [card], play.cards[-1], suit(play))) for card in unseen)

    play, singles = Play.parse(move), [play for play in plays if len(play.cards) == 1]
    held = Counter(suit_of[card] for card in kept(play))
    closest = min(count for seat, count in enumerate(view.counts) if count and seat != view.seat)
    return {
        "goes-out": lambda: not kept(play),
        "sure-win": lambda: wins_a_race(rules, kept(play), closest),
        "pair": lambda: cards == (*play.cards, view.table[-1]) and rules.equation(*cards),
        "only-play": lambda: plays == [Play(cards, play.twist)],
        "next-drew": lambda: numbers == (rival.turn,) and drew_on(view, rival.turn, suit(play)),
        "longest-suit": lambda: numbers == (held[play.twist],) == (max(held.values(), default=0),),
        "keeps-pair": lambda: (
            list(cards) == kept(play)
            and numbers == (sum(bool(rules.equation(*cards, top)) for top in unseen), len(unseen))
        ),
        "keeps-answers": lambda: (
            numbers == (answered(play), len(unseen)) and numbers[0] == max(map(answered, singles))
        ),
        "answers-all": lambda: answered(play) == len(unseen),
        "none-follows": lambda: not followers(play),
        "hard-to-follow": lambda: (
            numbers == (followers(play), len(unseen)) and numbers[0] == min(map(followers, singles))
        ),
        "keeps-eight": lambda: cards[0] in kept(play) and cards[0][-1] == "8",
        "keeps-suit": lambda: numbers == (held[suit(play)],) != (0,),
    }[code]()


def wins_a_race(rules, hand, rival_holds):
    if not hand:
        return True
    rival_holds -= 2 if rules.signs else 1
    return rival_holds > 0 and all(
        any(
            wins_a_race(rules, set(hand) - set(play.cards), rival_holds)
            for play in plays_on(rules, hand, top)
        )
        for top in rules.cards
        if top not in hand
    )


def drew_on(view, seat, suit):
    suit_of = view.rules.tables.suit
    last_draw = max(place for place, entry in enumerate(view.history) if entry == (seat, "draw"))
    before = laid(move for _, move in view.history[:last_draw])[-1]
    since = laid(move for mover, move in view.history[last_draw:] if mover == seat)
    return (before.twist or suit_of[before.cards[-1]]) == suit and all(
        suit_of[card] != suit for play in since for card in play.cards
    )


def says_something(advice):
    """No figure is nought, and no share is the whole. Those who "only" fit are the smaller part."""
    if len(advice.numbers) == 2:
        part, whole = advice.numbers
        return 0 < part * (2 if advice.code == "hard-to-follow" else 1) < whole
    return advice.code == "next-drew" or all(advice.numbers)


def test_every_reason_is_true_and_every_code_is_used():
    used = set()
    for name, rules in TABLES.items():
        for seed in range(8 if name == "two" else 1):
            for view in views(rules, seed)[-40:]:
                for move in view.legal:
                    advice = explain(view, move)
                    assert is_true(view, advice), (view, advice)
                    assert (len(advice.cards), len(advice.numbers)) == reasons.VRI[advice.code]
                    assert says_something(advice), advice
                    used.add(advice.code)
    assert used == set(reasons.VRI)


def test_a_hint_names_the_move_and_why():
    assert advise(set_view(["S3 H8", "D2 D3 D4"], "S4")) == ("S3", "sure-win", (), ())
    assert advise(set_view(["H2 D3", "D2 D4"], "S4")) == ("draw", "nothing-fits", (), ())


def test_a_hint_warns_of_the_suit_that_a_player_on_one_card_chose():
    view = set_view(["D3 H8 C5", "D2"], "D8", history=[(1, "D8>D"), (1, "call")])
    codes = {move: explain(view, move).code for move in ("draw", "H8>C", "H8>D", "D3")}
    assert [move for move, code in codes.items() if code == "awaited-suit"] == ["draw", "H8>C"]


def test_wasting_an_eight_costs_chances():
    found = move_chances(set_view(["S3 H8", "D2 D3 D4"], "S4"), 0)
    assert found["S3"] == 1
    assert found["H8>D"] < found["H8>S"] < 0.9


@pytest.mark.parametrize("table", TABLES)
def test_every_legal_move_gets_a_chance(table):
    view = max(views(TABLES[table], 1, at_random)[:40], key=lambda view: len(view.legal))
    found = move_chances(view, 1)
    assert sorted(found) == sorted(view.legal)
    assert all(0 <= chance <= 1 for chance in found.values())


@pytest.mark.parametrize("table", TABLES)
def test_open_chances_sum_to_one_and_end_with_the_winner(table):
    rules = TABLES[table]
    played = list(positions(rules, 1, novice.choose))
    for state, past in (played[0], played[len(played) // 2], played[-1]):
        found = chances([rules.view(state, seat, past) for seat in range(rules.seats)], 0)
        assert sum(found) == pytest.approx(1, abs=1e-4)
    assert found[rules.result(state).winners[0]] == 1


def test_open_chances_see_the_other_hand():
    rules = TABLES["two"]

    def chance_against(hand):
        state = set_state(rules, ["S3 S5 S6 S9", hand], "S2")
        return chances([rules.view(state, seat, Past()) for seat in range(2)], 0)[0]

    assert chance_against("H8") == 0
    assert chance_against("HK") > 0.2
