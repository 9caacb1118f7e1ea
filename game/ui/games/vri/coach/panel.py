"""The coach's card on the table, with the explanation or the hint that the runner has sent."""

from typing import cast

from game.ai.advice import Advice
from game.match.coach.explain import Explanation
from game.match.coach.hints import Hint
from game.play.messages import Hinted, Message, Refused
from game.rules.game import Card
from game.rules.vri.state import Play, VriView
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP_S
from game.ui.games.vri.coach import hints, mistakes, sheet
from game.ui.input.actions import Action
from game.ui.input.form import Form, Kind
from game.ui.language import _, current_language
from game.ui.table.advice import AwaitedAdvice
from game.ui.table.client import TableClient
from game.words.telling import said
from game.words.text import Text
from game.words.vri.hints import hint_lines, hint_title, nudge, tactics
from game.words.vri.mistakes import explanation_lines, explanation_title
from game.words.vri.telling import VriTelling

_WIDE_CORNER = 170


class CoachPanel:
    def __init__(self, client: TableClient) -> None:
        self._client = client
        #: An explanation lies on top of a hint.
        self.explanation: Explanation | None = None
        self.hint: Hint | None = None
        self._hint_open = False
        self._awaited = AwaitedAdvice()
        client.listeners.append(self._hear)

    @property
    def open(self) -> bool:
        return self.explanation is not None or self._hint_open

    @property
    def pointed_at(self) -> tuple[Card, ...]:
        if not self.hint or not self.hint.card:
            return ()
        if not self.hint.answer:
            return (self.hint.card,)
        return Play.parse(self.hint.answer.move).cards

    def suit_for(self, eight: Card) -> str | None:
        """The one that the hint has said to twist to."""
        play = Play.parse(self._advice.move) if self._advice else None
        return play.twist if play and play.cards == (eight,) else None

    @property
    def _advice(self) -> Advice | None:
        return self._awaited.given

    def _hear(self, message: Message) -> None:
        self._awaited.hear(message)
        if isinstance(message, Hinted | Refused) and message.hint:
            self.hint, self._hint_open = message.hint, True
            self._client.private_cue("flip")
        if isinstance(message, Refused) and message.explanation:
            self.explanation = message.explanation

    def ask(self) -> None:
        """The next step; but first the last one again, if it is out of sight."""
        self._client.complaint = ""
        if self.hint is None or (self._hint_open and not self.explanation and not self.hint.answer):
            self._client.ask_hint()
        self._hint_open, self.explanation = self.hint is not None, None

    def close(self) -> bool:
        """Puts away what lies on top. Returns whether anything did."""
        was_open = self.open
        self._hint_open &= self.explanation is not None
        self.explanation, self._client.complaint = None, ""
        return was_open

    def forget(self) -> None:
        """All that was shown goes with the hand. That the turn was helped stays."""
        self._awaited.forget()
        self.explanation, self.hint, self._hint_open = None, None, False

    def nudge(self) -> Text:
        miss = self._client.latest.miss
        return nudge(current_language(), cast(VriView, self._client.view), miss) if miss else ""

    def told(self, telling: VriTelling) -> list[Text]:
        """The sheet that lies on top, with its pictures in words."""
        language, view = current_language(), cast(VriView, self._client.view)
        if self.explanation:
            return [
                said(*explanation_lines(language, self.explanation, by_ear=True)),
                telling.coach_keys(self._hint_open),
            ]
        if not self._hint_open:
            return []
        has_more = not self._given.answer and self._client.latest.offers.hints
        return [
            *map(said, hint_lines(language, view, self._given)),
            self._tactics(),
            telling.coach_keys(has_more),
        ]

    def _tactics(self) -> Text:
        view = cast(VriView, self._client.view)
        return tactics(current_language(), view, self._advice) if self._advice else ""

    def _title(self) -> str:
        if self.explanation:
            return explanation_title(current_language(), self.explanation)
        return hint_title(current_language(), self._given)

    def compose(self, canvas: Canvas, form: Form, box: Box) -> None:
        on_hint = self.explanation and self._hint_open
        page = sheet.draw(canvas, box, "hint", self._title(), _WIDE_CORNER if on_hint else TARGET)
        if on_hint:
            label = _("The answer") if self._given.answer else _("Show a hint")
            form.button("coach", page.corner, label, self.close, kind=Kind.PRIMARY, shortcut=Action.BACK)
        else:
            form.button(
                "coach", page.corner, "", self.close, says=_("Close"), icon="cross", shortcut=Action.BACK
            )
        if self.explanation:
            mistakes.draw(canvas, page, self.explanation)
            return
        if not self._given.answer and self._client.latest.offers.hints:
            onward, margin = page.margin.cut_bottom(sheet.FOOT)[1].cut_bottom(TARGET, GAP_S)
            page, enabled = page._replace(margin=margin), self._client.may_lay
            form.button(
                "next-hint", onward, _("Next"), self.ask, kind=Kind.PRIMARY, icon="hint", enabled=enabled
            )
        view, painter = cast(VriView, self._client.view), self._client.stage.painter
        hints.draw(canvas, page, view, self._given, self._tactics(), painter)

    @property
    def _given(self) -> Hint:
        assert self.hint is not None
        return self.hint
