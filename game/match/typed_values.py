"""Values as people type them and spreadsheets save them, read into faces in the same notation."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from game.match.typed_cards import by_word
from game.rules.errors import BadInput, Message, quoted
from game.rules.vri.faces import Face

#: The first letters of the months in English, German and Norwegian.
MONTH = r"(?:j[aä]n|feb|m[aä]r|mrz|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[csz])[a-zä]*"
#: Values lie below this. A spreadsheet's dates, shown as numbers, lie above.
VALUE_LIMIT = 10_000

_LONGEST_TEXT = 60
_DATE = re.compile(
    rf"(?:\d+[-./ ]*{MONTH}.*|{MONTH}[-./ ]*\d.*"
    r"|\d{1,4}(?P<mark>[-./])\d\d?(?P=mark)\d{1,4}(?:[ t].*)?"
    r"|\d\d?\.\d\d?\.|0\d[./]\d\d?|\d\d?/0\d)"
)
_UNIT = re.compile(r" ?(?:(?P<percent>%|per ?cent|pro[sz]ent)|‰|o/oo|per ?mille?|promille)$")
_DECIMAL = re.compile(r"(?P<whole>\d*)(?:(?P<mark>[.,])(?P<digits>\d*(?:\(\d+\))?))?")
_FRACTION = re.compile(r"(?:(?P<whole>\d+) )?(?P<top>\d+)/(?P<bottom>\d+)")
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?e[-+]?\d\d?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[., ]\d{3}")
_OVERLINED = re.compile("(?:\\d[\u0304\u0305\u0307])+")
_RAISED_TOP = re.compile("(?=[¼-¾⅐-⅞])|(?<![⁰¹²³⁴-⁹])(?=[⁰¹²³⁴-⁹]+[/⁄])")
_PICTURES = by_word(
    {
        "pie": "pie circle pizza cake sirkel kake kakediagram sektor kreis kuchen torte",
        "bar": "bar strip rectangle rektangel stolpe stav søyle stripe sjokolade balken streifen rechteck",
    }
)
_SIGNS = by_word({"+": "+", "−": "- − –", "×": "× x * · ⋅ ∙ •", "÷": "÷ :"})
_SUM = re.compile(rf"(?P<left>[\d.,].*?) ?(?P<sign>[{re.escape(''.join(_SIGNS))}]) ?(?P<right>[\d.,].*)")
#: What a spreadsheet makes of 3-4 and 12:4.
_DAY_OR_TIME = re.compile(r"0\d[-:]\d\d?|\d\d?[-:]0\d|\d+:\d\d:\d\d(?: [ap]m)?")
_SPACED = re.compile(r"[1-9]\d{0,2}(?: \d{3})+")
#: Nobody writes decimals under a fraction's line.
_GROUPED_BOTTOM = re.compile(r"(?P<top>.+)/(?P<bottom>[1-9]\d{0,2}(?:(?: \d{3})+|(?:[.,]000)+))")
_POWER = re.compile("[⁰¹²³⁴-⁹](?![⁰¹²³⁴-⁹/⁄])")


class NotAValue(BadInput):
    """The text is no number at all, as opposed to a wrong one."""


def is_value(typed: str) -> bool:
    """Whether it is meant as one, be it right or wrong."""
    try:
        read_value(typed)
    except BadInput as error:
        return not isinstance(error, NotAValue)
    return True


def is_label(typed: str) -> bool:
    """Whether text that is no value is meant, and no slip in a number, a picture or a formula."""
    text = _tidied(typed)
    first, *rest = text.split() or [""]
    if (first in _PICTURES and "/" in "".join(rest)) or text.startswith("#"):
        return False
    return bool(re.search(r"[^\d\s.,/()%‰]", text) or _POWER.search(typed))


def read_value(typed: str, decimal_mark: str = "") -> Face:
    """`decimal_mark` is the one that the writer is known to use, and settles what `1,125` means."""
    text = _tidied(typed)
    shown = quoted(typed.strip())
    if len(text) > _LONGEST_TEXT or _POWER.search(typed):
        raise _not_a_value(shown)
    _refuse_lookalikes(text, shown)
    picture, _, rest = text.partition(" ")
    if picture in _PICTURES:
        return _read_number(rest, shown, decimal_mark)._replace(picture=_PICTURES[picture])
    if (terms := _SUM.fullmatch(text)) and not terms["left"].endswith("e"):
        left, right = (_read_with_unit(terms[side], shown, decimal_mark) for side in ("left", "right"))
        face = Face.of_sum(left, _SIGNS[terms["sign"]], right)
    else:
        face = _read_with_unit(text, shown, decimal_mark)
    if face.value >= VALUE_LIMIT:
        raise BadInput(
            Message(
                "{value} is too large, as a value must be below {limit}: "
                "it may be a fraction that the spreadsheet turned into a date",
                value=shown,
                limit=VALUE_LIMIT,
            )
        )
    return face


def _refuse_lookalikes(text: str, shown: str) -> None:
    if _DATE.fullmatch(text):
        raise BadInput(
            Message(
                "{value} is a date, which the spreadsheet probably made of a fraction: "
                "format the column as text and type the fraction again",
                value=shown,
            )
        )
    if _DAY_OR_TIME.fullmatch(text):
        raise BadInput(
            Message(
                "{value} is a time or a date, which the spreadsheet probably made of a sum: "
                "format the column as text and type the sum again",
                value=shown,
            )
        )
    if re.fullmatch(r"\d+-\d+/\d+", text):
        raise BadInput(
            Message(
                "{value} is ambiguous: write {whole} or {decimal}",
                value=shown,
                whole=text.replace("-", " "),
                decimal=text.replace("-", " - "),
            )
        )
    if re.match(r"[-−–—] ?[\d.,]", text):
        raise BadInput(Message("{value} is negative, and a value must be above zero", value=shown))


def _tidied(typed: str) -> str:
    # Normalising would join 16 and ⅔ into 162/3, so they are parted first.
    text = unicodedata.normalize("NFKC", _RAISED_TOP.sub(" ", typed)).lower()
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    text = _OVERLINED.sub(lambda run: f"({run[0][::2]})", " ".join(text.split()))
    # An apostrophe or ="…" is how a spreadsheet is told to leave text alone.
    return re.sub(" ?[/⁄∕] ?", "/", text).lstrip("'’‘`=\"+ ").rstrip('" ')


def _read_with_unit(text: str, shown: str, decimal_mark: str) -> Face:
    unit = _UNIT.search(text)
    face = _read_number(text[: unit.start()] if unit else text, shown, decimal_mark)
    if unit:
        face = Face.parse(f"{face} {'%' if unit['percent'] else '‰'}")
        # A spreadsheet pads every percentage to two decimals.
        if len(face.decimals) == 2 and not face.recurring:
            face = face._replace(decimals=face.decimals.rstrip("0"))
    return face


def _without_thousands(text: str) -> str:
    """1 250/500 stays a mixed number."""
    if grouped := _GROUPED_BOTTOM.fullmatch(text):
        top, bottom = grouped["top"], grouped["bottom"]
        mark = bottom[-4]
        if _SPACED.fullmatch(top.replace(mark, " ")):
            top = top.replace(mark, "")
        return f"{top}/{bottom.replace(mark, '')}"
    if (spaced := _SPACED.match(text)) and text[spaced.end() :][:1] in ("", ".", ",", " "):
        return spaced[0].replace(" ", "") + text[spaced.end() :]
    return text


def _read_number(text: str, shown: str, decimal_mark: str) -> Face:
    if not text.isascii() or text.endswith("..."):
        raise _not_a_value(shown)
    text = _without_thousands(text)
    if fraction := _FRACTION.fullmatch(text):
        top, bottom = int(fraction["top"]), int(fraction["bottom"])
        if not bottom:
            raise BadInput(Message("{value} divides by zero", value=shown))
        return Face((fraction["whole"] or "").lstrip("0"), fraction=(top, bottom))
    if _SCIENTIFIC.fullmatch(text):
        return Face.parse(format(Decimal(text.replace(",", ".")).normalize(), "f"))
    if _THOUSANDS.fullmatch(text):
        whole, mark, digits = text[:-4], text[-4], text[-3:]
        if mark != decimal_mark or digits == "000":
            decimal = f"{text}0" if digits[-1] != "0" else text.rstrip("0").rstrip(mark)
            raise BadInput(
                Message(
                    "{value} is ambiguous: write {whole} or {decimal}",
                    value=shown,
                    whole=whole + digits,
                    decimal=decimal,
                )
            )
    decimal_parts = _DECIMAL.fullmatch(text)
    if not decimal_parts or not (decimal_parts["digits"] or text.isdigit()):
        raise _not_a_value(shown)
    whole = decimal_parts["whole"].lstrip("0") or "0"
    return Face.parse(f"{whole}.{decimal_parts['digits']}" if decimal_parts["mark"] else whole)


def _not_a_value(shown: str) -> BadInput:
    return NotAValue(
        Message("{value} is not a value such as 3/4, 0.75, 75 %, 750 ‰ or, for 0.1666…, 0.1(6)", value=shown)
    )


def decimal_mark_of(typed: list[str]) -> str:
    """The mark that these values use where it can only be a decimal mark; empty for neither or both."""
    marks = {
        found[2]
        for text in typed
        if (found := re.search(r"(\d*)([.,])(\d+)", text[:_LONGEST_TEXT]))
        and not _THOUSANDS.fullmatch(found[0])
    }
    return marks.pop() if len(marks) == 1 else ""


def is_rounded(face: Face, exact: Fraction) -> bool:
    """Whether the face is what remains of that value when its last decimals are rounded or cut off."""
    if face.fraction or face.recurring or face.terms:
        return False
    return 0 < abs(face.value - exact) < _last_place(face) < 1


def _last_place(face: Face) -> Fraction:
    return Face("1", unit=face.unit).value / Fraction(10) ** len(face.decimals)


def rounded_from(face: Face) -> Fraction | None:
    """The simple fraction that a long decimal such as 16.67 % most likely stood for."""
    steps = _last_place(face).denominator
    if steps < 10**4:
        return None
    # The more places, the less likely it is that a finer fraction lies so near by chance.
    near = face.value.limit_denominator(12 if steps < 10**6 else 100)
    return near if near and is_rounded(face, near) else None
