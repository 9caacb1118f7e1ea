"""The arithmetic of a turn in Rush, written out."""

from game.match.coach.notation import notation_of, write
from game.match.rush import CROSSING_POINTS, Turn, crossings, suit_of
from game.rules.vri.cards import MathsCard
from game.words.language import Language
from game.words.text import Text, joined, rich
from game.words.vri.inline import Value

#: One card and a pair, as cards and signs in turn. The last card is the target.
EXAMPLES = (("DQ", "=", "C10"), ("H5", "+", "DQ", "=", "S4"))


def inked(card: MathsCard) -> Value:
    return Value(card.face, suit_of(card.name))


def sum_line(turn: Turn) -> Text:
    """What was played, or after a miss what could have been. For paper."""
    cards = joined(((inked(card),) for card in turn.way.cards), f"  {turn.way.sign}  ")
    return joined((cards, (inked(turn.target),)), "  =  ")


def explanation(language: Language, turn: Turn) -> Text:
    """What the cards of a miss are really worth, in the target's notation."""
    _ = language.gettext
    notation, target = notation_of(turn.target.face), Value(turn.target.face)
    first, second = turn.played[0], turn.played[-1]
    if len(turn.played) == 2:
        return rich(
            _("{first} and {second} make {sum} or {difference}, not {target}"),
            first=Value(first.face),
            second=Value(second.face),
            sum=Value(write(first.value + second.value, notation)),
            difference=Value(write(abs(first.value - second.value), notation)),
            target=target,
        )
    written = write(first.value, notation)
    if written != first.face:
        return rich(
            _("{card} is {value}, not {target}"), card=Value(first.face), value=Value(written), target=target
        )
    less = first.value < turn.target.value
    template = _("{card} is less than {target}") if less else _("{card} is more than {target}")
    return rich(template, card=Value(first.face), target=target)


def reckoning(language: Language, turn: Turn) -> str:
    """How the points of a right play came about."""
    _ = language.gettext
    bonus = CROSSING_POINTS * len(crossings(turn.played, turn.target))
    play = _("{points} points for a pair") if len(turn.played) == 2 else _("{points} points for one card")
    text = play.format(points=turn.points - bonus)
    if bonus:
        text = _("{play} + {points} for converting").format(play=text, points=bonus)
    if turn.multiplier > 1:
        text = _("{play}, times {multiplier}").format(play=text, multiplier=turn.multiplier)
    return text
