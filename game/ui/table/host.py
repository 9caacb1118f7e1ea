"""Runs a match at the table: every move passes through here to be checked, saved and shown."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game.match.seats import Help, Seat, Sitting
from game.match.session import Session
from game.rules.events import Laid
from game.rules.game import Move, Reason, View
from game.ui.games.presenter import Presenter
from game.ui.table.director import Director
from game.ui.table.occasion import Occasion
from game.ui.table.privacy import Privacy
from game.ui.table.stage import Stage
from game.ui.table.voice import events_of_last_round
from game.words.text import Text

if TYPE_CHECKING:
    from game.ui.app import App


class Host:
    def __init__(
        self, app: "App", session: Session, presenter: Presenter, match_id: str | None, occasion: Occasion
    ) -> None:
        """A match with no id is not saved."""
        self.app = app
        self.session = session
        self.match_id = match_id
        self.occasion = occasion
        self.stage = Stage(app, presenter, session, occasion.margins)
        self.director = Director(self.stage)
        self.privacy = Privacy(session, self.stage)
        #: Counts every change of the position, so that what was planned for an older one can be dropped.
        self.position = 0
        #: Why the last attempt was refused. It may name cards, so it goes when the hand does.
        self.complaint: Text = ""
        #: Called when the hand in use is put away or its position changes.
        self.on_change: Callable[[], None] = lambda: None
        #: The move numbers at which a person's own decisions began.
        self._decisions: list[int] = []
        self._save()
        if session.move_number or not occasion.shows_deal:
            self._mark_nothing_new()
            self.restage()
        else:
            self._deal()

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.session.seats) if seat.is_human]

    @property
    def person_in_turn(self) -> int | None:
        return self.session.turn if self.session.turn in self.people else None

    @property
    def view(self) -> View:
        """What whoever looks at the screen may know."""
        return self.session.view(self.stage.near)

    @property
    def may_lay(self) -> bool:
        """Whether the hand at the bottom belongs to a person whose turn it is."""
        return (
            self.stage.near is not None and self.stage.near == self.person_in_turn and not self.stage.dealing
        )

    @property
    def offers_hints(self) -> bool:
        seat = self.stage.near
        return (
            seat is not None and self.session.seats[seat].help is not Help.NONE and self.occasion.gives_hints
        )

    def private_cue(self, sound: str) -> None:
        """A sound that depends on a hand, which others in the room must not hear."""
        if not self.privacy.secret:
            self.app.audio.play(sound)

    def complain(self, text: Text) -> None:
        self.complaint = text
        self.private_cue("refuse")

    def refuse(self, reason: Reason) -> None:
        self.complain(self.stage.presenter.words.refusal(self.view, reason, self.stage.voice))

    def check(self, move: Move) -> bool:
        """Whether the person at the screen may make a move. If not, they are told why."""
        if self.session.round_over:
            return False
        if not self.may_lay and self.privacy.curtained is None:
            self.refuse(Reason("not-your-turn"))
        elif reason := self.session.refusal(move):
            self.refuse(reason)
        elif objection := self.occasion.objection(self, move):
            self.complain(objection)
        else:
            return True
        return False

    def attempt(self, moves: Sequence[Move]) -> bool:
        """A person's decision: one move, or several of which the first vouches for the rest."""
        if not self.check(moves[0]):
            return False
        self.director.skip()
        self._decisions.append(self.session.move_number)
        for move in moves:
            self.play(move)
        return True

    def play(self, move: Move) -> None:
        """Makes a move that is known to be legal."""
        session, stage = self.session, self.stage
        mover = session.turn
        events = session.play(move)
        self._save()
        self.occasion.on_move(self, events)
        if mover is not None and stage.shows(mover) and any(isinstance(event, Laid) for event in events):
            stage.arrangements[mover].see(session.view(mover).hand)
        stays = stage.near is not None and stage.near == self.privacy.last_one_playing
        if session.turn != stage.near and not stays:
            self.privacy.hide()
        self._changed(keeps_selection=mover != stage.near and (stays or not self.privacy.shared))
        self.director.perform(events, stage.sight(session))
        if session.turn != mover and self.person_in_turn is not None:
            self.director.cue("curtain" if self.privacy.secret and not stays else "turn")

    def _changed(self, keeps_selection: bool = False) -> None:
        self.position += 1
        self.complaint = ""
        if not keeps_selection:
            self.on_change()

    def _save(self) -> None:
        if self.match_id:
            self.app.home.matches.save(self.match_id, self.session.record)

    def next_round(self) -> None:
        self.session.deal()
        self._save()
        self._deal()

    def _deal(self) -> None:
        self._decisions = []
        self._changed()
        self.privacy.seat_people()
        if self.privacy.last_one_playing is not None:
            self.stage.near = self.privacy.last_one_playing
        self._mark_nothing_new()
        self.director.deal(self.session)

    def _mark_nothing_new(self) -> None:
        for seat, arrangement in enumerate(self.stage.arrangements):
            arrangement.see(self.session.view(seat).hand)

    def restage(self) -> None:
        """Shows the match as it stands, with no animation and every secret hand hidden."""
        self.director.skip()
        self._changed()
        self.privacy.seat_people()
        self.stage.jump(self.session, events_of_last_round(self.session.record))

    def reveal(self) -> None:
        """Brings the hand of the person in turn to the bottom of the screen."""
        if (seat := self.person_in_turn) is not None:
            self.director.skip()
            self.put_back()
            if self.privacy.secret:
                # A hidden hand comes to light, so what others did before can no longer be undone.
                history = self.view.history
                self._decisions = [number for number in self._decisions if history[number][0] == seat]
            self.privacy.reveal(seat)
            self.app.audio.play("flip")

    def hide(self) -> None:
        self.put_back()
        self.privacy.hide()

    def put_back(self) -> None:
        """Drops all that depends on the hand in use: picks, hints and complaints."""
        self.complaint = ""
        self.on_change()

    @property
    def may_undo(self) -> bool:
        return self._is_slip() or self._may_take_back()

    def _is_slip(self) -> bool:
        return bool(self._decisions) and self.session.is_slip(self._decisions[-1])

    def _may_take_back(self) -> bool:
        alone = self.occasion.informal and not self.privacy.shared
        return bool(self._decisions) and alone and self.app.settings.take_back and not self.session.round_over

    def undo(self) -> None:
        assisted = not self._is_slip()
        showing = self.stage.near
        self.session.rewind(self._decisions.pop(), assisted)
        self._save()
        self._mark_nothing_new()
        self.restage()
        if self.privacy.shared and showing == self.person_in_turn:
            self.reveal()

    def reseat(self, seat: int, occupant: Seat) -> None:
        self.session.reseat(seat, occupant)
        self._decisions = []
        self._save()
        self.restage()

    def sit(self, sitting: Sitting) -> None:
        self.session.sit(sitting)
        self._save()
        self.restage()
