"""The arithmetic of a turn in Rush, written out."""

from game.match.coach.explain import explain_cards
from game.match.coach.working import Attempt
from game.match.rush import CROSSING_POINTS, Turn, crossings, suit_of
from game.rules.vri.cards import MathsCard
from game.rules.vri.pairs import SIGNS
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
    """What the cards of a miss are really worth, in the notation that the coach would choose."""
    _ = language.gettext
    target, first, second = Value(turn.target.face), turn.played[0], turn.played[-1]
    attempt = Attempt(tuple(card.name for card in turn.played))
    explained = explain_cards(attempt, turn.played, turn.target, SIGNS["add-subtract"])
    made, aim = explained.made, Value(explained.target.written)
    if len(turn.played) == 2:
        return rich(
            _("{first} and {second} make {sum} or {difference}, not {target}"),
            first=Value(first.face),
            second=Value(second.face),
            sum=Value(made[0]),
            difference=Value(made[1]),
            target=aim,
        )
    if made[0] != first.face:
        return rich(
            _("{card} is {value}, not {target}"), card=Value(first.face), value=Value(made[0]), target=aim
        )
    if aim != target:
        return rich(_("{card} is {value}, not {target}"), card=target, value=aim, target=Value(first.face))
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
