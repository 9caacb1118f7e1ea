"""The faces of the Elfer Raus cards."""

import pygame

from game.look.inks import roles
from game.rules.elfer.cards import BIT, colour_of, number_of
from game.rules.game import Card
from game.ui.art import inks
from game.ui.art.grain import press
from game.ui.art.pack import Pack
from game.ui.art.svg import Size

_INKS = {"R": "red", "Y": "yellow", "G": "green", "B": "blue"}
SHAPES = {"R": "circle", "Y": "star", "G": "triangle", "B": "square"}


def ink_role(colour: str) -> str:
    """The colour's role for text on paper. `<role>_field` is its bright ink, `on_<role>` text on that."""
    return _INKS[colour]


def symbol(pack: Pack, colour: str, pixels: int, role: str | None = None) -> pygame.Surface:
    return inks.shape(pack, SHAPES[colour], pixels, _INKS[colour], role)


def face(pack: Pack, card: Card, size: Size, compact: bool, centre: int = 11) -> pygame.Surface:
    """The number `centre`, which opens a row, is printed in reverse."""
    colour, number = colour_of(card), number_of(card)
    ink, inverse = _INKS[colour], number == centre
    name = f"elfer/{'compact' if compact else 'full'}{'-centre' if inverse else ''}"
    surface = inks.blank(pack, name, size, shape=SHAPES[colour], **roles(ink)).copy()
    figure = f"on_{ink}" if inverse else f"{ink}_figure"
    if compact:
        box = pack.box("elfer_compact_centre" if inverse else "elfer_compact", size)
        inks.put(surface, inks.numeral(pack, str(number), box.size, figure), box)
    else:
        _print_indices(pack, surface, number, figure)
        _print_middle(pack, surface, number, figure, "paper" if inverse else f"{ink}_field")
    return press(pack, surface, size[0] / inks.USUAL_WIDTH, BIT[card].bit_length())


def _print_indices(pack: Pack, card: pygame.Surface, number: int, role: str) -> None:
    box = pack.box("elfer_index", card.size)
    inks.put(card, inks.numeral(pack, str(number), box.size, role), box)
    # Upside down, only the dot tells a 6 from a 9.
    lower = inks.numeral(pack, f"{number}." if number in (6, 9) else str(number), box.size, role)
    opposite = box.move_to(right=card.width - box.left, bottom=card.height - box.top)
    inks.put(card, pygame.transform.flip(lower, True, True), opposite)


def _print_middle(pack: Pack, card: pygame.Surface, number: int, plain: str, fill: str) -> None:
    box = pack.box("elfer_middle" if number > 9 else "elfer_middle_digit", card.size)
    weight = pack.measure("key_line") * card.width / 100
    digits = inks.numeral(pack, str(number), box.size, fill if weight else plain)
    if weight:
        inks.emboss(card, digits, box, pack.colour("ink"), weight)
    else:
        inks.put(card, digits, box)
