"""What is said in Elfer Raus."""

from collections.abc import Sequence
from typing import cast

from game.ai.advice import Advice
from game.match.conditions import Kind
from game.rules.elfer.state import END, ElferView, TurnedOver
from game.rules.events import Event
from game.rules.game import DRAW, Card, Move, Reason, View
from game.words.elfer.advice import advised
from game.words.elfer.inline import ElferCard
from game.words.game_words import GameWords, Phrase
from game.words.text import Text, rich
from game.words.voice import Voice


class ElferWords(GameWords):
    def card(self, card: Card) -> ElferCard:
        return ElferCard(card)

    def move(self, view: View, move: Move) -> Text:
        _ = self.language.gettext
        if move == END:
            return _("End the turn.") if cast(ElferView, view).laid else _("Pass this turn.")
        return _("Draw a card.") if move == DRAW else rich(_("Lay {card}."), card=self.card(move))

    def prompt(self, view: View) -> Text:
        _, view = self.language.gettext, cast(ElferView, view)
        if not view.table and view.centre:
            return rich(_("Open the round with {card}"), card=self.card(view.legal[0]))
        if not view.table:
            return _("Lay any card. Its number opens all four rows.")
        if view.legal == (DRAW,):
            return _("Nothing fits. Draw a card.")
        if view.legal == (END,):
            return _("End the turn.") if view.laid else _("Nothing fits. Pass.")
        if view.laid:
            return _("Lay more, or hold back and end the turn.")
        if view.draws:
            return rich(_("It fits! Lay {card}"), card=self.card(view.legal[0]))
        return _("Lay a card that fits.")

    def self_play(self, view: View) -> Text:
        _ = self.language.gettext
        if view.legal[0] in view.hand:
            why = (
                _("{card} fits, and lays itself.")
                if view.draws
                else _("Only {card} fits, so it lays itself.")
            )
            return rich(why, card=self.card(view.legal[0]))
        if cast(ElferView, view).laid:
            return _("Nothing more to lay.")
        return _("Nothing fits, so the turn plays itself.")

    def advice(self, advice: Advice) -> Text:
        return advised(self, advice)

    def _own_refusal(self, view: View, reason: Reason) -> Text | None:
        _ = self.language.gettext
        templates = {
            "must-lay": _("A card fits, so it has to be laid.") + " {cards}",
            "must-draw": _("With nothing to lay, a card has to be drawn."),
            "already-laid": _("There is no drawing after a card has been laid."),
            "no-more-draws": _("No more cards may be drawn in this turn."),
            "stock-empty": _("The stock is empty."),
            "stop-after-draw": _("Nothing may follow a drawn card."),
            "stop-after-opening": _("The opening card is the only one of its turn."),
        }
        if reason.cards:
            templates["must-open"] = _("The round has to open with {cards}")
            templates["does-not-fit"] = (
                _("{card} does not fit yet: {first} must be laid first.")
                if len(reason.cards) == 2
                else _("{card} does not fit yet: {first} or {second} must be laid first.")
            )
        if reason.code not in templates:
            return None
        named = dict(zip(("card", "first", "second"), map(self.card, reason.cards), strict=False))
        return rich(templates[reason.code], cards=self.cards(reason.cards), **named)

    def score_titles(self) -> tuple[str, str]:
        return self.language.gettext("Points left"), self.language.gettext("Total")

    def standing(self, total: int) -> str:
        return self.language.ngettext("{count} pt", "{count} pts", total).format(count=total)

    def goals(self, count: int) -> dict[Kind, str]:
        _, ngettext = self.language.gettext, self.language.ngettext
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

    def phrase(self, voice: Voice, event: Event, later: Sequence[Event]) -> Phrase:
        _ = self.language.gettext
        assert isinstance(event, TurnedOver)
        side = sorted(event.cards, key=self.rules.cards.index)
        full = _("turns over {first} to {last}") if len(side) > 1 else _("turns over {first}")
        return Phrase(full.format(first=side[0], last=side[-1]), _("Finished and turned over!"))

    def as_recorded(self, cards: Sequence[Card]) -> str:
        return " ".join(cards)

    def score_lines(self) -> tuple[str, str]:
        _ = self.language.gettext
        return _("Points left: {scores}."), _("Total points: {scores}.")
