"""What a match does to its player's rating. Help can cost the win, but never spares the loss."""

from dataclasses import replace
from typing import NamedTuple

from game.ai.cast import character_at
from game.match.casting import owner_of
from game.match.evening import match_places
from game.match.record import Record
from game.match.seats import Sitting
from game.match.shipped_decks import is_own
from game.play import requests, rights
from game.play.live_match import LiveMatch
from game.play.messages import Stake
from game.play.screen import Screen
from game.rules.game import Reason
from game.storage.players.ratings import Duel, Entry, Stage, enter, ratings_of, strike

#: A first turn that plays itself stakes nothing. It has at most so many moves.
_FREE_MOVES = 4


class RatingChange(NamedTuple):
    before: int
    after: int


class Wager:
    def __init__(self, match: LiveMatch, fresh: bool) -> None:
        """Only a `fresh` match, whose cards nobody can know, is taken on."""
        self._match = match
        home, record = match.home, match.session.record
        self._game = record.game
        self._profile = ""
        self._entry: Entry | None = None
        #: None until a rated match is over.
        self.change: RatingChange | None = None
        #: The kind of request that has been warned of, and in which position.
        self._warned: tuple[type, int] | None = None
        if not match.match_id:
            return
        practising = match.mode.informal and home.settings.take_back
        if not fresh:
            self._resume(match.match_id)
        elif match.mode.rated and not practising and (new := _entry(record, match.match_id)):
            self._profile = record.seats[new.seat].profile
            self._enter(new)

    def _resume(self, match_id: str) -> None:
        seats = self._match.session.seats
        for profile in dict.fromkeys(seat.profile for seat in seats if seat.afresh().is_human):
            entry = ratings_of(self._match.home, profile).entry(self._game, match_id)
            if entry and {entry.seat, *(duel.seat for duel in entry.duels)} == set(range(len(seats))):
                self._profile, self._entry = profile, entry
                self._match.stake = _stake_of(entry)

    @property
    def _open(self) -> Entry | None:
        return self._entry if self._entry and self._entry.stage is not Stage.OVER else None

    def warning(self, screen: Screen, action: requests.Action) -> Reason | None:
        """Help that costs something is granted when it is asked for a second time."""
        match, entry = self._match, self._open
        if entry is None or self._warned == (type(action), match.position):
            return None
        asks = isinstance(action, requests.AskHint) and rights.may_ask_hint(match, screen, action.seat)
        if asks and not entry.hinted:
            code = "hint-unrates" if entry.stage is Stage.DEALT else "hint-costs-win"
        elif (
            isinstance(action, requests.Undo) and rights.may_undo(match, screen) and not rights.is_slip(match)
        ):
            code = "undo-gives-up"
        else:
            return None
        self._warned = type(action), match.position
        return Reason(code)

    def hinted(self) -> bool:
        """Returns whether that changes the stake."""
        entry = self._open
        if entry is None or entry.hinted:
            return False
        if entry.stage is Stage.DEALT:
            self._give_up(entry)
        else:
            self._enter(replace(entry, hinted=True))
        return True

    def follow(self, moved: bool) -> None:
        """After every change, of the position or of what a screen shows."""
        match, session, entry = self._match, self._match.session, self._open
        if entry is None:
            return
        if session.record.assisted or self._shows_rival(entry) or (moved and self._is_reseated(entry)):
            self._give_up(entry)
        elif session.winners is not None:
            totals = session.rules.totals(session.results)
            self._enter(entry.ended(match_places(session.results, totals, session.winners)))
        elif moved and entry.stage is Stage.DEALT:
            own = sum(seat == entry.seat for seat, _move in session.view(None).history)
            if match.decisions or own > _FREE_MOVES or session.results:
                self._enter(replace(entry, stage=Stage.BEGUN))

    def _shows_rival(self, entry: Entry) -> bool:
        """Who has gone out may borrow a rival's seat, since their own place is settled."""
        match, seats = self._match, self._match.session.seats
        if match.session.sitting is Sitting.OPEN:
            return True
        rivals = [duel.seat for duel in entry.duels if not seats[duel.seat].lent_by]
        shown = (screen.shows(rival) for screen in match.screens for rival in rivals)
        return match.running and any(shown)

    def _is_reseated(self, entry: Entry) -> bool:
        seats = self._match.session.seats
        same = all(
            (owner := owner_of(seats[duel.seat])) and owner.id == duel.character for duel in entry.duels
        )
        return not (same and seats[entry.seat].earns)

    def _give_up(self, entry: Entry) -> None:
        """Before the first move that is free."""
        if entry.stage is Stage.DEALT:
            strike(self._match.home, self._profile, self._game, entry.match_id)
            self._entry, self._match.stake = None, Stake.NONE
        else:
            self._enter(replace(entry, stage=Stage.OVER, given_up=True))

    def _enter(self, entry: Entry) -> None:
        ratings = enter(self._match.home, self._profile, self._game, entry)
        self._entry = entry
        if entry.stage is Stage.OVER:
            before = ratings.struck(self._game, entry.match_id).rating(self._game)
            self.change = RatingChange(before, ratings.rating(self._game))
        self._match.stake = _stake_of(entry)


def _stake_of(entry: Entry) -> Stake:
    if entry.given_up:
        return Stake.GIVEN_UP
    return Stake.HINTED if entry.hinted else Stake.DEALT if entry.stage is Stage.DEALT else Stake.RATED


def _entry(record: Record, match_id: str) -> Entry | None:
    """For one person, on their own, against members of the cast."""
    if record.assisted or record.classroom or is_own(record.deck) or record.sitting is Sitting.OPEN:
        return None
    rivals = {index: character_at(seat.control, seat.portrait) for index, seat in enumerate(record.seats)}
    others = [index for index, rival in rivals.items() if rival is None]
    if len(others) != 1 or not record.seats[others[0]].earns:
        return None
    duels = (Duel(index, rival.id, rival.rating(record.game)) for index, rival in rivals.items() if rival)
    return Entry(match_id, others[0], tuple(duels))
