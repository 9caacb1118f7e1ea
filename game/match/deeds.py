"""What each person did in a finished match, read from its public events."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

from game.match.casting import CHAMPION, owner_of
from game.match.coach.notation import notation_of
from game.match.levels.level_format import level_of
from game.match.record import Record
from game.match.seats import Sitting
from game.match.session import Session
from game.match.trophies import Deed
from game.rules.elfer.cards import colour_of, number_of
from game.rules.elfer.play import Elfer
from game.rules.events import Drew, Event, Laid, WentOut
from game.rules.game import Card, View
from game.rules.vri.play import Vri
from game.rules.vri.state import Caught, Paired, Twisted

_MOVES_BETWEEN_RESTS = 100
#: These are counted, and their figure only tells those of one round apart.
_OCCASIONS = (Deed.CLOSE_ROUNDS, Deed.MIXED_PAIRS)

#: A seat, what it did, and how much of it.
_Figure = tuple[int, Deed, int]


@dataclass
class Deeds:
    """One player's. Adding the same twice changes nothing."""

    best: dict[Deed, int] = field(default_factory=dict)
    #: For the deeds that count different things: their names.
    named: dict[Deed, list[str]] = field(default_factory=dict)

    def reach(self, deed: Deed, figure: int) -> None:
        self.best[deed] = max(figure, self.best.get(deed, 0))

    def name(self, deed: Deed, thing: str) -> None:
        self.named.setdefault(deed, []).append(thing)

    def add(self, other: "Deeds") -> None:
        for deed, figure in other.best.items():
            self.reach(deed, figure)
        for deed, things in other.named.items():
            known = self.named.setdefault(deed, [])
            known += [thing for thing in things if thing not in known]


def deeds_in(
    record: Record, match_id: str, day: date, rest: Callable[[], object] = lambda: None
) -> dict[str, Deeds]:
    """By profile, with the guests as one. `rest` is called about every millisecond. Raises BadInput."""
    players: dict[str, Deeds] = {}
    for seat, deeds in deeds_by_seat(record, match_id, day, rest).items():
        players.setdefault(record.seats[seat].profile, Deeds()).add(deeds)
    return players


def deeds_by_seat(
    record: Record, match_id: str, day: date, rest: Callable[[], object] = lambda: None
) -> dict[int, Deeds]:
    """Of the seats that earn. Raises BadInput."""
    level, seats = level_of(record), record.seats
    players = {index: Deeds() for index, seat in enumerate(seats) if seat.earns and not record.assisted}
    for deeds in players.values():
        deeds.name(Deed.MATCHES, match_id)
        deeds.name(Deed.DAYS, day.isoformat())
    # A puzzle's cards are laid out for its deed.
    if not players or (level and level.is_puzzle):
        return players
    by_seat = [players.get(index, Deeds()) for index in range(len(seats))]
    session = Session(record)
    rounds: list[tuple[View, list[Event]]] = []
    for moves, events in enumerate(session.retrace(record)):
        if len(rounds) < session.round_number:
            rounds.append((session.view(None), []))
        rounds[-1][1].extend(events)
        if not moves % _MOVES_BETWEEN_RESTS:
            rest()
    if session.winners is None:
        return {}
    for number, (dealt, events) in enumerate(rounds, 1):
        for seat, deed, figure in (*_by_going_out(dealt.counts, events), *_by_the_game(dealt, events)):
            if deed in _OCCASIONS:
                by_seat[seat].name(deed, f"{match_id}/{number}/{figure}")
            else:
                by_seat[seat].reach(deed, figure)
        for event in events:
            if isinstance(event, Caught) and event.by is not None and (who := owner_of(seats[event.seat])):
                by_seat[event.by].name(Deed.CAUGHT, who.id)
    is_free_play = (level is None or level.is_quick_table) and record.sitting is not Sitting.OPEN
    # A draw among all is nobody's win.
    for winner in session.winners if len(session.winners) < len(session.seats) else ():
        _note_win(by_seat[winner], session, winner, match_id, is_free_play)
    return players


def _note_win(deeds: Deeds, session: Session, winner: int, match_id: str, is_free_play: bool) -> None:
    deeds.name(Deed.WINS, match_id)
    deeds.reach(Deed.SEATS, len(session.seats))
    if all(winner in result.winners for result in session.results):
        deeds.reach(Deed.SWEEP, len(session.results))
    losers = (seat for index, seat in enumerate(session.seats) if index not in (session.winners or ()))
    for rival in filter(None, map(owner_of, losers)) if is_free_play else ():
        deeds.name(Deed.RIVALS, rival.id)
        deeds.reach(Deed.CHAMPION_BEATEN, int(rival is CHAMPION))


def _by_going_out(dealt: Sequence[int], events: Sequence[Event]) -> Iterator[_Figure]:
    """Of the seat that went out first."""
    counts, behind = list(dealt), [count - min(dealt) for count in dealt]
    for event in events:
        seat = event.seat
        if isinstance(event, Drew):
            counts[seat] += 1
        elif isinstance(event, Laid):
            counts[seat] -= len(event.cards)
        if not counts[seat]:
            margin = sorted(counts)[1]
            yield from ((seat, Deed.MARGIN, margin), (seat, Deed.COMEBACK, behind[seat]))
            if margin == 1:
                yield seat, Deed.CLOSE_ROUNDS, 1
            return
        fewest = min(counts)
        behind = [max(most, count - fewest) for most, count in zip(behind, counts, strict=True)]


def _by_the_game(dealt: View, events: Sequence[Event]) -> Iterator[_Figure]:
    if isinstance(dealt.rules, Elfer):
        yield from _in_elfer(dealt.table, events)
    elif isinstance(dealt.rules, Vri):
        yield from _in_vri(dealt.rules, events)


def _in_elfer(lying: Sequence[Card], events: Sequence[Event]) -> Iterator[_Figure]:
    rows, opened = {colour_of(card) for card in lying}, Counter[int]()
    turn: list[Card] = []
    mover = None
    for event in events:
        if event.seat != mover:
            mover, turn = event.seat, []
        if isinstance(event, Laid):
            turn += event.cards
            if (row := colour_of(turn[-1])) not in rows:
                rows.add(row)
                opened[mover] += 1
                yield mover, Deed.ROWS_OPENED, opened[mover]
            yield mover, Deed.CARDS_IN_A_TURN, len(turn)
            yield mover, Deed.RUN, _run_through(turn[-1], turn)
    drew = {event.seat for event in events if isinstance(event, Drew)}
    first_out = next((event.seat for event in events if isinstance(event, WentOut)), None)
    if drew and first_out is not None and first_out not in drew:
        yield first_out, Deed.NO_DRAW, 1


def _run_through(card: Card, laid: Sequence[Card]) -> int:
    numbers = {number_of(other) for other in laid if colour_of(other) == colour_of(card)}
    low = high = number_of(card)
    while low - 1 in numbers:
        low -= 1
    while high + 1 in numbers:
        high += 1
    return high - low + 1


def _in_vri(rules: Vri, events: Sequence[Event]) -> Iterator[_Figure]:
    for deed, kind in ((Deed.PAIRS, Paired), (Deed.TWISTS, Twisted)):
        counts = Counter(event.seat for event in events if isinstance(event, kind))
        yield from ((seat, deed, count) for seat, count in counts.items())
    for index, event in enumerate(events):
        if isinstance(event, Paired):
            left, _sign, right, target = event.equation
            notations = {notation_of(rules.tables.card[card].face) for card in (left, right, target)}
            if len(notations) == 3:
                yield event.seat, Deed.MIXED_PAIRS, index
