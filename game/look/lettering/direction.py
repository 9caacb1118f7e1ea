"""Which parts of a text run from right to left.

Our sentences run from left to right. Unicode's rules alone would pull the score after an Arabic name, or the
next name of a list, into its direction. So each name is a stretch by itself. The phone's `direction.js` finds
the same stretches.
"""

import re
from collections.abc import Callable
from itertools import pairwise

_MARK = "\N{RIGHT-TO-LEFT MARK}"
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\U00010800-\U00010fff\U0001e800-\U0001efff]"
#: An apostrophe changes the sound of these Hebrew letters.
_SOUND = f"(?:[\u05d2\u05d6\u05e5\u05e6]'(?!s)|{_LETTER})"
_WORD = f"{_SOUND}(?:{_SOUND}|[\u0300-\u036f\u200c\u200d])*"
_NUMBER = "[0-9]+(?:[.,/][0-9]+)*[%A-Za-z]?"
#: Words, with the initials, brackets and numbers that tell namesakes apart.
_STRETCH = (
    rf"(?:^{_NUMBER}[ \xa0])?{_WORD}"
    rf"(?: {_LETTER}\.| \({_WORD}(?: {_WORD})*(?:\)| ?…\u200f)| [-&+] {_WORD}"
    rf"|[ \xa0]?[-'’\x22_.…]?(?:{_WORD}|{_NUMBER}))*"
)
_SPACE = re.compile("[ \xa0]")
_BREAK = re.compile(" ")
_BREAK_BUT_BEFORE_INITIAL = re.compile(r" (?!\w\.)")
_NOT_LATIN = re.compile("[^\0-\u058f–-”…−€‰]")


def stretches(text: str) -> list[re.Match[str]]:
    # The pattern is slow to compile, and most games never need it.
    return [] if text.isascii() or not _NOT_LATIN.search(text) else list(re.finditer(_STRETCH, text))


def words(text: str) -> list[str]:
    """From left to right, parted at each space. A stretch stays in one piece."""
    return text.split(" ") if text.isascii() else _parted(text, _SPACE)


def unbroken(text: str, fits: Callable[[str], bool]) -> list[str]:
    """The text, parted where a line may end. A stretch is parted only if it fits no line."""
    if text.isascii():
        return text.split(" ")
    return [
        word
        for part in _parted(text, _BREAK)
        for word in ([part] if " " not in part or fits(part) else _BREAK_BUT_BEFORE_INITIAL.split(part))
    ]


def _parted(text: str, gap: re.Pattern[str]) -> list[str]:
    if not (found := stretches(text)):
        return gap.split(text)
    spaces = (space.start() for space in gap.finditer(text))
    cuts = (at for at in spaces if not any(stretch.start() <= at < stretch.end() for stretch in found))
    return [text[start + 1 : end] for start, end in pairwise([-1, *cuts, len(text)])]


def starts_leftwards(text: str) -> bool:
    return any(stretch.start() == 0 for stretch in stretches(text))


def continued(text: str, tail: str = "") -> str:
    """With the tail, and a space at the end, on the side to which the last word runs."""
    leftwards = any(not text[stretch.end() :].strip(" ") for stretch in stretches(text))
    return text + tail + _MARK * leftwards


def levels(text: str) -> list[int]:
    """Each letter's depth of embedding. An odd one runs from right to left."""
    from bidi import algorithm

    found = [0] * len(text)
    for stretch in stretches(text):
        state = algorithm.get_empty_storage() | {"base_level": 1, "base_dir": "R"}
        algorithm.get_embedding_levels(stretch[0], state)
        letters = list(state["chars"])
        for letter in letters:
            # A letter that is newer than Python's tables has no class.
            letter["type"] = letter["type"] or "R"
        algorithm.explicit_embed_and_overrides(state, False)
        algorithm.resolve_weak_types(state, False)
        algorithm.resolve_neutral_types(state, False)
        algorithm.resolve_implicit_levels(state, False)
        found[stretch.start() : stretch.end()] = [letter["level"] for letter in letters]
    return found
