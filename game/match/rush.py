"""Rush: one turn of the hourglass to make as many targets as possible, with one card or two."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeVar

from game.match.coach.notation import Notation, notation_of
from game.match.coach.progress import (
    SAME_VALUE,
    Conversion,
    Exercise,
    Grade,
    Log,
    Tally,
    Task,
)
from game.match.coach.weak_spots import weakest_conversions
from game.match.shipped_decks import shipped_deck
from game.rules.dice import Dice
from game.rules.game import Card
from game.rules.vri.cards import YELLOW, Deck, MathsCard, is_eight
from game.rules.vri.faces import Unit

T = TypeVar("T")

SECONDS = 60
HAND_SIZE = 6
SINGLE_POINTS = 10
PAIR_POINTS = 30
#: For each notation played that is not the target's.
CROSSING_POINTS = 10
#: So many in a row raise the multiplier by one.
STREAK_STEP = 3
TOP_MULTIPLIER = 5
MISS_POINTS = 20
#: After a miss nothing can be played for so long, while the sand runs on.
STALL_SECONDS = 2.5
#: No target is made by more of the hand's fifteen pairs. With MISS_POINTS, that makes a guess a bad bet.
MOST_PAIRS = 3

#: The first targets can all be made with one card. After them, one in so many takes a pair.
_WARM_UP = 3
_PAIR_ONLY_ONE_IN = 3
#: Weights for the choice of a card: any card's, and the extra for a conversion that is always wrong,
#: and for each miss in this run.
_PLAIN_WEIGHT = 2
_WEAK_WEIGHT = 24
_MISSED_WEIGHT = 3
#: The hand leans so many times less than the targets, or it would soon be all of one notation.
_HAND_DAMPING = 4


class Way(NamedTuple):
    """One card, or two with their sign. In a difference the larger comes first."""

    cards: tuple[MathsCard, ...]
    sign: str


class Turn(NamedTuple):
    target: MathsCard
    played: tuple[MathsCard, ...]
    right: bool
    #: What was played, or after a miss what could have been.
    way: Way
    #: Before the multiplier. Negative for a miss.
    points: int
    multiplier: int

    @property
    def exercise(self) -> Exercise:
        stated = self.way.sign if self.right else SAME_VALUE if len(self.played) == 1 else ""
        return Exercise(Task.of(self.played, self.target, stated), Grade.RIGHT if self.right else Grade.WRONG)


@cache
def deck() -> Deck:
    """Every face of both decks that has a value of the blue one. Eights stay in the box: nothing is wild."""
    values = {card.value for card in shipped_deck("blue")}
    cards = (*shipped_deck("yellow"), *shipped_deck("blue"))
    return tuple(
        {card.face: card for card in cards if card.value in values and not is_eight(card.name)}.values()
    )


@cache
def easy_deck() -> Deck:
    """Nothing recurring, and no per mille. The table's easy deck has too few values to fill a hand."""
    return tuple(
        card
        for card in deck()
        if (100 * card.value).denominator == 1 and card.face.unit is not Unit.PER_MILLE
    )


def suit_of(card: Card) -> str:
    return card.removeprefix(YELLOW)[0]


def ways_by_value(hand: Sequence[MathsCard]) -> dict[Fraction, list[Way]]:
    """All that the hand can make, single cards first."""
    ways: dict[Fraction, list[Way]] = defaultdict(list)
    for card in hand:
        ways[card.value].append(Way((card,), SAME_VALUE))
    for larger, smaller in combinations(sorted(hand, key=lambda card: -card.value), 2):
        ways[larger.value + smaller.value].append(Way((larger, smaller), "+"))
        ways[larger.value - smaller.value].append(Way((larger, smaller), "−"))
    return dict(ways)


def crossings(cards: Sequence[MathsCard], target: MathsCard) -> list[Conversion]:
    return Task.of(cards, target, "").conversions


def points_for(cards: Sequence[MathsCard], target: MathsCard) -> int:
    return (SINGLE_POINTS if len(cards) == 1 else PAIR_POINTS) + CROSSING_POINTS * len(
        crossings(cards, target)
    )


def lean_of(weak: Iterable[tuple[Conversion, Tally]]) -> Counter[Conversion]:
    return Counter({conversion: round(_WEAK_WEIGHT * (1 - tally.accuracy)) for conversion, tally in weak})


def fair_targets(
    hand: Sequence[MathsCard],
    cards: Deck,
    is_fair: Callable[[Sequence[Way]], bool],
    lean: Counter[Conversion],
) -> Iterator[tuple[MathsCard, Way, int]]:
    """Those of the cards that the hand makes, each with its easiest way and its extra weight."""
    ways = ways_by_value(hand)
    for card in cards:
        found = ways.get(card.value, [])
        if found and is_fair(found) and card not in hand:
            yield card, found[0], max((lean[each] for each in crossings(found[0].cards, card)), default=0)


