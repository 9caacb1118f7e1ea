import pygame
import pytest

from game.ui.art.pack import load_pack, pack_names


@pytest.fixture(autouse=True)
def _display():
    pygame.display.init()
    pygame.font.init()
    if not pygame.display.get_surface():
        pygame.display.set_mode((16, 16))


@pytest.fixture(params=pack_names())
def pack(request):
    return load_pack(request.param)
