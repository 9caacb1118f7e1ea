"""A level's conditions in words."""

from collections.abc import Sequence

from game.match.conditions import AT_MOST, AT_THE_END, YES_OR_NO, Condition, Kind
from game.match.levels.judging import LevelProgress, Standing, Status
from game.match.levels.level import Level
from game.words.game_words import GameWords
from game.words.language import Language
from game.words.text import DOT, Text, joined, rich, sentences


def star_lines(level: Level, words: GameWords, separator: str = DOT) -> list[Text]:
    """What each of the three stars asks for."""
    asked = (level.goal if star.kind is Kind.GOAL else (star,) for star in level.stars)
    return [_worded(words, conditions, separator) for conditions in asked]


def why_lost(level: Level, words: GameWords, outcome: LevelProgress) -> Text:
    _ = words.language.gettext
    missed = [standing.condition for standing in outcome.goal if standing.status is Status.LOST]
    # A broken limit ends a puzzle early, and so is the cause of whatever else was missed.
    limits = [condition for condition in missed if condition.kind in AT_MOST]
    if level.is_puzzle and not limits and Condition(Kind.TURNS, outcome.turns) in level.goal:
        return _("Your turns are used up.")
    return rich(_("Goal missed: {goal}"), goal=_worded(words, limits or missed, DOT))


def _worded(words: GameWords, conditions: Sequence[Condition], separator: str) -> Text:
    lines = (
        rich(_template(words, kind, number), count=number, card=words.card(card) if card else "")
        for kind, number, card in conditions
    )
    return sentences(lines, separator)


def told(words: GameWords, outcome: LevelProgress) -> list[Text]:
    """For the ear: what each of the three stars asks for, with what has been counted so far."""
    language, lines = words.language, []
    for star in outcome.stars:
        parts: list[Text] = []
        for standing in outcome.goal if star.condition.kind is Kind.GOAL else (star,):
            count = progress(outcome, standing, language, language.gettext("{reached} of {count}"))
            asked = _worded(words, [standing.condition], DOT)
            parts.append(joined((asked, count), ": ") if count and standing.reached else asked)
        lines.append(sentences(parts))
    return lines


def told_stars(words: GameWords, outcome: LevelProgress) -> list[Text]:
    """Stars that ask the same are told once."""
    _, asked = words.language.gettext, told(words, outcome)
    templates = _("First star: {goal}"), _("Second star: {goal}"), _("Third star: {goal}")
    return [
        settled(words.language, line, star) or rich(template, goal=line)
        for place, (template, line, star) in enumerate(zip(templates, asked, outcome.stars, strict=True))
        if line not in asked[:place]
    ]


def settled(language: Language, line: Text, star: Standing) -> Text:
    """Empty while the star can still go either way."""
    _ = language.gettext
    if star.status is Status.LOST:
        return rich(_("Star lost: {goal}"), goal=line)
    is_won = star.status is Status.WON and star.condition.kind not in AT_MOST
    return rich(_("Star in hand: {goal}"), goal=line) if is_won else ""


def progress(
    outcome: LevelProgress, star: Standing, language: Language, form: str = "{reached}/{count}"
) -> str:
    """Such as "2/3", for the conditions that count something during play."""
    standings = outcome.goal if star.condition.kind is Kind.GOAL else (star,)
    return "  ".join(
        _counter(condition, reached, language, form)
        for condition, reached, status in standings
        if condition.number
        and condition.kind not in YES_OR_NO
        # Beside another counter, one for a single deed only muddles.
        and (condition.number > 1 or condition.kind in AT_MOST or len(standings) == 1)
        and (
            condition.kind not in AT_THE_END
            or (status is not Status.RUNNING and condition.kind is not Kind.PLACE)
        )
    )


def _counter(condition: Condition, reached: int, language: Language, form: str) -> str:
    """It never passes its target."""
    _ = language.gettext
    if condition.kind in AT_MOST and reached > condition.number:
        return _("{count} too many").format(count=reached - condition.number)
    return form.format(reached=min(reached, condition.number), count=condition.number)


def _template(words: GameWords, kind: Kind, count: int) -> str:
    _, ngettext = words.language.gettext, words.language.ngettext
    nothing = {Kind.LEFT: _("End with an empty hand"), Kind.DRAWS: _("Never draw a card")}
    shared = {
        Kind.WIN: _("Win the game"),
        Kind.OUT: _("Empty your hand first"),
        Kind.FORCE: _("Make an opponent lay {card}"),
        Kind.ROUNDS: ngettext("Win {count} round", "Win {count} rounds", count),
        Kind.PLACE: _("Finish in the top {count}") if count > 1 else _("Finish first"),
        Kind.TURNS: ngettext("Take only {count} turn", "Take at most {count} turns", count),
        Kind.DRAWS: ngettext("Draw at most {count} card", "Draw at most {count} cards", count),
        Kind.STUCK: _("Get opponents stuck {count} times") if count > 1 else _("Get an opponent stuck"),
    }
    return (shared | words.goals(count) | ({} if count else nothing))[kind]
