"""The questions of a team quiz: a target, and four cards that make it in one way only."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from game.match.coach.explain import Explanation, explain_cards
from game.match.coach.progress import Conversion, Tally
from game.match.coach.weak_spots import Topic, ranked_spots
from game.match.coach.working import Attempt
from game.match.rush import Way, by_lot, crossings, fair_targets, lean_of
from game.rules.dice import Dice
from game.rules.errors import BadInput, Message
from game.rules.vri.cards import Deck, MathsCard

LETTERS = "ABCD"

#: Places in the hand, in rising order.
Answer = tuple[int, ...]

_MOST_WEAK = 3
#: A question is drawn from all that so many hands offer. A deck with few matches gets several tries.
_HANDS, _TRIES = 8, 12

_value = attrgetter("value")


class Stage(NamedTuple):
    questions: int
    #: In an answer, where the deck allows.
    cards: int
    points: int
    seconds: int


STAGES = (Stage(4, 1, 100, 30), Stage(4, 2, 200, 45), Stage(2, 2, 300, 60))
QUESTIONS = sum(stage.questions for stage in STAGES)


class Question(NamedTuple):
    stage: Stage
    hand: tuple[MathsCard, ...]
    target: MathsCard
    way: Way

    @property
    def answer(self) -> Answer:
        return tuple(sorted(map(self.hand.index, self.way.cards)))

    def why_not(self, wrong: Answer) -> Explanation:
        cards = [self.hand[place] for place in wrong]
        return explain_cards(Attempt(tuple(card.name for card in cards)), cards, self.target, "+−")


def weak_conversions(pupils: Iterable[Mapping[Topic, Tally]]) -> list[tuple[Conversion, Tally]]:
    """The class's few weakest, of those for which there is enough evidence."""
    spots = ranked_spots(pupils)
    return [(topic, tally) for topic, tally in spots if isinstance(topic, Conversion) and not tally.is_thin][
        :_MOST_WEAK
    ]


def questions_from(
    deck: Deck, seed: int, weak: Iterable[tuple[Conversion, Tally]] = ()
) -> Iterator[Question]:
    """A deck with no pairs gets single cards throughout, and the other way round.

    One that has neither is refused at the first question.
    """
    dealer = _Dealer(deck, seed, lean_of(weak))
    asked: list[Question] = []
    for stage in STAGES:
        for _ in range(stage.questions):
            asked.append(dealer.question(stage, asked))
            yield asked[-1]


class _Dealer:
    def __init__(self, deck: Deck, seed: int, lean: Counter[Conversion]) -> None:
        self._deck = tuple({card.face: card for card in deck}.values())
        by_value = groupby(sorted(self._deck, key=_value), _value)
        self._equals = [tuple(cards) for _, cards in by_value]
        self._dice, self._lean = Dice("teams", seed), lean
        #: What was last found with one card and with two, in case a search of a thin deck finds nothing.
        self._found: dict[int, list[tuple[Question, int]]] = {}

    def question(self, stage: Stage, asked: Sequence[Question]) -> Question:
        offers = self._offers(stage, stage.cards) or self._offers(stage, 3 - stage.cards)
        if not offers:
            raise BadInput(
                Message(
                    "a quiz needs a deck with more different values, and some that equal a card or a pair"
                )
            )
        values = Counter(question.target.value for question in asked)
        ways = Counter(question.way for question in asked)

        def staleness(question: Question) -> tuple[int, int, bool]:
            converts = bool(crossings(question.way.cards, question.target))
            return ways[question.way], values[question.target.value], not converts

        stale = [staleness(question) for question, _ in offers]
        least = min(stale)
        fresh = [offer for offer, each in zip(offers, stale, strict=True) if each == least]
        return by_lot(self._dice, fresh)._replace(stage=stage)

    def _offers(self, stage: Stage, cards: int) -> list[tuple[Question, int]]:
        if self._found.get(cards) == []:
            return []
        for _ in range(_TRIES):
            offers = [
                (Question(stage, hand, target, way), lean)
                for hand in (self._hand() for _ in range(_HANDS))
                for target, way, lean in fair_targets(hand, self._deck, _is_the_only_way, self._lean)
                if len(way.cards) == cards and len(hand) == len(LETTERS)
            ]
            if offers:
                self._found[cards] = offers
                break
        return self._found.setdefault(cards, [])

    def _hand(self) -> tuple[MathsCard, ...]:
        """No two are of one value."""
        left = list(self._equals)
        drawn = [left.pop(self._dice.below(len(left))) for _ in LETTERS if left]
        return tuple(equals[self._dice.below(len(equals))] for equals in drawn)


def _is_the_only_way(ways: Sequence[Way]) -> bool:
    return len(ways) == 1
