"""The near hand for keys and pads: a control for each card and for the drop, and where the focus goes."""

from functools import partial
from typing import TYPE_CHECKING

from game.rules.game import Card
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.input.focus import Control
from game.ui.input.form import Form
from game.ui.table.picker import marks
from game.ui.table.picker.marks import Mark
from game.ui.table.sprites import Pose

if TYPE_CHECKING:
    from game.ui.table.picker.picks import Picker

DROP = "table"

_RING_RADIUS = 4


def control_name(card: Card) -> str:
    return f"card.{card}"


class HandControls:
    def __init__(self, picker: "Picker") -> None:
        self._picker = picker
        self._stage = picker.stage
        self._focus = picker.focus
        self._was_in_turn = False
        #: The last suggestion that the focus went to.
        self._followed: str | None = None

    def reset(self) -> None:
        self._followed = None

    def lead_focus(self) -> None:
        picker, in_turn = self._picker, self._picker.in_turn
        if in_turn and not self._was_in_turn and not picker.picked:
            self._focus.name = None  # It falls to the first card that can be played.
        self._was_in_turn = in_turn
        suggested = picker.suggested() if in_turn and not picker.arranging else None
        # A drawn card has no control until the stage has caught up.
        if suggested != self._followed and suggested in self._focus.controls:
            self._focus.name = self._followed = suggested

    def compose(self, canvas: Canvas, form: Form) -> None:
        picker, stage = self._picker, self._stage
        assert stage.near is not None
        poses, marked, arrangement = picker.poses.resting(), picker.marked(), stage.arrangements[stage.near]
        first = next((card for card in poses if card in marked), next(iter(poses), None))
        for card, box in marks.strips(poses, set(picker.set_aside())).items():
            name = control_name(card)
            compact = poses[card].compact
            # Among rows of compact cards an arrow would cover a value, so they get the usual ring.
            ringed = compact and picker.poses.in_rows
            control = Control(name, box, partial(self._confirm, card), default=card == first)
            form.spot(control, _RING_RADIUS if ringed else None)
            if form.shows_focus and self._focus.name == name and not ringed:
                self._draw_arrow(canvas, box, poses[card])
            elif self._is_settled(card):
                marks.draw_tags(canvas, box, compact, marked.get(card, Mark.NONE), arrangement.is_new(card))
        if picker.picked and not picker.arranging:
            form.spot(Control(DROP, picker.drop_box(), picker.drop))

    def _draw_arrow(self, canvas: Canvas, strip: Box, pose: Pose) -> None:
        """Cards that may not overlap are read to their foot, so their arrow stands above them.

        There a lifted card would hide it, and a guide has arrows of its own.
        """
        if pose.compact:
            marks.draw_arrow_clear_below(canvas, strip)
        elif self._stage.presenter.holding.overlaps or pose.lift > 0 or self._picker.host.occasion.narrates:
            marks.draw_arrow_below(canvas, strip, self._picker.poses.in_rows)
        else:
            marks.draw_arrow_above(canvas, strip)

    def _confirm(self, card: Card) -> None:
        """The second press lays a card, as a double click does."""
        picker = self._picker
        if picker.picked == (card,) and not picker.grip and not picker.arranging:
            picker.drop()
        else:
            picker.click(card)

    def _is_settled(self, card: Card) -> bool:
        picker, sprite = self._picker, self._stage.near_sprite(card)
        lies_still = sprite is not None and not sprite.flying
        return lies_still and card not in picker.picked and card in picker.host.view.hand
