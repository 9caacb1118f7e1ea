"""The recipe and the loudness of every sound effect. Whatever has a pitch is in C major, like the waltz."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from game.lab.artwork.instruments import bell, marimba, rustle, snap, string, thud, vibraphone, wood
from game.lab.artwork.synthesis import (
    Rng,
    Signal,
    at_loudness,
    faded,
    filtered,
    hertz,
    in_room,
    mix,
    samples,
    seeded,
)

# The mixer adds its channels and clips the sum, so each sound leaves room for the others.
PEAK_LIMIT = 0.28
_PITCH_SPREAD_SEMITONES = 1.2
_ROOM_SECONDS = 0.16


@dataclass(frozen=True)
class Take:
    rng: Rng
    step: int
    pitch: float
    """A factor close to 1 that sets this take apart from the others."""


@dataclass(frozen=True)
class Cue:
    recipe: Callable[[Take], Signal]
    decibels: float
    takes: int = 1
    steps: Sequence[int] = (0,)


def scale(step: int) -> float:
    """The pitch that lies so many white keys above C5."""
    octave, degree = divmod(step, 7)
    return hertz(f"{'CDEFGAB'[degree]}{5 + octave}")


def _arpeggio(voice: Callable[[float], Signal], notes: str, gap: float) -> Signal:
    return mix(*((index * gap, 1, voice(hertz(note))) for index, note in enumerate(notes.split())))


def _mallets(take: Take, notes: str, gap: float, seconds: float = 0.45) -> Signal:
    return _arpeggio(lambda pitch: marimba(take.rng, pitch, seconds), notes, gap)


def _chord(notes: str, seconds: float) -> Signal:
    return _arpeggio(lambda pitch: vibraphone(pitch, seconds), notes, 0.018)


def _knocks(take: Take, first: float, second: float, gap: float, ring: float) -> Signal:
    return mix(
        (0, 1, wood(take.rng, first * take.pitch, ring)),
        (gap, 0.85, wood(take.rng, second * take.pitch, ring)),
    )


def _pick(take: Take) -> Signal:
    return mix(
        (0, 0.5, snap(take.rng, 1.15 * take.pitch)), (0, 0.22, rustle(take.rng, 0.1, take.pitch, 0.25))
    )


def _place(take: Take) -> Signal:
    return mix(
        (0, 0.2, rustle(take.rng, 0.11, 0.8 * take.pitch, 0.15)),
        (0.006, 0.8, thud(take.rng, take.pitch)),
        (0.012, 0.8, snap(take.rng, 0.75 * take.pitch)),
    )


def _draw(take: Take) -> Signal:
    return mix(
        (0, 0.25, rustle(take.rng, 0.2, 0.85 * take.pitch, 0.55)), (0.15, 0.6, snap(take.rng, take.pitch))
    )


def _flip(take: Take) -> Signal:
    return mix(
        (0, 0.6, snap(take.rng, 1.1 * take.pitch)),
        (0.01, 0.2, rustle(take.rng, 0.12, 0.6 * take.pitch)),
        (0.09, 0.7, snap(take.rng, 0.8 * take.pitch)),
        (0.09, 0.3, thud(take.rng, 1.3 * take.pitch)),
    )


def _shuffle(take: Take) -> Signal:
    """A riffle that gathers speed, the halves pushed together, and two taps to square the pack."""
    rng = take.rng
    riffle = (
        (0.5 * share**0.8 + rng.uniform(0, 0.005), rng.uniform(0.35, 0.7), snap(rng, 0.8 + 0.35 * share))
        for share in np.linspace(0, 1, 28).tolist()
    )
    return mix(
        *riffle,
        (0.48, 0.16, rustle(rng, 0.2, 0.8 * take.pitch)),
        (0.68, 0.6, thud(rng, 1.5 * take.pitch)),
        (0.77, 0.5, thud(rng, 1.7 * take.pitch)),
    )


def _deal(take: Take) -> Signal:
    pitch = 0.7 * 2 ** (take.step / 90) * take.pitch**0.3
    return mix((0, 0.14, rustle(take.rng, 0.06, pitch, 0.2)), (0.004, 1, snap(take.rng, pitch)))


def _count(take: Take) -> Signal:
    pitch = scale(take.step - 3)
    return mix((0, 1, marimba(take.rng, pitch, 0.13)), (0, 0.4, wood(take.rng, pitch, 0.01)))


def _curtain(take: Take) -> Signal:
    return mix((0, 0.3, rustle(take.rng, 0.36, 0.42 * take.pitch)), (0.25, 0.4, thud(take.rng, take.pitch)))


def _side(take: Take) -> Signal:
    return mix((0, 0.7, _mallets(take, "C5 E5 G5 A5 C6", 0.06)), (0.3, 0.6, bell(hertz("E6"), 1.0)))


def _twist(take: Take) -> Signal:
    return mix((0, 0.7, _mallets(take, "G4 D5 A4 E5 D5", 0.05)), (0.27, 0.7, bell(hertz("A5"), 0.8)))


def _caught(take: Take) -> Signal:
    return mix((0, 0.8, _knocks(take, 700, 700, 0.08, 0.02)), (0.18, 1, _mallets(take, "F#5 C5 F#4", 0.11)))


def _star(take: Take) -> Signal:
    pitch = hertz(("G5", "C6", "E6")[take.step])
    return mix(
        (0, 0.5, marimba(take.rng, pitch / 2)), (0, 1, bell(pitch, 0.9)), (0.07, 0.25, bell(2 * pitch, 0.6))
    )


def _round_won(take: Take) -> Signal:
    return mix(
        (0, 1, _mallets(take, "G4 C5 E5 G5", 0.11)),
        (0.5, 0.34, _chord("E4 A4 C5 G5", 1.4)),
        (0.5, 0.7, bell(hertz("C6"), 1.4)),
        (0.5, 0.8, string(hertz("C3"), 1.2, 0.6, 700)),
    )


def _round_lost(take: Take) -> Signal:
    """A shrug, not a scolding: it sighs through F minor and comes home."""
    return mix(
        (0, 1, _mallets(take, "C5 Ab4 F4", 0.2)),
        (0.68, 0.4, _chord("G3 C4 E4", 1.1)),
        (0.68, 0.6, string(hertz("C3"), 1.0, 0.5, 600)),
    )


def _match_won(take: Take) -> Signal:
    bass = (
        (start, 0.8, string(hertz(note), 0.7, 0.5, 700))
        for start, note in ((0.36, "C3"), (0.96, "F2"), (1.32, "G2"))
    )
    return mix(
        (0, 1, _mallets(take, "G4 C5 E5 G5", 0.12)),
        (0.36, 0.3, _chord("E4 G4 C5", 0.6)),
        (0.72, 1, _mallets(take, "E5 G5 A5", 0.12)),
        (0.96, 0.3, _chord("F4 A4 C5", 0.45)),
        (1.32, 0.9, _mallets(take, "G5 A5 B5", 0.12)),
        (1.32, 0.3, _chord("F4 B4 D5", 0.45)),
        (1.76, 0.32, _chord("E4 A4 C5 G5", 1.8)),
        (1.76, 0.8, bell(hertz("C6"), 1.8)),
        (1.76, 0.9, string(hertz("C3"), 1.6, 0.8, 700)),
        (2.0, 0.25, _arpeggio(bell, "E6 G6 A6 C7", 0.09)),
        *bass,
    )


def _stamped(take: Take, figure: Signal) -> Signal:
    """A rubber stamp comes down, and the figure follows from it."""
    blow = mix((0, 1, thud(take.rng, 0.8)), (0, 0.45, wood(take.rng, 330, 0.02)))
    return mix((0, 0.9, blow), (0.03, 1, figure))


def _last_card(take: Take) -> Signal:
    """A question that is left open."""
    return _stamped(take, _mallets(take, "E5 F5 B5", 0.08, 0.3))


def _out(take: Take) -> Signal:
    return _stamped(
        take, mix((0, 0.8, _mallets(take, "G5 C6", 0.08, 0.3)), (0.16, 0.7, bell(hertz("G6"), 0.45)))
    )


def _comeback(take: Take) -> Signal:
    climb = _mallets(take, "C4 G4 C5 E5 G5", 0.045, 0.25)
    return _stamped(take, mix((0, 0.8, climb), (0.23, 0.7, bell(hertz("C6"), 0.4))))


def _let_go(take: Take) -> Signal:
    """A lock that rattles and springs."""
    rattle = ((0.06 * index, 0.5, wood(take.rng, 1300 + 150 * index, 0.006)) for index in range(3))
    return mix(*rattle, (0.2, 1, _mallets(take, "G5 D6", 0.05, 0.25)))


CUES = {
    "hover": Cue(lambda take: wood(take.rng, 1250 * take.pitch, 0.006), -46, takes=4),
    "click": Cue(lambda take: wood(take.rng, 820 * take.pitch), -33, takes=4),
    "back": Cue(lambda take: _knocks(take, 700, 520, 0.06, 0.014), -33, takes=3),
    "pick": Cue(_pick, -35, takes=5),
    "place": Cue(_place, -32, takes=5),
    "draw": Cue(_draw, -33, takes=5),
    "flip": Cue(_flip, -33, takes=4),
    "shuffle": Cue(_shuffle, -30, takes=2),
    "deal": Cue(_deal, -38, takes=3, steps=range(0, 81, 8)),
    "refuse": Cue(lambda take: _knocks(take, 310, 260, 0.11, 0.03), -34, takes=3),
    "note": Cue(lambda take: marimba(take.rng, scale(take.step)), -30, steps=range(-10, 11)),
    "turn": Cue(lambda _: _arpeggio(lambda pitch: bell(pitch, 0.8), "G5 C6", 0.12), -28),
    "pass": Cue(lambda take: _knocks(take, 440, 440, 0.13, 0.022), -33, takes=3),
    "side": Cue(_side, -25),
    "pair": Cue(lambda take: _mallets(take, "E5 A5", 0.07), -27),
    "twist": Cue(_twist, -25),
    "peg": Cue(lambda take: wood(take.rng, 1050 * take.pitch, 0.007), -38, takes=5),
    "call": Cue(lambda _: _arpeggio(lambda pitch: bell(pitch, 0.9), "E6 E6", 0.125), -25),
    "caught": Cue(_caught, -24),
    "count": Cue(_count, -32, steps=range(15)),
    "lot": Cue(lambda take: wood(take.rng, 660 * take.pitch, 0.012), -35, takes=4),
    "curtain": Cue(_curtain, -35, takes=3),
    "tick": Cue(lambda take: _knocks(take, 1400, 1100, 0.025, 0.006), -36, takes=3),
    "timeout": Cue(lambda _: _arpeggio(bell, "E5 C5 A4", 0.16), -25),
    "star": Cue(_star, -24, steps=range(3)),
    "round_won": Cue(_round_won, -24),
    "round_lost": Cue(_round_lost, -27),
    "match_won": Cue(_match_won, -23),
    "same": Cue(lambda take: _mallets(take, "G5 G6", 0.06, 0.25), -29),
    "open": Cue(lambda take: _mallets(take, "E5 G5 C6", 0.04, 0.22), -30),
    "let_go": Cue(_let_go, -27),
    "last_card": Cue(_last_card, -26),
    "out": Cue(_out, -25),
    "comeback": Cue(_comeback, -25),
    "tease": Cue(lambda take: _mallets(take, "G5 E5 G5 E5", 0.085, 0.16), -28),
}


def effects() -> Iterator[tuple[str, Signal]]:
    """Each take under its file's name: CUE/STEP_TAKE."""
    for name, cue in CUES.items():
        semitones = np.linspace(-1, 1, cue.takes) * _PITCH_SPREAD_SEMITONES if cue.takes > 1 else np.zeros(1)
        for step in cue.steps:
            for take, shift in enumerate(semitones.tolist()):
                file = f"{name}/{step}_{take}"
                rng = seeded(file)
                yield file, _mastered(rng, cue.recipe(Take(rng, step, 2 ** (shift / 12))), cue.decibels)


def _mastered(rng: Rng, dry: Signal, decibels: float) -> Signal:
    lead = samples(0.003)
    wet = in_room(rng, np.pad(dry, (lead, samples(_ROOM_SECONDS))), _ROOM_SECONDS, 0.12)
    trimmed = filtered(wet, 70, 9000)[: lead + len(dry) + samples(0.04)]
    sound = at_loudness(faded(trimmed, 0.003, 0.04), decibels)
    return sound * min(1, PEAK_LIMIT / float(np.abs(sound).max()))
