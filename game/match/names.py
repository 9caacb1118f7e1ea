"""What is kept of a name, or of another line that a person types or pastes."""

import re
import unicodedata

#: Persian, Sinhala and other spellings need these, though they are not seen.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


def is_kept(letter: str) -> bool:
    """Not what steers a screen, or cannot be stored."""
    return letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs", "Zl", "Zp")


def on_one_line(text: str) -> str:
    """Each tab, line break and odd space becomes a plain space. A no-break space stays."""
    return "".join(filter(is_kept, re.sub(r"\r\n|[^\S\xa0]", " ", text)))


def tidy_name(text: str) -> str:
    """Empty if nothing of it would be seen."""
    name = " ".join(unicodedata.normalize("NFC", on_one_line(text)).split())
    return name if name.strip(f" {_JOINERS}") else ""
