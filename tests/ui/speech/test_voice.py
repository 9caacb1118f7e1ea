import errno
import os
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from game.ui.speech import voice_line
from game.ui.speech.speaker import Speaker, Speech
from game.ui.speech.synthesiser import Line, Synthesiser
from game.ui.speech.voice_line import VoiceLine
from tests.paths import ROOT
from tests.ui.speech.real_voice import listening, needs_voice
from tests.ui.test_real_window import eventually, has_ended


@needs_voice
def test_the_real_speech_dispatcher_says_values_in_a_norwegian_voice(driver, monkeypatch):
    driver.app.preferences.change(language="nb")
    speaker = Speaker(driver.app.preferences, Speech(aloud=True, open_voice=VoiceLine))
    with listening() as ear:
        monkeypatch.setenv(*ear.variables.popitem())
        speaker.say("Hemmelig")
        speaker.hush()
        assert not speaker.busy
        speaker.say("3/4 = 750 ‰")
        assert speaker.busy
        eventually(lambda: not speaker.busy)
        eventually(lambda: any(ear.sound()))
        assert ear.heard() == "tre firedeler er lik sju hundre og femti promille."
        assert "SYNTHESIS_VOICE Norwegian Bokmål" in ear.log()
    assert speaker.take_troubles() == []


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a voice")
def test_with_no_voice_the_game_says_so_once_and_its_transcript_goes_on(tmp_path):
    transcript = tmp_path / "tale på blåbær.txt"
    variables = {"ELEVENS_HOME": str(tmp_path / "home"), "LANGUAGE": "en", "SPEECHD_CMD": "false"}
    variables |= {"SPEECHD_ADDRESS": f"unix_socket:{tmp_path}/none", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    command = [sys.executable, "-m", "game", "play", "vri", "--speak", "--transcript", str(transcript)]
    with subprocess.Popen(command, env=os.environ | variables, cwd=ROOT) as game:
        try:
            eventually(lambda: transcript.exists() and "No screen reader" in transcript.read_text("utf-8"))
            children = psutil.Process(game.pid).children()
            assert game.poll() is None
        finally:
            game.kill()
    assert transcript.read_text("utf-8").count("No screen reader") == 1
    eventually(lambda: all(map(has_ended, children)))


def test_a_full_disk_ends_the_transcript_and_not_the_game(driver):
    def write(_line):
        raise OSError(errno.ENOSPC, "")

    speaker = Speaker(driver.app.preferences, Speech(transcribe=write))
    speaker.say("One")
    speaker.say("Two")
    assert speaker.take_troubles() == ["The transcript cannot be written: the disk is full"]


def test_a_voice_that_hangs_is_not_waited_for_until_it_speaks_again(driver, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(voice_line, "time", clock)
    monkeypatch.setattr(VoiceLine, "_feed", lambda _line: None)
    line = VoiceLine()
    speaker = Speaker(driver.app.preferences, Speech(aloud=True, open_voice=lambda: line))
    speaker.say("My turn")
    clock.monotonic = lambda: 10
    assert speaker.busy and not speaker.take_troubles()
    clock.monotonic = lambda: 20
    assert not speaker.busy and speaker.take_troubles()[0].startswith("The voice does not answer")
    speaker.say("Your turn")
    assert not speaker.busy and not speaker.take_troubles()
    line._theirs.send(2)
    assert not speaker.busy
    speaker.say("Blue")
    assert speaker.busy
    speaker.switch(False)
    assert not speaker.busy


class Orders:
    """A pipe on which each batch comes after the one before it has been seen to."""

    def __init__(self, *batches):
        self.orders = [order for batch in batches for order in (*batch, "pause")]
        self.answers = []
        self.send = self.answers.append

    def poll(self, _seconds):
        if self.orders[:1] == ["pause"]:
            return self.orders.pop(0) is None
        return bool(self.orders)

    def recv(self):
        self.orders = self.orders[self.orders[:1] == ["pause"] :]
        if not self.orders:
            raise EOFError
        return self.orders.pop(0)


@pytest.mark.parametrize(
    ("name", "expected"),
    [("NVDA", ["A. B.", "C.", "stop", "D."]), ("Speech Dispatcher", ["A. B.", "stop", "D."])],
)
def test_nothing_that_was_hushed_is_left_in_a_queue(name, expected):
    done = []
    features = SimpleNamespace(supports_stop=True, supports_is_speaking=False, supports_set_voice=False)
    backend = SimpleNamespace(name=name, features=features, output=done.append)
    backend.stop = lambda: done.append("stop")
    a, b, c = (Line(number, text, "en", 0.01) for number, text in enumerate("ABC", 1))
    pipe = Orders([a, b], [c], [None, Line(4, "D", "en", 100)])
    with pytest.raises(EOFError):
        Synthesiser(backend).follow(pipe)
    assert (done, pipe.answers) == (expected, [4])
