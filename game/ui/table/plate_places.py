"""Where the far plates are now. They glide along with their open hands."""

from game.ui.drawing.box import Box
from game.ui.table.layout import Layout
from game.ui.table.sprites import Spring

_GLIDE = (19.0, 0.8)


class PlatePlaces:
    def __init__(self) -> None:
        self._across: dict[int, Spring] = {}

    def snap(self) -> None:
        self._across = {}

    def update(self, layout: Layout, dt: float) -> bool:
        wanted = {seat: place.plate.x for seat, place in layout.seats.items()}
        self._across = {seat: self._across.get(seat) or Spring(x) for seat, x in wanted.items()}
        return sum(self._across[seat].step(x, _GLIDE, dt) for seat, x in wanted.items()) > 0

    def box(self, layout: Layout, seat: int) -> Box:
        plate = layout.seats[seat].plate
        return plate._replace(x=self._across[seat].value) if seat in self._across else plate
