"""What the painter may put off in a busy frame, and what it may not."""

import pygame
import pytest

from game.ui.drawing.canvas import Canvas
from game.ui.table.cascade import Cascade
from game.ui.table.painter import Painter
from game.ui.table.sprites import Pose, Sprite

FACE = pygame.Color("magenta")


def plain_face(canvas, card, size, compact):
    face = pygame.Surface(size, pygame.SRCALPHA)
    face.fill(FACE)
    return face


@pytest.fixture
def canvas(driver):
    return Canvas((3840, 2160), driver.app.canvas.pack)


@pytest.fixture
def hand():
    sprites = [Sprite(f"R{number}") for number in range(1, 9)]
    for index, sprite in enumerate(sprites):
        sprite.aim(Pose(100 + 130 * index, 400, 120))
    return sprites


def pictures(painter, canvas, sprites):
    canvas.begin()
    painter.prepare(canvas, sprites)
    painter.draw(canvas, raised=False)
    return [blit.surface for blit in canvas.blits]


def test_a_busy_frame_puts_some_turns_off_but_none_twice_and_all_end_exact(canvas, hand):
    painter = Painter(plain_face, "elfer")
    frames = [pictures(painter, canvas, hand)]
    for sprite in hand:
        sprite.aim(sprite.pose._replace(angle=60))
    while any(sprite.moving for sprite in hand) or painter.refining:
        for sprite in hand:
            sprite.update(1 / 60)
        frames.append(pictures(painter, canvas, hand))
    kept = [sum(old is new for old, new in zip(frames[0], frame, strict=True)) for frame in frames[1:3]]
    assert kept[0] > 0
    assert kept[1] == 0
    exact = pygame.transform.rotozoom(frames[0][0], -60, 1)
    assert {pygame.image.tobytes(last, "RGBA") for last in frames[-1]} == {
        pygame.image.tobytes(exact, "RGBA")
    }


def test_in_a_small_window_no_card_is_turned_roughly_in_flight_or_in_the_cascade(driver, hand, monkeypatch):
    canvas, painter = Canvas((1600, 900), driver.app.canvas.pack), Painter(plain_face, "elfer")
    cascade = Cascade(canvas.box, [sprite.card for sprite in hand])
    monkeypatch.setattr(pygame.transform, "rotate", lambda *_: pytest.fail("a card was turned roughly"))
    upright = pictures(painter, canvas, hand)[0]
    for sprite in hand:
        sprite.aim(sprite.pose._replace(y=100, angle=60))
    for _ in range(40):
        for sprite in hand:
            sprite.update(1 / 60)
        turned = pictures(painter, canvas, hand)
        cascade.update(1 / 60)
        cascade.draw(canvas, painter)
    assert all(picture.width > upright.width for picture in turned)
    assert len(canvas.blits) == 2 * len(hand)


def test_in_a_large_window_the_cascade_filters_the_cards_that_lie_still(driver, hand, monkeypatch):
    canvas, painter = Canvas((1920, 1080), driver.app.canvas.pack), Painter(plain_face, "elfer")
    cascade, filtered, rotozoom = (
        Cascade(canvas.box, [each.card for each in hand]),
        [],
        pygame.transform.rotozoom,
    )
    monkeypatch.setattr(
        pygame.transform, "rotozoom", lambda *how: filtered.append(rotozoom(*how)) or filtered[-1]
    )
    for _ in range(210):
        canvas.begin()
        cascade.update(1 / 60)
        cascade.draw(canvas, painter)
    assert sum(blit.surface in filtered for blit in canvas.blits) > len(canvas.blits) / 2


def test_a_face_that_is_taken_away_goes_at_once_however_busy_the_frame(canvas, hand):
    painter = Painter(plain_face, "elfer")

    def faces():
        return sum(one.get_at(one.get_rect().center) == FACE for one in pictures(painter, canvas, hand))

    assert faces() == len(hand)
    for sprite in hand:
        sprite.card = None
        sprite.wobble()
        sprite.update(1 / 60)
    assert faces() == 0
