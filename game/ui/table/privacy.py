"""Whose hand the screen may show, when several people share it."""

from game.match.seats import Sitting
from game.match.session import Session
from game.ui.table.stage import Stage


class Privacy:
    def __init__(self, session: Session, stage: Stage) -> None:
        self._session = session
        self._stage = stage
        #: Everyone who has sat here. One who handed a seat to the computer may still be looking on.
        self._people: set[int] = set()
        self._last_shown: int | None = None
        self.seat_people()

    @property
    def shared(self) -> bool:
        return len(self._people) > 1

    @property
    def secret(self) -> bool:
        return self.shared and self._session.sitting is not Sitting.OPEN

    @property
    def curtained(self) -> int | None:
        """The person whose turn it is, while their hand is hidden."""
        turn, stage = self._session.turn, self._stage
        waiting = self.secret and stage.near is None and not stage.dealing
        return turn if waiting and turn is not None and self._session.seats[turn].is_human else None

    @property
    def last_one_playing(self) -> int | None:
        """The only person who is left at the table, once the screen is theirs."""
        people = [index for index, seat in enumerate(self._session.seats) if seat.is_human]
        return self._last_shown if self.secret and people == [self._last_shown] else None

    def seat_people(self) -> None:
        """Sets the stage for who sits where now. Its sprites have to be made anew afterwards."""
        stage = self._stage
        seats = dict(enumerate(self._session.seats))
        lent = [index for index, seat in seats.items() if seat.lent_by]
        sat_in = {index for index, seat in seats.items() if seat.is_human or seat.handed_over}
        self._people |= sat_in - set(lent)
        stage.open_hands = self._session.sitting is Sitting.OPEN
        stage.fixed_near = not self.shared
        stage.near = None if self.shared else min(self._people, default=0)
        stage.you = stage.near if self._people else None
        if lent and not self.shared:
            stage.near = max(lent, key=self._session.view(None).counts.__getitem__)

    def reveal(self, seat: int) -> None:
        """The stage must have caught up with the match."""
        stage = self._stage
        stage.near = self._last_shown = seat
        stage.show(stage.sight(self._session))
        for sprite in stage.zones.hands[seat]:
            sprite.flying = True

    def hide(self) -> None:
        """No card stays face up for even one frame."""
        stage, seat = self._stage, self._stage.near
        if self.secret and seat is not None:
            stage.arrangements[seat].see([sprite.card for sprite in stage.zones.hands[seat] if sprite.card])
            stage.zones.conceal(seat)
            stage.aim()
            stage.near = None
            for sprite in stage.zones.hands[seat]:
                sprite.flying = True
