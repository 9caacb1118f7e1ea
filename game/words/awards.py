"""The awards in words. They tease nobody, and claim nothing but what the record holds."""

from game.match.awards.feats import Feat, Title
from game.words.game_words import GameWords
from game.words.language import Language
from game.words.text import Text, rich


def award_name(title: Title, language: Language) -> str:
    _ = language.gettext
    return {
        Title.COLLECTOR: _("The Collector"),
        Title.BIG_HANDS: _("The Octopus"),
        Title.PATIENCE: _("Patience of a Saint"),
        Title.COMEBACK: _("The Comeback"),
        Title.SO_CLOSE: _("By a Whisker"),
        Title.ON_A_ROLL: _("The Steamroller"),
        Title.BUSY_BEE: _("The Busy Bee"),
        Title.ICEBREAKER: _("The Icebreaker"),
        Title.LONG_RUN: _("The Express Train"),
        Title.GATEKEEPER: _("The Cork"),
        Title.OPENER: _("The Door Opener"),
        Title.TIDY: _("Neat and Tidy"),
        Title.LUCKY: _("Lucky Fingers"),
        Title.BEST_PAIR: _("The Professor"),
        Title.MATCHMAKER: _("The Matchmaker"),
        Title.TWISTER: _("The Whirlwind"),
        Title.DAYDREAMER: _("The Daydreamer"),
        Title.TOWN_CRIER: _("The Foghorn"),
    }[title]


def citation(feat: Feat, words: GameWords) -> Text:
    """What the award is for. It has no subject, since it stands under a name."""
    _, ngettext, count = words.language.gettext, words.language.ngettext, feat.number
    if feat.title is Title.BEST_PAIR:
        return rich(_("Spotted that {sum}"), sum=words.pair(feat.cards))
    template = {
        Title.COLLECTOR: _("Gave {count} cards from the stock a loving home."),
        Title.BIG_HANDS: _("Held {count} cards at once and dropped none."),
        Title.PATIENCE: _("Passed {count} times and stayed at the table."),
        Title.COMEBACK: _("Was {count} cards behind and still won the round."),
        Title.SO_CLOSE: _("Had only {card} left. So close!"),
        Title.ON_A_ROLL: _("Laid {count} cards without a draw or a pass."),
        Title.BUSY_BEE: _("Laid {count} cards, every one by hand."),
        Title.ICEBREAKER: _("Bravely got things going with {card}."),
        Title.LONG_RUN: _("{count} cards non-stop, from {card} to {other}."),
        Title.GATEKEEPER: ngettext(
            "Sat on {card} for {count} turns. {blocked} card had to wait.",
            "Sat on {card} for {count} turns. {blocked} cards had to wait.",
            feat.blocked,
        ),
        Title.OPENER: _("Opened {count} rows. After you!"),
        Title.TIDY: _("Tidied up with the finishing card {count} times."),
        Title.LUCKY: _("Drew just the right card {count} times."),
        Title.MATCHMAKER: _("Brought {count} happy pairs together."),
        Title.TWISTER: ngettext(
            "Gave the suit {count} twist. Hold on to your hats!",
            "Gave the suit {count} twists. Anyone dizzy?",
            count,
        ),
        Title.DAYDREAMER: ngettext(
            "Was caught in {count} daydream about winning.",
            "Was caught in {count} daydreams about winning.",
            count,
        ),
        Title.TOWN_CRIER: _("Called “One left!” {count} times, loud and clear."),
    }[feat.title]
    return rich(template, count=count, blocked=feat.blocked, **words.named(feat.cards))
