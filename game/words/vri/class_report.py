"""A class's maths as tables for a spreadsheet."""

from collections.abc import Sequence
from datetime import date

from game.match.coach.overview import Pupil, Standing, class_slips, class_topics, standing
from game.match.coach.progress import Period, Tally, by_conversion, by_operation
from game.words.language import Language
from game.words.vri.topics import slip_name, topic_name

Row = list[str | int | date | None]


def class_report(language: Language, pupils: Sequence[Pupil]) -> dict[str, list[Row]]:
    """By the name of the sheet. The first row of each is its header."""
    _ = language.gettext
    return {_("Pupils"): _by_pupil(language, pupils), _("Day by day"): _by_day(language, pupils)}


def _by_pupil(language: Language, pupils: Sequence[Pupil]) -> list[Row]:
    _, pgettext = language.gettext, language.pgettext
    topics = [each.topic for each in class_topics(pupils)]
    slips = [slip.kind for slip in class_slips(pupils)]
    attempts, *_counts, share = headers = _tally_headers(language)
    rows: list[Row] = [
        [
            pgettext("column", "Name"),
            _("Needs help"),
            *headers,
            *(f"{topic_name(language, topic)}: {each}" for topic in topics for each in (attempts, share)),
            *(slip_name(language, kind) for kind in slips),
        ]
    ]
    for pupil in pupils:
        met = [pupil.topics.get(topic, Tally(0, 0, 0)) for topic in topics]
        weak = [topic for topic, tally in pupil.topics.items() if standing(tally) is Standing.WEAK]
        weak.sort(key=lambda topic: -pupil.topics[topic].weakness)
        overall = _("All topics together") if standing(pupil.overall) is Standing.WEAK else None
        rows.append(
            [
                pupil.name,
                ", ".join(topic_name(language, topic) for topic in weak) or overall,
                *_figures(pupil.overall),
                *(figure for tally in met for figure in (tally.attempts, _percent(tally))),
                *(pupil.slips[kind] for kind in slips),
            ]
        )
    return rows


def _by_day(language: Language, pupils: Sequence[Pupil]) -> list[Row]:
    """The two kinds of topic each count the same attempts."""
    _, pgettext = language.gettext, language.pgettext
    names = pgettext("column", "Name"), pgettext("column", "Date"), pgettext("column", "Kind")
    rows: list[Row] = [[*names, pgettext("column", "Topic"), *_tally_headers(language)]]
    for pupil in pupils:
        for kind, topics in (
            (_("Conversion"), by_conversion(pupil.log, Period.DAY).items()),
            (_("Operation"), by_operation(pupil.log, Period.DAY).items()),
        ):
            for topic, series in topics:
                name = topic_name(language, topic)
                rows += [[pupil.name, day, kind, name, *_figures(tally)] for day, tally in series]
    return rows


def _tally_headers(language: Language) -> list[str]:
    pgettext = language.pgettext
    return [
        pgettext("column", "Attempts"),
        pgettext("column", "Right"),
        pgettext("column", "Helped"),
        pgettext("column", "Wrong"),
        pgettext("column", "Missed"),
        pgettext("column", "Percent right"),
    ]


def _figures(tally: Tally) -> Row:
    return [tally.attempts, *tally, _percent(tally)]


def _percent(tally: Tally) -> int | None:
    """Left empty where it would say more than is known."""
    return None if tally.is_thin else round(100 * tally.accuracy)
