"""The wordmark and the app's icon."""

import pygame

from game.ui.art.pack import Pack


def logo(pack: Pack, width: int) -> pygame.Surface:
    lid = pygame.Surface((width, round(width / 2.3)), pygame.SRCALPHA)
    words = pack.font("title", width // 10).render("Elevens & Eights", True, pack.colour("paper"))
    lid.blit(words, words.get_rect(center=lid.get_rect().center))
    return lid


def app_icon(pack: Pack, pixels: int) -> pygame.Surface:
    return pack.picture("brand/icon", (pixels, pixels))
