"""The rules of Vri Åtter on one page, for cards of paper. The examples come from the deck."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from game.paper import pages
from game.paper.examples import equal_pair, hardness, plain_cards, suit_of, true_sum
from game.paper.order import Order
from game.paper.pages import ARROW, MARGIN, Piece
from game.paper.press import Press
from game.rules.vri.cards import Deck, is_eight
from game.rules.vri.faces import Unit
from game.words.language import Language

_CARD = 52


class Rule(NamedTuple):
    title: str
    points: Sequence[str]
    picture: Sequence[Piece]


def lay_out(press: Press, order: Order) -> None:
    title = press.language.gettext("How to play")
    press.pdf.setTitle(f"Vri Åtter: {title}")
    shown, width = rules(order.deck, press.language), press.width - 2 * MARGIN
    with press.page():
        top = pages.head(press, title)
        step = (press.height - MARGIN - top + 10) / len(shown)
        for index, rule in enumerate(shown):
            y = top + index * step
            if index:
                press.line(MARGIN, y - 6, width, 0, 0.5, "paper_edge")
            middle = y + (step - 12) / 2
            room = width - 16 - pages.card_row(press, rule.picture, press.width - MARGIN, middle, _CARD)
            y = pages.heading(press, index + 1, rule.title, MARGIN, y, room)
            pages.paragraph(press, " ".join(rule.points), MARGIN + 25, y - 2, room - 25)


def rules(deck: Deck, language: Language) -> list[Rule]:
    _ = language.gettext
    plain = plain_cards(deck)
    eights = sorted((card for card in deck if is_eight(card.name)), key=hardness)
    goal = [
        _("Be the first to lay all your cards. Everyone starts with seven."),
        _("The rest is the stock. Turn up one card to start the pile."),
    ]
    if any(card.face.unit is Unit.PER_MILLE for card in deck):
        goal.append(_("The sign ‰ is per mille: parts of a thousand."))
    if any(card.face.recurring for card in deck):
        goal.append(_("A bar over a digit means that the digit repeats for ever."))
    if any(card.face.picture for card in deck):
        goal.append(_("A picture is worth its shaded part."))
    one = [
        _("Look at the top card of the pile."),
        _("Lay a card of the same suit, or any card with the same value."),
    ]
    pair = [
        _("Lay two cards that together make the value on the pile. Their suits do not matter."),
        _("Add them, or take the smaller from the larger."),
        _("You choose which of the two lies on top."),
        _("Say the sum aloud. If it is wrong, take the cards back and try again."),
    ]
    twist = [
        _("An eight always fits. Name the suit that you want."),
        _("The next player follows that suit, makes the eight's value, or lays another eight."),
        _("In a pair, an eight is only its value."),
    ]
    drawing = [
        _("You may always draw, up to three cards a turn, and play after any of them."),
        _("When you can draw no more, you may pass."),
        _("An empty stock is made anew from the pile."),
    ]
    ending = [
        _("Call “One left!” when you are down to one card. If someone catches you first, you draw three."),
        _("The first empty hand wins the round."),
        _("If nobody can go on, the fewest cards win."),
    ]
    return [
        Rule(_("Get rid of your cards"), goal, [None, ARROW, plain[0]]),
        Rule(_("Lay one card"), one, _match(deck)),
        Rule(_("Or lay a pair"), pair, _sum(deck)),
        *([Rule(_("Twist with an eight"), twist, eights[:3])] if eights else []),
        Rule(_("Drawing"), drawing, [None] * 3),
        Rule(_("One card left"), ending, plain[-1:]),
    ]


def _match(deck: Deck) -> list[Piece]:
    if pair := equal_pair(deck):
        return [pair[0], "=", pair[1]]
    card, top = next(pair for pair in permutations(plain_cards(deck), 2) if len(set(map(suit_of, pair))) == 1)
    return [card, ARROW, top]


def _sum(deck: Deck) -> list[Piece]:
    found = true_sum(deck)
    return [found[0], "+", found[1], "=", found[2]] if found else [None, "+", None]
