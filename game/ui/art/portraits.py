"""The cast: round medallions in four moods."""

import pygame

from game.ui.art.pack import Pack

PEOPLE = (
    "otto",
    "greta",
    "nils",
    "liesl",
    "ingrid",
    "fritz",
    "astrid",
    "emil",
    "sigrid",
    "konrad",
    "amara",
    "yusuf",
)
ANIMALS = ("fox", "owl", "cat", "bear")
MOODS = ("calm", "thinking", "happy", "worried")


def names() -> tuple[str, ...]:
    return PEOPLE + ANIMALS


def portrait(pack: Pack, name: str, mood: str, pixels: int) -> pygame.Surface:
    medallion = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    centre = medallion.get_rect().center
    pygame.draw.aacircle(medallion, pack.colour("paper"), centre, pixels / 2 - 1)
    initial = pack.font("title", pixels // 2).render(name[0].upper(), True, pack.colour("red"))
    medallion.blit(initial, initial.get_rect(center=centre))
    return medallion
