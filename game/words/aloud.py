"""Numbers, values and signs as words. Left to themselves, voices drop ‰ and read 3/4 as "drei vier"."""

import re
from functools import cache
from typing import TYPE_CHECKING

from game.words.language import Language
from game.words.text import DOT

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

#: The Unicode rules file bokmål under Norwegian.
RULE_BOOKS = {"en": "en", "de": "de", "nb": "no", "nn": "nn"}
_COUNT = "[0-9]{1,12}"
_NUMBER = (
    rf"(?:(?:(?P<mixed>{_COUNT}) )?(?P<top>{_COUNT})/(?P<bottom>[1-9][0-9]{{0,11}})"
    rf"|(?P<whole>{_COUNT})(?:MARK(?=[0-9]|\([0-9]+\))(?P<decimals>[0-9]*)(?:\((?P<recurring>[0-9]+)\))?)?)"
)
#: Digits that belong to a name, a code, a date, a time, an address or a path are left to the voice,
#: as is an ordinal such as "2. plass" or "3. Mai".
_ALONE = r"(?<![\w/\\])(?<![0-9][.,:])(?<!\w-){}(?![\w/\\(]|[.,:][0-9]|\. (?:[a-zæøå]|(?:{})\b))"
_UNSPEAKABLE = re.compile("[\x00-\x1f\ud800-\udfff]")
#: Where a whole sentence stands in a list. A voice may read the extra mark out.
_SECOND_MARK = re.compile(r"(?<=\w[.!?])[.,:](?= )")
_OPERAND = r"(?<=[0-9)%‰]) {} (?=[0-9(])"
_TERM = r"[0-9](?:[^()a-z]|\([0-9]+\))*"
_BRACKETED = re.compile(rf"\(({_TERM} [-+−×÷·:] {_TERM})\)")
#: The nouns of the game before which "one" takes another form than in counting.
_FEMININE = (
    r"((frühere|gewertete|offene) )?"
    r"([\w-]*[Kk]arte|Runde|Sekunde|Minute|Partie|Reihe|Farbe|Antwort|Million|Person|Einführung)\b"
)
_NEUTER = (
    r"((feil|dagens|uferdig|tellende|teljande|tidligere|tidlegare) )?"
    r"(\w*kort|poeng|trekk|par|parti|sekund|minutt|spill|spel|forsøk|svar|bord|lag|stempel)\b"
)
_ONE_BEFORE = {
    "de": {_FEMININE: "eine", r"(falsches )?[A-ZÄÖÜ%‰]": "ein"},
    "nb": {_NEUTER: "ett"},
    "nn": {_NEUTER: "eitt"},
}


def aloud(line: str, language: Language) -> str:
    """One line of plain text, with nothing in it that a voice would skip or misread."""
    _ = language.gettext
    line = " ".join(_UNSPEAKABLE.sub(" ", line.replace(DOT, ". ")).split())
    line = re.sub(_OPERAND.format("·"), " × ", re.sub(_OPERAND.format(":"), " ÷ ", line))
    line = _BRACKETED.sub(lambda found: _("open bracket {sum} close bracket").format(sum=found[1]), line)
    line = re.sub("(?<=[0-9])–(?=[0-9])", " → ", line)
    number = _ALONE.format(
        _NUMBER.replace("MARK", re.escape(language.decimal_mark)), "|".join(language.months())
    )
    line = re.sub(number, lambda found: _number(found, language), line)
    signs = _signs(language)
    line = re.sub(f"[{''.join(signs)}]", lambda sign: f" {signs[sign[0]]} ", line)
    line = re.sub(" (?=[.,:;!?](?: |$))", "", " ".join(line.replace(" · ", ", ").split()))
    return _SECOND_MARK.sub("", line)


def _signs(language: Language) -> dict[str, str]:
    pgettext = language.pgettext
    return {
        "%": pgettext("a sign", "percent"),
        "‰": pgettext("a sign", "per mille"),
        "+": pgettext("a sign", "plus"),
        "−": pgettext("a sign", "minus"),
        "×": pgettext("a sign", "times"),
        "÷": pgettext("a sign", "divided by"),
        "=": pgettext("a sign", "equals"),
        "≠": pgettext("a sign", "does not equal"),
        "<": pgettext("a sign", "is less than"),
        ">": pgettext("a sign", "is greater than"),
        "→": pgettext("a sign", "to"),
    }


def _number(found: re.Match[str], language: Language) -> str:
    _, code = language.gettext, language.code
    if found["top"]:
        fraction = _fraction(int(found["top"]), int(found["bottom"]), code)
        if not found["mixed"]:
            return fraction
        return _("{others} and {last}").format(others=_count(int(found["mixed"]), code), last=fraction)
    whole = found["whole"]
    if found["decimals"] is None:
        if whole == "1":
            return _one(found.string[found.end() :], code)
        return _digits(whole, code) if whole.startswith("0") else _spelt(int(whole), code)
    if not found["recurring"]:
        template = _("{whole} point {decimals}")
    elif found["decimals"]:
        template = _("{whole} point {decimals}, then {recurring} recurring")
    else:
        template = _("{whole} point {recurring} recurring")
    return template.format(
        whole=_spelt(int(whole), code),
        decimals=_digits(found["decimals"], code),
        recurring=_digits(found["recurring"] or "", code),
    )


def _one(rest: str, code: str) -> str:
    forms = _ONE_BEFORE.get(code, {}).items()
    return next((form for nouns, form in forms if re.match(f" (?:{nouns})", rest)), _spelt(1, code))


def _digits(digits: str, code: str) -> str:
    return " ".join(_spelt(int(digit), code) for digit in digits)


def _fraction(top: int, bottom: int, code: str) -> str:
    """As each country's schools say it."""
    if code == "en":
        named = {1: ("whole", "wholes"), 2: ("half", "halves"), 4: ("quarter", "quarters")}
        one = re.sub(r"^one (?=\w+$)", "", _spelt(bottom, code, "ordinal"))
        usual = one, f"{one}s"
    elif code == "de":
        named = {1: ("Ganzes", "Ganze"), 2: ("halb", "Halbe")}
        one = re.sub("^ein(?=(hundert|tausend)ste$)", "", _spelt(bottom, code, "ordinal")).capitalize() + "l"
        usual = one, one
    else:
        named = {1: ("hel", "hele") if code == "nb" else ("heil", "heile"), 2: ("halv", "halve")}
        one = re.sub(r"^eitt (?=\w+$)", "", _spelt(bottom, code)) + "del"
        usual = one, one + ("er" if code == "nb" else "ar")
    return f"{_count(top, code)} {named.get(bottom, usual)[top != 1]}"


def _count(number: int, code: str) -> str:
    """Of wholes or parts: German says "ein" there, not "eins"."""
    return _spelt(number, code, "cardinal-neuter" if code == "de" else "numbering")


def _spelt(number: int, code: str, rules: str = "numbering") -> str:
    return _rule_book(code).format_number(number, ruleset_names=[f"spellout-{rules}"]).text


@cache
def _rule_book(code: str) -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(RULE_BOOKS[code])
