"""The picks, with the mouse, the keys and the poses that go with them."""

from abc import ABC

from game.ui.drawing.canvas import Canvas
from game.ui.input.actions import Pointer
from game.ui.input.focus import Focus
from game.ui.input.form import Form
from game.ui.table.client import TableClient
from game.ui.table.picker.controls import HandControls
from game.ui.table.picker.picks import Picks
from game.ui.table.picker.pointer import HandPointer
from game.ui.table.picker.poses import HandPoses


class Picker(Picks, ABC):
    def __init__(self, client: TableClient, focus: Focus) -> None:
        super().__init__(client, focus)
        self.poses = HandPoses(self)
        self.pointer = HandPointer(self, self.poses)
        self._controls = HandControls(self, self.poses)
        self.stage.handle = self.poses.handled
        client.on_change = self.reset

    def on_pointer(self, pointer: Pointer) -> None:
        if self.active:
            self.pointer.follow(pointer)

    def update(self, dt: float) -> bool:
        # The stage lags behind the match, so a card can be picked just before it flies off.
        if not all(map(self.stage.near_sprite, self.picked)):
            self.cancel()
        self._controls.lead_focus()
        return self.pointer.update(dt)

    def compose(self, canvas: Canvas, form: Form) -> None:
        if self.active:
            self._controls.compose(canvas, form)

    def reset(self) -> None:
        self.picked, self.hinted, self.arranging = (), (), False
        self.grip = self.hovered = None
        self.pointer.reset()
        self._controls.reset()
