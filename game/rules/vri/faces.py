"""How a value is written on a card. A face is exact: nothing is ever rounded."""

import re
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

    @classmethod
    def parse(cls, text: str) -> "Face":
        """Reads the one spelling that `str` writes."""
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
        digits = self.decimals + (f"({self.recurring})" if self.recurring else "")
        number = f"{self.whole}.{digits}" if digits else self.whole
        fraction = "{}/{}".format(*self.fraction) if self.fraction else ""
        return " ".join(filter(None, (self.picture, number, fraction, self.unit.value)))
