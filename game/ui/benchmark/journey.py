"""The slowest frames of an evening, from the title to the podium.

It runs as a process of its own, and imports the table only once the game has, so that first uses count.
"""

import time
from collections import defaultdict

from game.ai.worker import Worker
from game.ui.app import FRAME, App
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.studio import rehearsal

_SIZE = (1920, 1080)
#: How long a person looks at a screen before they press anything.
_LOOK_SECONDS = 2


class _Stopwatch(Driver):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        #: By the scene that is on top when the frame ends.
        self.seconds: dict[str, list[float]] = defaultdict(list)

    def step(self, frames: int = 1) -> None:
        for _ in range(frames):
            while self.app.home.matches.behind:
                time.sleep(FRAME)
            start = time.perf_counter()
            super().step()
            self.seconds[type(self.app.stack.top).__name__].append(time.perf_counter() - start)

    def look(self) -> None:
        for _ in range(round(_LOOK_SECONDS / FRAME)):
            self.step()
            time.sleep(FRAME)


def _play_and_press(watch: _Stopwatch, onward: str) -> None:
    from game.ui.rehearsal.offers import decline_offers
    from game.ui.rehearsal.player import Player

    Player(watch).play_match()
    watch.look()
    watch.click(onward)
    watch.look()
    decline_offers(watch)


def main() -> None:
    with rehearsal(_SIZE, worker=Worker()) as driver:
        driver.app.start()
        watch = _Stopwatch(driver.app)
        watch.look()
        watch.click("quick.elfer")
        watch.look()
        _play_and_press(watch, "switch.vri")
        _play_and_press(watch, "end-evening")
        watch.settle()
    print("Milliseconds a frame     frames  slowest")
    for scene, seconds in watch.seconds.items():
        print(f"{scene:24}{len(seconds):7}{max(seconds) * 1000:9.1f}")


if __name__ == "__main__":
    main()
