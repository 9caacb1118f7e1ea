"""Which occasions get a word, from whom, and in which line. The same moves give the same talk."""

from collections import Counter
from collections.abc import Mapping, Sequence

from game.match.talk.occasions import LINES, Occasion, Onlooker, Remark, Seen
from game.match.talk.tells import TELLS, Turn
from game.rules.dice import Dice
from game.rules.game import AnyRules

#: The table is quiet for so many turns after a remark, and for at least two of each player's.
_PAUSE = 7
_MOST_IN_A_ROUND = 3
#: These are too rare to let go by.
_ALWAYS = (Occasion.BLOCKED, Occasion.CAUGHT)
#: A character says these to a person, and the others about itself.
_TO_A_PERSON = (Occasion.YOUR_RUN, Occasion.YOUR_PAIR, Occasion.THREAT)


class Banter:
    def __init__(
        self, rules: AnyRules, speakers: Mapping[int, str], people: Sequence[int], patience: int, seed: str
    ) -> None:
        """`speakers` has the characters by seat. `seed` must know nothing of the deal."""
        self._speakers, self._people, self._patience = speakers, people, patience
        self._rules, self._tell = rules, Occasion(f"{rules.name}_tell")
        self._seed, self._dice = seed, Dice("banter", seed)
        self._pause = max(_PAUSE, 2 * (len(speakers) + len(people)))
        self._used: Counter[tuple[int, Occasion]] = Counter()
        self.deal()

    def deal(self) -> None:
        self._onlooker = Onlooker(self._patience)
        self._turn = Turn(self._rules, None)
        self._this_round: list[Remark] = []
        # A greeting may still be on show.
        self._quiet_until = self._pause // 2

    def hear(self, seen: Seen) -> Remark | None:
        for occasion in (*self._tells(seen), *self._onlooker.watch(seen)):
            if (seats := self._who_could(occasion, seen.seat)) and self._is_welcome(occasion, seen.seat):
                return self._say(seats[self._dice.below(len(seats))], occasion)
        return None

    def _tells(self, seen: Seen) -> list[Occasion]:
        turn = self._turn = self._turn.after(seen)
        if not seen.ends_turn:
            return []
        self._turn = Turn(self._rules, turn)
        tell = TELLS[self._rules.name].get(self._speakers.get(seen.seat, ""))
        # With one card left, the seat's bubble is kept for its call.
        return [self._tell] if tell and seen.held > 1 and tell.shows(turn) else []

    def _who_could(self, occasion: Occasion, mover: int) -> list[int]:
        is_meant = mover in self._people if occasion in _TO_A_PERSON else mover in self._speakers
        seats = list(self._speakers) if occasion in _TO_A_PERSON else [mover]
        return [seat for seat in seats if is_meant and self._used[seat, occasion] < LINES[occasion]]

    def _is_welcome(self, occasion: Occasion, mover: int) -> bool:
        if occasion in _ALWAYS:
            return True
        if len(self._this_round) >= _MOST_IN_A_ROUND or self._onlooker.turns < self._quiet_until:
            return False
        said_by = [remark.seat for remark in self._this_round if remark.occasion is occasion]
        return mover not in said_by if occasion is self._tell else not said_by and self._dice.below(2) == 0

    def _say(self, seat: int, occasion: Occasion) -> Remark:
        order = Dice("lines", self._seed, seat, occasion).shuffled(range(LINES[occasion]))
        line = order[self._used[seat, occasion]]
        self._used[seat, occasion] += 1
        self._this_round.append(Remark(seat, self._speakers[seat], occasion, line))
        self._quiet_until = self._onlooker.turns + self._pause
        return self._this_round[-1]
