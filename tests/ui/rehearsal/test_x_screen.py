import sys

import pytest

from game.ui.rehearsal.x_screen import x_screen


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for Xvfb is a shell script")
def test_a_screen_that_does_not_open_says_so(tmp_path, monkeypatch):
    server = tmp_path / "Xvfb"
    server.write_text("#!/bin/sh\nexit 3\n")
    server.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(OSError, match="status 3 and opened no 1280x720 screen"), x_screen(1280, 720):
        pass
