"""Signals and what can be done to them: modes, noise, mixing, a room, and the measure of loudness."""

import zlib
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Rng = np.random.Generator

RATE = 48_000
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def seeded(name: str) -> Rng:
    """Each file has its own seed, so changing one recipe leaves the other sounds as they are."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """The pitch of a note such as "A4", "F#5" or "Bb3"."""
    semitone = _SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def modes(
    pitch: float, partials: Iterable[tuple[float, float, float]], seconds: float, contact: float
) -> Signal:
    """A struck body. A partial is (ratio to the pitch, strength, seconds to fall to 1/e).

    A longer contact time is a softer mallet.
    """
    time = clock(seconds)
    body = np.zeros_like(time)
    for ratio, strength, decay in partials:
        if pitch * ratio < RATE / 4:
            body += strength * np.exp(-time / decay) * np.sin(2 * np.pi * pitch * ratio * time)
    return faded(body, contact, seconds / 3)


def filtered(signal: Signal, low: float, high: float) -> Signal:
    """A gentle band pass. It treats the signal as a loop."""
    frequency = np.fft.rfftfreq(len(signal), 1 / RATE)
    response = (frequency / low) ** 2 / np.sqrt((1 + (frequency / low) ** 4) * (1 + (frequency / high) ** 6))
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    band = filtered(rng.standard_normal(samples(seconds)), low, high)
    return band / float(band.std())


def faded(signal: Signal, rise: float, fall: float) -> Signal:
    shaped = signal.copy()
    shaped[: samples(rise)] *= np.sin(np.linspace(0, np.pi / 2, samples(rise))) ** 2
    shaped[len(shaped) - samples(fall) :] *= np.cos(np.linspace(0, np.pi / 2, samples(fall))) ** 2
    return shaped


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """A part is (start in seconds, gain, signal)."""
    total = np.zeros(max(samples(start) + len(signal) for start, _, signal in parts))
    for start, gain, signal in parts:
        total[samples(start) : samples(start) + len(signal)] += gain * signal
    return total


def in_room(rng: Rng, signal: Signal, seconds: float, wet: float) -> Signal:
    """Adds echoes that die away in `seconds`. What rings past the end wraps round to the start."""
    echoes = faded(noise(rng, seconds, 220, 3500) * 1000 ** (-clock(seconds) / seconds), seconds / 30, 0)
    response = np.fft.rfft(echoes / np.linalg.norm(echoes), len(signal))
    return signal + wet * np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def loudness(signal: Signal) -> float:
    """Decibels below full scale of the loudest 200 ms, A-weighted."""
    window = samples(0.2)
    padded = np.pad(signal, window)
    square = np.fft.rfftfreq(len(padded), 1 / RATE) ** 2
    poles = (square + 20.6**2) * np.sqrt((square + 107.7**2) * (square + 737.9**2)) * (square + 12194**2)
    heard = np.fft.irfft(np.fft.rfft(padded) * 1.259 * 12194**2 * square**2 / poles, len(padded))
    energy = np.cumsum(heard**2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def at_loudness(signal: Signal, decibels: float) -> Signal:
    return signal * float(10 ** ((decibels - loudness(signal)) / 20))
