"""The names of what the maths log counts: notations, operations and slips."""

from game.match.coach.notation import Notation
from game.match.coach.progress import SAME_VALUE, Conversion
from game.match.coach.slips import SlipKind
from game.match.coach.weak_spots import Topic
from game.rules.vri.faces import Face
from game.words.language import Language
from game.words.vri.inline import DIFFERS, Sum
from game.words.vri.sums import written

_EXAMPLES = {
    SlipKind.BOTTOM_AS_DECIMAL: ("1/4", DIFFERS, "0.4"),
    SlipKind.DIGITS_AS_DECIMAL: ("2/5", DIFFERS, "0.25"),
    SlipKind.PERCENT_AS_TENTHS: ("5 %", DIFFERS, "0.5"),
    SlipKind.PER_MILLE_AS_PERCENT: ("50 ‰", DIFFERS, "50 %"),
    SlipKind.SIXTH_AS_FIFTEEN: ("1/6", DIFFERS, "0.15"),
    SlipKind.TOPS_AND_BOTTOMS: ("1/2", "+", "1/4", DIFFERS, "2/6"),
    SlipKind.DECIMALS_AS_WHOLE: ("0.5", "+", "0.25", DIFFERS, "0.3"),
    SlipKind.WRONG_SIGN: ("0.6", "+", "0.2", DIFFERS, "0.4"),
    SlipKind.WRONG_ORDER: ("0.2", "−", "0.6", DIFFERS, "0.4"),
    SlipKind.SIGN_NOT_IN_PLAY: ("0.5", "+", "0.4", DIFFERS, "0.2"),
}


def notation_name(language: Language, notation: Notation) -> str:
    pgettext = language.pgettext
    return {
        Notation.FRACTION: pgettext("notation", "Fraction"),
        Notation.DECIMAL: pgettext("notation", "Decimal"),
        Notation.PERCENT: pgettext("notation", "Percent"),
        Notation.PER_MILLE: pgettext("notation", "Per mille"),
        Notation.PICTURE: pgettext("notation", "Picture"),
    }[notation]


def topic_name(language: Language, topic: Topic) -> str:
    _ = language.gettext
    if isinstance(topic, Conversion):
        source, target = (notation_name(language, notation) for notation in topic)
        # German alone writes its nouns with a capital.
        target = target if language.code == "de" else target.lower()
        return _("{source} to {target}").format(source=source, target=target)
    return {
        SAME_VALUE: _("Same value"),
        "+": _("Addition"),
        "−": _("Subtraction"),
        "×": _("Multiplication"),
        "÷": _("Division"),
        "": _("No sign stated"),
    }[topic]


def slip_name(language: Language, kind: SlipKind) -> str:
    _ = language.gettext
    return {
        SlipKind.BOTTOM_AS_DECIMAL: _("The denominator after the decimal point"),
        SlipKind.DIGITS_AS_DECIMAL: _("Both numbers of a fraction after the point"),
        SlipKind.PERCENT_AS_TENTHS: _("Percent read as tenths"),
        SlipKind.PER_MILLE_AS_PERCENT: _("Per mille read as percent"),
        SlipKind.SIXTH_AS_FIFTEEN: _("A sixth taken for 15 hundredths"),
        SlipKind.TOPS_AND_BOTTOMS: _("Denominators added"),
        SlipKind.DECIMALS_AS_WHOLE: _("Tenths mixed with hundredths"),
        SlipKind.WRONG_SIGN: _("The right cards with the wrong sign"),
        SlipKind.WRONG_ORDER: _("The wrong way round"),
        SlipKind.SIGN_NOT_IN_PLAY: _("Multiplied or divided instead"),
    }[kind]


def slip_example(kind: SlipKind) -> Sum:
    return written(*(Face.parse(term) if term[0].isdigit() else term for term in _EXAMPLES[kind]))
