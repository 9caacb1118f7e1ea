import os
import sys
import time
from itertools import pairwise

import psutil
import pygame
import pytest

from game.ui import audio as audio_module
from game.ui.art.pack import load_pack
from game.ui.audio import CUES, Audio


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def audio(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    audio = Audio(load_pack("retro"))
    yield audio
    audio.close()


def opened(audio):
    audio.open()
    wait_until(lambda: audio.ready)
    return audio


def heard(audio, name, step=0):
    """The samples that a cue starts, or None."""
    time.sleep(0.03)
    pygame.mixer.stop()
    audio.play(name, step)
    sound = pygame.mixer.Channel(0).get_sound()
    return sound and sound.get_raw()


def use_everything(audio):
    for cue in CUES:
        audio.play(cue, 3)
    audio.set_volumes(0.5, 0.5, muted=False)
    audio.set_background(True)


def test_every_cue_sounds_and_steps_beyond_the_ends_stay_there(audio):
    opened(audio)
    assert all(heard(audio, cue) for cue in CUES)
    assert heard(audio, "note", 99) == heard(audio, "note", 10) != heard(audio, "note", 9)
    assert heard(audio, "note", -99) == heard(audio, "note", -10)


def test_takes_vary_and_follow_from_the_calls_alone(audio):
    opened(audio)
    first = [heard(audio, "draw") for _ in range(10)]
    assert all(one != other for one, other in pairwise(first))
    audio.close()
    late = Audio(load_pack("retro"))
    for _ in range(4):
        late.play("draw")
    try:
        opened(late)
        assert [heard(late, "draw") for _ in range(6)] == first[4:]
    finally:
        late.close()


def test_a_cue_fired_many_times_at_once_sounds_once(audio, monkeypatch):
    opened(audio)
    monkeypatch.setattr(time, "monotonic", lambda: 100.0)
    for _ in range(20):
        audio.play("match_won")
    assert [pygame.mixer.Channel(index).get_busy() for index in range(2)] == [True, False]
    monkeypatch.undo()


def test_hidden_files_among_the_sounds_are_passed_over(audio, monkeypatch, tmp_path):
    (tmp_path / "sounds/click").mkdir(parents=True)
    (tmp_path / "sounds/click/._0_0.ogg").write_bytes(b"Mac OS X")
    pack = load_pack("retro")
    monkeypatch.setattr(pack, "folders", (tmp_path, *pack.folders))
    assert heard(opened(audio), "click")


def test_mute_and_volumes(audio):
    audio.set_volumes(1, 1, muted=True)
    opened(audio)
    assert not pygame.mixer.music.get_busy()
    assert heard(audio, "side") is None
    audio.set_volumes(0.5, 0.25, muted=False)
    audio.play("match_won")
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.5
    assert pygame.mixer.music.get_volume() == 0.25
    assert pygame.mixer.music.get_busy()
    audio.set_volumes(1, 0, muted=False)
    assert not pygame.mixer.music.get_busy()


def test_a_minimised_game_gives_up_the_device_and_takes_it_again(audio):
    opened(audio).play("match_won")
    audio.set_background(True)
    wait_until(lambda: pygame.mixer.get_init() is None)
    use_everything(audio)
    audio.set_background(False)
    wait_until(lambda: audio.ready and pygame.mixer.music.get_busy())
    assert pygame.mixer.music.get_volume() == 0.5
    assert heard(audio, "side")


def test_effects_stop_before_the_music_pauses_because_one_that_ends_then_would_deadlock(audio, monkeypatch):
    opened(audio).set_volumes(1, 1, muted=False)
    audio.play("match_won")
    busy = []
    monkeypatch.setattr(pygame.mixer.music, "pause", lambda: busy.append(pygame.mixer.get_busy()))
    audio.set_volumes(1, 0, muted=False)
    assert busy == [False]


def test_without_a_device_the_game_is_silent_and_sound_begins_when_one_appears(
    audio, monkeypatch, capfd, tmp_path
):
    jack = tmp_path / "jack"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(jack / "speaker"))
    monkeypatch.setattr(audio_module, "_RETRY_SECONDS", 0.05)
    audio.open()
    wait_until(lambda: audio._probe)
    probe = psutil.Process(audio._probe.pid)
    # It sleeps once after every try that fails.
    sleeps = probe.num_ctx_switches().voluntary
    wait_until(lambda: probe.num_ctx_switches().voluntary > sleeps + 10)
    audio.play("deal")
    assert not audio.ready
    assert pygame.mixer.get_init() is None
    assert capfd.readouterr().err == ""
    jack.mkdir()
    wait_until(lambda: audio.ready and pygame.mixer.music.get_busy())


def test_a_device_that_is_unplugged_is_opened_anew(audio):
    first = opened(audio)._sounds
    audio.lose_device()
    wait_until(lambda: audio.ready and audio._sounds is not first)
    assert heard(audio, "side")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_a_device_that_never_answers_blocks_neither_play_nor_quitting(audio, monkeypatch, tmp_path):
    os.mkfifo(tmp_path / "unread")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "unread"))
    audio.open()
    time.sleep(1)
    use_everything(audio)
    audio.close()
    assert pygame.mixer.get_init() is None


def test_a_misspelt_cue_is_an_error_even_in_silence(audio):
    with pytest.raises(ValueError, match="shufle"):
        audio.play("shufle")


def test_the_music_tightens_and_eases_but_muted_music_stays_silent(audio, monkeypatch):
    loaded, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda file: (load(file), loaded.append(file.name)))
    opened(audio)
    audio.tighten(True)
    wait_until(lambda: loaded == ["music.ogg", "tight.ogg"])
    audio.set_volumes(1, 1, muted=True)
    audio.tighten(False)
    assert heard(audio, "click") is None
    assert len(loaded) == 2 and not pygame.mixer.music.get_busy()
    audio.set_volumes(1, 1, muted=False)
    wait_until(lambda: loaded[2:] == ["music.ogg"])
