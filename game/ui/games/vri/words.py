"""What the table says in Vri Åtter, and the pictures of values and suits in its sentences."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.match.coach.turn import missed_twist
from game.rules.events import Drew, Event
from game.rules.game import DRAW, Card, Reason
from game.rules.vri.faces import Face
from game.rules.vri.state import Blocked, Called, Caught, TimedOut, Twisted, VriView
from game.rules.vri.tables import Tables
from game.ui.art import values, vri_faces
from game.ui.art.pack import Pack
from game.ui.language import _, decimal_mark
from game.ui.table.chips import chip
from game.ui.table.voice import Voice, card_count, tell_turn
from game.words.text import Text, joined, rich

#: A stacked fraction is two lines high, so in a sentence it is set smaller.
_STACKED_SIZE = 0.8


@dataclass(frozen=True)
class Value:
    """A value as it is printed on a card; in the colour of the text unless it has its own."""

    face: Face
    role: str = ""

    def render(self, pack: Pack, pixels: int, role: str) -> pygame.Surface:
        size = round(pixels * _STACKED_SIZE) if self.face.fraction and not self.face.whole else pixels
        return values.value(pack, self.face, size, self.role or role, decimal_mark(), tight=False)


@dataclass(frozen=True)
class SuitChip:
    suit: str

    def render(self, pack: Pack, pixels: int, role: str) -> pygame.Surface:
        return chip(pack, pixels, [vri_faces.symbol(pack, self.suit, pixels)])


@dataclass(frozen=True)
class CardChip:
    suit: str
    face: Face

    def render(self, pack: Pack, pixels: int, role: str) -> pygame.Surface:
        value = Value(self.face).render(pack, pixels, vri_faces.ink_role(self.suit))
        return chip(pack, pixels, [vri_faces.symbol(pack, self.suit, round(pixels * 0.85)), value])


def card_chip(tables: Tables, card: Card) -> CardChip:
    return CardChip(tables.suit[card], tables.card[card].face)


def named_chips(tables: Tables, cards: Sequence[Card]) -> dict[str, CardChip]:
    """The first two, as the fields {card} and {other} of a sentence."""
    return {field: card_chip(tables, card) for field, card in zip(("card", "other"), cards, strict=False)}


def suit_name(suit: str) -> str:
    return {
        "S": _("spades"),
        "H": _("hearts"),
        "D": _("diamonds"),
        "C": _("clubs"),
        "yS": _("acorns"),
        "yH": _("bells"),
        "yD": _("leaves"),
        "yC": _("moons"),
    }[suit]


def prompt(tables: Tables, view: VriView, pairs: bool) -> Text:
    if pairs:
        template = _("Follow {suit}, make {target} with one card or two, play an eight, or draw.")
    else:
        template = _("Follow {suit}, match {target}, play an eight, or draw.")
    if DRAW not in view.legal:
        template = _("Follow {suit}, make {target}, or pass.")
    return rich(template, suit=SuitChip(view.suit), target=Value(tables.card[view.table[-1]].face))


def refusal(tables: Tables, view: VriView, reason: Reason, signs: str) -> Text:
    chips = [card_chip(tables, card) for card in reason.cards]
    target = Value(tables.card[view.table[-1]].face)
    if reason.code == "no-match" and missed_twist(view, reason.cards):
        return rich(_("The eight twisted the suit to {suit}."), suit=SuitChip(view.suit))
    if reason.code == "no-match":
        template = _("{card} is not {suit}, and it is not worth {target}.")
        refused = rich(template, card=chips[0], suit=SuitChip(view.suit), target=target)
        may_pair = signs and len(view.hand) > 1
        return joined((refused, _("For a pair, pick both cards first."))) if may_pair else refused
    if reason.code == "no-pair":
        template = _("{first} and {second} do not make {target}.")
        return rich(template, first=chips[0], second=chips[1], target=target)
    return {
        "no-more-draws": _("No more cards may be drawn in this turn."),
        "stock-empty": _("There is no card left to draw."),
        "must-draw": _("Passing is allowed only when no card can be drawn."),
        "pairs-off": _("This game is played without pairs."),
    }.get(reason.code, _("That cannot be played now."))


def tell(tables: Tables, voice: Voice, turn: Sequence[Event]) -> Text:
    seat = turn[0].seat
    caught = next((index for index, event in enumerate(turn) if isinstance(event, Caught)), len(turn))
    parts = [tell_turn(voice, turn[:caught], lambda card: card_chip(tables, card))]
    for event in turn:
        match event:
            case Twisted(suit=suit):
                parts.append(rich(_("Twist to {suit}"), suit=SuitChip(suit)))
            case Called():
                parts.append(_("“One card left!”"))
            case TimedOut():
                parts.insert(0, _("Time is up."))
            case Blocked():
                parts.append(_("Nobody can go on."))
            case Caught():
                count = sum(isinstance(later, Drew) for later in turn[caught:])
                drawn = card_count(count)
                wording = _("You were caught, and drew {drawn}."), _("{name} was caught, and drew {drawn}.")
                parts = [voice.say(seat, *wording, drawn=drawn)]
    return joined(filter(None, parts), "  ·  ")
