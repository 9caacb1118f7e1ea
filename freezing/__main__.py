"""Freezes the game for the system that this runs on, and packs it for download."""

import argparse
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from freezing import FOLDER, PROGRAM, ROOT, SYSTEM, TITLE
from freezing.floor import newest_versions
from freezing.icons import write_icon
from game import __version__
from game.cli.frozen import LICENCES
from game.storage.home import PORTABLE_FOLDER

_HERE = Path(__file__).parent
_ARCHIVE = f"{FOLDER}-{__version__}-{SYSTEM}-{platform.machine().lower()}"
_PORTABLE_NOTE = f"""The game keeps its players, matches and settings here.
Move this folder away from {PROGRAM}.exe, and the game uses your own user folder instead.
"""


def _pack_linux(dist: Path) -> list[Path]:
    folder, archive = dist / FOLDER, dist / f"{_ARCHIVE}.tar.gz"
    shutil.copytree(_HERE / "linux", folder, dirs_exist_ok=True)
    write_icon(folder / f"{PROGRAM}.png")
    with tarfile.open(archive, "w:gz", compresslevel=6) as packed:
        packed.add(folder, FOLDER, filter=_without_owner)
    print("It needs", ", ".join(map(" ".join, newest_versions(folder).items())))
    return [dist / PROGRAM, archive]


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def _pack_windows(dist: Path) -> list[Path]:
    data = dist / FOLDER / PORTABLE_FOLDER
    data.mkdir()
    # The note also keeps the folder from being dropped by a tool that skips empty ones.
    (data / "README.txt").write_text(_PORTABLE_NOTE, encoding="utf-8")
    return [dist / f"{PROGRAM}.exe", Path(shutil.make_archive(str(dist / _ARCHIVE), "zip", dist, FOLDER))]


def _pack_macos(dist: Path) -> list[Path]:
    archive = dist / f"{_ARCHIVE}.zip"
    # Python's zipfile would lose the bundle's symbolic links, and with them its signature.
    subprocess.run(["ditto", "-c", "-k", "--keepParent", dist / f"{TITLE}.app", archive], check=True)
    return [archive]


def main() -> int:
    parser = argparse.ArgumentParser(
        "build.py package",
        description=__doc__,
        epilog="Other arguments go to PyInstaller.",
        allow_abbrev=False,
    )
    parser.add_argument("--distpath", type=Path, default=ROOT / "dist", help="where the results go")
    args, others = parser.parse_known_args()
    dist, work = args.distpath.resolve(), ROOT / "build" / SYSTEM
    places = ["--distpath", str(dist), "--workpath", str(work)]
    freeze = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places, *others]
    if status := subprocess.call([*freeze, str(_HERE / f"{PROGRAM}.spec")], cwd=ROOT):
        return status
    for folder in (dist, dist / FOLDER):
        shutil.copy(next((dist / FOLDER).glob(f"*/{LICENCES}")), folder)
    for made in {"windows": _pack_windows, "macos": _pack_macos}.get(SYSTEM, _pack_linux)(dist):
        print(f"{made.stat().st_size / 2**20:5.1f} MiB  {made}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
