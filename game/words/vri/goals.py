"""The conditions of a level that Vri Åtter words in its own way."""

from game.match.conditions import Kind
from game.words.language import Language


def goal_templates(language: Language, count: int, hourglass: bool) -> dict[Kind, str]:
    _, ngettext = language.gettext, language.ngettext
    if count == 0:
        lapses = _("Never be caught or run out of time") if hourglass else _("Never be caught with one card")
        return {Kind.SINGLES: _("Lay nothing but pairs"), Kind.LAPSES: lapses}
    return {
        Kind.LEFT: ngettext("End with at most {count} card", "End with at most {count} cards", count),
        Kind.RIVALS_LEFT: ngettext(
            "Leave the others with {count} card or more", "Leave the others with {count} cards or more", count
        ),
        Kind.EQUALS: ngettext("Lay {count} card of equal value", "Lay {count} cards of equal value", count),
        Kind.PAIRS: ngettext("Lay {count} pair", "Lay {count} pairs", count),
        Kind.SUMS: ngettext("Lay {count} pair that adds", "Lay {count} pairs that add", count),
        Kind.DIFFERENCES: ngettext(
            "Lay {count} pair that subtracts", "Lay {count} pairs that subtract", count
        ),
        Kind.PRODUCTS: ngettext("Lay {count} pair with × or ÷", "Lay {count} pairs with × or ÷", count),
        Kind.THIRDS: ngettext(
            "Make {count} value with thirds or sixths", "Make {count} values with thirds or sixths", count
        ),
        Kind.PER_MILLE: ngettext(
            "Make {count} value with per mille", "Make {count} values with per mille", count
        ),
        Kind.TWISTS: _("Twist with {count} eights") if count > 1 else _("Twist with an eight"),
        Kind.SINGLES: ngettext("Lay at most {count} single card", "Lay at most {count} single cards", count),
        Kind.LAPSES: ngettext(
            "Be caught or out of time at most {count} time",
            "Be caught or out of time at most {count} times",
            count,
        ),
    }
