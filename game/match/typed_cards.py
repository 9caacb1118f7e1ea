"""Suits and ranks as people type them, in every language of the game."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from game.match.own_deck import NAMES
from game.rules.errors import BadInput, Message, quoted
from game.rules.vri.cards import RANKS


def by_word(words: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, spellings in words.items() for word in spellings.split()}


_SIGNS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC", "\ufe0e\ufe0f\u200b")
_SUIT_NAMES = by_word(
    {
        "S": "spades spade spar pik schippe",
        "H": "hearts heart hjerter hjarter hjerte hjarte herz",
        "D": "diamonds diamond ruter karo",
        "C": "clubs club kløver klover kloever kreuz",
    }
)
#: K is kløver, Karo and Kreuz, so it is a suit only beside the R of ruter.
_LETTERS = by_word({"S": "s p", "H": "h", "D": "d r ka", "C": "c kl kr"})
_RANKS = {rank.lower(): rank for rank in RANKS} | by_word(
    {
        "A": "ace ess ass as e",
        "J": "jack knekt kn bube b",
        "Q": "queen dame dronning d",
        "K": "king konge könig koenig",
    }
)
#: Not beside a suit's letter, where S1 is more likely a slip for S10.
_NUMBERED = {"1": "A", "11": "J", "12": "Q", "13": "K"}


class Place(NamedTuple):
    """What is empty is left to the game."""

    suit: str = ""
    rank: str = ""


def _tidied(typed: str) -> str:
    text = unicodedata.normalize("NFC", typed).translate(_SIGNS).lower()
    return re.sub(r"\b(?:of|i)\b|[\s'-]", "", text)


def _in_english(text: str) -> Place | None:
    names = (spelling.upper() for spelling in (text, text[-1:] + text[:-1]))
    return next((Place(name[0], name[1:]) for name in names if name in NAMES), None)


def _split(text: str, suits: dict[str, str], ranks: dict[str, str]) -> Place | None:
    """With the suit first, or else the rank."""
    for cut in (str.removeprefix, str.removesuffix):
        for word, suit in suits.items():
            if (rest := cut(text, word)) != text and rest in ranks:
                return Place(suit, ranks[rest])
    return None


def is_card(typed: str) -> bool:
    text = _tidied(typed)
    return bool(_split(text, _SUIT_NAMES | _LETTERS, _RANKS))


def has_norwegian_letters(cells: Iterable[str]) -> bool:
    """Whether ruter is R, which makes K kløver and D dame."""
    texts = [_tidied(cell) for cell in cells]
    return any(text == "r" or _split(text, {"r": "D"}, _RANKS) for text in texts) and not any(
        re.fullmatch(r"[cd]\d+|\d+[cd]", text) for text in texts
    )


def read_place(card: str, suit: str, norwegian: bool) -> Place:
    """`card` is a whole name, a rank or a suit. `suit` counts only where `card` names none."""
    text, letters = _tidied(card), _LETTERS
    if norwegian:
        letters = {word: name for word, name in _LETTERS.items() if word != "d"} | {"k": "C"}
    elif english := _in_english(text):
        return english
    suits, ranks = _SUIT_NAMES | letters, _RANKS | _NUMBERED
    if suit and (not text or text in ranks):
        if _tidied(suit) not in suits:
            raise BadInput(_ambiguous(suit) if _tidied(suit) == "k" else _no_suit(suit))
        return Place(suits[_tidied(suit)], ranks.get(text, ""))
    if text in _SUIT_NAMES or (text != card.strip().lower() and text in letters):
        return Place(suits[text])
    if place := _split(text, _SUIT_NAMES, ranks) or _split(text, letters, _RANKS):
        return place
    if not text:
        raise BadInput(Message("there is a value but no card"))
    if _split(text, {"k": ""}, _RANKS):
        raise BadInput(_ambiguous(card))
    raise BadInput(
        Message(
            "{text} is not a card: write a suit, by its name or as S, H, D or C, then A, 2 to 10, J, Q or K",
            text=quoted(card),
        )
    )


def _no_suit(typed: str) -> Message:
    return Message("{text} is not a suit: write spades, hearts, diamonds or clubs", text=quoted(typed))


def _ambiguous(typed: str) -> Message:
    return Message(
        "the K in {text} may be kløver, Karo or Kreuz: write the suit's whole name", text=quoted(typed)
    )