def by_lot(dice: Dice, leans: Sequence[tuple[T, int]]) -> T:
    lots = [each for each, lean in leans for _ in range(_PLAIN_WEIGHT + lean)]
    return lots[dice.below(len(lots))]


class Rush:
    def __init__(self, seed: int, log: Log, easy: bool = False) -> None:
        """`log` is the player's attempts so far, which say what to lean towards."""
        self._dice = Dice("rush", seed)
        # Not the cards themselves, which a race would copy for everyone.
        self._deck = easy_deck if easy else deck
        self._lean = lean_of(weakest_conversions(log))
        self.seconds_left: float = SECONDS
        #: The seconds for which the last miss still holds up play. Its target lies there until then.
        self.stall = 0.0
        self.score = self.streak = self.best_streak = 0
        self.turns: list[Turn] = []
        #: No two are of one value. A card keeps its place until it is played.
        self.hand: list[MathsCard] = []
        for _ in range(HAND_SIZE):
            self.hand.append(self._fresh_card(self.hand))
        self.target = self._next_target(None)

    @property
    def over(self) -> bool:
        return not self.seconds_left

    @property
    def playable(self) -> bool:
        return not self.over and not self.stall

    @property
    def multiplier(self) -> int:
        """For the next target."""
        return min(TOP_MULTIPLIER, 1 + self.streak // STREAK_STEP)

    @property
    def cleared(self) -> int:
        return sum(turn.right for turn in self.turns)

    def wait(self, seconds: float) -> None:
        self.seconds_left = max(0, self.seconds_left - seconds)
        if self.stall:
            self.stall = max(0, self.stall - seconds)
            if self.playable:
                self._after_miss()

    def _after_miss(self) -> None:
        self.target = self._next_target(self.target.value)

    def play(self, places: Sequence[int]) -> Turn:
        """Plays the one or two cards at these places of the hand."""
        assert self.playable and len(set(places)) == len(places) in (1, 2)
        played = tuple(self.hand[place] for place in places)
        ways = ways_by_value(self.hand)[self.target.value]
        made = next((way for way in ways if set(way.cards) == set(played)), None)
        if made:
            turn = Turn(self.target, played, True, made, points_for(played, self.target), self.multiplier)
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        else:
            turn = Turn(self.target, played, False, ways[0], -min(MISS_POINTS, self.score), 1)
            self.streak, self.stall = 0, STALL_SECONDS
            self._lean_towards(played)
        self.score += turn.points * turn.multiplier
        self.turns.append(turn)
        if made:
            self._renew(places)
        return turn

    def _lean_towards(self, played: Sequence[MathsCard]) -> None:
        self._lean.update(dict.fromkeys(crossings(played, self.target), _MISSED_WEIGHT))

    def _renew(self, places: Sequence[int]) -> None:
        gone = [self.hand[place] for place in places]
        for place in sorted(places):
            self.hand[place] = self._fresh_card([*self.hand, *gone])
        self.target = self._next_target(self.target.value)

    def _fresh_card(self, unlike: Sequence[MathsCard]) -> MathsCard:
        taken = {card.value for card in unlike}
        sources: Counter[Notation] = Counter()
        for weak, weight in self._lean.items():
            sources[weak.source] = max(sources[weak.source], weight)
        fresh = (card for card in self._deck() if card.value not in taken)
        return by_lot(
            self._dice, [(card, sources[notation_of(card.face)] // _HAND_DAMPING) for card in fresh]
        )

    def _next_target(self, last: Fraction | None) -> MathsCard:
        """There is always one: the hand's two highest values are each made by three pairs at most."""
        singles, pairs = self._targets(last)
        takes_a_pair = pairs and self._warm_ups >= _WARM_UP and not self._dice.below(_PAIR_ONLY_ONE_IN)
        return by_lot(self._dice, pairs if takes_a_pair or not singles else singles)

    @property
    def _warm_ups(self) -> int:
        return self.cleared

    def _is_fair(self, ways: Sequence[Way]) -> bool:
        return sum(len(way.cards) == 2 for way in ways) <= MOST_PAIRS

    def _targets(self, last: Fraction | None) -> tuple[list[tuple[MathsCard, int]], ...]:
        """Those that one card makes, and those that take a pair, each with its weight."""
        singles: list[tuple[MathsCard, int]] = []
        pairs: list[tuple[MathsCard, int]] = []
        for card, easiest, lean in fair_targets(self.hand, self._deck(), self._is_fair, self._lean):
            if card.value != last:
                (singles if len(easiest.cards) == 1 else pairs).append((card, lean))
        return singles, pairs
