"""How a value is written on a card. A face is exact: nothing is ever rounded."""

import operator
import re
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from game.rules.errors import BadInput, Message, quoted


class Unit(Enum):
    ONE = ""
    PERCENT = "%"
    PER_MILLE = "‰"


_PARTS_IN_ONE = {Unit.ONE: 1, Unit.PERCENT: 100, Unit.PER_MILLE: 1000}
#: The ways to draw a fraction as a picture: so many of so many equal parts are shaded.
PICTURES = ("pie", "bar")
#: The signs of a face that is a sum, such as `3 × 4`.
ARITHMETIC = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}

_LABELLED = re.compile(r'(?P<value>[^"]+) "(?P<label>.+)"')
_SUM = re.compile(r"([0-9][^+−×÷]*) ([+−×÷]) ([0-9][^+−×÷]*)")
_FACE = re.compile(
    rf"(?:(?P<picture>{'|'.join(PICTURES)}) )?"
    r"(?:(?:(?P<mixed>[0-9]+) )?(?P<top>[0-9]+)/(?P<bottom>[1-9][0-9]*)"
    r"|(?P<whole>[0-9]+)(?:\.(?=[0-9(])(?P<decimals>[0-9]*)(?:\((?P<recurring>[0-9]+)\))?)?)"
    r"(?: (?P<unit>[%‰]))?"
)


class Face(NamedTuple):
    """`16 2/3 %` has a whole part, a fraction and a unit; `0.1(6)` a whole part and both kinds of digit."""

    whole: str = ""
    decimals: str = ""
    recurring: str = ""
    #: Top and bottom as printed, so possibly unreduced.
    fraction: tuple[int, int] | None = None
    unit: Unit = Unit.ONE
    picture: str = ""
    #: A sum that is shown in place of the number, as its spelt numbers and signs: "3", "×", "4".
    terms: tuple[str, ...] = ()
    #: A teacher's own text that is shown in place of the number.
    label: str = ""

    @property
    def is_plain_fraction(self) -> bool:
        return self.fraction is not None and not self.whole and self.unit is Unit.ONE

    @classmethod
    def parse(cls, text: str) -> "Face":
        """Reads the one spelling that `str` writes."""
        if labelled := _LABELLED.fullmatch(text):
            return cls.parse(labelled["value"]).labelled(labelled["label"])
        if terms := _SUM.fullmatch(text):
            return cls.of_sum(cls.parse(terms[1]), terms[2], cls.parse(terms[3]))
        match = _FACE.fullmatch(text)
        if not match:
            raise BadInput(
                Message(
                    "{text} is not a value such as {examples} or 750 ‰",
                    examples="3/4, 0.75, 0.1(6), 75 %",
                    text=quoted(text),
                )
            )
        return cls(
            match["mixed"] or match["whole"] or "",
            match["decimals"] or "",
            match["recurring"] or "",
            (int(match["top"]), int(match["bottom"])) if match["top"] else None,
            Unit(match["unit"] or ""),
            match["picture"] or "",
        )

    @classmethod
    def of_sum(cls, left: "Face", sign: str, right: "Face") -> "Face":
        terms = str(left), sign, str(right)
        if sign == "÷" and not right.value:
            raise BadInput(Message("{value} divides by zero", value=quoted(" ".join(terms))))
        value = ARITHMETIC[sign](left.value, right.value)
        if value < 0:
            fault = Message(
                "{value} is negative, and a value must be above zero", value=quoted(" ".join(terms))
            )
            raise BadInput(fault)
        return _plain(value, bool(left.fraction or right.fraction))._replace(terms=terms)

    def labelled(self, label: str) -> "Face":
        """No unit or picture hides behind a label, so no rule takes the card for one that shows them."""
        number = self.number if self.unit is Unit.ONE else _plain(self.value, bool(self.fraction))
        return number._replace(label=label)

    @property
    def number(self) -> "Face":
        """The number that a picture, a sum or a label stands for."""
        return self._replace(picture="", terms=(), label="")

    @property
    def value(self) -> Fraction:
        shift = 10 ** len(self.decimals)
        number = Fraction(int(self.whole + self.decimals or 0), shift)
        if self.recurring:
            number += Fraction(int(self.recurring), shift * (10 ** len(self.recurring) - 1))
        if self.fraction:
            number += Fraction(*self.fraction)
        return number / _PARTS_IN_ONE[self.unit]

    def __str__(self) -> str:
        if self.label:
            return f'{self.number} "{self.label}"'
        if self.terms:
            return " ".join(self.terms)
        digits = self.decimals + (f"({self.recurring})" if self.recurring else "")
        number = f"{self.whole}.{digits}" if digits else self.whole
        fraction = "{}/{}".format(*self.fraction) if self.fraction else ""
        return " ".join(filter(None, (self.picture, number, fraction, self.unit.value)))


def _plain(value: Fraction, as_fraction: bool) -> Face:
    if value.denominator > 1 and (as_fraction or 10**6 % value.denominator):
        return Face(fraction=(value.numerator, value.denominator))
    whole, _, decimals = format(Decimal(value.numerator) / value.denominator, "f").partition(".")
    return Face(whole, decimals)
