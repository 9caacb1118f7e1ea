"""The music: a lounge waltz of 48 bars for vibraphone, guitar, bass and brushes, rendered as a loop."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from game.lab.artwork.instruments import brush, string, vibraphone
from game.lab.artwork.synthesis import Rng, Signal, filtered, hertz, in_room, mix, samples, seeded

Part = tuple[float, float, Signal]
#: What a player plays in a bar, how loud, and how far to the right.
Player = tuple[Callable[[Rng, int], Iterator[Part]], float, float]

BEAT = 60 / 108
_SWING = 0.12
_PEAK = 0.1
# The bass's root and its second note, then the guitar's voicing.
_CHORDS = {
    "Cmaj7": "C3 G2 G3 B3 E4",
    "C6": "C3 G2 G3 A3 E4",
    "C7": "C3 E2 G3 Bb3 E4",
    "Dm7": "D2 A2 A3 C4 F4",
    "D7": "D2 A2 F#3 C4 E4",
    "Em7": "E2 B2 G3 B3 D4",
    "E7": "E2 B2 G#3 B3 D4",
    "Fmaj7": "F2 C3 A3 C4 E4",
    "Fm6": "F2 C3 Ab3 C4 D4",
    "G7": "G2 D3 F3 B3 E4",
    "Am7": "A2 E2 G3 C4 E4",
    "A7": "A2 E2 G3 C#4 E4",
    "Bø": "B2 F2 A3 D4 F4",
}
# A bar is its chord, then the tune in half beats: a note, "-" to hold it, "." to rest.
_SCORE = """
Cmaj7 E5 - - - G5 -   | Am7 B5 - - A5 E5 -    | Dm7 F5 - - - - -      | G7 . . E5 - D5 -
Em7 D5 - - - G5 -     | A7 G5 - - E5 C#5 -    | Dm7 D5 - - - - -      | G7 . . A4 - B4 -
Cmaj7 E5 - - - G5 -   | C7 Bb5 - - A5 G5 -    | Fmaj7 A5 - - - E5 -   | Fm6 D5 - - F5 Ab5 -
Em7 G5 - - - E5 -     | Dm7 F5 - A4 - C5 -    | G7 E5 - - - D5 -      | C6 C5 - - - - -

Fmaj7 . . A4 - C5 -   | G7 E5 - - D5 B4 -     | Em7 G4 - - - - -      | Am7 . . G4 - C5 -
Dm7 F4 - A4 - C5 -    | G7 D5 - - B4 A4 -     | Cmaj7 G4 - - - B4 -   | C6 A4 - - - - -
Bø . . B4 - D5 -      | E7 F5 - - E5 G#4 -    | Am7 C5 - - - - -      | Am7 . . C5 - E5 -
D7 F#5 - - E5 C5 -    | D7 A4 - - - - -       | Dm7 . . A4 - C5 -     | G7 D5 - B4 - - -

Cmaj7 E5 - - D5 E5 G5 | Am7 B5 - - A5 E5 -    | Dm7 F5 - - - A4 C5    | G7 F5 - E5 - D5 -
Em7 D5 - - B4 D5 G5   | A7 G5 - - E5 C#5 -    | Dm7 D5 - - - - -      | G7 . G4 A4 B4 D5 -
Cmaj7 E5 - - - G5 -   | C7 Bb5 - - A5 G5 -    | Fmaj7 A5 - - G5 E5 -  | Fm6 D5 - - F5 Ab5 -
Em7 G5 - - - E5 -     | G7 F5 - A4 - B4 -     | C6 C5 - - - - -       | G7 . . . . . .
"""
BARS = [bar.split() for line in _SCORE.splitlines() if line for bar in line.split("|")]
_BRIDGE = range(16, 32)


def waltz() -> Signal:
    """Two columns, left and right."""
    band = (_tune, 1.0, 0.2), (_guitar, 0.54, -0.4), (_bass, 1.35, 0), (_brushes, 0.13, -0.15)
    return played_in_a_loop(seeded("music"), band, len(BARS), BEAT)


def played_in_a_loop(rng: Rng, band: Sequence[Player], bars: int, beat: float) -> Signal:
    length = samples(bars * 3 * beat)
    stereo = np.zeros((2, length))
    for player, gain, pan in band:
        track = mix(*(part for bar in range(bars) for part in player(rng, bar)))
        # The last notes ring on into the first bar, which hides the seam.
        looped = np.pad(track, (0, 2 * length - len(track))).reshape(2, length).sum(axis=0)
        stereo += gain * np.outer((1 - pan, 1 + pan), looped)
    loop = np.column_stack([filtered(in_room(rng, side, 1.4, 0.22), 40, 9000) for side in stereo])
    return loop * (_PEAK / float(np.abs(loop).max()))


def _when(rng: Rng, bar: int, beat: float) -> float:
    """Seconds from the start, swung and a little loose."""
    return (3 * bar + beat + (_SWING if beat % 1 else 0)) * BEAT + rng.uniform(0.02, 0.032)


def _tune(rng: Rng, bar: int) -> Iterator[Part]:
    slots = BARS[bar][1:]
    phrase = 0.85 + 0.15 * np.sin(np.pi * (bar % 8) / 7)
    for index, note in enumerate(slots):
        if note in "-.":
            continue
        end = next((later for later in range(index + 1, 6) if slots[later] != "-"), 6)
        touch = phrase * (0.72 if index % 2 else 1) * rng.uniform(0.9, 1)
        yield _when(rng, bar, index / 2), touch, vibraphone(hertz(note), (end - index) / 2 * BEAT + 0.3)


def _guitar(rng: Rng, bar: int) -> Iterator[Part]:
    """Strummed on two and three, but picked string by string in the bridge."""
    notes = [hertz(note) for note in _CHORDS[BARS[bar][0]].split()[2:]]
    if bar in _BRIDGE:
        for beat, pitch in zip((0.5, 1, 1.5, 2), (*notes, notes[1]), strict=True):
            yield _when(rng, bar, beat), rng.uniform(1, 1.25), string(pitch, 0.85, 0.7, 1500)
        return
    for beat, touch, seconds in ((1, 1, 0.5), (2, 0.7, 0.35)) if bar % 2 == 0 else ((1, 1, 1.0),):
        start = _when(rng, bar, beat)
        for index, pitch in enumerate(notes):
            yield start + 0.014 * index, touch * rng.uniform(0.8, 1), string(pitch, seconds, 0.5, 1500)


def _bass(rng: Rng, bar: int) -> Iterator[Part]:
    root, second = (hertz(note) for note in _CHORDS[BARS[bar][0]].split()[:2])
    line = ((0, root, 1, 2), (2, second, 0.7, 1)) if bar % 2 else ((0, root, 1, 3),)
    for beat, pitch, touch, beats in line:
        yield _when(rng, bar, beat), touch, string(pitch, beats * BEAT, 0.7, 520)


def _brushes(rng: Rng, bar: int) -> Iterator[Part]:
    yield _when(rng, bar, 0), 0.5, brush(rng, BEAT * 1.2, 0.45)
    for beat, touch in ((1, 1), (1.5, 0.45), (2, 0.8)) if bar % 2 else ((1, 1), (2, 0.7)):
        yield _when(rng, bar, beat), touch * rng.uniform(0.8, 1), brush(rng, 0.22, 0.03)
