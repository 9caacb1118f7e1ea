"""A private X screen with no GPU, for running the real window where nobody sits."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def x_screen(width: int, height: int) -> Iterator[dict[str, str]]:
    """Yields the variables with which a program finds the screen."""
    ours, theirs = os.pipe()
    command = f"Xvfb -displayfd {theirs} -screen 0 {width}x{height}x24 -nolisten tcp -noreset".split()
    with subprocess.Popen(command, pass_fds=[theirs], stderr=subprocess.DEVNULL) as server:
        os.close(theirs)
        with os.fdopen(ours) as announcement:
            number = announcement.readline().strip()
        if not number:
            raise OSError(f"Xvfb ended with status {server.wait()} and opened no {width}x{height} screen")
        try:
            # Without the last of these, SDL emulates a GPU and every flip costs 15 ms.
            yield {
                "DISPLAY": f":{number}",
                "SDL_VIDEODRIVER": "x11",
                "SDL_AUDIODRIVER": "dummy",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
            }
        finally:
            server.terminate()
