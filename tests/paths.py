"""Where the tests find the project and its frozen samples."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"

ELFER = ROOT / "assets" / "examples" / "elfer-example.json"
VRI = DATA / "vri-example.json"
SAVE = DATA / "save-format-1.json"
