"""A language to speak in. Catalogues are gettext .po files under assets/locale."""

import io
from functools import cache
from gettext import GNUTranslations, NullTranslations

from game.rules.errors import BadInput, Message
from game.shipped import ASSETS

#: Each language under its own name.
LANGUAGES = {"en": "English", "nb": "Norsk bokmål", "nn": "Norsk nynorsk", "de": "Deutsch"}
_DECIMAL_MARKS = {"en": ".", "nb": ",", "nn": ",", "de": ","}
#: Schools there write these for × and ÷. In Norway ÷ is even an old minus sign.
_DOT_AND_COLON = {"×": "·", "÷": ":"}
_SCHOOL_SIGNS = {"en": {}, "nb": _DOT_AND_COLON, "nn": _DOT_AND_COLON, "de": _DOT_AND_COLON}


class Language:
    def __init__(self, code: str, by_ear: bool = False) -> None:
        """One of `LANGUAGES`. Its catalogue is read the first time."""
        self.code = code
        self.decimal_mark = _DECIMAL_MARKS[code]
        # A voice would take the dot and the colon for punctuation.
        self._school_signs = {} if by_ear else _SCHOOL_SIGNS[code]
        catalogue = NullTranslations() if code == "en" else _catalogue(code)
        self.gettext = catalogue.gettext
        self.ngettext = catalogue.ngettext
        self.pgettext = catalogue.pgettext

    def school_sign(self, sign: str) -> str:
        """One of the rules' + − × ÷, as pupils know it."""
        return self._school_signs.get(sign, sign)

    def months(self) -> list[str]:
        _ = self.gettext
        return _(
            "January February March April May June July August September October November December"
        ).split()

    def complaint(self, error: BadInput | Message) -> str:
        """An error in this language. Its fields stay as they are, unless they are messages too."""
        message = error.args[0] if isinstance(error, BadInput) else error
        if not isinstance(message, Message):
            return str(message)
        fields = {
            name: self.complaint(field) if isinstance(field, BadInput | Message) else field
            for name, field in message.fields.items()
        }
        return self.gettext(message.template).format(**fields)


@cache
def _catalogue(code: str) -> GNUTranslations:
    # English starts faster without it.
    import polib

    return GNUTranslations(io.BytesIO(polib.pofile(str(ASSETS / "locale" / f"{code}.po")).to_binary()))
