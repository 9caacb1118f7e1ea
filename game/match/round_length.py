"""Whether a table's rounds will drag, found by playing some."""

from functools import cache
from typing import NamedTuple

from game.ai.catalogue import INSTANT_BOT, choose
from game.match.catalogue import rules_for
from game.rules.dice import Dice
from game.rules.errors import BadInput
from game.rules.game import AnyRules, Past

#: Rounds drag if they are this many times as long as usual.
DRAGGING = 4
# A count and not a time, so that a table always gets the same answer.
_MOVES = 5000


class RoundLength(NamedTuple):
    #: The mean round, in rounds of the game's default rules and deck with as many players.
    times_usual: float

    @property
    def drags(self) -> bool:
        return self.times_usual >= DRAGGING


def round_length(rules: AnyRules) -> RoundLength:
    """Too slow for a frame, so the window gives the worker `partial(round_length, rules)`."""
    return RoundLength(_mean_moves(rules) / _usual_moves(rules.name, rules.seats))


@cache
def _usual_moves(game: str, seats: int) -> float:
    try:
        return _mean_moves(rules_for(game, seats, {}))
    except BadInput:
        # The default deck does not seat so many.
        return _usual_moves(game, seats - 1)


def _mean_moves(rules: AnyRules) -> float:
    rounds, moves = 0, 0
    while moves < _MOVES:
        moves += _moves_in_round(rules, Dice("round length", rounds))
        rounds += 1
    return moves / rounds


def _moves_in_round(rules: AnyRules, dice: Dice) -> int:
    """The bot sees to it that even a round which could go on for ever ends."""
    state, past = rules.begin(rules.deal(dice)), Past()
    while state.turn is not None:
        move = choose(INSTANT_BOT, rules.view(state, state.turn, past), seed=0)
        past = Past((*past.history, (state.turn, move)))
        state = rules.step(state, move, dice.shuffled)
    return len(past.history)
