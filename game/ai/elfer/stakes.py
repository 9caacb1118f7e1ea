"""What the outcome of a round is worth in the match."""

import numpy as np

from game.ai.elfer.outlook import Outlook
from game.ai.elfer.reach import elfer
from game.ai.elfer.sides import Array
from game.rules.game import View

#: Logistic scales, as shares of the highest card: of the points between two players in a whole round,
#: and of the error in the outlook's guess at them.
_ROUND_SPREAD = 1.2
_GUESS_SPREAD = 0.2
#: When a single round is lost or won anyway, fewer points are still better.
_POINT_COST = 0.0002


def worth(view: View, seen: Outlook) -> Array:
    """The seat's chance of winning the match, for each world of the outlook."""
    view, rules = elfer(view)
    # outcomes[..., w, s]: the points of seat s if seat w wins.
    outcomes = seen.losses[..., None, :] * (1 - np.eye(rules.seats))
    if rules.rounds == 1:
        prizes = np.eye(rules.seats)[view.seat] - _POINT_COST * outcomes[..., view.seat]
    else:
        rounds_left = rules.rounds - len(view.results) - 1
        spread = rules.highest * (rounds_left * _ROUND_SPREAD**2 + _GUESS_SPREAD**2) ** 0.5
        totals = outcomes + rules.totals(view.results)
        odds = np.exp((totals.min(-1, keepdims=True) - totals) / spread)
        prizes = odds[..., view.seat] / odds.sum(-1)
    chances: Array = (seen.chances * prizes).sum(-1)
    return chances
