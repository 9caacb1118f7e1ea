from itertools import combinations

import numpy as np
import pygame
import pytest

from game.ui.art.pack import load_pack
from game.ui.art.portraits import HEAD_POSES, names, portrait


def grey(picture):
    return pygame.surfarray.array_red(pygame.transform.grayscale(picture)).astype(float)


@pytest.mark.parametrize("pixels", [40, 97])
def test_every_portrait_is_a_solid_disc(pack, pixels):
    radius = np.hypot(*(np.indices((pixels, pixels)) - (pixels - 1) / 2))
    for name in names():
        alpha = pygame.surfarray.array_alpha(portrait(pack, name, "happy", pixels))
        assert alpha[radius < pixels / 2 - 1.5].min() > 250, name
        assert alpha[radius > pixels / 2 + 1].max() == 0, name


def test_every_mood_shows():
    for name in names():
        faces = [grey(portrait(load_pack("retro"), name, mood, 64)) for mood in HEAD_POSES]
        assert all(np.abs(one - other).mean() > 3 for one, other in combinations(faces, 2)), name


def test_the_sixteen_differ_in_greyscale_at_the_smallest_size():
    faces = {name: grey(portrait(load_pack("retro"), name, "calm", 40)) for name in names()}
    assert len(faces) == 16
    for one, other in combinations(faces, 2):
        assert np.abs(faces[one] - faces[other]).mean() > 20, (one, other)
