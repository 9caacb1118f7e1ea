"""The characters' remarks in words. Each language has lines of its own, in assets/cast/talk."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache

from game.match.talk.occasions import Occasion, Remark
from game.shipped import ASSETS
from game.words.language import Language

_WORRIES = (Occasion.STUCK, Occasion.BLOCKED, Occasion.TWISTED, Occasion.CAUGHT, Occasion.THREAT)
_PONDERINGS = (Occasion.SORE, Occasion.YOUR_RUN)


def remarked(language: Language, remark: Remark) -> str:
    return lines_in(language.code)[remark.character][remark.occasion][remark.line]


def mood_of(remark: Remark) -> str:
    """The portrait's. They are all good losers."""
    return (
        "worried"
        if remark.occasion in _WORRIES
        else "thinking"
        if remark.occasion in _PONDERINGS
        else "happy"
    )


@cache
def lines_in(code: str) -> Mapping[str, Mapping[str, Sequence[str]]]:
    """By character and occasion."""
    return tomllib.loads((ASSETS / "cast" / "talk" / f"{code}.toml").read_text(encoding="utf-8"))
