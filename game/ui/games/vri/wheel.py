"""The suit wheel as a pymunk body, with pegs and a flapper. It moves things and decides nothing."""

import math

import pymunk

_STEP = 1 / 240
# The wheel has radius 100 in its own space, and y runs down as on the screen.
_PEG_RING = 93
_PEG_RADIUS = 2.5
_FLAPPER_PIVOT = (0, -114)
_FLAPPER_LENGTH = 21
_WHEEL_MOMENT = 5000
_FRICTION = 2.2 * _WHEEL_MOMENT
_STEERING_TORQUE = 90 * _WHEEL_MOMENT
_STEERING_GAIN = 8
_GRIP_GAIN = 22
_TOP_SPEED = 13
#: Below this speed a free wheel settles on the nearest segment.
_COASTING = 2.2


class Wheel:
    def __init__(self, segments: int) -> None:
        self._segments = segments
        self._arc = math.tau / segments
        self._space = space = pymunk.Space()
        self._disc = pymunk.Body(1, _WHEEL_MOMENT)
        self._flapper = pymunk.Body(0.02, 6)
        self._flapper.position = _FLAPPER_PIVOT
        self._motor = pymunk.SimpleMotor(space.static_body, self._disc, 0)
        space.add(self._disc, self._flapper, self._motor)
        space.add(pymunk.Segment(self._flapper, (0, 0), (0, _FLAPPER_LENGTH), 1.5))
        for index in range(segments):
            place = pymunk.Vec2d(0, -_PEG_RING).rotated((index + 0.5) * self._arc)
            space.add(pymunk.Circle(self._disc, _PEG_RADIUS, place))
        space.add(pymunk.PivotJoint(space.static_body, self._disc, (0, 0)))
        space.add(pymunk.PivotJoint(space.static_body, self._flapper, _FLAPPER_PIVOT))
        space.add(pymunk.DampedRotarySpring(space.static_body, self._flapper, 0, 9000, 130))
        space.add(pymunk.RotaryLimitJoint(space.static_body, self._flapper, -1.2, 1.2))
        #: The angle that it is steered to; None while it spins freely.
        self._goal: float | None = 0
        self._gripped = False
        self._clicks = 0
        self._owed = 0.0

    def _count_click(self, arbiter: pymunk.Arbiter) -> None:
        self._clicks += arbiter.is_first_contact

    @property
    def degrees(self) -> float:
        return math.degrees(self._disc.angle)

    @property
    def flapper_degrees(self) -> float:
        return math.degrees(self._flapper.angle)

    @property
    def speed(self) -> float:
        return abs(self._disc.angular_velocity)

    @property
    def segment(self) -> int:
        """The one that it is heading for, or else the one under the flapper."""
        angle = self._disc.angle if self._goal is None or self._gripped else self._goal
        return round(-angle / self._arc) % self._segments

    @property
    def decided(self) -> bool:
        """Whether `segment` is where it will stop: not while it is held or spins freely."""
        return self._goal is not None and not self._gripped

    def segment_at(self, bearing: float) -> int:
        """The one that lies so many radians clockwise from the top."""
        return round((bearing - self._disc.angle) / self._arc) % self._segments

    def turn_to(self, segment: int, extra_turns: int = 0) -> None:
        shortest = math.remainder(-segment * self._arc - self._disc.angle, math.tau)
        self._goal, self._gripped = self._disc.angle + shortest + extra_turns * math.tau, False

    def put_on(self, segment: int) -> None:
        self._goal, self._gripped = -segment * self._arc, False
        self._rest(self._goal)

    def settle(self) -> None:
        """With no motion of its own: where the hand holds it, or else on its segment."""
        if self._gripped and self._goal is not None:
            self._rest(self._goal)
        else:
            self.put_on(self.segment)

    def _rest(self, angle: float) -> None:
        self._disc.angle, self._flapper.angle = angle, 0
        self._disc.angular_velocity = self._flapper.angular_velocity = 0

    def pull(self, radians: float) -> None:
        """A hand on the rim has moved this far."""
        start = self._goal if self._gripped and self._goal is not None else self._disc.angle
        self._goal, self._gripped = start + radians, True

    def let_go(self) -> None:
        self._goal, self._gripped = None, False

    def take_clicks(self) -> int:
        clicks, self._clicks = self._clicks, 0
        return clicks

    def update(self, dt: float) -> bool:
        """Returns whether it still moves."""
        if self._goal is not None and self._is_at(self._goal):
            if not self._gripped:
                self._rest(self._goal)
            return False
        self._owed += dt
        while self._owed >= _STEP:
            self._owed -= _STEP
            self._drive()
            self._space.step(_STEP)
            # Not a collision handler: pymunk calls those while the space is being collected, and crashes.
            self._flapper.each_arbiter(self._count_click)
        return True

    def _is_at(self, goal: float) -> bool:
        flapping = abs(self._flapper.angle) > 0.01 or abs(self._flapper.angular_velocity) > 0.2
        return abs(goal - self._disc.angle) < 0.004 and self.speed < 0.1 and not flapping

    def _drive(self) -> None:
        if self._goal is None and self.speed < _COASTING:
            self._goal = round(self._disc.angle / self._arc) * self._arc
        if self._goal is None:
            self._motor.rate, self._motor.max_force = 0, _FRICTION * (1 + self.speed / 2)
            return
        wanted = (self._goal - self._disc.angle) * (_GRIP_GAIN if self._gripped else _STEERING_GAIN)
        # A motor's rate is that of its first body relative to its second.
        self._motor.rate = -max(-_TOP_SPEED, min(_TOP_SPEED, wanted))
        self._motor.max_force = _STEERING_TORQUE * (3 if self._gripped else 1)
