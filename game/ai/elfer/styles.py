"""Ways in which people play: the field that the policy trains against, and the guesses about a rival."""

from typing import NamedTuple

import numpy as np

from game.ai.elfer.policy import best
from game.ai.elfer.sides import SIDES, TRAITS, Array
from game.ai.elfer.tables import Choice, Tables


class Style(NamedTuple):
    #: The chance of laying one more card when that is possible.
    haste: float
    #: With a rival down to this many cards, lays all it can.
    alarm: int = 0
    #: How much chance there is in the choice of card.
    whim: float = 1.0
    #: The weight of each trait of a card's side.
    taste: tuple[tuple[str, float], ...] = ()


_UNBURDEN = (("burden", 1.0), ("others", -0.5), ("opens", -0.7), ("number", 0.01))
_UNBLOCK = (("gaps", 2.0), ("tail", -0.6), ("opens", -3.0), ("number", 0.01))
_LIKENESS = (
    ("waits", 3.0),
    ("gaps", -0.5),
    ("tail", -0.5),
    ("opens", -1.0),
    ("opens_gaps", 0.7),
    ("opens_tail", -0.3),
    ("run", 0.6),
    ("stuck_points", 0.2),
)

#: The master's network plays the first. Its entry is only a rough likeness, for reading a rival's moves.
STYLES = {
    "learned": Style(0.1, 0, 1.0, _LIKENESS),
    "dumper": Style(1.0),
    "hasty": Style(0.7, 2),
    "aimless": Style(0.0, 1),
    "careful": Style(0.0, 2, 0.1, _UNBURDEN),
    "wary": Style(0.0, 1, 0.3, _UNBLOCK),
    "uneven": Style(0.3, 3, 2.0, _UNBURDEN),
    "miser": Style(0.0, 0, 0.5, (("others", -0.5), ("opens", -4.0), ("waits", 2.0))),
}
LEARNED = 0
#: How likely each style is taken to be before a rival has moved.
PRIOR = (0.34, 0.4, 0.04, 0.03, 0.1, 0.04, 0.025, 0.025)

HASTE, ALARM, WHIM = np.array([style[:3] for style in STYLES.values()], np.float32).T
#: 0 for any card, 1 for a rule of thumb, 2 for the network.
SKILL = np.array([bool(style.taste) + (name == "learned") for name, style in STYLES.items()])
#: By style and row of the side tables.
APPEAL = np.array(
    [
        sum((weight * TRAITS[name] for name, weight in style.taste), 0 * TRAITS["run"])
        for style in STYLES.values()
    ]
)

# Whims are looked up by a table's luck and the card, so that playouts of one deal meet the same whims.
LUCKS = 1 << 14
_STEP_ROOM = 32
_THROWS = np.random.default_rng(0).random(LUCKS + SIDES * _STEP_ROOM + 1).astype(np.float32)
_WHIMS = -np.log(-np.log(_THROWS[1:]))


def learned_haste(seats: int, stock: int, laid: int) -> float:
    """How often the network goes on. While the stock is large it lays all it can, so as to draw."""
    haste = 0.9 if laid > 1 else (stock - 5) / (11 if seats == 2 else 40)
    return min(max(haste, 0.03), 0.97)


def decide(styles: Array, luck: Array, tables: Tables, choice: Choice) -> Array:
    """For each table of the choice, `2 * side`, plus 1 to go on. Styles are by player, luck by table."""
    games, style = choice.games, styles[choice.movers]
    slots = np.flatnonzero(choice.fits)
    index, rows = slots // SIDES, choice.rows.ravel()
    own = style[index]
    first = own * APPEAL.shape[1]
    marks = APPEAL.take(first + rows[slots])
    shared = np.flatnonzero(choice.shared.ravel()[slots])
    marks[shared] += APPEAL.take(first[shared] + rows[slots[shared] + 1])
    throws: Array = tables.fronts.take(games, axis=0) + (luck[games, None] + np.arange(SIDES) * _STEP_ROOM)
    marks += WHIM[own] * _WHIMS[throws.take(slots)]
    sides = best(len(games), slots, marks[:, None])
    hasty = _THROWS[throws.take(np.arange(len(games)) * SIDES + sides)] < HASTE[style]
    decisions: Array = 2 * sides + (hasty | (tables.counts[tables.rivals(games)].min(0) <= ALARM[style]))
    return decisions
