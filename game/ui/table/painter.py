"""Draws sprites: their art, turned and scaled, with shadows."""

import math
from bisect import bisect_right
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from operator import attrgetter
from typing import NamedTuple

import pygame

from game.rules.game import Card
from game.ui.art import backs
from game.ui.drawing import shapes
from game.ui.drawing.cache import SurfaceCache
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.compositor import Blit
from game.ui.table.matting import matted
from game.ui.table.sprites import ASPECT, Sprite

#: Given the canvas, a card, a size in pixels and whether it is the compact face, returns its face.
FaceArt = Callable[[Canvas, Card, tuple[int, int], bool], pygame.Surface]

_LIFT_ZOOM = 0.08
_FLIP_ZOOM = 0.1
_LIFT_SHADOW = (0.07, 0.13)
#: Up to this many pixels to a design unit, which is 1600×900, a rough turn shows even in motion.
_COARSE = 1.25
#: Smooth rotation is five times the cost of the rough kind. Each frame may spend this many pixels on
#: getting calm cards exact, and those that had to make do are refined in the frames after.
_SMOOTH_PIXELS = 40_000
#: Faster than this, in design units a second, the eye cannot tell the two kinds apart.
_BLUR_SPEED = 160
#: A card that nobody holds is refined only once it is slower than this.
_SLIDING_SPEED = 8
#: A card that turns by less than this, in a frame with no time to spare, keeps its last picture.
_UNNOTICED_DEGREES = 2.5
#: So does a card in motion that grows or shrinks by less than this share.
_UNNOTICED_ZOOM = 0.025
#: Once a frame has rendered this many pixels, a card in motion shows its last picture for one frame more.
_RENDERED_PIXELS = 400_000
#: Where every turn is smooth, that would put off most of a hand, and the next frame would pay for it all.
_RENDERED_PIXELS_IF_SMOOTH = 700_000
#: Printing a card, or turning it smoothly, takes as long as scaling this many.
_PRINTING_COST = 4
_SMOOTH_COST = 5
#: The steps in which a fast card's back grows and turns, and the room for those pictures.
_RUSHING_ZOOM, _RUSHING_DEGREES, _RUSHING_PIXELS = 1.06, 3, 3_000_000
_SHADOW_DEGREES = 6
#: From this many pixels to a design unit, half of them are enough for a shadow or a rushing card.
_DENSE = 2.5


class _Picture(NamedTuple):
    #: None for a back.
    card: Card | None
    art: pygame.Surface
    scaled: pygame.Surface
    turned: pygame.Surface
    angle: float
    smooth: bool
    #: It has been shown in place of a newer one.
    overdue: bool = False


class _Subject(NamedTuple):
    card: Card | None
    width: float
    compact: bool
    glow: str
    back_ink: str


class _Drawn(NamedTuple):
    picture: _Picture
    blit: Blit
    #: All that it was drawn from, if it lay still and was drawn at its best.
    at_rest: object
    #: What the art of its picture shows.
    subject: _Subject | None
    canvas: Canvas


def card_pixels(canvas: Canvas, width: float) -> tuple[int, int]:
    return max(4, canvas.px(width)), max(6, canvas.px(width * ASPECT))


def _quarter_degrees(sprite: Sprite) -> float:
    return round(sprite.angle.value * 4) / 4


def _shown_card(sprite: Sprite) -> Card | None:
    return sprite.card if sprite.turned > 0.5 else None


def _subject(sprite: Sprite) -> _Subject:
    assert sprite.pose is not None
    source, back_ink = sprite.art_pose, "" if sprite.pose.face_up else sprite.pose.back_ink
    return _Subject(_shown_card(sprite), source.width, source.compact, sprite.pose.glow, back_ink)


def _about_as_large(surface: pygame.Surface, size: tuple[int, int]) -> bool:
    return all(abs(old - new) <= new * _UNNOTICED_ZOOM for old, new in zip(surface.size, size, strict=True))


def turns_smoothly(canvas: Canvas) -> bool:
    """Whether even a card in motion is filtered."""
    return canvas.scale <= _COARSE


def _roughly_turned(canvas: Canvas, surface: pygame.Surface, angle: float, blurred: bool) -> pygame.Surface:
    if not blurred or canvas.scale < _DENSE:
        return pygame.transform.rotate(surface, -angle)
    half = pygame.transform.scale_by(surface, 0.5)
    return pygame.transform.scale_by(pygame.transform.rotate(half, -angle), 2)


def _height(sprite: Sprite) -> tuple[float, int]:
    """Its altitude comes first."""
    pose = sprite.pose
    assert pose is not None
    return 1 + pose.lift if pose.lift else sprite.flying, pose.layer


