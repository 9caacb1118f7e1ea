"""Chooses the two or three chapters that tell a round. They are facts, so they need no analysis."""

from game.match.catalogue import GAMES
from game.match.record import Round
from game.match.steps import steps_of
from game.match.story.chapters import ENDINGS, Chapter, Plot, common_chapters
from game.rules.game import AnyRules

#: One chapter of a kind is enough.
_ALIKE = {
    Plot.WINNING_BLOCK: Plot.BLOCK,
    Plot.LAST_GAP_DRAWN: Plot.KEY_DRAW,
    Plot.TWISTED_AWAY: Plot.STALLED,
    Plot.DREW_EIGHT: Plot.DREW_PAIR,
}


def story_of(rules: AnyRules, played: Round) -> list[Chapter]:
    """Of a finished round, in order of play. Where play goes on for places, it ends with the first."""
    steps = list(steps_of(rules, played))
    winner = rules.result(steps[-1].after).winners[0]
    end = next((index for index, step in enumerate(steps) if not step.after.hands[winner]), len(steps))
    steps = steps[: end + 1]
    found = (*common_chapters(steps, winner), *GAMES[rules.name].chapters(rules, steps, winner))
    ranked = sorted(found, key=lambda chapter: -chapter.worth)
    ending = next(chapter for chapter in ranked if chapter.plot in ENDINGS)
    best: dict[Plot, Chapter] = {}
    for chapter in ranked:
        if chapter.plot not in ENDINGS and (chapter.worth or not best):
            best.setdefault(_ALIKE.get(chapter.plot, chapter.plot), chapter)
    return [*sorted(list(best.values())[:2], key=lambda chapter: chapter.position), ending]
