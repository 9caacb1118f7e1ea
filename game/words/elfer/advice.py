"""The computer's advice in words: the move, and a fact that speaks for it."""

from game.ai.advice import Advice
from game.words.game_words import GameWords
from game.words.text import Text, rich


def advised(words: GameWords, advice: Advice) -> Text:
    _, ngettext = words.language.gettext, words.language.ngettext
    count, points = (*advice.numbers, 0, 0)[:2]
    is_duel = words.rules.seats == 2
    template = {
        "draw": _("Nothing in your hand fits, so draw a card."),
        "pass": _("Nothing in your hand fits and you may not draw, so pass."),
        "turn-over": _("You cannot lay any more, so end your turn."),
        "must-open": _("The round has to open with {card}"),
        "choose-start": _("Open with {card}: you hold {count} of the four cards that will then start rows."),
        "lay-drawn": _("The {card} that you drew fits, so you must lay it."),
        "go-out": _("Lay {card}: you can get rid of your whole hand in this turn."),
        "only-card": _("You must lay a card, and only {card} fits."),
        "sure-win": _("Lay {card}: with best play you are then sure to win, and not every move does that."),
        "hold": ngettext(
            "Stop here and keep {card}: it opens nothing for you, and {count} card for the others.",
            "Stop here and keep {card}: it opens nothing for you, and {count} cards for the others.",
            count,
        )
        if not is_duel
        else ngettext(
            "Stop here and keep {card}: it opens nothing for you, and {count} card for your rival.",
            "Stop here and keep {card}: it opens nothing for you, and {count} cards for your rival.",
            count,
        ),
        "save": _("Stop here. {card} will still fit later, and gives you a move for another turn."),
        "shed": ngettext(
            "Lay {card} too: a rival has only {count} card left, and it would add {points} to your score.",
            "Lay {card} too: a rival has only {count} cards left, and it would add {points} to your score.",
            count,
        ),
        "stock-up": _("Lay {card} too: you get to draw sooner, and a card that you hold cannot block you."),
        "towards": ngettext(
            "Lay {card}: your {other} waits behind it, with {count} card missing in between.",
            "Lay {card}: your {other} waits behind it, with {count} cards missing in between.",
            count,
        ),
        # It promises nothing about the other card, which the next hint may well lay.
        "instead": ngettext(
            "Lay {card} rather than {other}, which opens nothing for you and frees {count} card.",
            "Lay {card} rather than {other}, which opens nothing for you and frees {count} cards.",
            count,
        ),
        "last": _("Lay {card}: no card lies behind it, so it helps nobody."),
        "safe": _("Lay {card}: what comes next is in your own hand, so it opens nothing for anyone else."),
        "least": ngettext(
            "Lay {card}: {count} card that you lack lies behind it, and no choice has fewer.",
            "Lay {card}: {count} cards that you lack lie behind it, and no choice has fewer.",
            count,
        ),
        "best": _("Lay {card}: the computer rates it highest here."),
    }[advice.code]
    return rich(template, count=count, points=points, **words.named(advice.cards))
