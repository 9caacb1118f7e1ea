"""The chapters of a round's story in words. They claim nothing but what the record holds."""

from game.match.story.chapters import Chapter, Plot
from game.words.game_words import GameWords, card_count
from game.words.text import Text, rich
from game.words.voice import Voice
from game.words.vri.inline import Suit


def told(words: GameWords, voice: Voice, chapter: Chapter) -> Text:
    _, ngettext = words.language.gettext, words.language.ngettext
    count, second = (*chapter.numbers, 0, 0)[:2]
    template = {
        Plot.BEGAN: _("{name} began, with {cards} in hand."),
        Plot.COMEBACK: _("{name} came from behind, with {count} cards against {second} for {rival}."),
        Plot.NEVER_DREW: _("{name} never had to draw a single card."),
        Plot.BLOCK: ngettext(
            "{name} held {card} back for {count} turns, and the others had {second} card stuck behind it.",
            "{name} held {card} back for {count} turns, and the others had {second} cards stuck behind it.",
            second,
        )
        if chapter.rival is None
        else ngettext(
            "{name} held {card} back for {count} turns, and {rival} had {second} card stuck behind it.",
            "{name} held {card} back for {count} turns, and {rival} had {second} cards stuck behind it.",
            second,
        ),
        Plot.WINNING_BLOCK: _(
            "The block that won it: {name} held {card} back for {count} turns, "
            "and nobody could go out without it."
        ),
        Plot.KEY_DRAW: _("{name} drew {card}, which freed {count} more cards in that hand."),
        Plot.LAST_GAP_DRAWN: _("A lucky draw: {name} got {card}, the last missing link."),
        Plot.WAY_OPENED: _("{name} was waiting for just one more card, and then it came: {card}."),
        Plot.HAD_TO_GIVE_WAY: _("{name} had to lay {card}, the last card that {rival} was waiting for."),
        Plot.DREW_FOR_RIVAL: _(
            "An unlucky draw: {name} got {card}, the last card that {rival} was waiting for."
        ),
        Plot.STALLED: _("{name} had only {card} left, but it did not fit on {other}."),
        Plot.TWISTED_AWAY: _("{name} had only {card} left, but {rival} twisted to {suit}: no fit."),
        Plot.CAUGHT: _("{name} was caught with one card left, and had to draw {cards}."),
        Plot.DREW_PAIR: _("A lucky draw: {name} got {card}, and laid it at once as a pair with {other}."),
        Plot.DREW_EIGHT: _("A lucky draw: {name} got {card}, which fits on anything."),
        Plot.PAIRS: _("{name} found {count} pairs, the first of them {card} and {other}."),
        Plot.OUT: _("{name} went out with {card}, while {rival} still held {cards}."),
        Plot.OUT_CLOSE: _("{name} went out with {card}, just in time: {rival} had one card left."),
        Plot.OUT_RUN: _("{name} laid the last {count} cards in one turn, and went out with {card}."),
        Plot.OUT_PAIR: _("{name} went out with a pair: {sum}"),
        Plot.OUT_SAVED_EIGHT: _("{name} had saved {card} ever since the deal, and went out with it."),
        Plot.NOBODY_OUT: _("Then nobody could go on. {name} held {cards}, and no one had fewer."),
    }[chapter.plot]
    return rich(
        template,
        name=voice.name(chapter.seat),
        rival="" if chapter.rival is None else voice.name(chapter.rival),
        count=count,
        second=second,
        cards=card_count(words.language, count),
        suit=Suit(chapter.suit),
        sum=words.pair(chapter.cards) if chapter.plot is Plot.OUT_PAIR else "",
        **words.named(chapter.cards),
    )
