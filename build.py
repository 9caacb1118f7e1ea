"""Elevens & Eights, from a fresh checkout. Needs only Python 3.11 or newer.

  python3 build.py play [ARGUMENTS]     open the game; arguments go to `elevens play`, or name another command
  python3 build.py test [ARGUMENTS]     run the tests; arguments go to pytest
  python3 build.py package [ARGUMENTS]  freeze the game to dist/, for this system; arguments go to PyInstaller

Each command makes its own virtual environment, .venv-COMMAND, on first use.
"""

# This file keeps to old syntax, so that an old Python gets as far as being told so.
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
OLDEST_PYTHON = (3, 11)
#: What each command has pip install.
REQUIREMENTS = {"play": ".", "test": ".[test]", "package": ".[package]"}
MOST_TEST_PROCESSES = 8


def interpreter(folder: Path) -> Path:
    return folder / "Scripts" / "python.exe" if os.name == "nt" else folder / "bin" / "python"


def environment(command: str) -> Path:
    """The interpreter of the command's virtual environment, made or brought up to date as needed."""
    folder = ROOT / f".venv-{command}"
    python = interpreter(folder)
    # A stamp is written last, so that an interrupted step is taken again.
    made, installed = folder / "made.stamp", folder / "installed.stamp"
    origin = fingerprint(repr((sys.version, sys.base_prefix, ROOT)).encode())
    if not python.exists() or not is_stamped(made, origin):
        create(folder)
        made.write_bytes(origin)
    wanted = fingerprint((ROOT / "pyproject.toml").read_bytes())
    if not is_stamped(installed, wanted):
        install(python, REQUIREMENTS[command])
        installed.write_bytes(wanted)
    return python


def fingerprint(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest().encode()


def is_stamped(stamp: Path, expected: bytes) -> bool:
    return stamp.is_file() and stamp.read_bytes() == expected


def create(folder: Path) -> None:
    if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
        sys.exit(
            "build.py: this Python cannot make virtual environments. "
            "On Debian and Ubuntu, run: sudo apt install python3-venv"
        )
    print(f"Making {folder.name} (first use only)...", file=sys.stderr)
    if folder.exists():
        shutil.rmtree(folder)
    if subprocess.call([sys.executable, "-m", "venv", str(folder)], stdout=sys.stderr):
        sys.exit(f"build.py: could not make {folder}; the cause is above")


def install(python: Path, requirement: str) -> None:
    print("Installing the libraries; this can take a minute...", file=sys.stderr)
    pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", requirement], cwd=ROOT, stdout=sys.stderr):
        sys.exit(f"build.py: could not install the libraries. {install_advice()}")


def install_advice() -> str:
    if sysconfig.get_platform() == "win-arm64":
        return (
            "pymunk is not made for this Arm64 Python. "
            "Install the x64 Python from python.org, which runs on Arm too, and run this command with that."
        )
    return "The cause is above. If it is the network, run this command again when that is back."


def module_call(command: str, arguments: "list[str]") -> "list[str]":
    """The module that does the command's work, followed by its arguments."""
    if command == "play":
        from game.cli.commands import COMMANDS

        whole = not arguments or arguments[0] in COMMANDS or arguments[0].startswith("-")
        return ["game", *arguments] if whole else ["game", "play", *arguments]
    if command == "test":
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        return ["pytest", "-n", str(min(cores, MOST_TEST_PROCESSES)), "--dist", "worksteal", *arguments]
    return ["freezing", *arguments]


def wait_for(process: "subprocess.Popen[bytes]") -> int:
    while True:
        try:
            status = process.wait()
        except KeyboardInterrupt:
            # It got the same Ctrl-C, and may be saving a match.
            continue
        return status if status >= 0 else 128 - status


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        found = ".".join(map(str, sys.version_info[:2]))
        sys.exit(f"build.py: Python 3.11 or newer is needed, and this is {found}. See python.org/downloads.")
    if not arguments or arguments[0] not in REQUIREMENTS:
        asked = arguments[:1] in (["-h"], ["--help"])
        print(__doc__, file=sys.stdout if asked else sys.stderr)
        return 0 if asked else 2
    command, *rest = arguments
    # -P keeps the current folder off the import path. The game runs there, so that typed paths hold.
    call = [str(environment(command)), "-P", "-m", *module_call(command, rest)]
    return wait_for(subprocess.Popen(call, cwd=None if command == "play" else ROOT))


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"build.py: {error}")
