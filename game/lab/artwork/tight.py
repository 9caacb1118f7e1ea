"""The music while someone holds one card: the same band, faster, in A minor, and never coming home."""

from collections.abc import Iterator

from game.lab.artwork.instruments import string, vibraphone, wood
from game.lab.artwork.synthesis import Rng, Signal, hertz, seeded
from game.lab.artwork.waltz import Part, played_in_a_loop

BEAT = 60 / 150
# A bar is the bass, the guitar's two notes, and the vibraphone's note or a rest.
_SCORE = """
A2 C4 E4 .    | A2 C4 E4 .   | A2 C4 F4 F5  | A2 C4 F4 .
A2 C4 F#4 F#5 | A2 C4 F#4 .  | A2 C4 F4 F5  | E2 B3 E4 E5
D2 A3 F4 .    | D2 A3 F4 A5  | E2 G#3 D4 .  | E2 G#3 D4 B5
F2 A3 D#4 C6  | F2 A3 D#4 A5 | E2 G#3 D4 B5 | E2 G#3 F4 G#5
"""
BARS = [bar.split() for line in _SCORE.splitlines() if line for bar in line.split("|")]


def tight() -> Signal:
    band = (_warning, 0.48, 0.2), (_guitar, 0.7, -0.4), (_heartbeat, 1.7, 0), (_clock, 0.2, 0.3)
    return played_in_a_loop(seeded("tight"), band, len(BARS), BEAT)


def _when(bar: int, beat: float) -> float:
    return (3 * bar + beat) * BEAT + 0.02


def _warning(rng: Rng, bar: int) -> Iterator[Part]:
    if (note := BARS[bar][3]) != ".":
        yield _when(bar, 0), rng.uniform(0.9, 1), vibraphone(hertz(note), 3 * BEAT)


def _guitar(rng: Rng, bar: int) -> Iterator[Part]:
    for beat in (1, 2):
        for note in BARS[bar][1:3]:
            yield _when(bar, beat), rng.uniform(0.8, 1), string(hertz(note), 0.18, 0.3, 1700)


def _heartbeat(rng: Rng, bar: int) -> Iterator[Part]:
    for beat, touch in ((0, 1), (0.5, 0.7)):
        yield _when(bar, beat), touch, string(hertz(BARS[bar][0]), 0.3, 0.4, 600)


def _clock(rng: Rng, bar: int) -> Iterator[Part]:
    for beat in range(3):
        yield _when(bar, beat), 1, wood(rng, 1320 if (bar + beat) % 2 else 990, 0.008)
