"""A card on screen: a pose that it aims for, and a visible one joined to it by springs."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.rules.game import Card
from game.ui.drawing.box import Box, Point

#: A card's height and the radius of its corners, as shares of its width.
ASPECT = 1.44
CORNER = 0.08

# Springs, as (radians a second, damping ratio). A flight across the table takes about 220 ms.
_SNAPPY = (40.0, 0.6)
_FLIGHT = (19.0, 0.8)
_WOBBLY = (30.0, 0.38)
_FLIP_SECONDS = 0.3
_LEAN_PER_SPEED = 0.008
_MOST_LEAN = 14.0
_WOBBLE = 210.0
_LANDED = 6.0
_STILL = 0.05


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    #: Degrees, clockwise.
    angle: float = 0
    face_up: bool = True
    #: Shows the plain face that is made for small sizes.
    compact: bool = False
    #: 1 in the player's fingers: larger, with a longer shadow, above all else.
    lift: float = 0
    #: Wholly under other cards, so not worth drawing.
    buried: bool = False
    #: A colour role to outline it with.
    glow: str = ""
    #: The ink of its back, once it is to lie face down.
    back_ink: str = ""
    #: Among cards that lie still, a lower layer lies underneath.
    layer: int = 0

    @property
    def box(self) -> Box:
        return Box.around((self.x, self.y), self.width, self.width * ASPECT)

    def covers(self, point: Point) -> bool:
        offset = pygame.Vector2(point[0] - self.x, point[1] - self.y).rotate(-self.angle)
        return abs(offset.x) <= self.width / 2 and abs(offset.y) <= self.width * ASPECT / 2


class Spring:
    __slots__ = ("speed", "value")

    def __init__(self, value: float) -> None:
        self.value = value
        self.speed = 0.0

    def step(self, target: float, kind: tuple[float, float], dt: float) -> bool:
        """Returns whether it still moves."""
        offset = self.value - target
        if abs(offset) < _STILL and abs(self.speed) < _STILL * kind[0]:
            self.value, self.speed = target, 0.0
            return False
        a, b, c, d = _decay(kind, dt)
        self.value, self.speed = target + a * offset + b * self.speed, c * offset + d * self.speed
        return True


@lru_cache(maxsize=8)
def _decay(kind: tuple[float, float], dt: float) -> tuple[float, float, float, float]:
    """The exact step of a damped spring, so that a slow frame cannot make it explode."""
    rate, damping = kind
    ring = rate * math.sqrt(1 - damping**2)
    fade = math.exp(-damping * rate * dt)
    cos, sin = fade * math.cos(ring * dt), fade * math.sin(ring * dt) / ring
    return cos + damping * rate * sin, sin, -(rate**2) * sin, cos - damping * rate * sin


class Sprite:
    """One that may not be seen has no card: it is known by its place alone."""

    def __init__(self, card: Card | None = None) -> None:
        self.card = card
        self.pose: Pose | None = None
        self.x, self.y, self.width, self.angle = Spring(0), Spring(0), Spring(0), Spring(0)
        #: In hundredths, to share the springs' idea of standing still.
        self.lift = Spring(0)
        #: 0 shows the back, 1 the face.
        self.turned = 0.0
        #: Seconds before a flip begins, for ripples.
        self.flip_delay = 0.0
        #: On its way between two zones, above the cards that lie still.
        self.flying = False
        self.moving = False
        #: The largest pose since it last lay still. Its art is scaled from that, and so never blurs.
        self.art_pose = Pose(0, 0, 0)

    def aim(self, pose: Pose) -> None:
        if pose != self.pose:
            first = self.pose is None
            self.pose, self.moving = pose, True
            if pose.width >= self.art_pose.width:
                self.art_pose = pose
            if first:
                self.snap()

    def snap(self) -> None:
        if pose := self.pose:
            self.x, self.y, self.width = Spring(pose.x), Spring(pose.y), Spring(pose.width)
            self.angle, self.lift = Spring(pose.angle), Spring(pose.lift * 100)
            self.turned, self.flip_delay, self.art_pose = self._wanted_side(pose), 0, pose
            self.flying = self.moving = False

    def wobble(self, strength: float = 1) -> None:
        self.angle.speed += _WOBBLE * strength
        self.moving = True

    def hop(self, speed: float) -> None:
        self.y.speed -= speed
        self.moving = True

    def _wanted_side(self, pose: Pose) -> float:
        return float(pose.face_up and self.card is not None)

    def update(self, dt: float) -> None:
        pose = self.pose
        if pose is None or not (self.moving or self.turned != self._wanted_side(pose)):
            return
        kind = _FLIGHT if self.flying else _SNAPPY
        # Only a card in the air leans. One that slides along its hand keeps its picture.
        airborne = self.flying or pose.lift > 0
        lean = max(-_MOST_LEAN, min(_MOST_LEAN, self.x.speed * _LEAN_PER_SPEED)) * airborne
        moving = self.x.step(pose.x, kind, dt) | self.y.step(pose.y, kind, dt)
        moving |= self.width.step(pose.width, kind, dt) | self.angle.step(pose.angle + lean, _WOBBLY, dt)
        moving |= self.lift.step(pose.lift * 100, _SNAPPY, dt) | self._flip(self._wanted_side(pose), dt)
        if math.hypot(self.x.value - pose.x, self.y.value - pose.y) < _LANDED:
            self.flying = False
        if abs(self.width.value - pose.width) < pose.width / 5 and not self.flying:
            self.art_pose = pose
        self.moving = moving

    def _flip(self, wanted: float, dt: float) -> bool:
        if self.turned == wanted:
            return False
        self.flip_delay = max(0, self.flip_delay - dt)
        if not self.flip_delay:
            step = dt / _FLIP_SECONDS
            self.turned = min(wanted, self.turned + step) if wanted else max(wanted, self.turned - step)
        return True
