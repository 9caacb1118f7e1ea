"""Picking in Elfer Raus: a card brings along the run that leads to it."""

from typing import cast

from game.match.seats import Help
from game.rules.elfer.cards import number_of
from game.rules.elfer.state import ElferView
from game.rules.game import Card
from game.ui.drawing.box import Point
from game.ui.drawing.canvas import Canvas
from game.ui.games.elfer.drawn import DrawnCards
from game.ui.games.elfer.presenter import ElferPresenter
from game.ui.input.focus import Focus
from game.ui.input.form import Form
from game.ui.language import _, current_language
from game.ui.table.advice import AwaitedAdvice
from game.ui.table.buttons import TURN, hint_button
from game.ui.table.client import TableClient
from game.ui.table.picker import Picker, control_name
from game.ui.table.sprites import Pose
from game.words.elfer import telling
from game.words.text import Text

#: Over the rows a card shrinks, so that it does not hide where it is going.
_SIZE_OVER_ROWS = 0.72
#: Each card of a run trails the one before by this share of its width.
_TRAIL = 0.34
_TRAIL_DROOP = 3


class ElferPicker(Picker):
    def __init__(self, client: TableClient, focus: Focus) -> None:
        super().__init__(client, focus)
        self._advice = AwaitedAdvice()
        self._drawn = DrawnCards(client)
        client.listeners += [self._advice.hear, self._drawn.hear]

    @property
    def _presenter(self) -> ElferPresenter:
        return cast(ElferPresenter, self.stage.presenter)

    def after_grab(self, card: Card) -> tuple[Card, ...]:
        return self._presenter.rules.run_to(cast(ElferView, self.client.view), card) or (card,)

    def set_aside(self) -> dict[Card, Pose]:
        return {} if self.arranging else self._drawn.poses()

    def dragged_poses(self, lead: Pose, at: Point) -> dict[Card, Pose]:
        if self.stage.layout.is_over_table(lead.y):
            x, y = at
            shrink = _SIZE_OVER_ROWS
            lead = lead._replace(
                x=x + (lead.x - x) * shrink, y=y + (lead.y - y) * shrink, width=round(lead.width * shrink)
            )
        poses = {self.picked[-1]: lead}
        for ahead, card in zip(self.picked[:0:-1], self.picked[-2::-1], strict=True):
            # Each follows where the one ahead really is, so the run bends like a tail.
            if sprite := self.stage.near_sprite(ahead):
                side = 1 if number_of(card) > number_of(ahead) else -1
                x, y = sprite.x.value + side * _TRAIL * lead.width, sprite.y.value + _TRAIL_DROOP
                poses[card] = lead._replace(x=x, y=y)
        return poses

    def submit(self) -> bool:
        # Picked before the turn came round, a card may have gained a run since.
        return self.client.attempt(self.after_grab(self.picked[-1]))

    def suggested(self) -> str | None:
        view = self.client.view
        # A hint may point at a card to keep. Its move is then to end the turn.
        if advice := self._advice.given:
            return control_name(advice.move) if advice.move in view.hand else TURN
        return control_name(view.legal[0]) if view.draws and view.legal[0] in view.hand else None

    def prompt(self) -> Text:
        if self._advice.given:
            return self._presenter.words.advice(self._advice.given)
        if self._advice.thinking:
            return _("Thinking…")
        return _("There is no hint this time.") if self._advice.asked else ""

    def _ask_for_hint(self) -> None:
        self.client.put_back()
        self.client.ask_hint()

    def _foreseen(self) -> tuple[Card, ...]:
        """What a click would lay, for a seat whose help shows what fits."""
        card = self.poses.pointed_at(self.client.view.hand) if self._shows_runs else None
        return self.after_grab(card) if card else ()

    @property
    def _shows_runs(self) -> bool:
        near = self.stage.near
        return near is not None and self.in_turn and self.client.seats[near].help is not Help.NONE

    def brings_along(self, card: Card) -> Text:
        shown = self._shows_runs and not self.arranging and card in self.client.view.hand
        return telling.brings_along(current_language(), self.after_grab(card)) if shown else ""

    def update(self, dt: float) -> bool:
        run = self.picked or self._foreseen()
        fits = run and not self.arranging and run[0] in self.client.view.legal
        self._presenter.lit = run if fits else ()
        if advice := self._advice.given:
            self.hinted = advice.cards[:1]
        return super().update(dt)

    def reset(self) -> None:
        self._advice.forget()
        super().reset()

    def compose(self, canvas: Canvas, form: Form) -> None:
        super().compose(canvas, form)
        hint_button(form, self, self._ask_for_hint)
