"""Takes any legal move by lot, but in Vri Åtter draws only when it must."""

import random
from typing import Any


def choose(view: dict[str, Any]) -> str:
    legal: list[str] = view["legal"]
    return random.choice([move for move in legal if move not in ("draw", "pass")] or legal)
