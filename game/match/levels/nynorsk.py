"""Release 1 refuses a level with `nn` texts, so a saved record carries those beside its level."""

from collections.abc import Mapping
from typing import Any

from game.match.levels.level_format import LONGEST


def apart(level: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, str]]:
    """The level without its nynorsk, and those texts by key."""
    rest, texts = dict(level), {}
    for key in LONGEST:
        if isinstance(level.get(key), dict) and "nn" in level[key]:
            others = dict(level[key])
            texts[key] = others.pop("nn")
            rest[key] = others or texts[key]
    return rest, texts


def together(level: Mapping[str, Any], texts: Mapping[str, Any]) -> dict[str, Any]:
    whole = dict(level)
    for key in LONGEST.keys() & texts.keys():
        others = level[key] if isinstance(level.get(key), dict) else {}
        whole[key] = others | {"nn": texts[key]}
    return whole
