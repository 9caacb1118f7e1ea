"""A card of Elfer Raus in a line of text."""

from collections.abc import Callable

import pygame

from game.rules.elfer.cards import colour_of
from game.ui.art import elfer_faces
from game.ui.art.pack import Pack
from game.ui.drawing.inline.chip import chip
from game.words.elfer.inline import ElferCard


def _card(named: ElferCard, pack: Pack, pixels: int, role: str) -> pygame.Surface:
    colour = colour_of(named.card)
    number = pack.font("title", pixels).render(
        named.card[1:], True, pack.colour(elfer_faces.ink_role(colour))
    )
    marks = [
        elfer_faces.symbol(pack, colour, round(pixels * 0.85)),
        number.subsurface(number.get_bounding_rect()),
    ]
    return chip(pack, pixels, marks)


PAINTERS: dict[type, Callable[..., pygame.Surface]] = {ElferCard: _card}
