"""The handover between people with secret hands. It covers the hand's place and nothing else."""

from functools import partial

from game.match.seats import Sitting
from game.ui.drawing.box import GAP, TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, Pointer, Press, Touch
from game.ui.input.focus import Focus
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.table.host import Host
from game.ui.table.voice import since_turn_of, turns

#: A press that comes sooner after the curtain is the tail of a double tap.
_FRESH_SECONDS = 0.35
#: Longer than this, a press is a hold, and the peek ends with it.
_HOLD_SECONDS = 0.4
_LOG_LINES = 5
_PORTRAIT = 64
_CONTROLS_WIDTH = 380
REVEAL = "reveal"


class Curtain:
    def __init__(self, host: Host, focus: Focus) -> None:
        self._host = host
        self._focus = focus
        self._closed_for = 0.0
        self._closed_on: int | None = None
        self._held_for: float | None = None
        self._reveal_box = Box(0, 0, 0, 0)

    @property
    def _peeking(self) -> bool:
        return self._host.session.sitting is Sitting.PEEK

    def update(self, dt: float) -> bool:
        seat = self._host.privacy.curtained
        self._closed_for = self._closed_for + dt if seat == self._closed_on else 0
        if seat is not None and seat != self._closed_on:
            self._focus.name = None  # So that a second press of Enter finds nothing to press.
        self._closed_on = seat
        if self._held_for is not None:
            self._held_for += dt
        return (seat is not None and not self._fresh) or self._held_for is not None

    @property
    def _fresh(self) -> bool:
        seat = self._host.privacy.curtained
        return seat is not None and seat == self._closed_on and self._closed_for >= _FRESH_SECONDS

    def _reveal(self) -> None:
        if self._fresh:
            self._host.reveal()

    def on_press(self, press: Press) -> bool:
        return press.action is Action.REVEAL and self._peek(press.down)

    def on_pointer(self, pointer: Pointer) -> bool:
        if pointer.touch is Touch.DOWN and self._reveal_box.contains(pointer.at):
            return self._peek(down=True)
        return pointer.touch is Touch.UP and self._peek(down=False)

    def _peek(self, down: bool) -> bool:
        """A tap leaves the hand showing; a hold shows it until the release."""
        if down and self._peeking and self._fresh:
            self._host.reveal()
            self._held_for = 0
            return True
        if down or self._held_for is None:
            return False
        if self._held_for > _HOLD_SECONDS:
            self._host.hide()
        self._held_for = None
        return True

    def compose(self, canvas: Canvas, form: Form) -> None:
        seat = self._host.privacy.curtained
        if seat is None:
            return
        host, stage = self._host, self._host.stage
        sheet = stage.layout.hand.inset(0, GAP).middle(940)
        canvas.panel(sheet)
        controls, log = sheet.inset(26, 20).cut_left(_CONTROLS_WIDTH, 2 * GAP)
        buttons, heading = controls.cut_bottom(TARGET, GAP)
        face, heading = heading.cut_left(_PORTRAIT, GAP)
        canvas.portrait(stage.seats[seat].portrait, face.centre, _PORTRAIT)
        title, advice = heading.middle(h=_PORTRAIT).cut_top(38)
        name = stage.voice.name(seat)
        canvas.text(_("{name}'s turn").format(name=name), title, Style(27, "ink", "title", 0, elide=True))
        wish = _("Everyone else, look away.") if self._peeking else _("Pass the laptop on.")
        canvas.text(wish, advice, Style(18, "ink_soft", align=0))
        self._reveal_box, other = buttons.cut_left(buttons.w * 0.55, GAP)
        label = _("Hold to peek") if self._peeking else _("Show cards")
        form.button(
            REVEAL,
            self._reveal_box,
            label,
            self._reveal,
            kind=Kind.PRIMARY,
            icon="eye",
            shortcut=Action.REVEAL,
        )
        # Offered whether or not it is legal: a greyed button would tell what the hand holds.
        move, label, shortcut, _urged = stage.presenter.turn_button(host.view)
        form.button("blind-turn", other, label, partial(self._move_blind, move), shortcut=shortcut)
        self._draw_log(canvas, log, seat)

    def _move_blind(self, move: str) -> None:
        if self._fresh:
            self._host.attempt([move])

    def _draw_log(self, canvas: Canvas, box: Box, seat: int) -> None:
        """The turns since this player's last one."""
        stage = self._host.stage
        told = turns(stage.events)
        begun = [told.pop()] if told and told[-1][0].seat == seat else []
        since = [*turns(since_turn_of(seat, [event for turn in told for event in turn])), *begun][
            -_LOG_LINES:
        ]
        rows = box.middle(h=len(since) * 34 or None).rows(len(since), gap=0, most=34)
        for turn, row in zip(since, rows, strict=True):
            canvas.text(stage.presenter.tell(stage.voice, turn), row, Style(17, align=0, elide=True))
