"""Renders what a ceremony will show, a little in every frame, before it is due."""

import time
from collections.abc import Callable, Hashable, Sequence

from game.ui.drawing.canvas import Canvas

#: A frame begins no further picture after this.
_SPARE_SECONDS = 0.003

Draw = Callable[[], object]


class Ahead:
    def __init__(self) -> None:
        #: How many of the drawings have all their pictures.
        self.done = 0
        self.finished = False
        self._pictures: set[Hashable] = set()

    def work(self, canvas: Canvas, drawings: Sequence[Draw]) -> None:
        """The drawings are the same in every frame, and the soonest due comes first."""
        self.keep(canvas)
        deadline = time.perf_counter() + _SPARE_SECONDS
        while self.done < len(drawings) and time.perf_counter() < deadline:
            if canvas.render_ahead(drawings[self.done]):
                self.done += 1
                self._pictures = canvas.pictures_in_use()
        self.finished = self.done >= len(drawings)

    def keep(self, canvas: Canvas) -> None:
        """Or the cache would drop what is rendered but not yet shown."""
        canvas.keep(self._pictures)
