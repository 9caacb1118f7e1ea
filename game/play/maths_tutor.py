"""The coach's dealings with the person in turn: it judges their plays, gives hints and keeps their log."""

from datetime import date
from typing import NamedTuple, cast

from game.ai.advice import Advice
from game.ai.worker import Worker
from game.match.coach.hints import MoveKind
from game.match.coach.misses import Miss, match_in_hand, task_of
from game.match.coach.progress import Exercise, Grade
from game.match.coach.slips import SlipKind
from game.match.coach.turn import WITHIN_TURN, Coach, turn_of
from game.match.coach.working import Attempt, rules_of
from game.match.seats import Help, Seat
from game.match.session import Session
from game.play.messages import Advised, Change, Hinted, Refused
from game.play.requests import Play
from game.play.screen import Screen
from game.play.tutor import Tutor
from game.rules.game import DRAW, Reason
from game.rules.vri import state
from game.rules.vri.cards import is_eight
from game.storage.players.coach_log import log_exercise, read_log
from game.storage.profiles import Profiles

#: The refusals that arithmetic can explain.
_MISTAKES = ("no-match", "no-pair")


class _Doubt(NamedTuple):
    """A person has drawn or passed with a match in hand. Until the turn ends they may yet lay one."""

    seat: int
    turn: tuple[int, int]
    miss: Miss
    exercise: Exercise


class MathsTutor(Tutor):
    def __init__(self, session: Session, worker: Worker, profiles: Profiles | None) -> None:
        super().__init__(session, worker, profiles)
        self._classroom = session.record.classroom
        self._coaches: dict[tuple[int | None, Help], Coach] = {}
        #: So that a play that is undone and made again counts once.
        self._logged: set[tuple[int, int, Attempt]] = set()
        self._doubt: _Doubt | None = None
        self._missed_turns: set[tuple[int, int]] = set()
        #: The last turn in which the hint was to keep the cards.
        self._told_to_wait: tuple[int, int] | None = None
        self._misses: dict[int, Miss] = {}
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
        if move in (DRAW, state.PASS) and not reason:
            self._note_waiting(view)
        takes_no_sum = cards[0] not in view.hand or (len(cards) == 1 and is_eight(cards[0]))
        if takes_no_sum or (reason and reason.code not in _MISTAKES):
            return super().judge(play, reason)
        attempt = Attempt(cards, play.sign, play.left) if len(cards) == 2 else Attempt(cards)
        if not self._is_well_stated(attempt):
            return Refused(Reason("state-the-sum"), move)
        if (shown := self._misses.get(play.seat)) and shown.target == view.table[-1]:
            self._coach.note_reminder(view)
        verdict = self._coach.judge(view, attempt)
        if verdict.exercise:
            self._log(
                attempt, verdict.exercise, verdict.explanation.named_slip if verdict.explanation else None
            )
        if verdict.move and verdict.exercise:
            self._doubt = None
        if verdict.move:
            return None
        if attempt.sign or reason is None:
            # The same whether or not another sign would do: the explanation tells that.
            reason = Reason("wrong-sum")
        elif self._lacks_partner(attempt):
            reason = Reason("needs-partner", cards)
        return Refused(reason, move, verdict.explanation, verdict.hint)

    def _note_waiting(self, view: state.VriView) -> None:
        """Whoever has the playable cards marked, or was advised to wait, has overlooked nothing."""
        seat, turn = self._session.turn, turn_of(view)
        if seat is None or self._doubt or self._pupil.help is Help.FULL or turn == self._told_to_wait:
            return
        if miss := match_in_hand(view):
            self._doubt = _Doubt(seat, turn, miss, Exercise(task_of(view, miss), Grade.MISSED))

    def follow(self, change: Change) -> dict[int, Miss]:
        if change is not Change.MOVE:
            self._doubt, self._misses = None, {}
        elif self._doubt or self._misses:
            view = self._session.view(None)
            mover, move = view.history[-1]
            if move not in WITHIN_TURN:
                self._misses.pop(mover, None)
            if self._doubt and self._doubt.turn != turn_of(view):
                self._count_miss(self._doubt)
        return self._misses

    def _count_miss(self, doubt: _Doubt) -> None:
        self._doubt, pupil = None, self._session.seats[doubt.seat]
        if self._profiles and doubt.turn not in self._missed_turns:
            self._missed_turns.add(doubt.turn)
            log_exercise(self._profiles, pupil.profile, date.today(), doubt.exercise)
        if self._profiles and (self._classroom or pupil.help is not Help.NONE):
            self._misses[doubt.seat] = doubt.miss

    def _is_well_stated(self, attempt: Attempt) -> bool:
        if not attempt.sign:
            return attempt.left is None and not (self._classroom and len(attempt.cards) == 2)
        return attempt.sign in tuple(rules_of(self._view).signs) and attempt.left in (None, *attempt.cards)

    def _lacks_partner(self, attempt: Attempt) -> bool:
        """Whether one card was laid that help has marked as half of a pair."""
        if len(attempt.cards) > 1 or self._pupil.help is not Help.FULL:
            return False
        return any(attempt.cards[0] in state.Play.parse(move).cards for move in self._view.legal)

    def _log(self, attempt: Attempt, exercise: Exercise, slip: SlipKind | None) -> None:
        session = self._session
        key = session.round_number, session.move_number, attempt._replace(cards=tuple(sorted(attempt.cards)))
        if self._profiles and key not in self._logged:
            self._logged.add(key)
            log_exercise(self._profiles, self._pupil.profile, date.today(), exercise, slip)

    def hint(self, screen: Screen) -> None:
        """It waits for the advice, so that every step leads to the one move."""
        if not self._classroom and len(self._view.legal) > 1:
            self._seek_advice()
            self._askers.append(screen)
        else:
            self._tell(screen, None)

    def _tell(self, screen: Screen, advice: Advice | None) -> None:
        hint = self._coach.next_hint(self._view, advice.move if advice else None)
        if hint.answer and hint.answer.kind is MoveKind.WAIT:
            self._told_to_wait = turn_of(self._view)
        advises = bool(advice and hint.answer)
        screen.outbox.append(Hinted(hint, advises))
        if advises:
            screen.outbox.append(Advised(advice))
