"""What plays along a row: a run that counts itself, a glint, and a lock that springs open."""

import math
from dataclasses import dataclass, field
from functools import partial

import pygame

from game.match.games.elfer_moments import LEAST_RUN
from game.rules.game import Card
from game.ui.art import elfer_faces
from game.ui.drawing import shapes
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.flourishes import pop, put_zoomed
from game.ui.drawing.scale import GAP, GAP_L, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.language import current_language
from game.ui.table.effects import LANDING, Effect, along
from game.words.elfer.cries import run_of

_COUNT_SECONDS = 0.05
_HOLD_SECONDS = 0.55
_TOKEN = 36
#: Each token of a run lies this much higher than the one before.
_CLIMB = 6
_LABEL = Style(Type.FIGURE, "gold", "title")
_LABEL_ROOM = Box(0, 0, 420, 54)
#: A run's label grows by this share with every card, up to the most.
_GROWTH, _MOST_ZOOM = 0.05, 1.4
_GLINT_SECONDS = 0.24
_GLINT_TRAVEL = 0.4
_GLINT_SIZES = (8, 18, 30, 42)
_LOCK = 46
#: It rattles for so long, and then springs.
LOCK_SECONDS = 0.2


def _draw_label(canvas: Canvas, words: str, beside: Box, floor: float, zoom: float, alpha: float) -> None:
    """On a plate of its own, since it lies over rows of every colour. Under the place, or else over it."""

    def make() -> pygame.Surface:
        letters, rim = canvas.lettering(words, _LABEL_ROOM, _LABEL), canvas.px(GAP_XS + 1)
        size = letters.width + canvas.px(2 * GAP_L), canvas.px(_LABEL_ROOM.h)
        label = shapes.rounded(size, size[1], canvas.pack.colour("night"))
        label.blit(shapes.rounded(size, size[1], canvas.pack.colour("gold"), rim))
        label.blit(letters, letters.get_rect(center=label.get_rect().center))
        return label

    if words:
        label = canvas.cached(("row's label", words), make)
        reach = label.width / canvas.scale * max(zoom, _MOST_ZOOM) / 2
        x = pygame.math.clamp(beside.centre[0], reach, canvas.box.w - reach)
        half = _LABEL_ROOM.h * _MOST_ZOOM / 2
        fits_under = beside.bottom + GAP + 2 * half <= floor
        y = beside.bottom + GAP + half if fits_under else beside.y - half
        put_zoomed(canvas, label, (x, y), zoom, alpha)
        canvas.written.append((words, beside))


@dataclass(eq=False)
class Counting(Effect):
    #: Where the captions begin, which its label must leave free.
    floor: float
    #: The place of each card, and the age at which it is counted.
    cards: dict[Card, tuple[Box, float]] = field(default_factory=dict)

    def count(self, card: Card, place: Box) -> float:
        """Returns at what age. The run goes on for a while after it."""
        last = max((age for _place, age in self.cards.values()), default=-_COUNT_SECONDS)
        age = max(last + _COUNT_SECONDS, self.age + LANDING / 2)
        self.cards[card], self.seconds = (place, age), age + _HOLD_SECONDS
        return age

    def draw(self, canvas: Canvas) -> None:
        counted = [(place, self.age - age) for place, age in self.cards.values() if age <= self.age]
        for number, (place, since) in enumerate(counted, 1):
            if self.alpha > number / len(counted) / 2:
                self._draw_token(canvas, number, place, GAP_L * math.sin(math.pi * along(since, 0, 0.2)))
        if len(counted) >= LEAST_RUN:
            zoom = min(_MOST_ZOOM, 1 + _GROWTH * (len(counted) - LEAST_RUN))
            self._name(canvas, len(counted), zoom * max(1, pop(counted[-1][1])), self.alpha)

    def draw_calm(self, canvas: Canvas) -> None:
        for number, (place, _age) in enumerate(self.cards.values(), 1):
            self._draw_token(canvas, number, place, 0)
        self._name(canvas, len(self.cards), 1, 1)

    def _draw_token(self, canvas: Canvas, number: int, place: Box, hop: float) -> None:
        token = Box.around((place.centre[0], place.bottom - _CLIMB * (number - 1) - hop), _TOKEN, _TOKEN)
        canvas.plate(token.inset(-2), "night")
        canvas.plate(token, "gold")
        canvas.text(str(number), token, Style(Type.HEADING, "ink", "bold"))

    def _name(self, canvas: Canvas, count: int, zoom: float, alpha: float) -> None:
        places = [place for place, _age in self.cards.values()]
        x = sum(place.centre[0] for place in places) / len(places)
        middle = Box.around((x, places[0].centre[1]), places[0].w, places[0].h)
        _draw_label(canvas, run_of(current_language(), count), middle, self.floor, zoom, alpha)


@dataclass(eq=False)
class Glint(Effect):
    """The row's emblem runs from a card along the places."""

    colour: str
    words: str
    start: Box
    places: list[Box]
    #: As for a run.
    floor: float
    #: Of the label, to suit the deed.
    zoom: float = 1
    #: The card has been a lock on the row.
    locked: bool = False

    def draw(self, canvas: Canvas) -> None:
        age = self.age - LOCK_SECONDS * self.locked
        if age < 0:
            self._draw_lock(canvas, GAP / 2 * math.sin(self.age * 55))
            return
        ink = f"{elfer_faces.ink_role(self.colour)}_field"
        ways = [math.dist(place.centre, self.start.centre) for place in self.places]
        for place, way in zip(self.places, ways, strict=True):
            lit = along(age, _GLINT_TRAVEL * way / max(*ways, 1), _GLINT_SECONDS)
            if 0 < lit < 1:
                size = _GLINT_SIZES[round(math.sin(math.pi * lit) * (len(_GLINT_SIZES) - 1))]
                for pixels, role in ((canvas.px(size + GAP), "brass_light"), (canvas.px(size), ink)):
                    emblem = partial(elfer_faces.symbol, canvas.pack, self.colour, pixels, role)
                    canvas.put(canvas.cached(("glint", self.colour, pixels, role), emblem), place.centre)
        _draw_label(canvas, self.words, self.start, self.floor, self.zoom * pop(age), self.alpha)

    def draw_calm(self, canvas: Canvas) -> None:
        _draw_label(canvas, self.words, self.start, self.floor, self.zoom, 1)

    def _draw_lock(self, canvas: Canvas, shake: float) -> None:
        disc = Box.around(self.start.centre, _LOCK + GAP_L, _LOCK + GAP_L).moved(shake, 0)
        canvas.plate(disc.inset(-3), "gold")
        canvas.plate(disc, "night")
        canvas.icon("lock", disc.centre, _LOCK, "gold")
