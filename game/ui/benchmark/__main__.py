"""Prints what the window costs. Linux only: it needs Xvfb, `idle` xdotool and openbox, `phones` chromium."""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.ui.benchmark import footprint, frames, pace
from game.ui.rehearsal.x_screen import x_screen

FULL_HD = (1920, 1080)
ULTRA_HD = (3840, 2160)
_PEER = "pysolfc"


@contextmanager
def _on_screen(size: tuple[int, int]) -> Iterator[None]:
    with x_screen(*size) as variables:
        os.environ.update(variables)
        try:
            yield
        finally:
            pygame.display.quit()


def _frames(args: argparse.Namespace) -> None:
    print("Milliseconds a frame     frames   median      p99   full redraw: median      p99")
    with _on_screen(ULTRA_HD):
        for size, scenes in ((FULL_HD, frames.SCENES), (ULTRA_HD, ["drag"])):
            ours, plain = (frames.measure(size, scenes, plain) for plain in (False, True))
            for scene, timing in ours.items():
                name, other = f"{size[0]}x{size[1]} {scene}", plain[scene]
                print(
                    f"{name:24}{timing.frames:7}{timing.median:9.1f}{timing.p99:9.1f}{other.median:22.1f}{other.p99:9.1f}"
                )


def _journey(args: argparse.Namespace) -> None:
    with _on_screen(FULL_HD):
        subprocess.run([sys.executable, "-m", "game.ui.benchmark.journey"], check=True)


def _start(args: argparse.Namespace) -> None:
    commands = [footprint.GAME, *map(shlex.split, args.also)]
    if peer := shutil.which(_PEER, path=f"{os.environ['PATH']}:/usr/games"):
        commands.append([peer])
    with _on_screen((1280, 720)):
        for command in commands:
            print(f"First frame after {footprint.first_frame(command):.2f} s: {shlex.join(command)}")


def _idle(args: argparse.Namespace) -> None:
    # Only a window manager can minimise a window.
    with _on_screen(FULL_HD), subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL) as manager:
        try:
            print("Percent of a core: {:.2f} waiting, {:.2f} minimised".format(*footprint.waiting_table()))
        finally:
            manager.terminate()


def _memory(args: argparse.Namespace) -> None:
    with _on_screen(FULL_HD):
        for number, memory in footprint.memory_over(args.rounds, FULL_HD):
            if number in (2, args.rounds) or number % 10 == 0:
                print(f"Round {number}: {memory.proportional:.0f} MB, or {memory.resident:.0f} MB resident")


def _phones(args: argparse.Namespace) -> None:
    from game.ui.benchmark import phones  # It would count towards the other parts' memory.

    with _on_screen(FULL_HD):
        for game in phones.TABLES:
            taps, shown, size, seconds, idle = phones.measure(FULL_HD, game, args.taps)
            print(
                f"{game}: first load {size / 1000:.0f} kB in {seconds:.2f} s, waiting {idle:.2f} % of a core"
            )
            for name, (count, median, p99) in {"taps": taps, "frames": shown}.items():
                print(f"{count:8} {name}: median {median:.1f} ms, p99 {p99:.1f} ms")


def _pace(args: argparse.Namespace) -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    print(f"{'A round':34}{'inputs':>8}{'seconds':>9}")
    for name, table in pace.TABLES.items():
        effort = pace.measure(*table)
        print(f"{name:34}{effort.inputs:8.1f}{effort.seconds:9.1f}")


def _class(args: argparse.Namespace) -> None:
    from game.ui.benchmark import classroom

    with _on_screen(FULL_HD):
        figures = classroom.measure(FULL_HD, args.minutes * 60)
    for name, (count, median, p99) in {"answers": figures.answers, "frames": figures.frames}.items():
        print(f"{count:8} {name}: median {median:.1f} ms, p99 {p99:.1f} ms")
    print(f"{figures.drops:8} drops")
    print(f"{figures.moves:8} moves: {figures.moves_lost} lost")
    print(f"{figures.attempts:8} attempts: {figures.attempts_amiss} lost or doubled in the maths logs")
    print(f"At most {figures.memory.proportional:.0f} MB, or {figures.memory.resident:.0f} MB resident")
    if figures.moves_lost or figures.attempts_amiss:
        raise SystemExit(1)


def main() -> None:
    parts = {
        "frames": _frames,
        "journey": _journey,
        "start": _start,
        "idle": _idle,
        "memory": _memory,
        "pace": _pace,
        "phones": _phones,
        "class": _class,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--minutes", type=float, default=10, help="for class")
    parser.add_argument("--rounds", type=int, default=50, help="for memory")
    parser.add_argument("--taps", type=int, default=100, help="for phones, in each game")
    parser.add_argument(
        "--also", action="append", default=[], metavar="COMMAND", help="for start: a build to time"
    )
    args = parser.parse_args()
    parts[args.part](args)


if __name__ == "__main__":
    main()
