import pygame
import pytest

from game.ui.art.logo import app_icon, logo
from game.ui.art.pack import load_pack


def share(picture, colour):
    inked = pygame.mask.from_threshold(picture, colour, (30, 30, 30))
    return inked.count() / (picture.width * picture.height)


@pytest.mark.parametrize("width", [333, 900])
def test_the_logo_has_both_words_and_a_clear_margin(pack, width):
    lid = logo(pack, width)
    assert lid.size == (width, round(width / 2.3))
    assert lid.get_rect().inflate(-2, -2).contains(lid.get_bounding_rect())
    for ink, top in (("red", 0.22), ("blue", 0.5)):
        word = lid.subsurface(0.35 * width, top * lid.height, 0.35 * width, 0.2 * lid.height)
        assert share(word, pack.colour(ink)) > 0.3


@pytest.mark.parametrize("pixels", [16, 48, 512])
def test_the_icon_keeps_both_cards(pixels):
    pack = load_pack("retro")
    icon = app_icon(pack, pixels)
    assert icon.size == (pixels, pixels)
    assert icon.get_at((0, 0)).a == 0
    assert all(share(icon, pack.colour(ink)) > 0 for ink in ("red", "blue", "paper"))
