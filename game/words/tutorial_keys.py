"""What a tutorial's learner has to press next, where the eye would follow a pointing hand."""

from collections.abc import Sequence

from game.rules.game import Card
from game.words.telling import Telling
from game.words.text import Inline, Text


def read_on(telling: Telling, is_first: bool) -> Text:
    _ = telling.language.gettext
    if is_first:
        return telling.keyed(_("{read_hand} reads your hand, and {read_table} the table. {confirm} goes on."))
    return telling.keyed(_("{confirm} goes on."))


def press(telling: Telling, action: str) -> Text:
    return telling.language.gettext("Press {key}.").format(key=telling.key_for(action))


def pick(telling: Telling, wanted: Sequence[Card], picked: Sequence[Card]) -> Text:
    """One card, or a pair with its top card last."""
    _, card = telling.language.gettext, telling.words.card
    if tuple(picked) == tuple(wanted):
        return telling.keyed(_("Chosen. Press {confirm} again to lay."))
    if not set(picked) <= set(wanted):
        return telling.keyed(_("That is another card. Put it back with {back}."))
    if len(picked) == len(wanted):
        return telling.keyed(_("My example needs the other card on top. Swap them with {swap}."))
    template = (
        _("Now go to {card} with {next}, and press {confirm}.")
        if picked
        else _("Go to {card} with {next}, and press {confirm}.")
    )
    return telling.keyed(template, card=card(next(each for each in wanted if each not in picked)))


def twist(telling: Telling, suit: Inline) -> Text:
    template = telling.language.gettext("Turn the wheel to {suit} with left and right, and press {confirm}.")
    return telling.keyed(template, suit=suit)
