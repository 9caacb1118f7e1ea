"""The answer to a large moment: a stamp that comes down on the table and makes the cards jump."""

import math
from dataclasses import dataclass
from functools import partial

import pygame

from game.ui.art import grain
from game.ui.drawing import shapes
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.compositor import Blit, paint
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XXL, Type
from game.ui.drawing.text import Style
from game.ui.table.effects import LANDING, Effect, along
from game.ui.table.stage_state import StageState
from game.words.cries import Cry

#: Before it is widened for its faces.
_SHEET = Box(GAP_S, GAP_S, 450, 150)
_RADIUS = 22
_SHADOW = 7
_RIM = 3
_FACE = 110
_DETAIL_HEIGHT = 32
_TILTS = (-5, 4, -3, 6, -7, 3)
_FALL_SECONDS = 0.09
#: How much larger it is on its way down.
_FALLING_ZOOM = 1.25
#: It rebounds by so many design units, for so long.
_REBOUND, _REBOUND_SECONDS = 9, 0.3
_JOLT = 900
#: The jolt is half as strong this far from the stamp.
_JOLT_REACH = 500


@dataclass(eq=False)
class Stamp(Effect):
    cry: Cry
    ink: str
    #: Portraits with their moods: one at the left, and perhaps one at the right.
    faces: tuple[tuple[str, str], ...]
    centre: Point
    tilt: int

    def draw(self, canvas: Canvas) -> None:
        picture, (x, y) = self._picture(canvas), self.centre
        if self.age < _FALL_SECONDS:
            large = canvas.cached(
                (picture, "falling"), lambda: pygame.transform.scale_by(picture, _FALLING_ZOOM)
            )
            fallen = along(self.age, 0, _FALL_SECONDS)
            canvas.put(large, (x, y - GAP_L * (1 - fallen)), alpha=0.3 + fallen / 2)
        else:
            settled = along(self.age, _FALL_SECONDS, _REBOUND_SECONDS)
            rebound = _REBOUND * math.cos(settled * 3 * math.pi) * (1 - settled) ** 2
            canvas.put(picture, (x, y + rebound), alpha=self.alpha)

    def draw_calm(self, canvas: Canvas) -> None:
        canvas.put(self._picture(canvas), self.centre)

    def _picture(self, canvas: Canvas) -> pygame.Surface:
        """In steps that are cached one by one, so that it can be rendered ahead over several frames."""
        shown, canvas.blits = canvas.blits, []
        try:
            self._letter(canvas)
            lettering = canvas.blits
        finally:
            canvas.blits = shown
        ground = canvas.cached(("stamp", self.ink, len(self.faces)), partial(self._ground, canvas))
        printed = partial(_printed, canvas, ground, lettering)
        flat = canvas.cached(("stamp", self.cry, self.ink, self.faces), printed)
        return canvas.cached((flat, self.tilt), lambda: pygame.transform.rotozoom(flat, -self.tilt, 1))

    def _ground(self, canvas: Canvas) -> pygame.Surface:
        sheet, on_ink = _sheet(len(self.faces)), f"on_{self.ink}"
        surface = pygame.Surface(canvas.size(sheet.inset(-GAP_S, -GAP_S - _SHADOW / 2)), pygame.SRCALPHA)
        for box, role, line in (
            (sheet.inset(-_RIM).moved(0, _SHADOW), "night", 0),
            (sheet.inset(-_RIM), "night", 0),
            (sheet, "paper", 0),
            (sheet.inset(GAP_S), f"{self.ink}_field", 0),
            (sheet.inset(GAP), on_ink, 2),
        ):
            radius = canvas.px(_RADIUS - (box.x - sheet.x))
            layer = shapes.rounded(canvas.size(box), radius, canvas.pack.colour(role), line * canvas.scale)
            surface.blit(layer, canvas.rect(box))
        return surface

    def _letter(self, canvas: Canvas) -> None:
        room, colour = _sheet(len(self.faces)).inset(GAP_L, GAP_M), f"on_{self.ink}"
        for cut, (portrait, mood) in zip((Box.cut_left, Box.cut_right), self.faces, strict=False):
            face, room = cut(room, _FACE, GAP)
            canvas.portrait(portrait, face.centre, _FACE, mood)
        detail, headline = room.cut_bottom(GAP_S)[1].cut_bottom(_DETAIL_HEIGHT)
        canvas.text(self.cry.headline, headline, Style(Type.DISPLAY, colour, "title", growth=1.3))
        canvas.text(self.cry.detail, detail, Style(Type.HEADING, colour, "bold", elide=True))


def _printed(canvas: Canvas, ground: pygame.Surface, lettering: list[Blit]) -> pygame.Surface:
    surface = ground.copy()
    paint(surface, lettering)
    return grain.press(canvas.pack, surface, canvas.scale)


def _sheet(faces: int) -> Box:
    return _SHEET._replace(w=_SHEET.w + faces * (_FACE + GAP))


def stamp(
    stage: StageState, cry: Cry, ink: str, faces: dict[int, str], cue: str, seconds: float, sparks: int = 0
) -> Stamp:
    """`faces` has the moods of the seats that it is about."""
    effects, width = stage.effects, _sheet(len(faces)).w
    centre = _place(stage, width)
    tilt = _TILTS[effects.variant(Stamp) % len(_TILTS)]
    portraits = tuple((stage.seats[seat].portrait, mood) for seat, mood in faces.items())
    before = (other.seconds - other.age - _FALL_SECONDS for other in effects.playing if other.goes_first)
    age = -max((LANDING, *before))
    made = effects.add(Stamp(cry, ink, portraits, centre, tilt, seconds=seconds, age=age), cue, _FALL_SECONDS)
    made.at(_FALL_SECONDS, partial(_jolt, stage, centre))
    for side in (-1, 1) if sparks else ():
        end = centre[0] + side * width * 0.45, centre[1] - _SHEET.h / 4
        effects.sparkle(made, _FALL_SECONDS, end, sparks, f"{ink}_field")
    return made


def _place(stage: StageState, width: float) -> Point:
    """Beside the card that was laid last, which the next player needs to see."""
    field, last = stage.layout.field, stage.zones.table[-1].pose
    assert last is not None
    left, right = last.box.x - field.x, field.right - last.box.right
    away = last.width / 2 + width / 2 + GAP_XXL
    x = max(field.centre[0], last.x + away) if right >= left else min(field.centre[0], last.x - away)
    return pygame.math.clamp(x, field.x + width / 2, field.right - width / 2), field.centre[1]


def _jolt(stage: StageState, centre: Point) -> None:
    """Only what lies on the table jumps: a hand that moved would spoil a grab."""
    for sprite in (*stage.zones.table, *stage.zones.stock):
        if sprite.pose and not sprite.pose.buried:
            sprite.hop(_JOLT / (1 + math.dist(centre, sprite.pose[:2]) / _JOLT_REACH))
