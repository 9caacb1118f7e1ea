"""The characters' talk at one match. Nothing of it is stored: the record gives it again."""

from collections.abc import Sequence
from functools import partial

from game.match.casting import owner_of
from game.match.catalogue import GAMES
from game.match.seats import Seat
from game.match.session import Session
from game.match.steps import steps_of
from game.match.talk.banter import Banter
from game.match.talk.courtesies import Acquaintance, farewell, greeting
from game.match.talk.occasions import Remark, Seen
from game.play.messages import Change
from game.play.past import count_earlier
from game.rules.events import Event
from game.rules.game import CALL, CATCH
from game.storage.home import Home
from game.storage.matches.summary import Summary
from game.storage.players.rivalries import Rivalry, rivalries_in

#: The passes in a row after which a seat is stuck. Where one may draw freely, they are rare.
_PATIENCE = {True: 1, False: 2}


class TableTalk:
    def __init__(self, session: Session, home: Home, match_id: str | None, is_directed: bool) -> None:
        self._session, self._home, self._match_id = session, home, match_id
        # A tutorial has a voice of its own, and a set position is a puzzle to think about.
        self._is_quiet = is_directed or session.record.rounds[0].deal.table is not None
        self._people: list[int] = []
        self._speakers: dict[int, str] = {}
        #: So that what is taken back is not said twice.
        self._heard: set[Remark] = set()
        #: On the last change.
        self.remark: Remark | None = None
        self._catch_up()

    def follow(self, change: Change, events: Sequence[Event]) -> None:
        self.remark = None
        if change is Change.JUMP:
            self._catch_up()
        elif not self._speakers:
            return
        elif change is Change.DEAL:
            self._banter.deal()
        elif (remark := self._on_move(events)) and remark not in self._heard:
            self._heard.add(remark)
            if self._home.settings.table_talk and not self._session.seats[remark.seat].is_human:
                self.remark = remark

    def _on_move(self, events: Sequence[Event]) -> Remark | None:
        session, view = self._session, self._session.view(None)
        if session.round_over:
            return farewell(self._cast.result(), session.winners, self._people) if session.winners else None
        seat, move = view.history[-1]
        ends_turn = move not in (CALL, CATCH) and view.turn != seat
        remark = self._banter.hear(Seen(seat, events, view.counts[seat], ends_turn))
        if (session.round_number, session.move_number) == (1, 1):
            cast = self._cast.result()
            return greeting(cast, max(one.meetings for one in cast))
        return remark

    def _see_who_sits(self) -> None:
        seats = dict(enumerate(self._session.seats))
        people = [index for index, seat in seats.items() if seat.afresh().is_human and not seat.lent_by]
        talks = people and not self._is_quiet
        speakers = {index: owner.id for index, seat in seats.items() if talks and (owner := owner_of(seat))}
        if speakers and (people, speakers) != (self._people, self._speakers):
            count = partial(_acquaintances, self._session.rules.name, [seats[at] for at in people], speakers)
            self._cast = count_earlier(self._home.matches, self._match_id, count)
        self._people, self._speakers = people, speakers

    def _catch_up(self) -> None:
        self._see_who_sits()
        record = self._session.record
        patience = _PATIENCE[GAMES[record.game].draws_freely]
        self._banter = Banter(self._session.rules, self._speakers, self._people, patience, record.started)
        for played in record.rounds if self._speakers else ():
            self._banter.deal()
            for seat, before, _move, after, events in steps_of(self._session.rules, played):
                seen = Seen(seat, events, after.hands[seat].bit_count(), after.turn != before.turn)
                if after.turn is not None and (remark := self._banter.hear(seen)):
                    self._heard.add(remark)


def _acquaintances(
    game: str, people: list[Seat], speakers: dict[int, str], finished: list[Summary]
) -> list[Acquaintance]:
    def is_here(seat: Seat) -> bool:
        return seat.afresh().is_human and any(seat.profile == person.profile for person in people)

    shared = [match for match in finished if any(map(is_here, match.seats))]
    rivalries = rivalries_in(shared, game, is_here) if len(people) == 1 else {}
    met = [{owner.id for owner in map(owner_of, match.seats) if owner} for match in shared]
    return [
        Acquaintance(seat, name, sum(name in each for each in met), rivalries.get(name, Rivalry()).leads)
        for seat, name in speakers.items()
    ]
