"""The coach's dealings with the person in turn: it judges their plays, gives hints and keeps their log."""

from datetime import date
from functools import partial
from typing import cast

from game.ai.advice import Advice
from game.ai.catalogue import advise
from game.ai.worker import Job
from game.match.coach.explain import Explanation
from game.match.coach.hints import Hint, Step
from game.match.coach.progress import Exercise
from game.match.coach.turn import Coach
from game.match.coach.working import Attempt
from game.match.seats import Help
from game.rules.game import Card, Reason
from game.rules.vri.state import Play, VriView
from game.storage.players.coach_log import log_exercise, read_log
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP_S
from game.ui.games.vri.coach import hints, mistakes, sheet
from game.ui.input.actions import Action
from game.ui.input.form import Form, Kind
from game.ui.language import _, current_language
from game.ui.table.host import Host
from game.words.text import Text, joined
from game.words.vri.hints import hint_title
from game.words.vri.mistakes import explanation_title

_THINKING_SECONDS = 0.6
_WIDE_CORNER = 170


class Desk:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.classroom = host.session.record.classroom
        self._coaches: dict[tuple[int, Help], Coach] = {}
        #: An explanation lies on top of a hint.
        self.explanation: Explanation | None = None
        self.hint: Hint | None = None
        self._hint_open = False
        self._job: Job[Advice] | None = None
        #: So that a play that is undone and made again counts once.
        self._logged: set[tuple[int, int, Attempt]] = set()
        for seat in host.session.seats:
            # Read now, or the first play would wait for the disk.
            read_log(host.app.home.profiles, seat.profile)

    @property
    def _view(self) -> VriView:
        return cast(VriView, self._host.view)

    @property
    def _coach(self) -> Coach:
        seat = self._host.person_in_turn
        assert seat is not None
        help = self._host.session.seats[seat].help
        return self._coaches.setdefault((seat, help), Coach(self.classroom, lit_up=help is Help.FULL))

    @property
    def open(self) -> bool:
        return self.explanation is not None or self._hint_open

    @property
    def thinking(self) -> bool:
        return self._job is not None and not self._job.done

    @property
    def pointed_at(self) -> tuple[Card, ...]:
        if not self.hint or not self.hint.card:
            return ()
        if not self.hint.answer:
            return (self.hint.card,)
        # The same cards in the computer's order, so that its choice ends on top.
        move = self._advice.move if self._advice and not self._disagrees else self.hint.answer.move
        return Play.parse(move).cards

    @property
    def _advice(self) -> Advice | None:
        return self._job.result if self._job else None

    @property
    def _disagrees(self) -> bool:
        """Whether the computer would play other cards than the coach, which looks for the best exercise."""
        if not (self._advice and self.hint and self.hint.answer):
            return False
        return set(Play.parse(self._advice.move).cards) != set(Play.parse(self.hint.answer.move).cards)

    def accepts(self, attempt: Attempt) -> bool:
        """Whether the play may be made. If not, the person is told why."""
        host, move = self._host, str(Play(attempt.cards))
        allowed = host.check(move)
        if not host.may_lay or (move in self._view.legal and not allowed):
            return False
        verdict = self._coach.judge(self._view, attempt)
        if verdict.exercise:
            self._log(attempt, verdict.exercise)
        if verdict.move:
            return True
        if attempt.sign:
            host.refuse(Reason("wrong-sum"))
        elif self._lacks_partner(attempt):
            host.refuse(Reason("needs-partner", attempt.cards))
        if verdict.hint:
            self._give(verdict.hint)
        self.explanation = verdict.explanation
        return False

    def _lacks_partner(self, attempt: Attempt) -> bool:
        """Whether one card was laid that help has marked as half of a pair."""
        host = self._host
        assert host.person_in_turn is not None
        halves = host.stage.presenter.needing_partner(
            self._view, host.session.seats[host.person_in_turn].help
        )
        return len(attempt.cards) == 1 and attempt.cards[0] in halves

    def _log(self, attempt: Attempt, exercise: Exercise) -> None:
        host, session = self._host, self._host.session
        key = (
            session.round_number,
            session.move_number,
            attempt._replace(cards=tuple(sorted(attempt.cards))),
        )
        # A lesson that says what to lay shows nothing of what the pupil can do.
        if key not in self._logged and not host.occasion.guided:
            self._logged.add(key)
            assert session.turn is not None
            log_exercise(host.app.home.profiles, session.seats[session.turn].profile, date.today(), exercise)

    def ask(self) -> None:
        """The next step; but first the last one again, if it is out of sight."""
        if self.hint is None or (self._hint_open and not self.explanation and not self.hint.answer):
            self._give(self._coach.next_hint(self._view))
        self._hint_open, self.explanation, self._host.complaint = True, None, ""

    def _give(self, hint: Hint) -> None:
        self.hint, self._hint_open = hint, True
        self._host.private_cue("flip")
        if hint.step is Step.ANSWER and hint.card and self._job is None and not self.classroom:
            seed = self._host.session.move_number
            self._job = self._host.app.worker.submit(partial(advise, self._view, seed, _THINKING_SECONDS))

    def close(self) -> bool:
        """Puts away what lies on top. Returns whether anything did."""
        was_open = self.open
        self._hint_open &= self.explanation is not None
        self.explanation, self._host.complaint = None, ""
        return was_open

    def forget(self) -> None:
        """All that was shown goes with the hand. That the turn was helped stays."""
        if self._job:
            self._job.cancelled = True
        self.explanation, self.hint, self._hint_open, self._job = None, None, False, None

    def _tactics(self) -> Text:
        if not self._advice:
            return _("Thinking…") if self.thinking else ""
        verdict = _("The computer sees a stronger move.") if self._disagrees else _("The computer agrees.")
        return joined((verdict, self._host.stage.presenter.words.advice(self._advice)))

    def _title(self) -> str:
        if self.explanation:
            return explanation_title(current_language(), self.explanation)
        return _("This fits") if self._disagrees else hint_title(current_language(), self._given)

    def compose(self, canvas: Canvas, form: Form, box: Box) -> None:
        on_hint = self.explanation and self._hint_open
        page = sheet.draw(canvas, box, "hint", self._title(), _WIDE_CORNER if on_hint else TARGET)
        if on_hint:
            label = _("The answer") if self._given.answer else _("Show a hint")
            form.button("coach", page.corner, label, self.close, kind=Kind.PRIMARY, shortcut=Action.BACK)
        else:
            form.button("coach", page.corner, "", self.close, icon="cross", shortcut=Action.BACK)
        if self.explanation:
            mistakes.draw(canvas, page, self.explanation)
            return
        if not self._given.answer and self._host.offers_hints:
            onward, margin = page.margin.cut_bottom(sheet.FOOT)[1].cut_bottom(TARGET, GAP_S)
            page, enabled = page._replace(margin=margin), self._host.may_lay
            form.button(
                "next-hint", onward, _("Next"), self.ask, kind=Kind.PRIMARY, icon="hint", enabled=enabled
            )
        hints.draw(canvas, page, self._view, self._given, self._tactics())

    @property
    def _given(self) -> Hint:
        assert self.hint is not None
        return self.hint
