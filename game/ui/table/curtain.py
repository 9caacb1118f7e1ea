"""The handover between people with secret hands. It covers the hand's place and nothing else."""

import math
from functools import partial

from game.match.seats import Sitting
from game.rules.game import Move
from game.ui.drawing.box import TARGET, Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, Pointer, Press, Touch
from game.ui.input.focus import Focus
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.table.buttons import slot
from game.ui.table.client import TableClient
from game.words import narrator
from game.words.text import Text

#: A press that comes sooner after the curtain is the tail of a double tap.
_FRESH_SECONDS = 0.35
#: The curtain's buttons lie where cards lay. A pointer that has not left its place has to wait this long.
_UNMOVED_SECONDS = 2.5
_MOVED = 24
#: Longer than this, a press is a hold, and the peek ends with it.
_HOLD_SECONDS = 0.4
_LOG_LINES = 5
_LOG_LINE = 34
_LOG_WIDTH = 420
_PORTRAIT = 64
_CONTROLS_WIDTH = 380
_PADDING = (GAP_XL, GAP_L)
REVEAL = "reveal"
BLIND_TURN = "blind-turn"


class Curtain:
    def __init__(self, client: TableClient, focus: Focus) -> None:
        self._client = client
        self._focus = focus
        self._closed_for = 0.0
        self._closed_on: int | None = None
        self._last_to_look: int | None = None
        self._pointer: Point | None = None
        #: Where the pointer lay when the curtain closed, until it has left that place.
        self._left_at: Point | None = None
        self._held_for: float | None = None
        self._held_by_key = False
        self._reveal_box = Box(0, 0, 0, 0)

    @property
    def _peeking(self) -> bool:
        return self._client.latest.terms.sitting is Sitting.PEEK

    def update(self, dt: float) -> bool:
        seat = self._client.curtained
        self._closed_for = self._closed_for + dt if seat == self._closed_on else 0
        if seat is not None and seat != self._closed_on:
            self._focus.name = None  # So that a second press of Enter finds nothing to press.
            self._left_at = None if seat == self._last_to_look else self._pointer
        self._closed_on = seat
        if self._closed_for >= _UNMOVED_SECONDS:
            self._left_at = None
        if self._held_for is not None:
            self._held_for += dt
        return (seat is not None and not self._fresh) or self._held_for is not None

    @property
    def _fresh(self) -> bool:
        seat = self._client.curtained
        stray = self._left_at is not None and not self._client.stage.kit.display.form.shows_focus
        return (
            seat is not None and seat == self._closed_on and self._closed_for >= _FRESH_SECONDS and not stray
        )

    def _reveal(self) -> None:
        if self._fresh:
            self._last_to_look = self._closed_on
            self._client.reveal()

    def on_press(self, press: Press) -> bool:
        return press.action is Action.REVEAL and self._peek(press.down, by_key=True)

    def on_pointer(self, pointer: Pointer) -> bool:
        self._pointer = pointer.at
        if self._left_at and math.dist(self._left_at, pointer.at) > _MOVED:
            self._left_at = None
        if pointer.touch is Touch.DOWN and self._reveal_box.contains(pointer.at):
            return self._peek(down=True, by_key=False)
        return pointer.touch is Touch.UP and self._peek(down=False, by_key=False)

    def _peek(self, down: bool, by_key: bool) -> bool:
        """A tap leaves the hand showing; a hold shows it until the release."""
        if down and self._peeking and self._fresh:
            self._reveal()
            self._held_for, self._held_by_key = 0, by_key
            return True
        if down or self._held_for is None or by_key != self._held_by_key:
            return False
        if self._held_for > _HOLD_SECONDS:
            self._client.hide()
        self._held_for = None
        return True

    def let_go(self) -> None:
        """The release of a held key may never come, once the window has lost the focus."""
        self._held_for = None

    def compose(self, canvas: Canvas, form: Form) -> None:
        seat = self._client.curtained
        if seat is None:
            return
        stage, log = self._client.stage, self._log(seat) or [_("The round begins.")]
        width = _CONTROLS_WIDTH + 2 * _PADDING[0] + _LOG_WIDTH
        sheet = stage.layout.hand.inset(GAP).middle(width)
        canvas.panel(sheet)
        controls, room = sheet.inset(*_PADDING).cut_left(_CONTROLS_WIDTH, GAP_L)
        self._reveal_box, heading = controls.cut_bottom(TARGET, GAP)
        face, heading = heading.cut_left(_PORTRAIT, GAP)
        canvas.portrait(stage.seats[seat].portrait, face.centre, _PORTRAIT)
        title, advice = heading.middle(h=_PORTRAIT + GAP).cut_top(34)
        canvas.text(stage.seats[seat].name, title, Style(Type.LARGE, "ink", "title", 0, elide=True))
        canvas.text(self._advice(seat), advice, Style(Type.SMALL, "ink_soft", align=0, elide=True))
        self._compose_buttons(form)
        rows = room.middle(h=len(log) * _LOG_LINE).rows(len(log), gap=0, most=_LOG_LINE)
        for number, (line, row) in enumerate(zip(log, rows, strict=True)):
            draw = partial(canvas.text, line, row, Style(Type.SMALL, align=0, elide=True))
            canvas.unchanged(f"log.{number}", (line, row), draw, may_lag=True)

    def _advice(self, seat: int) -> str:
        if self._client.latest.forced:
            return _("No choice: the turn plays itself.")
        if self._peeking:
            return _("Others, look away. Tap to look, or hold.")
        if seat == self._last_to_look:
            return _("The cards are hidden.")
        return _("Pass the laptop to {name}.").format(name=self._client.stage.voice.name(seat))

    def _compose_buttons(self, form: Form) -> None:
        move, label, shortcut, urged, _draws = self._client.stage.presenter.turn_button(self._client.view)
        show = _("Peek") if self._peeking else _("Show cards")
        form.button(
            REVEAL,
            self._reveal_box,
            show,
            self._reveal,
            kind=Kind.PRIMARY,
            icon="eye",
            shortcut=Action.REVEAL,
        )
        # Only a move that a stuck player has no choice about can be made blind. It is offered whether or
        # not it is legal: a greyed button would tell what the hand holds.
        if urged and not self._client.latest.forced:
            # Far from the button that shows the hand, and above the one that ended the last turn.
            box = slot(self._client.stage.layout.right, 1)
            form.button(BLIND_TURN, box, label, partial(self._move_blind, move), shortcut=shortcut)

    def _move_blind(self, move: Move) -> None:
        if self._fresh:
            self._client.attempt([move])

    def _log(self, seat: int) -> list[Text]:
        """The turns since this player's last one, and what they have done in this one."""
        stage = self._client.stage
        told = narrator.turns(stage.events)
        begun = [told.pop()] if told and told[-1][0].seat == seat else []
        others = narrator.turns(narrator.since_turn_of(seat, [event for turn in told for event in turn]))
        return [
            narrator.caption(stage.presenter.words, stage.voice, turn)
            for turn in [*others, *begun][-_LOG_LINES:]
        ]