class Painter:
    def __init__(self, face: FaceArt, back: str) -> None:
        self._face = face
        self._back = back
        #: From the bottom up.
        self._drawn: dict[Sprite, _Drawn] = {}
        #: Cards that move as one, as in the shuffle, are turned once a frame.
        self._shared: dict[tuple[pygame.Surface, tuple[int, int], float, bool], _Picture] = {}
        self._rushing = SurfaceCache(_RUSHING_PIXELS)
        #: Those that lie still, and those that are raised.
        self._layers: tuple[list[Sprite], list[Sprite]] = [], []
        self._any_flying = False
        self._shadows: dict[Sprite, pygame.Surface] = {}
        #: The pixels that this frame may still turn smoothly, and render at all.
        self._smooth_left = self._left = 0
        #: Some card was drawn roughly in the last frame.
        self.refining = False

    def prepare(self, canvas: Canvas, sprites: Sequence[Sprite]) -> None:
        """Renders this frame's sprites, which are listed from the bottom up."""
        self._smooth_left, self.refining = _SMOOTH_PIXELS, False
        self._left = _RENDERED_PIXELS_IF_SMOOTH if turns_smoothly(canvas) else _RENDERED_PIXELS
        shown = [sprite for sprite in sprites if sprite.pose and (sprite.flying or not sprite.pose.buried)]
        shown.sort(key=_height)
        self._any_flying, self._shared = any(map(attrgetter("flying"), shown)), {}
        self._rushing.trim()
        if not self._any_flying:
            self._rushing.clear()
        # The cards on top are the ones being looked at, so they come first, after those that have waited.
        drawn = self._drawn
        restless = [
            sprite
            for sprite in shown
            if sprite.moving
            or sprite not in drawn
            or drawn[sprite].at_rest != (canvas, sprite.pose, sprite.card, sprite.turned)
        ]
        for sprite in sorted(restless, key=self._has_waited)[::-1]:
            self._render(canvas, sprite)
        self._drawn = {sprite: self._drawn[sprite] for sprite in shown}
        lying = bisect_right(shown, 0.0, key=lambda sprite: _height(sprite)[0])
        self._layers = shown[:lying], shown[lying:]
        self._shadows = {sprite: self._shadow(canvas, sprite) for sprite in shown if sprite.lift.value > 1}

    def draw(self, canvas: Canvas, raised: bool) -> None:
        """Draws either the cards that lie still or those that fly or are held."""
        for sprite in self._layers[raised]:
            if shadow := self._shadows.get(sprite):
                height = sprite.lift.value / 100
                x, y = (sprite.width.value * height * share for share in _LIFT_SHADOW)
                canvas.put(shadow, (sprite.x.value + x, sprite.y.value + y), alpha=min(1, height * 2.5))
            canvas.blits.append(self._drawn[sprite].blit)

    def art(
        self,
        canvas: Canvas,
        card: Card | None,
        width: float,
        compact: bool,
        glow: str = "",
        back_ink: str = "",
    ) -> pygame.Surface:
        size = card_pixels(canvas, width)

        def make() -> pygame.Surface:
            self._left -= _PRINTING_COST * size[0] * size[1]
            plain = (
                self._face(canvas, card, size, compact)
                if card
                else backs.back(canvas.pack, self._back, size, back_ink)
            )
            return matted(plain, canvas.pack.colour(glow) if glow else None, compact)

        key: Hashable = (self._face, card, compact) if card else (self._back, back_ink, compact)
        return canvas.cached(("card", key, size, glow), make)

    def _render(self, canvas: Canvas, sprite: Sprite) -> None:
        drawn = self._drawn.get(sprite)
        look = (canvas, sprite.pose, sprite.card, sprite.turned)
        last = drawn.picture if drawn and drawn.canvas is canvas else None
        subject, shown = _subject(sprite), drawn.subject if drawn else None
        art = partial(self.art, canvas, *subject)
        if last and self._must_wait(sprite) and not last.overdue and last.card == subject.card:
            picture = last._replace(overdue=True)
        elif last and subject == shown:
            picture = self._picture(canvas, sprite, last.art, last)
        elif last and last.card in (None, subject.card) and not canvas.in_time(art):
            picture = last._replace(overdue=True, smooth=False)
        else:
            picture, shown = self._picture(canvas, sprite, art(), last), subject
        blit = canvas.placed(picture.turned, (sprite.x.value, sprite.y.value))
        final = picture.smooth and picture.angle == _quarter_degrees(sprite)
        self._drawn[sprite] = _Drawn(
            picture, blit, look if final and not sprite.moving else None, shown, canvas
        )
        self.refining |= not final

    def _has_waited(self, sprite: Sprite) -> bool:
        return sprite in self._drawn and self._drawn[sprite].picture.overdue

    def _must_wait(self, sprite: Sprite) -> bool:
        return self._left <= 0 and sprite.moving

    def _picture(
        self, canvas: Canvas, sprite: Sprite, art: pygame.Surface, last: _Picture | None
    ) -> _Picture:
        assert sprite.pose is not None
        source, card = sprite.art_pose, _shown_card(sprite)
        swell = 1 + _LIFT_ZOOM * sprite.lift.value / 100 + _FLIP_ZOOM * math.sin(math.pi * sprite.turned)
        zoom, squeeze = sprite.width.value / source.width * swell, abs(math.cos(math.pi * sprite.turned))
        size = max(1, round(art.width * zoom * squeeze)), max(1, round(art.height * zoom))
        angle, pixels = _quarter_degrees(sprite), size[0] * size[1]
        if squeeze < 1 and angle and not sprite.flying and turns_smoothly(canvas):
            return _Picture(card, art, art, self._flipping(canvas, art, angle, zoom, squeeze), angle, False)
        speed = math.hypot(sprite.x.speed, sprite.y.speed)
        calm = squeeze == 1 and speed < (_BLUR_SPEED if sprite.pose.lift else _SLIDING_SPEED)
        # While cards fly, nobody watches one that has landed come to rest.
        overlooked = self._any_flying and sprite.moving and not sprite.pose.lift
        exact = not angle or (calm and not overlooked and self._smooth_left > 0)
        smooth = exact or turns_smoothly(canvas)
        if card is None and squeeze == 1 and speed > _BLUR_SPEED and not smooth:
            return self._rushing_back(canvas, art, angle, zoom)
        if twin := self._shared.get((art, size, angle, smooth)):
            return twin
        hurried = sprite.moving and not calm and size != art.size
        fits = last and (last.scaled.size == size or (hurried and _about_as_large(last.scaled, size)))
        if last and last.art is art and fits:
            off = abs(last.angle - angle)
            unnoticed = _UNNOTICED_DEGREES if last.smooth else _UNNOTICED_DEGREES / 3
            if (not off and last.smooth) or (not exact and off < unnoticed):
                return last._replace(overdue=False)
            scaled = last.scaled
        elif size == art.size:
            scaled = art
        else:
            self._left -= pixels
            scaled = pygame.transform.smoothscale(art, size)
        turned = scaled
        if angle:
            self._left -= pixels * (_SMOOTH_COST if smooth else 1)
            self._smooth_left -= pixels * smooth
            turned = (
                pygame.transform.rotozoom(scaled, -angle, 1)
                if smooth
                else _roughly_turned(canvas, scaled, angle, blurred=speed > 2 * _BLUR_SPEED)
            )
        picture = _Picture(card, art, scaled, turned, angle, smooth)
        self._shared[art, scaled.size, angle, smooth] = picture
        return picture

    def _rushing_back(self, canvas: Canvas, art: pygame.Surface, angle: float, zoom: float) -> _Picture:
        """The cards of a deal fly the same few ways, so each can wear the pictures of the one before."""
        zoom = _RUSHING_ZOOM ** round(math.log(zoom, _RUSHING_ZOOM))
        angle = round(angle / _RUSHING_DEGREES) * _RUSHING_DEGREES
        scaled = self._rushing.get((art, zoom), partial(pygame.transform.smoothscale_by, art, zoom))
        turned = self._rushing.get((art, zoom, angle), partial(_roughly_turned, canvas, scaled, angle, True))
        return _Picture(None, art, scaled, turned, angle, smooth=False)

    def _flipping(
        self, canvas: Canvas, art: pygame.Surface, angle: float, zoom: float, squeeze: float
    ) -> pygame.Surface:
        """A whole hand flips at once, so each side is turned only once, and then squeezed."""

        def make() -> pygame.Surface:
            self._left -= _SMOOTH_COST * art.width * art.height
            return pygame.transform.rotozoom(art, -round(angle), 1)

        tilted = canvas.cached(("tilted", art, round(angle)), make)
        size = max(1, round(tilted.width * zoom * squeeze)), max(1, round(tilted.height * zoom))
        self._left -= size[0] * size[1]
        return pygame.transform.smoothscale(tilted, size)

    def _shadow(self, canvas: Canvas, sprite: Sprite) -> pygame.Surface:
        """A soft shadow may lag behind its card until a frame has time for it."""
        if sprite in self._shadows and self._must_wait(sprite):
            return self._shadows[sprite]
        size = card_pixels(canvas, round(sprite.width.value / 8) * 8)
        angle = round(sprite.angle.value / _SHADOW_DEGREES) * _SHADOW_DEGREES

        def make() -> pygame.Surface:
            upright = canvas.cached(
                ("lift", size), partial(shapes.soft_shadow, size, size[0] / 8, size[0] // 6, 115)
            )
            self._left -= upright.width * upright.height
            return _roughly_turned(canvas, upright, angle, blurred=True)

        return canvas.cached(("lift", size, angle), make)
