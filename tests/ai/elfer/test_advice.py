"""Every reason is checked against the position, by code that shares nothing with the advice."""

from collections import Counter

from game.ai.elfer import casual, novice
from game.ai.elfer.advice import advise, explain
from game.ai.elfer.solver import winning_moves
from game.rules.elfer.play import Elfer
from tests.ai import reasons
from tests.ai.elfer.conftest import TABLES


def ways(view, card):
    """The cards not yet laid on either side of this one, nearest first."""
    colour, number = card[0], int(card[1:])
    for direction in (-1, 1):
        way = []
        while (other := f"{colour}{number + direction * (len(way) + 1)}") in view.rules.cards:
            if other in view.table:
                break
            way.append(other)
        yield way


def missing(view, card):
    return [other for way in ways(view, card) for other in way if other not in view.hand]


def blocks(view, card, freed):
    behind = [other for way in ways(view, card) for other in way]
    return card in view.legal and behind == missing(view, card) and len(behind) == freed > 0


def is_true(state, view, advice):
    rules, (move, code, cards, numbers) = view.rules, advice
    fitting = [each for each in view.legal if each not in ("end", "draw")]
    after = rules.step(state, move, None)
    match code:
        case "draw":
            return view.legal == ("draw",)
        case "pass":
            return view.legal == ("end",) and not view.laid
        case "turn-over":
            return view.legal == ("end",) and view.laid
        case "hold":
            return move == "end" and blocks(view, *cards, *numbers)
        case "save":
            return move == "end" and cards[0] in fitting
    assert cards[0] == move
    match code:
        case "must-open":
            return not view.table and view.legal == (move,)
        case "choose-start":
            return not view.table and numbers == (sum(card[1:] == move[1:] for card in view.hand),)
        case "lay-drawn":
            return view.history[-1] == (view.seat, "draw") and view.legal == (move,)
        case "go-out":
            while after.turn == view.seat:
                after = rules.step(after, rules.legal(after)[0], None)
            return not after.hands[view.seat]
        case "only-card":
            return view.legal == (move,)
        case "sure-win":
            return move in winning_moves(view) and set(winning_moves(view)) != set(view.legal)
        case "shed":
            rivals = [count for seat, count in enumerate(view.counts) if seat != view.seat]
            return view.laid and numbers == (min(rivals), int(move[1:]))
        case "stock-up":
            return view.laid and state.stock
        case "towards":
            [way] = [way for way in ways(view, move) if cards[1] in way]
            between = set(way[: way.index(cards[1])]) - set(view.hand)
            return cards[1] in view.hand and len(between) == numbers[0] > 0
        case "instead":
            return cards[1] != move and blocks(view, cards[1], *numbers)
        case "last":
            return not any(ways(view, move))
        case "safe":
            opened = set(rules.view(after, None, view).fitting) - set(view.fitting)
            return opened <= set(view.hand) and all(way[0] in view.hand for way in ways(view, move) if way)
        case "least":
            choices = [len(missing(view, card)) for card in fitting]
            return numbers[0] == len(missing(view, move)) == min(choices) < max(choices)
    return code == "best"


def test_every_reason_is_true_and_every_code_is_used(positions):
    used = Counter()
    for table in TABLES:
        for deal, bots in enumerate([(casual,), (casual,), (casual, novice)]):
            for state, view in positions(Elfer(*table), deal, bots):
                for move in view.legal:
                    advice = explain(view, move)
                    assert advice.move == move
                    assert is_true(state, view, advice), (advice, view)
                    assert (len(advice.cards), len(advice.numbers)) == reasons.ELFER[advice.code]
                    assert all(advice.numbers), advice
                    used[advice.code] += 1
    assert set(used) == set(reasons.ELFER)


def test_a_hint_is_a_legal_move_with_its_reason(positions):
    for state, view in list(positions(Elfer(3, {}), 1))[::15]:
        advice = advise(view)
        assert advice.move in view.legal
        assert is_true(state, view, advice)
