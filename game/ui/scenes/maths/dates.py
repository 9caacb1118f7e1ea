"""The dates under a chart."""

from datetime import date

from game.match.coach.progress import Period
from game.ui.language import _


def period_label(start: date, period: Period) -> str:
    if period is Period.WEEK:
        return _("Week {number}").format(number=start.isocalendar().week)
    # Months by name, since 3/4 means something else here.
    month = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[start.month - 1]
    template = _("{day} {month}") if period is Period.DAY else _("{month} {year}")
    return template.format(day=start.day, month=month, year=start.year)
