"""The language of the window. Catalogues are gettext .po files under assets/locale."""

import gettext
import io
import os

import pygame

from game.rules.errors import BadInput, Message
from game.shipped import ASSETS

#: Each language under its own name.
LANGUAGES = {"en": "English", "nb": "Norsk bokmål", "de": "Deutsch"}
_DECIMAL_MARKS = {"en": ".", "nb": ",", "de": ","}
#: Schools there write these for × and ÷. In Norway ÷ is even an old minus sign.
_SCHOOL_SIGNS = {"en": {}, "nb": {"×": "·", "÷": ":"}, "de": {"×": "·", "÷": ":"}}
_KIN = {"no": "nb", "nn": "nb"}

_language = "en"
_catalogue = gettext.NullTranslations()


def set_language(code: str) -> None:
    """An empty or unknown code follows the system."""
    global _language, _catalogue
    _language = code if code in LANGUAGES else _system_language()
    _catalogue = gettext.NullTranslations()
    if _language != "en":
        import polib

        compiled = polib.pofile(str(ASSETS / "locale" / f"{_language}.po")).to_binary()
        _catalogue = gettext.GNUTranslations(io.BytesIO(compiled))


def _system_language() -> str:
    # SDL reads LANG, but not the variables that outrank it.
    chosen = ":".join(os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"))
    wanted = [code.partition("_")[0] for code in chosen.split(":")]
    wanted += [locale["language"] for locale in pygame.system.get_pref_locales()]
    return next((known for code in wanted if (known := _KIN.get(code, code)) in LANGUAGES), "en")


def language() -> str:
    return _language


def decimal_mark() -> str:
    return _DECIMAL_MARKS[_language]


def school_sign(sign: str) -> str:
    """One of the rules' + − × ÷, as pupils know it."""
    return _SCHOOL_SIGNS[_language].get(sign, sign)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a short text that means two things in English."""
    return _catalogue.pgettext(context, message)


def complaint(error: BadInput | Message) -> str:
    """An error in the window's language. Its fields stay as they are, unless they are messages too."""
    message = error.args[0] if isinstance(error, BadInput) else error
    if not isinstance(message, Message):
        return str(message)
    fields = {
        name: complaint(field) if isinstance(field, BadInput | Message) else field
        for name, field in message.fields.items()
    }
    return _catalogue.gettext(message.template).format(**fields)


def complaint_sentence(error: BadInput) -> str:
    """For an error that is shown with no lead-in."""
    text = complaint(error)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "…", "?", "!")) else ".")
