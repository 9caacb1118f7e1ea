"""A workbook's number in the notation of its cell, but exact: 0.125 shown as 13 % is 12.5 %."""

import re
from decimal import Decimal
from fractions import Fraction

from game.rules.vri.faces import Face

_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^]-]*)[^]]*]|\[[^]]*]|[_*].|(‰)')
_FRACTION = re.compile(r"(?P<mixed>[#0?] +)?[#0?]+ */ *(?:(?P<bottom>[1-9]\d*)|[#0?])")
_SHOWN = re.compile(r"\D*(?:(?P<fraction>(?:\d+\s+)?\d+/\d+)|\d[\d\s.,]*(?:E[-+]\d+)?)(?P<unit>.*)")
#: A spreadsheet keeps 15 digits of a third.
_NOISE = Fraction(1, 10**13)
_FINEST = 10_000
_LONGEST_PERIOD = 6


class Number(str):
    """The text of a cell that holds a number. Its point is a decimal point, whatever other cells use."""


def format_of(shown: str) -> str:
    """A number format that shows a number in the way of this text."""
    parts = _SHOWN.match(shown)
    assert parts
    unit = parts["unit"].strip().replace('"', "")
    if parts["fraction"]:
        number = re.sub(r"\d+(?=[\s/])", "?", " ".join(parts["fraction"].split()))
    else:
        # Three digits after a mark may be thousands, and are not padded.
        places = re.search(r"[.,](\d\d?)\s*$", shown[: parts.start("unit")])
        number = "0." + "0" * len(places[1]) if places else "0"
    return number + ("%" if unit == "%" else f'"{unit}"')


def shown_number(number: float, number_format: str) -> Number:
    section = number_format.partition(";")[0]
    unit = "".join(filter(None, (part for found in _LITERAL.findall(section) for part in found))).strip()
    code = _LITERAL.sub(lambda found: " " * (found[0] in ("\\ ", '" "')), section)
    value = _exact(number)
    if "%" in code:
        value, unit = value * 100, "%"
    if value < 0:
        text = str(number)
    elif fraction := _FRACTION.search(code):
        text = _as_fraction(value, int(fraction["bottom"] or 1), bool(fraction["mixed"]))
    elif unit in ("%", "‰") and 10**15 % value.denominator:
        text = _as_fraction(value, 1, mixed=True)
    else:
        places = re.search(r"\.(0*)", code)
        text = _as_decimal(value, len(places[1]) if places and "E" not in code.upper() else 0)
    return Number(f"{text} {unit}".strip())


def _exact(number: float) -> Fraction:
    stored = Fraction(Decimal(f"{number:.15g}"))
    near = stored.limit_denominator(_FINEST)
    return near if abs(near - stored) <= _NOISE * abs(stored) else stored


def _as_fraction(value: Fraction, bottom: int, mixed: bool) -> str:
    if (value * bottom).denominator > 1:
        bottom = value.denominator
    whole, top = divmod(int(value * bottom), bottom) if mixed else (0, int(value * bottom))
    if not top or bottom == 1:
        return str(value)
    return str(Face(str(whole or ""), fraction=(top, bottom)))


def _as_decimal(value: Fraction, places: int) -> str:
    """Padded to so many places. Recurring digits stand in brackets; too many of them make it a fraction."""
    whole, rest = divmod(value.numerator, value.denominator)
    digits, seen = "", dict[int, int]()
    while rest and rest not in seen:
        if len(digits) == _LONGEST_PERIOD and 10**30 % value.denominator:
            return str(value)
        seen[rest] = len(digits)
        digit, rest = divmod(rest * 10, value.denominator)
        digits += str(digit)
    if rest:
        return str(Face(str(whole), digits[: seen[rest]], digits[seen[rest] :]))
    # 1.000 would read as a thousand.
    return str(Face(str(whole), digits.ljust(places, "0") if digits or places != 3 else ""))
