"""Cards that are tossed on the pile slide and spin to a stop. Lengths are in card widths."""

import math
import random
from functools import cache

import pymunk

_STEP = 1 / 120
_SLIDE = 0.55
_FRICTION = 11.0
_SPIN_FRICTION = 22.0
_SCATTER = 0.09
_MOST_TILT = 0.2
#: Where a card lies: across, down, and degrees clockwise.
Lie = tuple[float, float, float]


class Toss:
    def __init__(self) -> None:
        self._space = pymunk.Space()
        self._bodies: dict[str, pymunk.Body] = {}
        self._owed = 0.0

    def lie(self, card: str) -> Lie:
        body = self._bodies.get(card)
        return (body.position.x, body.position.y, math.degrees(body.angle)) if body else _resting(card)

    def throw(self, card: str, heading: tuple[float, float]) -> None:
        """Starts the card short of its place, just fast enough for the cloth's friction to stop it there."""
        x, y, degrees = _resting(card)
        direction = pymunk.Vec2d(*heading).normalized()
        speed = (2 * _FRICTION * _SLIDE) ** 0.5
        spin = _SPIN_FRICTION * speed / _FRICTION * 0.6 * (1 if degrees > 0 else -1)
        body = pymunk.Body(1, 1)
        body.position, body.velocity = (x, y) - direction * _SLIDE, direction * speed
        body.angle = math.radians(degrees) - spin * abs(spin) / 2 / _SPIN_FRICTION
        body.angular_velocity = spin
        # Joints that only brake are pymunk's way to model friction seen from above.
        cloth = self._space.static_body
        brakes = pymunk.PivotJoint(cloth, body, (0, 0), (0, 0)), pymunk.GearJoint(cloth, body, 0, 1)
        for brake, force in zip(brakes, (_FRICTION, _SPIN_FRICTION), strict=True):
            brake.max_bias, brake.max_force = 0, force
        self._remove(card)
        self._space.add(body, *brakes)
        self._bodies[card] = body

    def _remove(self, card: str) -> None:
        if body := self._bodies.pop(card, None):
            self._space.remove(*body.constraints, body)

    def settle(self) -> None:
        for card in list(self._bodies):
            self._remove(card)

    def update(self, dt: float) -> bool:
        """Returns whether a card still slides."""
        self._owed = self._owed + dt if self._bodies else 0
        while self._owed >= _STEP:
            self._owed -= _STEP
            self._space.step(_STEP)
        for card, body in list(self._bodies.items()):
            if body.velocity.length < 1e-3 and abs(body.angular_velocity) < 1e-3:
                self._remove(card)
        return bool(self._bodies)


@cache
def _resting(card: str) -> Lie:
    """Always the same for a card, so that the pile looks as it did after a resize or a restart."""
    chance = random.Random(card)
    x, y = (chance.uniform(-_SCATTER, _SCATTER) for _ in range(2))
    return x, y, math.degrees(chance.uniform(-_MOST_TILT, _MOST_TILT))
