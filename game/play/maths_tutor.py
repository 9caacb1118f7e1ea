"""The coach's dealings with the person in turn: it judges their plays, gives hints and keeps their log."""

from datetime import date
from typing import cast

from game.ai.advice import Advice
from game.ai.worker import Worker
from game.match.coach.hints import Step
from game.match.coach.progress import Exercise
from game.match.coach.turn import Coach
from game.match.coach.working import Attempt, rules_of
from game.match.seats import Help, Seat
from game.match.session import Session
from game.play.messages import Advised, Hinted, Refused
from game.play.requests import Play
from game.play.screen import Screen
from game.play.tutor import Tutor
from game.rules.game import Reason
from game.rules.vri import state
from game.rules.vri.cards import is_eight
from game.storage.players.coach_log import log_exercise, read_log
from game.storage.profiles import Profiles

#: The refusals that arithmetic can explain.
_MISTAKES = ("no-match", "no-pair")


class MathsTutor(Tutor):
    def __init__(self, session: Session, worker: Worker, profiles: Profiles | None) -> None:
        super().__init__(session, worker, profiles)
        self._classroom = session.record.classroom
        self._coaches: dict[tuple[int | None, Help], Coach] = {}
        #: So that a play that is undone and made again counts once.
        self._logged: set[tuple[int, int, Attempt]] = set()
        for seat in session.seats:
            if profiles:
                # Read now, or the first play would wait for the disk.
                read_log(profiles, seat.profile)

    @property
    def _view(self) -> state.VriView:
        return cast(state.VriView, self._session.view(self._session.turn))

    @property
    def _pupil(self) -> Seat:
        assert self._session.turn is not None
        return self._session.seats[self._session.turn]

    @property
    def _coach(self) -> Coach:
        help = self._pupil.help
        return self._coaches.setdefault((self._session.turn, help), Coach(self._classroom, help is Help.FULL))

    def judge(self, play: Play, reason: Reason | None) -> Refused | None:
        view, move = self._view, play.moves[0]
        cards = state.Play.parse(move).cards
        takes_no_sum = cards[0] not in view.hand or (len(cards) == 1 and is_eight(cards[0]))
        if takes_no_sum or (reason and reason.code not in _MISTAKES):
            return super().judge(play, reason)
        attempt = Attempt(cards, play.sign, play.left) if len(cards) == 2 else Attempt(cards)
        if not self._is_well_stated(attempt):
            return Refused(Reason("state-the-sum"), move)
        verdict = self._coach.judge(view, attempt)
        if verdict.exercise:
            self._log(attempt, verdict.exercise)
        if verdict.move:
            return None
        if attempt.sign or reason is None:
            # The same whether or not another sign would do: the explanation tells that.
            reason = Reason("wrong-sum")
        elif self._lacks_partner(attempt):
            reason = Reason("needs-partner", cards)
        return Refused(reason, move, verdict.explanation, verdict.hint)

    def _is_well_stated(self, attempt: Attempt) -> bool:
        if not attempt.sign:
            return attempt.left is None and not (self._classroom and len(attempt.cards) == 2)
        return attempt.sign in tuple(rules_of(self._view).signs) and attempt.left in (None, *attempt.cards)

    def _lacks_partner(self, attempt: Attempt) -> bool:
        """Whether one card was laid that help has marked as half of a pair."""
        if len(attempt.cards) > 1 or self._pupil.help is not Help.FULL:
            return False
        return any(attempt.cards[0] in state.Play.parse(move).cards for move in self._view.legal)

    def _log(self, attempt: Attempt, exercise: Exercise) -> None:
        session = self._session
        key = session.round_number, session.move_number, attempt._replace(cards=tuple(sorted(attempt.cards)))
        if self._profiles and key not in self._logged:
            self._logged.add(key)
            log_exercise(self._profiles, self._pupil.profile, date.today(), exercise)

    def hint(self, screen: Screen) -> None:
        """The steps that name a card wait for the advice, so that all of them lead to the one move."""
        has_tactics = not self._classroom and len(self._view.legal) > 1
        if has_tactics:
            self._seek_advice()
        if has_tactics and self._coach.next_step(self._view) >= Step.CARD:
            self._askers.append(screen)
        else:
            self._tell(screen, None)

    def _tell(self, screen: Screen, advice: Advice | None) -> None:
        hint = self._coach.next_hint(self._view, advice.move if advice else None)
        advises = bool(advice and hint.answer)
        screen.outbox.append(Hinted(hint, advises))
        if advises:
            screen.outbox.append(Advised(advice))
