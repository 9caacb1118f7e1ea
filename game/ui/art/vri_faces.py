"""The faces of the Vri Åtter cards."""

import zlib

import pygame

from game.look.inks import SUITS, roles
from game.rules.vri.cards import MathsCard, is_eight, is_yellow
from game.rules.vri.faces import Face, Unit
from game.ui.art import inks
from game.ui.art.grain import press
from game.ui.art.pack import Pack
from game.ui.art.svg import Size
from game.ui.art.values import fitted


def ink_role(suit: str) -> str:
    return SUITS[suit][1]


def symbol(pack: Pack, suit: str, pixels: int, role: str | None = None) -> pygame.Surface:
    return inks.shape(pack, SUITS[suit][0], pixels, ink_role(suit), role)


def face(
    pack: Pack, card: MathsCard, suit: str, size: Size, decimal_mark: str, compact: bool
) -> pygame.Surface:
    """An eight wears a badge on a swirl of its ink. A card of the yellow deck has yellow bunting."""
    shape, ink = SUITS[suit]
    name = f"vri/{'compact' if compact else 'full'}{'-eight' if is_eight(card.name) else ''}"
    surface = inks.blank(pack, name, size, shape=shape, **roles(ink)).copy()
    if is_yellow(card.name):
        surface.blit(inks.blank(pack, "vri/yellow-edge", size))
    for place in ("vri_compact",) if compact else ("vri_index", "vri_middle"):
        pixels = round(pack.measure(f"{place}_type") * size[0] / 100)
        _write(pack, surface, card.face, pack.box(place, size), pixels, ink, decimal_mark)
    return press(pack, surface, size[0] / inks.USUAL_WIDTH, zlib.crc32(card.name.encode()))


def _write(
    pack: Pack, card: pygame.Surface, face: Face, box: pygame.Rect, pixels: int, role: str, decimal_mark: str
) -> None:
    """Where the box is about square, the unit stands below the number, which can then be larger."""
    if face.unit is Unit.ONE or box.width > box.height * 1.2:
        inks.put(card, fitted(pack, face, box.size, pixels, role, decimal_mark), box)
        return
    upper, gap = round(box.height * 0.6), round(box.height * 0.07)
    number = fitted(pack, face._replace(unit=Unit.ONE), (box.width, upper), pixels, role, decimal_mark)
    unit = fitted(
        pack, Face(unit=face.unit), (box.width, box.height - upper - gap), pixels, role, decimal_mark
    )
    top = box.centery - (number.height + gap + unit.height) // 2
    card.blit(number, number.get_rect(midtop=(box.centerx, top)))
    card.blit(unit, unit.get_rect(midtop=(box.centerx, top + number.height + gap)))
