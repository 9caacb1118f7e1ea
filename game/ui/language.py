"""The one language that the window speaks at the moment."""

import os

import pygame

from game.look.lettering import undrawable
from game.rules.errors import BadInput, Message
from game.words.language import LANGUAGES, Language
from game.words.letters import missing_letters

_KIN = {"no": "nb"}

_current = Language("en")


def set_language(code: str) -> None:
    """An empty or unknown code follows the system."""
    global _current
    _current = Language(code if code in LANGUAGES else _system_language())


def _system_language() -> str:
    # SDL reads LANG, but not the variables that outrank it.
    chosen = ":".join(os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"))
    wanted = [code.partition("_")[0] for code in chosen.split(":")]
    wanted += [locale["language"] for locale in pygame.system.get_pref_locales()]
    return next((known for code in wanted if (known := _KIN.get(code, code)) in LANGUAGES), "en")


def current_language() -> Language:
    """Ask each time, since it can change at any moment."""
    return _current


def language() -> str:
    return _current.code


def decimal_mark() -> str:
    return _current.decimal_mark


def school_sign(sign: str) -> str:
    return _current.school_sign(sign)


def _(message: str) -> str:
    return _current.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _current.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a short text that means two things in English."""
    return _current.pgettext(context, message)


def complaint(error: BadInput | Message) -> str:
    return _current.complaint(error)


def complaint_sentence(error: BadInput) -> str:
    """For an error that is shown with no lead-in."""
    text = complaint(error)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "…", "?", "!")) else ".")


def letters_missing_from(*texts: str) -> str:
    """A sentence that names the letters which this computer cannot draw. Empty if there are none."""
    return missing_letters(current_language(), undrawable("".join(texts)))
