"""What the table says in Elfer Raus."""

from dataclasses import dataclass

import pygame

from game.rules.elfer.cards import colour_of
from game.rules.elfer.state import END, ElferView
from game.rules.game import DRAW, Card, Reason
from game.ui.art import elfer_faces
from game.ui.art.pack import Pack
from game.ui.language import _
from game.ui.table.chips import chip
from game.ui.table.voice import listed
from game.words.text import Text, rich


@dataclass(frozen=True)
class CardChip:
    card: Card

    def render(self, pack: Pack, pixels: int, role: str) -> pygame.Surface:
        colour = colour_of(self.card)
        number = pack.font("title", pixels).render(
            self.card[1:], True, pack.colour(elfer_faces.ink_role(colour))
        )
        marks = [
            elfer_faces.symbol(pack, colour, round(pixels * 0.85)),
            number.subsurface(number.get_bounding_rect()),
        ]
        return chip(pack, pixels, marks)


def prompt(view: ElferView) -> Text:
    if not view.table and view.centre:
        return rich(_("Open the round with {card}"), card=CardChip(view.legal[0]))
    if not view.table:
        return _("Lay any card. Its number opens all four rows.")
    if view.legal == (DRAW,):
        return _("Nothing fits. Draw a card.")
    if view.legal == (END,):
        return _("End the turn.") if view.laid else _("Nothing fits. Pass.")
    if view.laid:
        return _("Lay more, or hold back and end the turn.")
    if view.draws:
        return rich(_("It fits! Lay {card}"), card=CardChip(view.legal[0]))
    return _("Lay a card that fits.")


def refusal(view: ElferView, reason: Reason) -> Text:
    cards = reason.cards if view.seat is not None else ()
    if reason.code == "does-not-fit":
        awaited = [CardChip(card) for card in cards[1:]]
        if len(awaited) == 1:
            return rich(
                _("{card} does not fit yet: {first} must be laid first."),
                card=CardChip(cards[0]),
                first=awaited[0],
            )
        template = _("{card} does not fit yet: {first} or {second} must be laid first.")
        return rich(template, card=CardChip(cards[0]), first=awaited[0], second=awaited[1])
    template = {
        "must-lay": _("A card fits, so it has to be laid.") + " {cards}",
        "must-draw": _("With nothing to lay, a card has to be drawn."),
        "already-laid": _("There is no drawing after a card has been laid."),
        "no-more-draws": _("No more cards may be drawn in this turn."),
        "stock-empty": _("The stock is empty."),
        "stop-after-draw": _("Nothing may follow a drawn card."),
        "stop-after-opening": _("The opening card is the only one of its turn."),
        "must-open": _("The round has to open with {cards}"),
    }.get(reason.code, _("That cannot be played now."))
    return rich(template, cards=listed(cards, CardChip))
