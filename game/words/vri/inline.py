"""The values, suits, cards and sums that stand in the sentences of Vri Åtter."""

from dataclasses import dataclass

from game.rules.vri.faces import ARITHMETIC, Face
from game.words.language import Language

EQUALS, DIFFERS, LESS, GREATER = "=", "≠", "<", ">"
#: From one notation to another. The icon of an arrow would read as "greater than".
BECOMES = "→"


@dataclass(frozen=True)
class Value:
    """A value as it is printed on a card."""

    face: Face
    #: Given where it is to be shown in its card's ink.
    suit: str = ""

    def plain(self, language: Language) -> str:
        _ = language.gettext
        if self.face.label:
            return self.face.label
        number = " ".join(map(language.school_sign, self.face.terms)) or str(self.face.number)
        number = number.replace("( ", "(").replace(" )", ")").replace(".", language.decimal_mark)
        template = {"": "{value}", "pie": _("pie {value}"), "bar": _("bar {value}")}[self.face.picture]
        return template.format(value=number)


@dataclass(frozen=True)
class Suit:
    suit: str

    def plain(self, language: Language) -> str:
        _ = language.gettext
        return {
            "S": _("spades"),
            "H": _("hearts"),
            "D": _("diamonds"),
            "C": _("clubs"),
            "yS": _("acorns"),
            "yH": _("bells"),
            "yD": _("leaves"),
            "yC": _("moons"),
        }[self.suit]


@dataclass(frozen=True)
class VriCard:
    suit: str
    face: Face
    is_eight: bool

    def plain(self, language: Language) -> str:
        _ = language.gettext
        template = _("{value} of {suit} (an eight)") if self.is_eight else _("{value} of {suit}")
        return template.format(value=Value(self.face).plain(language), suit=Suit(self.suit).plain(language))


@dataclass(frozen=True)
class Sum:
    """Values and signs that stay together: wrapped or cut short, a true equation could read as false."""

    terms: tuple[Value | str, ...]

    def __post_init__(self) -> None:
        """A card that shows a sum gets brackets beside a sign: 24 ÷ (3 × 4) is not 24 ÷ 3 × 4."""
        terms = list(self.terms)
        for index, term in enumerate(terms):
            if isinstance(term, Value) and term.face.terms and term.face.terms[0] != "(":
                beside = terms[max(0, index - 1) : index + 2]
                if any(sign in ARITHMETIC for sign in beside):
                    terms[index] = Value(term.face._replace(terms=("(", *term.face.terms, ")")), term.suit)
        object.__setattr__(self, "terms", tuple(terms))

    def plain(self, language: Language) -> str:
        return " ".join(
            language.school_sign(term) if isinstance(term, str) else term.plain(language)
            for term in self.terms
        )
