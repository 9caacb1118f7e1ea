import sys
from collections import deque

import pytest

from game.cli import commands, console, frozen
from game.rules.errors import BadInput
from game.ui import window


@pytest.fixture
def boxes(monkeypatch, tmp_path):
    shown = []
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    monkeypatch.setattr(console, "complaints", deque())
    monkeypatch.setattr(window, "show_error", shown.append)
    return shown


def run_windowed(*arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        status = frozen.main(list(arguments))
        sys.stdout.close()
        sys.stderr.close()
    return status


def fail_with(monkeypatch, error):
    def run(command, arguments):
        raise error

    monkeypatch.setattr(commands, "_run_command", run)


def test_a_file_is_played_and_its_fault_shown(boxes, tmp_path):
    (bad := tmp_path / "på øya.json").write_text("{")
    assert frozen.main([str(bad)]) == console.FAILURE
    assert [box.startswith(f"{bad}: ") for box in boxes] == [True]


def test_a_command_gets_a_box_only_without_a_console(boxes):
    assert frozen.main(["replay"]) == console.WRONG_CALL
    assert boxes == []
    assert run_windowed("replay") == console.WRONG_CALL
    assert len(boxes) == 1


def test_an_unexpected_error_is_shown(boxes, monkeypatch):
    fail_with(monkeypatch, KeyError("lost"))
    assert run_windowed("check") == console.FAILURE
    assert boxes == ["elevens had to stop: KeyError: 'lost'"]


@pytest.mark.parametrize("error", [BadInput("stuck"), KeyError("lost")])
def test_a_failed_self_test_gives_its_status_and_waits_for_nobody(boxes, monkeypatch, error):
    fail_with(monkeypatch, error)
    assert (run_windowed("selftest"), boxes) == (console.FAILURE, [])
