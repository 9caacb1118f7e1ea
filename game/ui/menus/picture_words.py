"""A still life in words."""

from collections.abc import Sequence

from game.ui.language import _
from game.ui.menus.exhibits import Exhibit
from game.ui.menus.still_life import Arrow, Hand, Piece, Pile, Player, Row, Stock, Wheel, Without
from game.words.text import Text, joined, rich


def described(rows: Sequence[Row]) -> list[Text]:
    """A line for each row that holds a card or a caption. Faces and props are only there for the eye."""
    lines = [joined(filter(None, (row.caption, _row(row.pieces))), ": ") for row in rows]
    return [rich(_("In the picture: {things}"), things=line) for line in lines if line]


def _row(pieces: Sequence[Piece]) -> Text:
    is_sum = any(isinstance(piece, str) and piece != "…" for piece in pieces)
    while pieces and (pieces[-1] is None or isinstance(pieces[-1], Arrow)):
        pieces = pieces[:-1]
    named = [words for piece in pieces if (words := _piece(piece))]
    return joined(named, " " if is_sum else ", ")


def _piece(piece: Piece) -> Text:
    match piece:
        case Exhibit():
            return piece.in_words()
        case str() if piece != "…":
            return piece
        case Hand(cards):
            return rich(_("a hand of {cards}"), cards=_row(cards))
        case Pile(cards):
            return rich(_("{card} on the pile"), card=_piece(cards[-1]))
        case Without(absent):
            return rich(_("{thing}, crossed out"), thing=_piece(absent))
        case Stock():
            return _("The stock")
        case Wheel():
            return _("the wheel")
        case Player(says=says):
            return says
    return ""
