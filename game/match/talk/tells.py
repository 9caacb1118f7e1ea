"""The turns in which a character's habit shows, as an onlooker sees them."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from game.match.talk.occasions import Seen
from game.rules.elfer.cards import colour_of, number_of
from game.rules.events import Drew, Laid
from game.rules.game import AnyRules, Card
from game.rules.vri.cards import MathsCard
from game.rules.vri.play import Vri
from game.rules.vri.state import Caught, Paired, Twisted

_ELEVEN = 11
_LARGE, _SMALL = Fraction(2, 3), Fraction(3, 20)


class Turn(NamedTuple):
    rules: AnyRules
    #: The turn before this one, whoever played it.
    before: "Turn | None"
    seat: int = -1
    cards: tuple[Card, ...] = ()
    draws: int = 0
    #: Of a pair's sum.
    sign: str = ""
    twist: str = ""

    def last(self, wanted: Callable[["Turn"], object]) -> "Turn | None":
        turn = self.before
        while turn and not wanted(turn):
            turn = turn.before
        return turn

    @property
    def own_last(self) -> "Turn | None":
        return self.last(lambda turn: turn.seat == self.seat)

    @property
    def answers(self) -> "Turn | None":
        """The last turn in which a card was laid."""
        return self.last(lambda turn: turn.cards)

    def after(self, seen: Seen) -> "Turn":
        turn = self
        for event in seen.events:
            match event:
                case Caught():
                    break  # The penalty cards belong to no turn.
                case Laid(cards=cards):
                    turn = turn._replace(cards=turn.cards + cards)
                case Drew():
                    turn = turn._replace(draws=turn.draws + 1)
                case Paired(equation=equation):
                    turn = turn._replace(sign=equation.sign)
                case Twisted(suit=suit):
                    turn = turn._replace(twist=suit)
        return turn._replace(seat=seen.seat)


Sign = Callable[[Turn], bool]


class Tell(NamedTuple):
    #: For the benchmark.
    words: str
    shows: Sign


def _running(turns: int, sign: Sign) -> Sign:
    """In so many of the seat's turns in a row."""

    def shows(turn: Turn) -> bool:
        earlier = turn.own_last
        return sign(turn) and (turns == 1 or (earlier is not None and _running(turns - 1, sign)(earlier)))

    return shows


def _colours(turn: Turn) -> set[str]:
    return set(map(colour_of, turn.cards))


def _run_of(kind: Callable[[Card], bool]) -> Sign:
    return lambda turn: len(turn.cards) > 1 and all(map(kind, turn.cards))


def _follows(turn: Turn) -> bool:
    other = turn.last(lambda each: each.cards and each.seat != turn.seat)
    return other is not None and len(turn.cards) > 1 and _colours(turn) == {colour_of(other.cards[-1])}


def _resumes_run(turn: Turn) -> bool:
    """With the card that would have come next, and that was not just drawn."""
    if len(turn.cards) != 1 or turn.draws:
        return False
    beside = {f"{colour_of(turn.cards[0])}{number_of(turn.cards[0]) + step}" for step in (-1, 1)}
    run = turn.last(lambda each: beside.intersection(each.cards))
    return run is not None and run.seat == turn.seat and len(run.cards) > 1


def _top(turn: Turn) -> MathsCard:
    assert isinstance(turn.rules, Vri)
    return turn.rules.tables.card[turn.cards[-1]]


def _suit_left(turn: Turn | None) -> str:
    if turn is None or not turn.cards:
        return ""
    assert isinstance(turn.rules, Vri)
    return turn.twist or turn.rules.tables.suit[turn.cards[-1]]


def _keeps_suit(turn: Turn) -> bool:
    return "" != _suit_left(turn) == _suit_left(turn.answers)


def _changes_suit(turn: Turn) -> bool:
    return bool(turn.cards and turn.answers) and not _keeps_suit(turn)


def _draws_on_fraction(turn: Turn) -> bool:
    return turn.draws > 0 and turn.answers is not None and _top(turn.answers).face.is_plain_fraction


#: By game and character.
TELLS = {
    "elfer": {
        "nils": Tell(
            "3 cards or more, in several colours", lambda t: len(t.cards) > 2 and len(_colours(t)) > 1
        ),
        "liesl": Tell("two cards, twice running", _running(2, lambda t: len(t.cards) == 2)),
        "emil": Tell("one card in each of several rows", lambda t: len(t.cards) == len(_colours(t)) > 1),
        "otto": Tell("a run of cards above 11", _run_of(lambda card: number_of(card) > _ELEVEN)),
        "greta": Tell("a run in the rival's colour", _follows),
        "fritz": Tell("a run of red", _run_of(lambda card: colour_of(card) == "R")),
        "ingrid": Tell("a run of cards below 11", _run_of(lambda card: number_of(card) < _ELEVEN)),
        "yusuf": Tell("one card, 8 times running", _running(8, lambda t: len(t.cards) == 1)),
        "astrid": Tell("a run in one colour", lambda t: len(t.cards) > 1 and len(_colours(t)) == 1),
        "amara": Tell("4 cards or more", lambda t: len(t.cards) > 3),
        "sigrid": Tell("a card kept back from a run", _resumes_run),
    },
    "vri": {
        "nils": Tell("one card, 4 times running", _running(4, lambda t: len(t.cards) == 1)),
        "liesl": Tell("a twist to hearts", lambda t: t.twist == "H"),
        "emil": Tell("a pair that adds", lambda t: t.sign == "+"),
        "otto": Tell("the same suit, twice running", _running(2, _keeps_suit)),
        "greta": Tell("a draw on a fraction", _draws_on_fraction),
        "fritz": Tell("2/3 or more on top", lambda t: bool(t.cards) and _top(t).value >= _LARGE),
        "ingrid": Tell("one draw, twice running", _running(2, lambda t: t.draws == 1)),
        "yusuf": Tell("a new suit, 3 times running", _running(3, _changes_suit)),
        "astrid": Tell("0.15 or less on top", lambda t: bool(t.cards) and _top(t).value <= _SMALL),
        "amara": Tell("a pass, twice running", _running(2, lambda t: not t.cards)),
        "sigrid": Tell("a change to spades", lambda t: _changes_suit(t) and _suit_left(t) == "S"),
    },
}
