"""What a printout will hold, shown with the deck's own cards."""

from game.paper.examples import equal_pair, plain_cards, true_sum
from game.rules.vri.cards import Deck
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.language import _
from game.ui.menus.exhibits import Back
from game.ui.menus.still_life import Hand, Piece, Player, Stock, draw_poster
from game.ui.menus.vri.faces import MathsFace

_FANNED = 4


def kind_names() -> dict[str, str]:
    return {
        "cards": _("Cards"),
        "worksheet": _("Worksheet"),
        "rules": _("How to play"),
        "guide": _("Lesson guide"),
    }


def draw_preview(canvas: Canvas, room: Box, kind: str, deck: Deck, has_class: bool) -> None:
    fan = Hand(tuple(map(MathsFace, deck[:: len(deck) // _FANNED][:_FANNED])))
    pieces: list[Piece]
    if kind == "cards":
        pieces = [fan, Stock(Back("vri"))]
        words = _("Nine cards to a sheet, with cut marks. Print on both sides to get the backs.")
    elif kind == "worksheet":
        pair = equal_pair(deck) or plain_cards(deck)
        pieces = [Player("owl", "happy"), MathsFace(pair[0]), "=", None]
        words = (
            _("Exercises on what is found hardest, with a key. Each printout has new ones.")
            if has_class
            else _("Exercises from the deck, with a key. Each printout has new ones.")
        )
    elif kind == "guide":
        pieces = [Player(name, "happy") for name in ("fox", "owl", "bear")]
        words = _("A lesson on one page, button by button.")
    else:
        cards = [MathsFace(card) for card in true_sum(deck)]
        pieces = [cards[0], "+", cards[1], "=", cards[2]] if cards else [fan]
        words = _("The rules on one page, for playing with cards of paper.")
    draw_poster(canvas, room, "vri", pieces, words)
