"""The names of notations, operations and dates, on screen and in the exported file."""

from datetime import date

from game.match.coach.notation import Notation
from game.match.coach.progress import SAME_VALUE, Period
from game.storage.players.coach_export import Headers, Wording
from game.ui.language import _, pgettext


def notations() -> dict[Notation, str]:
    return {
        Notation.FRACTION: pgettext("notation", "Fraction"),
        Notation.DECIMAL: pgettext("notation", "Decimal"),
        Notation.PERCENT: pgettext("notation", "Percent"),
        Notation.PER_MILLE: pgettext("notation", "Per mille"),
        Notation.PICTURE: pgettext("notation", "Picture"),
    }


def operations() -> dict[str, str]:
    return {
        SAME_VALUE: _("Same value"),
        "+": _("Addition"),
        "−": _("Subtraction"),
        "×": _("Multiplication"),
        "÷": _("Division"),
        "": _("No sign stated"),
    }


def period_label(start: date, period: Period) -> str:
    if period is Period.WEEK:
        return _("Week {number}").format(number=start.isocalendar().week)
    # Months by name, since 3/4 means something else here.
    month = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[start.month - 1]
    template = _("{day} {month}") if period is Period.DAY else _("{month} {year}")
    return template.format(day=start.day, month=month, year=start.year)


def wording() -> Wording:
    headers = Headers(
        pgettext("column", "Name"),
        pgettext("column", "Date"),
        pgettext("column", "Kind"),
        pgettext("column", "Topic"),
        pgettext("column", "Attempts"),
        pgettext("column", "Right"),
        pgettext("column", "Helped"),
        pgettext("column", "Wrong"),
        pgettext("column", "Missed"),
        pgettext("column", "Percent right"),
    )
    return Wording(headers, _("Conversion"), _("Operation"), notations(), operations())
