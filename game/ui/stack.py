"""The scenes that lie on one another, and the motion from one to the next."""

from functools import partial

import pygame

from game.ui.art.grain import opaque
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.compositor import Blit, paint
from game.ui.input.form import Form
from game.ui.scene import Scene

_LIFT_SECONDS = 0.34
#: The lid lifts only this far while the scene under it is being printed.
_AJAR_SECONDS = 0.12
_RISE_SECONDS = 0.22
_RISE = 36
_DIMMED = (105, 100, 100)


class Stack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        #: Whether the window must be given to `keep_lid` before the next frame.
        self.wants_lid = False
        #: The scenes have changed since memory was last given back.
        self.untidy = False
        self._lid: pygame.Surface | None = None
        self._backdrop: pygame.Surface | None = None
        self._age = 0.0
        #: The top scene has been drawn whole, and how many frames have worked on that.
        self.printed = False
        self._tries = 0
        #: The last picture may show a secret hand, so the next cannot wait.
        self._hides_secret = False

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def _may_linger(self) -> bool:
        return bool(self.scenes) and not self.top.confidential

    def push(self, scene: Scene) -> None:
        lift = self._may_linger and not scene.overlay
        self._hides_secret = not self._may_linger
        if self.scenes:
            self.top.on_cover()
        self.scenes.append(scene)
        self._changed(lift)

    def pop(self) -> None:
        leaving, self._hides_secret = self.scenes.pop(), False
        leaving.on_leave()
        self._changed(lift=not leaving.overlay)
        self.top.on_return()

    def start_over(self, *scenes: Scene) -> None:
        """Takes every scene off, and puts these in their place."""
        lift = self._may_linger
        self._hides_secret = not lift
        while self.scenes:
            self.scenes.pop().on_leave()
        self.scenes = list(scenes)
        self._changed(lift)

    def _changed(self, lift: bool) -> None:
        self.wants_lid |= lift
        self.untidy = True
        self._lid, self._backdrop, self._age = None, None, 0.0
        self.printed, self._tries = False, 0

    def keep_lid(self, window: pygame.Surface) -> None:
        """The last picture lifts off the new scene like the lid of a box."""
        self._lid = opaque(window)

    def forget_pictures(self) -> None:
        self._lid = self._backdrop = None

    def update(self, dt: float, reduced_motion: bool) -> bool:
        self._age = _LIFT_SECONDS if reduced_motion else self._age + dt
        if not self.printed and not reduced_motion:
            self._age = min(self._age, _AJAR_SECONDS if self._lid and self._tries else 0)
        if self._age >= _LIFT_SECONDS:
            self._lid = None
        return self._age < _LIFT_SECONDS or not self.printed

    def compose(self, canvas: Canvas, form: Form, deadline: float | None = None) -> bool:
        """Returns whether there is a picture to show.

        A new scene's art takes several frames to print. With a deadline that is done bit by bit, under
        the lid as it begins to lift, or while the scene below is dimmed.
        """
        draw = partial(self._compose_top, canvas, form)
        canvas.live = self.printed and deadline is not None and not (self.top.overlay and not self._backdrop)
        if self.printed or deadline is None or self._hides_secret:
            draw()
            self.printed = True
        else:
            self.printed = canvas.until(deadline, draw, at_least_one=self._tries > 0)
            self._tries += 1
        if not self.printed:
            canvas.blits = [] if self.top.overlay else canvas.blits[:1]
        if self._backdrop:
            drop = canvas.px(_RISE * max(0.0, 1 - self._age / _RISE_SECONDS) ** 3)
            risen = [blit.lowered(drop) for blit in canvas.blits] if drop else canvas.blits
            canvas.blits = [Blit(self._backdrop, 0, 0), *risen]
        has_ground = bool(canvas.blits)
        if self._lid:
            lifted = round(canvas.pixels[1] * (self._age / _LIFT_SECONDS) ** 2)
            canvas.blits.append(Blit(self._lid, 0, -lifted))
        return self.printed or (has_ground and bool(self._lid or self._backdrop))

    def _compose_top(self, canvas: Canvas, form: Form) -> None:
        if self.top.overlay and self._backdrop is None:
            self._backdrop = self._still(canvas, form)
        _compose(self.top, canvas, form)

    def _still(self, canvas: Canvas, form: Form) -> pygame.Surface:
        _compose(next(scene for scene in reversed(self.scenes) if not scene.overlay), canvas, form)
        still = pygame.Surface(canvas.pixels)
        paint(still, canvas.blits)
        still.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        return still


def _compose(scene: Scene, canvas: Canvas, form: Form) -> None:
    canvas.begin()
    form.begin(scene.focus)
    scene.compose(canvas, form)
    form.finish()
