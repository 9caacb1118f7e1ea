"""Which occasions get a word, from whom, and in which line. The same moves give the same talk."""

from collections import Counter
from collections.abc import Mapping, Sequence

from game.match.talk.occasions import LINES, Occasion, Onlooker, Remark, Seen
from game.rules.dice import Dice

#: The table is quiet for so many turns after a remark, and for at least two of each player's.
_PAUSE = 7
_MOST_IN_A_ROUND = 3
#: These are too rare to let go by.
_ALWAYS = (Occasion.BLOCKED, Occasion.CAUGHT)
#: A character says these to a person, and the others about itself.
_TO_A_PERSON = (Occasion.YOUR_RUN, Occasion.YOUR_PAIR, Occasion.THREAT)


class Banter:
    def __init__(self, speakers: Mapping[int, str], people: Sequence[int], patience: int, seed: str) -> None:
        """`speakers` has the characters by seat. `seed` must know nothing of the deal."""
        self._speakers, self._people, self._patience = speakers, people, patience
        self._seed, self._dice = seed, Dice("banter", seed)
        self._pause = max(_PAUSE, 2 * (len(speakers) + len(people)))
        self._used: Counter[tuple[int, Occasion]] = Counter()
        self.deal()

    def deal(self) -> None:
        self._onlooker = Onlooker(self._patience)
        self._this_round: list[Occasion] = []
        # A greeting may still be on show.
        self._quiet_until = self._pause // 2

    def hear(self, seen: Seen) -> Remark | None:
        for occasion in self._onlooker.watch(seen):
            if (seats := self._who_could(occasion, seen.seat)) and self._is_welcome(occasion):
                return self._say(seats[self._dice.below(len(seats))], occasion)
        return None

    def _who_could(self, occasion: Occasion, mover: int) -> list[int]:
        is_meant = mover in self._people if occasion in _TO_A_PERSON else mover in self._speakers
        seats = list(self._speakers) if occasion in _TO_A_PERSON else [mover]
        return [seat for seat in seats if is_meant and self._used[seat, occasion] < LINES[occasion]]

    def _is_welcome(self, occasion: Occasion) -> bool:
        if occasion in _ALWAYS:
            return True
        is_new = occasion not in self._this_round and len(self._this_round) < _MOST_IN_A_ROUND
        return is_new and self._onlooker.turns >= self._quiet_until and self._dice.below(2) == 0

    def _say(self, seat: int, occasion: Occasion) -> Remark:
        order = Dice("lines", self._seed, seat, occasion).shuffled(range(LINES[occasion]))
        line = order[self._used[seat, occasion]]
        self._used[seat, occasion] += 1
        self._this_round.append(occasion)
        self._quiet_until = self._onlooker.turns + self._pause
        return Remark(seat, self._speakers[seat], occasion, line)
