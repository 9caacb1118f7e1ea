"""Gathers the moves into turns to tell, and keeps them for whoever missed one."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.match.moments import find_moments
from game.match.talk.occasions import Remark
from game.play.messages import AnyUpdate
from game.rules.events import Drew, Event, Laid
from game.rules.game import Card
from game.words import narrator
from game.words.telling import Telling, said
from game.words.text import Text


@dataclass
class Deeds:
    """What one seat has done in one go."""

    seat: int
    #: A person chose it. Looking back stops at each of these.
    decided: bool = False
    forced: bool = False
    #: With the moments that they made.
    events: list[Event] = field(default_factory=list)
    #: As far as this screen was shown them.
    drawn: list[Card] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)

    @property
    def answers_a_press(self) -> bool:
        """Cards that a person has laid are told at once, or the key would seem dead."""
        return self.decided and Laid in map(type, self.events)

    def lines(self, telling: Telling, names_drawn: bool) -> list[Text]:
        why = telling.no_choice(self.events[0]) if self.forced and self.events else ""
        done = telling.deeds(self.events, self.drawn if names_drawn else ()) if self.events else ""
        done = done or (telling.turn_ended() if self.decided else "")
        return [line for line in (said(why, done), *map(telling.remark, self.remarks)) if line]


class Commentary:
    def __init__(self, update: AnyUpdate, events: Sequence[Event]) -> None:
        """`events` are the round's so far. They are not told again unless asked for."""
        self._events = list(events)
        seats = update.terms.seats
        self._told = [
            Deeds(turn[0].seat, seats[turn[0].seat].is_human, events=turn) for turn in narrator.turns(events)
        ]
        self._untold: list[Deeds] = []
        #: How far back the listener has looked.
        self._recalled: int | None = None

    def follow(self, before: AnyUpdate, update: AnyUpdate) -> None:
        """One move."""
        seat = update.view.history[-1][0]
        if not self._untold or self._untold[-1].seat != seat:
            decided = update.terms.seats[seat].is_human and seat == before.view.turn and not before.forced
            self._untold.append(Deeds(seat, decided, _had_no_choice(before)))
        deeds = self._untold[-1]
        moments = find_moments(update.view, self._events, update.events)
        deeds.events += [*update.events, *(moment for moment in moments if moment not in update.events)]
        self._events += update.events
        if Drew in map(type, update.events) and seat in before.hands:
            deeds.drawn += [card for card in update.hands.get(seat, ()) if card not in before.hands[seat]]
        if update.remark:
            deeds.remarks.append(update.remark)

    def take(self, going_on: int | None) -> list[Deeds]:
        """What is ripe to tell. The seat that is `going_on` will add to its turn unasked."""
        last = self._untold[-1] if self._untold else None
        ripe = len(self._untold) - bool(last and last.seat == going_on and not last.answers_a_press)
        taken, self._untold = self._untold[:ripe], self._untold[ripe:]
        if taken:
            self._told += [deeds for deeds in taken if deeds.events or deeds.remarks or deeds.decided]
            self._recalled = None
        return taken

    def look_back(self, seats: int) -> list[Deeds]:
        """A person's last turn and all since, and each time as much before that. At most a lap or two."""
        end = len(self._told) if self._recalled is None else self._recalled
        earliest = max(0, end - 2 * seats)
        start = next((at for at in reversed(range(earliest, end)) if self._told[at].decided), earliest)
        while 0 < start < end and self._told[start - 1].seat == self._told[start].seat:
            start -= 1
        self._recalled = start
        return self._told[start:end]

    def look_ahead(self) -> None:
        """The next look back begins at the last move again."""
        self._recalled = None


def _had_no_choice(update: AnyUpdate) -> bool:
    """From the start of the turn. A drawing out was asked for, and must not tell that nothing fitted."""
    view = update.view
    begun = bool(view.history) and view.history[-1][0] == view.turn
    is_open = not (update.offers.draw_out or update.seating.secret)
    return update.forced and len(view.legal) == 1 and is_open and not begun
