"""A level's conditions in words."""

from collections.abc import Sequence

from game.match.conditions import AT_MOST, AT_THE_END, YES_OR_NO, Condition, Kind
from game.match.levels.judging import LevelProgress, Standing, Status
from game.match.levels.level import Level
from game.ui.games.presenter import Presenter
from game.ui.language import _, ngettext
from game.words.text import Text, joined, rich

_DOT = "  ·  "


def star_lines(level: Level, presenter: Presenter, separator: str = _DOT) -> list[Text]:
    """What each of the three stars asks for."""
    asked = (level.goal if star.kind is Kind.GOAL else (star,) for star in level.stars)
    return [_worded(level, presenter, conditions, separator) for conditions in asked]


def why_lost(level: Level, presenter: Presenter, outcome: LevelProgress) -> Text:
    missed = [standing.condition for standing in outcome.goal if standing.status is Status.LOST]
    # A broken limit ends a puzzle early, and so is the cause of whatever else was missed.
    limits = [condition for condition in missed if condition.kind in AT_MOST]
    if level.is_puzzle and not limits and Condition(Kind.TURNS, outcome.turns) in level.goal:
        return _("Your turns are used up.")
    return rich(_("Goal missed: {goal}"), goal=_worded(level, presenter, limits or missed, _DOT))


def _worded(level: Level, presenter: Presenter, conditions: Sequence[Condition], separator: str) -> Text:
    lines = (
        rich(_template(level, kind, number), count=number, card=presenter.chip(card) if card else "")
        for kind, number, card in conditions
    )
    return joined(lines, separator)


def progress(outcome: LevelProgress, star: Standing) -> str:
    """Such as "2/3", for the conditions that count something during play."""
    standings = outcome.goal if star.condition.kind is Kind.GOAL else (star,)
    return "  ".join(
        f"{reached}/{condition.number}"
        for condition, reached, status in standings
        if condition.number
        and condition.kind not in YES_OR_NO
        and (
            condition.kind not in AT_THE_END
            or (status is not Status.RUNNING and condition.kind is not Kind.PLACE)
        )
    )


def _template(level: Level, kind: Kind, count: int) -> str:
    if (kind, count) == (Kind.LAPSES, 0) and not level.options.get("hourglass"):
        return _("Never be caught with one card")
    if count == 0:
        return {
            Kind.LEFT: _("End with an empty hand"),
            Kind.DRAWS: _("Never draw a card"),
            Kind.SINGLES: _("Lay nothing but pairs"),
            Kind.LAPSES: _("Never be caught or run out of time"),
        }[kind]
    return (_shared(count) | (_elfer(count) if level.game == "elfer" else _vri(count)))[kind]


def _shared(count: int) -> dict[Kind, str]:
    return {
        Kind.WIN: _("Win the game"),
        Kind.OUT: _("Empty your hand first"),
        Kind.FORCE: _("Make an opponent lay {card}"),
        Kind.ROUNDS: ngettext("Win {count} round", "Win {count} rounds", count),
        Kind.PLACE: _("Finish in the top {count}") if count > 1 else _("Finish first"),
        Kind.TURNS: ngettext("Take only {count} turn", "Take at most {count} turns", count),
        Kind.DRAWS: ngettext("Draw at most {count} card", "Draw at most {count} cards", count),
        Kind.STUCK: _("Get opponents stuck {count} times") if count > 1 else _("Get an opponent stuck"),
    }


def _elfer(count: int) -> dict[Kind, str]:
    return {
        Kind.LEFT: ngettext("End with at most {count} point", "End with at most {count} points", count),
        Kind.RIVALS_LEFT: ngettext(
            "Leave the others with {count} point or more",
            "Leave the others with {count} points or more",
            count,
        ),
        Kind.RUN: ngettext("Lay {count} card in one turn", "Lay {count} cards in one turn", count),
        Kind.HOLDS: _("Hold a card back {count} times") if count > 1 else _("Hold a card back"),
    }


def _vri(count: int) -> dict[Kind, str]:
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
