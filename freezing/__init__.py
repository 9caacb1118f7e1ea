"""Turns the game into programs that run without Python. No part of this ships."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TITLE = "Elevens & Eights"
PROGRAM = "elevens"
#: The folder build's name in dist/, and the start of each archive's.
FOLDER = "elevens-and-eights"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
