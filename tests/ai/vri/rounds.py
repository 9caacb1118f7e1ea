"""Tables and positions for the tests of the Vri Åtter bots."""

import random

from game.ai.vri import casual
from game.match.catalogue import rules_for
from game.rules.dice import Dice
from game.rules.game import Past
from game.rules.vri.cards import RANKS, SUITS, MathsCard
from game.rules.vri.play import Vri
from game.rules.vri.state import VriState


def own_deck(suits, ranks, values):
    names = [suit + rank for suit in suits for rank in ranks]
    return tuple(MathsCard.parse(name, f"{1 + place % values}/60") for place, name in enumerate(names))


TABLES = {
    "two": rules_for("vri", 2, {}),
    "five": rules_for("vri", 5, {}),
    "places": rules_for("vri", 3, {"play_on": True, "pairs": "all", "rounds": 3}),
    "three suits": rules_for("vri", 4, {"per_mille": False, "pairs": "none"}),
    "eight suits": rules_for("vri", 6, {"eight_suits": True}),
    "small, no eights": Vri(2, {}, own_deck("HCD", [rank for rank in RANKS[:10] if rank != "8"], 9)),
    "no value twice": Vri(3, {}, own_deck(SUITS, RANKS, 52)),
}


def positions(rules, seed, choose=casual.choose):
    """Every state of one round with its past, the last one included."""
    dice = random.Random(seed)
    state, history = rules.begin(rules.deal(Dice("test", seed))), ()
    while True:
        yield state, Past(history)
        if state.turn is None:
            return
        move = choose(rules.view(state, state.turn, Past(history)), seed, None)
        history += ((state.turn, move),)
        state = rules.step(state, move, lambda cards: tuple(dice.sample(cards, len(cards))))


def views(rules, seed, choose=casual.choose):
    """What the seat in turn sees, before each move of one round."""
    running = ((state, past) for state, past in positions(rules, seed, choose) if state.turn is not None)
    return [rules.view(state, state.turn, past) for state, past in running]


def at_random(view, seed, ceiling):
    return view.legal[Dice(seed, len(view.history)).below(len(view.legal))]


def set_state(rules, hands, pile):
    """Seat 0 is in turn, and all cards that are not named lie in the stock."""
    hands, pile = [hand.split() for hand in hands], tuple(pile.split())
    placed = {*pile, *(card for hand in hands for card in hand)}
    stock = tuple(card for card in rules.cards if card not in placed)
    return VriState(tuple(map(rules.tables.mask_of, hands)), pile, stock, 0, rules.tables.suit[pile[-1]])


def set_view(hands, pile, history=(), results=(), **options):
    rules = rules_for("vri", len(hands), options)
    return rules.view(set_state(rules, hands, pile), 0, Past(tuple(history), tuple(results)))
