"""Sound effects and music."""

from game.ui.art.pack import Pack


class Audio:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack

    def open(self) -> None: ...

    def play(self, name: str, step: int = 0) -> None: ...

    def set_volumes(self, effects: float, music: float, muted: bool) -> None: ...

    def set_background(self, minimised: bool) -> None: ...

    def close(self) -> None: ...
