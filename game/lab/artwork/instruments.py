"""Paper, wood and bell, and the band that plays the waltz."""

import numpy as np

from game.lab.artwork.synthesis import Rng, Signal, clock, faded, mix, modes, noise


def rustle(rng: Rng, seconds: float, pitch: float, swell: float = 0.4) -> Signal:
    """Card sliding over card. It is loudest after the share `swell` of its length."""
    fibres = np.clip(1 + 0.35 * noise(rng, seconds, 40, 260), 0, 2)
    hiss = noise(rng, seconds, 800 * pitch, 3900 * pitch)
    return faded(hiss * fibres, seconds * swell, seconds * (1 - swell))


def snap(rng: Rng, pitch: float) -> Signal:
    """The corner of a card springing free."""
    burst = faded(noise(rng, 0.06, 900 * pitch, 4600 * pitch) * np.exp(-clock(0.06) / 0.009), 0.001, 0.02)
    card = modes(560 * pitch, ((1, 1, 0.012), (1.7, 0.8, 0.009), (2.9, 0.6, 0.006)), 0.06, 0.001)
    return np.tanh(0.6 * (burst + 0.55 * card))


def thud(rng: Rng, pitch: float) -> Signal:
    """Something flat landing on a felted table."""
    table = modes(165 * pitch, ((1, 1, 0.03), (1.6, 0.7, 0.024), (2.5, 0.6, 0.018)), 0.15, 0.003)
    air = faded(noise(rng, 0.15, 250, 1100 * pitch) * np.exp(-clock(0.15) / 0.02), 0.002, 0.03)
    return 0.5 * table + 0.4 * air


def wood(rng: Rng, pitch: float, ring: float = 0.016) -> Signal:
    """A knock on a hollow block."""
    partials = ((1, 1, ring), (1.58, 0.4, ring * 0.7), (2.57, 0.3, ring * 0.45), (4.1, 0.12, ring * 0.25))
    return mix((0, 1, modes(pitch, partials, ring * 7, 0.0008)), (0, 0.25, snap(rng, 0.9)))


def marimba(rng: Rng, pitch: float, seconds: float = 0.5) -> Signal:
    ring = 0.17 * (523 / pitch) ** 0.4
    partials = (
        (1, 1, ring),
        (2, 0.05, ring / 2),
        (3.98, 0.3 * 523 / (pitch + 260), ring / 4),
        (9.2, 0.04, 0.012),
    )
    return mix((0, 1, modes(pitch, partials, seconds, 0.0018)), (0, 0.12, thud(rng, 2)))


def bell(pitch: float, seconds: float = 1.0) -> Signal:
    """A small hand bell; its first two modes lie so close that they shimmer."""
    partials = ((1, 1, 0.3), (1.003, 0.3, 0.36), (2, 0.26, 0.2), (3.01, 0.12, 0.11), (5.4, 0.04, 0.04))
    return modes(pitch, ((ratio, level, ring * seconds) for ratio, level, ring in partials), seconds, 0.0015)


def vibraphone(pitch: float, seconds: float) -> Signal:
    ring = 1.3 * (523 / pitch) ** 0.5
    bar = modes(pitch, ((1, 1, ring), (2, 0.04, ring / 2), (4, 0.16, 0.22), (10, 0.02, 0.04)), seconds, 0.003)
    tremolo: Signal = 1 - 0.28 * np.sin(np.pi * 4.6 * clock(seconds)) ** 2
    return bar * tremolo


def string(pitch: float, seconds: float, ring: float, brightness: float) -> Signal:
    """A gut string, plucked a fifth of the way along. Overtones fall off above `brightness` hertz."""
    partials = (
        (n, np.sin(n * np.pi / 5.3) / n / (1 + (n * pitch / brightness) ** 2), ring / (0.6 + 0.4 * n))
        for n in range(1, 13)
    )
    return modes(pitch, partials, seconds, 0.006)


def brush(rng: Rng, seconds: float, swell: float) -> Signal:
    """Wire on a snare drum: a tap when the swell is short, a stir when it is long."""
    wires = noise(rng, seconds, 1500, 6000)
    return faded(wires * np.exp(-clock(seconds) / (0.03 + seconds * swell)), seconds * swell, seconds / 2)
