"""Vri Åtter by ear. A value is told as its card prints it, so the arithmetic is left to the player."""

from collections.abc import Sequence
from typing import cast

from game.rules.events import Event, Laid
from game.rules.game import DRAW, Card, View
from game.rules.vri.state import Blocked, Called, Caught, Paired, TimedOut, Twisted, VriView
from game.words.telling import Marks, Telling, said
from game.words.text import Text, joined, rich
from game.words.vri import holding
from game.words.vri.cries import who_caught_whom
from game.words.vri.inline import EQUALS, Suit, Value
from game.words.vri.sums import as_on_card, as_on_cards, written
from game.words.vri.words import VriWords


class VriTelling(Telling):
    marked_at = holding.MARKED_AT
    words: VriWords

    def _value(self, card: Card) -> Value:
        return as_on_card(self.words.rules.tables, card)

    def hand(self, cards: Sequence[Card], marks: Marks | None = None) -> Text:
        _ = self.language.gettext
        alone, in_pair = marks or ((), ())
        help = dict.fromkeys(alone, _("fits")) | dict.fromkeys(in_pair, _("fits in a pair"))
        named = (joined(filter(None, ((self.words.card(card),), help.get(card))), ", ") for card in cards)
        return joined(named, "; ")

    def table(self, view: View) -> Text:
        _, view = self.language.gettext, cast(VriView, view)
        top = self.words.card(view.table[-1])
        twisted = self.moment(Twisted(0, view.suit)) if view.suit != top.suit else ""
        return said(rich(_("On the pile: {card}."), card=top), twisted)

    def task(self, view: View) -> Text:
        _ = self.language.gettext
        template = _("Follow {suit}, or make {target}.")
        return rich(template, suit=Suit(cast(VriView, view).suit), target=self._value(view.table[-1]))

    def next_step(self, view: View, marks: Marks | None, drawn: Card | None) -> Text:
        _, may_draw = self.language.gettext, DRAW in view.legal
        if marks and not (marks.alone or marks.in_pair):
            return self.keyed(
                _("Nothing fits. Draw with {draw}.") if may_draw else _("Nothing fits. Pass with {end}.")
            )
        alone, in_pair = marks or ((), ())
        fits = _("It fits.") if drawn in alone else _("It fits in a pair.") if drawn in in_pair else ""
        return said(fits, "" if may_draw else self.keyed(_("Lay a card, or pass with {end}.")))

    def pair(self, seat: int, events: Sequence[Event]) -> Text:
        _ = self.language.gettext
        paired = next((event for event in events if isinstance(event, Paired)), None)
        if paired is None:
            return ""
        top = next(event.cards[-1] for event in events if isinstance(event, Laid))
        wording = _("You laid a pair: {sum}."), _("{name} laid a pair: {sum}.")
        pair = self.voice.say(seat, *wording, sum=as_on_cards(self.words.rules.tables, paired.equation))
        return said(pair, rich(_("On top: {card}."), card=self.words.card(top)))

    def moment(self, event: Event) -> Text:
        _ = self.language.gettext
        match event:
            case Twisted(suit=suit):
                return rich(_("Twisted to {suit}."), suit=Suit(suit))
            case Called(seat=seat):
                return self.voice.say(seat, _("You call “One left!”"), _("{name} calls “One left!”"))
            case Caught():
                return who_caught_whom(self.language, self.voice, event)
            case TimedOut():
                return _("Time is up.")
            case Blocked():
                return _("Nobody can go on.")
        return ""

    # What to press

    def picks(self, cards: Sequence[Card]) -> Text:
        _ = self.language.gettext
        if len(cards) == 1:
            return self.keyed(_("Chosen. {confirm} lays it, or choose a second card."))
        template = _("Pair: {card}, with {other} on top. {confirm} lays it, and {swap} swaps them.")
        return self.keyed(template, **self.words.named(cards))

    def wheel(self) -> Text:
        return self.keyed(self.language.gettext("Choose a suit with left and right, and press {confirm}."))

    def statement(self, order: Sequence[Card], sign: str, target: Card) -> Text:
        _ = self.language.gettext
        first, second, made = map(self._value, (*order, target))
        if sign:
            return self.keyed(_("Your sum: {sum}."), sum=written(first, sign, second, EQUALS, made))
        template = _(
            "State your sum: {first}, then {second}, to make {target}. "
            "Choose the sign with left and right. {swap} changes the order."
        )
        return self.keyed(template, first=first, second=second, target=made)

    def coach_keys(self, has_more: bool) -> Text:
        _ = self.language.gettext
        return self.keyed(
            _("{hint} gives more, and {back} closes.") if has_more else _("{back} closes the coach.")
        )

    def takeover(self) -> Text:
        _ = self.language.gettext
        offer = _("Whoever is out may take over a computer's cards until this round ends.")
        return said(offer, self.keyed(_("Choose with up and down, or just watch with {back}.")))
