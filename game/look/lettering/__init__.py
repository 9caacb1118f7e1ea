"""Text that the pack's own fonts cannot set, such as a name in another script, for the window and for paper.

Nothing is loaded until such a text turns up.
"""

import re
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.look.lettering.shaping import Line

#: What every font of a pack has. All our own texts are written with these.
EVERYDAY = re.compile("[\n -~\xa0-¬®-ÿ–—‘’‚“”„•…‰‹›€−≈]*")
#: As a share of the size. Barlow's own space is a fifth, which rounds to almost nothing in small type.
WORD_SPACE = 0.27


def shaped(text: str, font: Path) -> "Line | None":
    """None if the font can set the text by itself."""
    if EVERYDAY.fullmatch(text):
        return None
    from game.look.lettering import fonts, shaping

    return None if fonts.typeface(font).has_each(text) else shaping.line(text, font)


def undrawable(text: str) -> list[str]:
    """The letters that no font on this computer has, each once."""
    if EVERYDAY.fullmatch(text):
        return []
    from game.look.lettering import fonts

    return [letter for letter in dict.fromkeys(text) if not (letter.isspace() or fonts.stand_in(letter))]
