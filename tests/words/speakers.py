"""The languages, a position to speak of, and what makes a text plain."""

import re

from game.match.catalogue import rules_for
from game.rules.game import Past
from game.rules.vri.state import VriState
from game.words.language import LANGUAGES, Language
from game.words.text import plain
from game.words.voice import Voice

SPOKEN = {code: Language(code) for code in LANGUAGES}
EN, NB, DE = SPOKEN["en"], SPOKEN["nb"], SPOKEN["de"]
ELFER, VRI = rules_for("elfer", 2, {}), rules_for("vri", 2, {})
VOICE = Voice(("Ada", "Bo", "Cy", "Di", "Ed", "Flo"), 0)


def vri_view(hand, top, suit=None):
    hands = VRI.tables.mask_of(hand.split()), VRI.tables.bit["CK"]
    return VRI.view(VriState(hands, (top,), ("CQ",), 0, suit or top[0]), 0, Past())


def said(text, language):
    """The plain form, which must show nothing of the program."""
    words = plain(text, language)
    assert words and not re.search(r"[{}_…]|\w\([a-z]|\(None|=None|  |\.\.| [.,]", words), words
    assert language is EN or not re.search(r"\d\.[\d(]|[×÷]", words), words
    return words
