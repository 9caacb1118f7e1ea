"""Showing a folder, with scripts of our own in the place of the system's openers."""

import os
import sys
import threading
from pathlib import Path

import pytest

from game.ui import file_manager

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the openers are shell scripts")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "Bjørn & co").mkdir()
    return tmp_path / "Bjørn & co"


@pytest.fixture
def opener(tmp_path, monkeypatch):
    """Makes one, on an otherwise empty PATH. Returns the file in which it notes its call."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "linux")

    def make(name, then="exit 0"):
        script = tmp_path / name
        script.write_text(f'#!/bin/sh\necho "$*|${{LD_LIBRARY_PATH-none}}" >"$0.call"\n{then}\n')
        script.chmod(0o755)
        return Path(f"{script}.call")

    return make


def finish():
    for thread in threading.enumerate():
        if thread.name == "folder":
            thread.join()


def fails(folder):
    failures = []
    file_manager.show_folder(folder, lambda: failures.append(folder))
    finish()
    return bool(failures)


@pytest.mark.parametrize(("platform", "name"), [("linux", "xdg-open"), ("darwin", "open")])
def test_the_folder_goes_by_its_plain_path(opener, folder, monkeypatch, platform, name):
    call = opener(name)
    monkeypatch.setattr(sys, "platform", platform)
    assert not fails(folder)
    assert call.read_text().startswith(f"{folder}|")


def test_on_windows_too(folder, monkeypatch):
    started = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(os, "startfile", started.append, raising=False)
    assert not fails(folder)
    assert started == [folder]


def test_an_opener_that_stays_does_not_hold_the_window(opener, folder, tmp_path):
    os.mkfifo(tmp_path / "closed")
    opener("xdg-open", f'read word <"{tmp_path}/closed"')
    failures = []
    file_manager.show_folder(folder, lambda: failures.append(folder))
    (tmp_path / "closed").write_text("now\n")
    finish()
    assert not failures


@pytest.mark.parametrize(("before", "passed_on"), [(None, "none"), ("/opt/own", "/opt/own")])
def test_a_frozen_build_keeps_its_libraries_to_itself(opener, folder, monkeypatch, before, passed_on):
    call = opener("xdg-open")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/unpacked")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", before or "")
    assert not fails(folder)
    assert call.read_text() == f"{folder}|{passed_on}\n"


def test_the_next_opener_is_tried_and_a_missing_folder_is_a_failure(opener, folder):
    opener("xdg-open", "exit 3")
    assert fails(folder)
    call = opener("gio")
    assert not fails(folder)
    assert call.read_text().startswith(f"open {folder}|")
    assert fails(folder / "gone")


def test_with_no_file_manager_the_player_is_given_the_path(driver, opener):
    driver.app.navigator.open_folder = file_manager.show_folder
    driver.app.navigator.own_levels()
    driver.click("folder")
    finish()
    assert [*driver.app.banner.messages] == [
        f"The folder could not be shown: {driver.app.home.folder / 'levels'}"
    ]
