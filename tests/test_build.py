import sys

import pytest

import build


@pytest.fixture
def steps(tmp_path, monkeypatch):
    """A checkout in which making and installing are only noted."""
    taken = []

    def create(folder):
        taken.append("create")
        build.interpreter(folder).parent.mkdir(parents=True)
        build.interpreter(folder).touch()

    (tmp_path / "pyproject.toml").write_text("first")
    monkeypatch.setattr(build, "ROOT", tmp_path)
    monkeypatch.setattr(build, "create", create)
    monkeypatch.setattr(build, "install", lambda python, requirement: taken.append(requirement))
    return taken


def test_an_environment_is_made_once_and_follows_pyproject(steps, tmp_path):
    assert build.environment("test") == build.environment("test")
    assert steps == ["create", ".[test]"]
    (tmp_path / "pyproject.toml").write_text("second")
    build.environment("test")
    assert steps == ["create", ".[test]", ".[test]"]


def test_a_failed_install_is_tried_again(steps, monkeypatch):
    with monkeypatch.context() as offline, pytest.raises(SystemExit):
        offline.setattr(build, "install", lambda *_: sys.exit("no network"))
        build.environment("play")
    build.environment("play")
    assert steps == ["create", "."]


@pytest.mark.parametrize(
    ("typed", "run"),
    [("", "game"), ("vri --deal 3", "game play vri --deal 3"), ("replay a.json", "game replay a.json")],
)
def test_play_passes_its_arguments_on(typed, run):
    assert build.module_call("play", typed.split()) == run.split()


@pytest.mark.parametrize(
    ("platform", "advice"), [("win-arm64", "x64 Python"), ("win-amd64", "cause is above")]
)
def test_a_failed_install_does_not_blame_the_network_for_arm(monkeypatch, tmp_path, platform, advice):
    monkeypatch.setattr(build.subprocess, "call", lambda *_, **__: 1)
    monkeypatch.setattr(build.sysconfig, "get_platform", lambda: platform)
    with pytest.raises(SystemExit, match=advice):
        build.install(tmp_path, ".")


def test_an_old_python_is_told_so(monkeypatch):
    monkeypatch.setattr(build, "OLDEST_PYTHON", (99, 0))
    with pytest.raises(SystemExit, match="or newer is needed"):
        build.main(["play"])


def test_a_python_without_venv_is_told_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match="apt install python3-venv"):
        build.create(tmp_path / "environment")
