"""Says which letters of a name this computer cannot draw."""

import unicodedata
from collections.abc import Sequence

from game.words.language import Language

_MOST_NAMED = 3


def missing_letters(language: Language, letters: Sequence[str], shown: bool = False) -> str:
    """Empty if there are none. They are `shown` where there is a font for them, as on a phone."""
    _ = language.gettext
    if not letters:
        return ""
    if shown:
        told = _(
            "The big screen has no font for {letters}, and shows a box instead. Your name is kept whole."
        )
        return told.format(letters=" ".join(letters))
    named = ", ".join(map(_named, letters[:_MOST_NAMED]))
    if more := len(letters[_MOST_NAMED:]):
        named = _("{letters} and {count} more").format(letters=named, count=more)
    told = _("This computer has no font for {letters}. The text is kept whole, with a box for each.")
    return told.format(letters=named)


def _named(letter: str) -> str:
    """By its number, and by Unicode's name for it unless that only repeats the number."""
    code = f"{ord(letter):04X}"
    name = unicodedata.name(letter, "").removesuffix(f"-{code}").title().replace("Cjk", "CJK")
    return f"U+{code} ({name})" if name else f"U+{code}"
