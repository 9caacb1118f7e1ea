"""A speech-dispatcher of the test's own, which speaks into a file."""

import os
import re
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

needs_voice = pytest.mark.skipif(not shutil.which("speech-dispatcher"), reason="needs speech-dispatcher")


class Recording:
    def __init__(self, folder):
        self.folder = folder
        self.variables = {"SPEECHD_ADDRESS": f"unix_socket:{folder / 'socket'}"}

    def log(self):
        return (self.folder / "speech-dispatcher.log").read_text(encoding="utf-8", errors="replace")

    def heard(self):
        return " ".join(re.findall(r"Queueing message \|(.*)\|", self.log()))

    def sound(self):
        file = self.folder / "sound"
        return file.read_bytes() if file.exists() else b""


@contextmanager
def listening():
    # A socket's path has to be short.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "modules").mkdir()
        (folder / "modules" / "espeak-ng.conf").touch()
        (folder / "speechd.conf").write_text(
            'LogLevel 5\nAudioOutputMethod "alsa"\nAudioALSADevice "ear"\n'
            'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n'
        )
        (folder / "alsa").write_text(
            f'pcm.ear {{ type file; slave.pcm {{ type null }}; file "{name}/sound" }}'
        )
        command = ["speech-dispatcher", "--run-single", "--timeout=120", "--communication-method=unix_socket"]
        command += [f"--config-dir={name}", f"--log-dir={name}", f"--pid-file={name}/pid"]
        variables = os.environ | {"ALSA_CONFIG_PATH": f"{name}/alsa"}
        with subprocess.Popen([*command, f"--socket-path={name}/socket"], env=variables) as server:
            try:
                while not (folder / "socket").exists():
                    assert server.poll() is None
                    time.sleep(0.05)
                folder.chmod(0o755)
                (folder / "socket").chmod(0o777)
                yield Recording(folder)
            finally:
                server.terminate()
