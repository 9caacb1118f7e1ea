"""Measures the files that ship, as the game's own mixer decodes them."""

import numpy as np
import pygame
import pytest

from game.lab.artwork import tight
from game.lab.artwork.cues import CUES, PEAK_LIMIT, effects, scale
from game.lab.artwork.synthesis import RATE, clock, hertz, loudness, mix
from game.lab.artwork.waltz import BARS, BEAT
from game.shipped import ASSETS
from game.ui import audio

FOLDER = ASSETS / "packs" / "retro" / "sounds"
STREAMED = ("music", "tight")


@pytest.fixture(scope="module")
def decoded():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    sounds = {
        file.relative_to(FOLDER).with_suffix("").as_posix(): pygame.sndarray.array(pygame.mixer.Sound(file))
        for file in FOLDER.rglob("*.ogg")
    }
    pygame.mixer.quit()
    return sounds


@pytest.fixture(scope="module")
def takes(decoded):
    return {name: sound[:, 0] / 32768 for name, sound in decoded.items() if name not in STREAMED}


def spectrum(signal):
    return np.fft.rfftfreq(RATE * 4, 1 / RATE), np.abs(np.fft.rfft(signal, RATE * 4)) ** 2


def strongest_pitch(signal):
    frequency, power = spectrum(signal)
    return frequency[power.argmax()]


def test_the_measures_agree_with_the_textbook():
    assert hertz("A4") == 440
    assert hertz("Bb3") == hertz("A#3") == pytest.approx(233.08, abs=0.01)
    assert loudness(np.sin(2 * np.pi * 1000 * clock(1))) == pytest.approx(-3.01, abs=0.05)
    assert loudness(np.sin(2 * np.pi * 100 * clock(1))) == pytest.approx(-22.1, abs=0.3)


def test_every_cue_has_files_and_they_are_what_the_generator_makes(takes):
    assert {name.partition("/")[0] for name in takes} == set(audio.CUES) == set(CUES)
    made = dict(effects())
    assert made.keys() == takes.keys()
    for name, signal in made.items():
        assert np.corrcoef(signal, takes[name])[0, 1] > 0.98, name


def test_effects_are_level_clean_and_soft(takes):
    for name, signal in takes.items():
        frequency, power = spectrum(signal)
        assert loudness(signal) == pytest.approx(CUES[name.partition("/")[0]].decibels, abs=1.5), name
        assert np.abs(signal).max() < PEAK_LIMIT * 1.1, name
        assert abs(signal.mean()) < 0.0005, name
        assert np.abs(signal[[0, -1]]).max() < 0.001, name
        assert power[frequency > 8000].sum() < 0.02 * power.sum(), name


def test_runs_are_in_tune_and_steps_rise(takes):
    for step in range(-10, 11):
        assert strongest_pitch(takes[f"note/{step}_0"]) == pytest.approx(scale(step), rel=0.004)
    for cue in ("note", "count", "star"):
        pitches = [strongest_pitch(takes[f"{cue}/{step}_0"]) for step in CUES[cue].steps]
        assert np.all(np.diff(pitches) > 0), cue
    deals = (spectrum(takes[f"deal/{step}_1"]) for step in (0, 40, 80))
    brightness = [np.average(frequency, weights=power) for frequency, power in deals]
    assert np.all(np.diff(brightness) > 0)


@pytest.mark.parametrize("gap", [0.026, 0.06, 0.15])
def test_the_busiest_moments_do_not_clip_over_the_loudest_music(decoded, takes, gap):
    moments = [
        [
            *([f"note/{way * step}_0", f"place/0_{step % 5}"] for step in range(11)),
            ["side/0_0", "flip/0_0", "round_won/0_0"],
        ]
        for way in (1, -1)
    ]
    moments.append([["shuffle/0_0"], *([f"deal/{step // 8 * 8}_{step % 3}"] for step in range(80))])
    moments.append(
        [["match_won/0_0"], *([f"count/{step}_0", f"star/{step // 5}_0"] for step in range(0, 15, 5))]
    )
    moments.append([*([f"peg/0_{step % 5}"] for step in range(20)), ["twist/0_0", "place/0_0", "call/0_0"]])
    moments.append([["place/0_0", "note/10_0", "let_go/0_0"], ["count/14_0", "side/0_0"], ["comeback/0_0"]])
    moments.append([["place/0_0", "twist/0_0"], ["pair/0_0"], ["last_card/0_0", "call/0_0"], ["out/0_0"]])
    room = 1 - max(np.abs(decoded[loop]).max() for loop in STREAMED) / 32768
    for moment in moments:
        sound = mix(*((index * gap, 1, takes[name]) for index, names in enumerate(moment) for name in names))
        assert np.abs(sound).max() < room, moment[-1]


def test_the_music_has_whole_bars_and_is_no_louder_when_it_is_tight(decoded):
    assert all(len(bar) == 7 for bar in BARS)
    assert len(decoded["music"]) == round(len(BARS) * 3 * BEAT * RATE) == 80 * RATE
    assert len(decoded["tight"]) == round(len(tight.BARS) * 3 * tight.BEAT * RATE)
    waltz, tense = (loudness(decoded[loop][:, 0] / 32768) for loop in STREAMED)
    assert waltz - 4 < tense <= waltz


@pytest.mark.parametrize("loop", STREAMED)
def test_the_music_is_quiet_and_its_seam_is_smooth(decoded, loop):
    music = decoded[loop] / 32768
    assert 0.05 < np.abs(music).max() < 0.11
    assert np.abs(music.mean(axis=0)).max() < 0.0005
    assert np.abs(music[0] - music[-1]).max() < np.median(np.abs(np.diff(music, axis=0)))


def test_the_sounds_are_small(decoded):
    assert sum(file.stat().st_size for file in FOLDER.rglob("*.ogg")) < 4e6
    assert sum(sound.nbytes for name, sound in decoded.items() if name not in STREAMED) < 10e6
