import random
from functools import partial
from types import SimpleNamespace

import pygame
import pytest

from game.ui.drawing.box import Box
from game.ui.drawing.cache import SurfaceCache
from game.ui.drawing.compositor import Blit, Compositor, paint
from game.ui.drawing.text import Style
from game.words.text import rich


def test_repainting_what_changed_equals_repainting_all():
    chance = random.Random(1)

    def tile(size, alpha):
        surface = pygame.Surface(size, pygame.SRCALPHA)
        surface.fill([*chance.choices(range(256), k=3), alpha])
        return surface

    def anywhere():
        return Blit(chance.choice(tiles), *chance.choices(range(-10, 60, 10), k=2), chance.choice([90, 255]))

    tiles = [tile((25, 25), 150) for _ in range(3)]
    ground = Blit(tile((64, 64), 255), 0, 0)
    compositor, partly, wholly = Compositor(), pygame.Surface((64, 64)), pygame.Surface((64, 64))
    blits = [anywhere() for _ in range(8)]
    for _ in range(2000):
        taken = blits.pop(chance.randrange(len(blits)))
        blits.insert(chance.randrange(len(blits) + 1), chance.choice([taken, anywhere()]))
        compositor.present(partly, [ground, *blits])
        paint(wholly, [ground, *blits])
        assert pygame.image.tobytes(partly, "RGB") == pygame.image.tobytes(wholly, "RGB")


@pytest.mark.parametrize(
    "name", ["<img src=x>", "{name}", "a\0b", "\ud800", "\u200b", "", " ", "x" * 9000, "😀\n\n"]
)
def test_any_name_is_drawn_inside_its_box(driver, name):
    canvas, box = driver.app.canvas, Box(0, 0, 120, 30)
    taken = canvas.text(rich("{name}!", name=name), box, Style(elide=True))
    assert 0 < taken.w <= box.w + 1


def test_our_own_text_is_reported_when_it_does_not_fit(driver):
    canvas = driver.app.canvas
    for text in ("Fits", "Donaudampfschifffahrt", "many short words that need far too many lines"):
        canvas.text(text, Box(0, 0, 80, 30), Style())
    assert canvas.clipped == {"Donaudampfschifffahrt", "many short words that need far too many lines"}


def test_a_frame_larger_than_the_cache_is_made_once_and_dropped_when_unused():
    cache, made = SurfaceCache(most_pixels=150), []

    def frame(keys):
        cache.trim()
        for key in keys:
            cache.get(key, lambda key=key: made.append(key) or pygame.Surface((10, 10)))

    for keys in ("abc", "abc", "d", "d", "a"):
        frame(keys)
    assert made == list("abcda")


def test_a_group_is_repeated_while_frames_ask_for_it_and_forgotten_after(driver):
    canvas, drawn = driver.app.canvas, []
    for frame, state in enumerate("aab-b"):
        canvas.begin()
        if state != "-":
            canvas.unchanged("group", state, lambda frame=frame: drawn.append(frame))
    assert drawn == [0, 2, 4]


def test_rendering_ahead_makes_one_picture_a_frame_and_shows_none(driver):
    canvas, made = driver.app.canvas, []

    def draw():
        for key in "ab":
            canvas.put(canvas.cached(key, lambda key=key: made.append(key) or pygame.Surface((9, 9))), (0, 0))

    for so_far in ("a", "ab", "ab"):
        canvas.begin()
        canvas.render_ahead(draw)
        assert (made, canvas.blits) == (list(so_far), [])
    draw()
    assert (len(made), len(canvas.blits)) == (2, 2)


@pytest.mark.parametrize("lifted", [0, 13, 39, 40])
def test_a_lifting_lid_is_painted_as_if_all_under_it_were(lifted):
    ground, lid = pygame.Surface((60, 40)), pygame.Surface((60, 40))
    card, banner = pygame.Surface((20, 30), pygame.SRCALPHA), pygame.Surface((60, 5), pygame.SRCALPHA)
    for surface, ink in ((ground, "green"), (lid, "red"), (card, (0, 0, 255, 99)), (banner, (9, 9, 9, 99))):
        surface.fill(ink)
    blits = [Blit(ground, 0, 0), Blit(card, 5, 8), Blit(lid, 0, -lifted), Blit(banner, 0, 0)]
    whole, presented = pygame.Surface((60, 40)), pygame.Surface((60, 40))
    paint(whole, blits)
    Compositor().present(presented, blits)
    assert pygame.image.tobytes(presented, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_a_group_that_may_lag_keeps_its_last_picture_until_the_new_is_whole(driver, monkeypatch):
    canvas, clock = driver.app.canvas, [0]
    monkeypatch.setattr("game.ui.drawing.canvas.time", SimpleNamespace(perf_counter=lambda: clock[0]))

    def slow(width):
        clock[0] += 1
        return pygame.Surface((width, 1))

    def draw(widths):
        for width in widths:
            canvas.put(canvas.cached(width, partial(slow, width)), (0, 0))

    def frame(widths, busy_with=None):
        canvas.begin()
        if busy_with:
            canvas.cached(busy_with, partial(slow, 9))
        canvas.unchanged("group", widths, partial(draw, widths), may_lag=True)
        return [blit.surface.width for blit in canvas.blits], canvas.lags

    assert frame((1, 2)) == ([1, 2], False)
    canvas.live = True
    assert [frame((3, 4)) for _ in range(2)] == [([1, 2], True), ([3, 4], False)]
    # It is not starved by what is drawn before it.
    assert [frame((5,), busy_with=key) for key in "abc"] == [([3, 4], True), ([3, 4], True), ([5], False)]
