"""A card in a line of text: a scrap of card stock with its marks."""

import pygame

from game.ui.art.pack import Pack
from game.ui.drawing import shapes


def chip(pack: Pack, pixels: int, marks: list[pygame.Surface]) -> pygame.Surface:
    gap = max(2, pixels // 5)
    width = sum(mark.width + gap for mark in marks) + 3 * gap
    height = max(round(pixels * 1.45), *(mark.height + gap for mark in marks))
    surface = shapes.rounded((width, height), pixels / 3, pack.colour("paper"))
    surface.blit(shapes.rounded((width, height), pixels / 3, pack.colour("ink_soft"), max(1, pixels // 18)))
    x = 2 * gap
    for mark in marks:
        surface.blit(mark, (x, (height - mark.height) // 2))
        x += mark.width + gap
    return surface
