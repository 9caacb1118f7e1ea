"""The fact that speaks for a move that the computer advises."""

from game.ai.advice import Advice
from game.words.game_words import GameWords
from game.words.text import Text, rich


def why_advised(words: GameWords, advice: Advice) -> Text:
    _, ngettext = words.language.gettext, words.language.ngettext
    count, unseen = (*advice.numbers, 0, 0)[:2]
    template = {
        "goes-out": _("That empties your hand."),
        "sure-win": _("Then nobody can go out before you, as long as you remember to call."),
        "nothing-fits": _("You have nothing to lay, alone or as a pair."),
        "saves-eight": _("You could only play by spending an eight, and it is worth more later."),
        "awaited-suit": _("The next player chose the suit and has one card left, so do not follow it."),
        "pair": _("A pair gets rid of two cards at once."),
        "only-play": _("It is the only card that you can lay."),
        "next-drew": _("The next player drew on that suit, and has laid none of it since."),
        "longest-suit": _("You hold {count} of that suit, and no more of any other."),
        "keeps-pair": _("You keep {card} and {other}, a pair for {count} of {unseen} unseen cards."),
        "keeps-answers": _(
            "You could then play on {count} of {unseen} unseen cards. No other card keeps more open."
        ),
        "answers-all": _("You can then play on any card that you have not seen."),
        "none-follows": _("No unseen card fits on it alone."),
        "hard-to-follow": ngettext(
            "Of {unseen} unseen cards, only {count} fits on it alone.",
            "Of {unseen} unseen cards, only {count} fit on it alone.",
            count,
        ),
        "keeps-eight": _("You keep {card}, which fits on anything."),
        "keeps-suit": _("You then still hold {count} of that suit."),
        "judgement": _("No one reason stands out, but the computer rates this move best."),
    }[advice.code]
    return rich(template, count=count, unseen=unseen, **words.named(advice.cards))
