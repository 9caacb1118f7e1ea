"""What scenes draw on. They speak in design units; everything is rendered for the window's real pixels."""

import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.ui.art import icons, paper, portraits, svg, tables
from game.ui.art.pack import Pack
from game.ui.drawing import shapes
from game.ui.drawing.box import DESIGN_HEIGHT, DESIGN_WIDTH, Box, Point
from game.ui.drawing.cache import SurfaceCache
from game.ui.drawing.compositor import OPAQUE, Blit
from game.ui.drawing.text import Style, set_text
from game.words.text import Text

#: The cache holds this many windows' worth of pixels, the tablecloth aside.
_CACHED_WINDOWS = 1.7
#: A smaller window may use as much memory as this one.
_FULL_HD_PIXELS = 1920 * 1080
_STRIPE_HEIGHT = 6
_PANEL_BLUR = 22
_PANEL_SHADOW_ALPHA = 150
_FAINTEST = 4
#: A frame in motion begins no picture that can wait, once it has spent this long on new ones.
_SPARE_SECONDS = 0.002
#: What has waited for this many frames gets a picture in each, whatever that costs.
_PATIENCE = 2
PILL = 999

#: A text and the room that it takes. One that only makes sense to the eye has none.
Written = tuple[Text, Box | None]


@dataclass(frozen=True, slots=True)
class Gloss:
    """Lines that are read aloud in the place of all the texts in a box."""

    box: Box
    lines: Sequence[Text]
    news: bool


class _Group(NamedTuple):
    state: object
    blits: list[Blit]
    written: list[Written | Gloss]
    #: For how many frames it has stood in for a newer one.
    late: int = 0


class Canvas:
    def __init__(self, pixels: tuple[int, int], pack: Pack) -> None:
        self.pixels = pixels
        self.pack = pack
        self.scale = min(pixels[0] / DESIGN_WIDTH, pixels[1] / DESIGN_HEIGHT)
        #: The whole window.
        self.box = Box(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
        #: The part that every window has, in its middle.
        self.stage = Box.around(self.box.centre, DESIGN_WIDTH, DESIGN_HEIGHT)
        self.blits: list[Blit] = []
        #: Our own texts that did not fit their boxes.
        self.clipped: set[Text] = set()
        #: The texts of this frame.
        self.written: list[Written | Gloss] = []
        self._cache = SurfaceCache(int(max(pixels[0] * pixels[1], _FULL_HD_PIXELS) * _CACHED_WINDOWS))
        #: Of this frame and the last. An older one would hold on to the pictures of a scene that has gone.
        self._groups: dict[str, _Group] = {}
        self._last_groups: dict[str, _Group] = {}
        self._cloths = SurfaceCache(0)
        #: This frame follows one of the same scene, so a slow picture had better come a frame late.
        self.live = False
        self._spare = _SPARE_SECONDS
        self._deadline: float | None = None
        self._owes_one = False

    def begin(self) -> None:
        self.blits, self.written = [], []
        self._last_groups, self._groups = self._groups, {}
        self._spare = _SPARE_SECONDS
        self._cache.trim()
        self._cloths.trim()

    @property
    def texts(self) -> Sequence[Text]:
        return [each[0] for each in self.written if not isinstance(each, Gloss)]

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def size(self, box: Box) -> tuple[int, int]:
        return max(1, round(box.w * self.scale)), max(1, round(box.h * self.scale))

    def rect(self, box: Box) -> pygame.Rect:
        return pygame.Rect((self.px(box.x), self.px(box.y)), self.size(box))

    def cached(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """The surface for this key. The key need not name the pack, the scale or the language."""
        return self._from(self._cache, key, make)

    def _from(self, cache: SurfaceCache, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if (surface := cache.find(key)) is not None:
            return surface
        start, spare = time.perf_counter(), self._spare
        if self._deadline is not None and start > self._deadline and not self._owes_one:
            raise svg.NotYet
        # What is begun is finished, with all that it is made of.
        deadline, self._deadline, self._owes_one = self._deadline, None, False
        try:
            return cache.get(key, make)
        finally:
            self._deadline, self._spare = deadline, spare - (time.perf_counter() - start)

    def until(self, deadline: float, draw: Callable[[], object], at_least_one: bool = True) -> bool:
        """Draws, but begins no new picture after the deadline. Returns whether it came to the end."""
        outer = self._deadline, self._owes_one
        self._deadline, self._owes_one = deadline, at_least_one
        try:
            with svg.waiting_until(deadline):
                draw()
        except svg.NotYet:
            return False
        finally:
            self._deadline, self._owes_one = outer
        return True

    def in_time(self, draw: Callable[[], object], at_least_one: bool = False) -> bool:
        """Draws as far as this frame has time for new pictures. Returns whether it came to the end."""
        if self.live:
            return self.until(time.perf_counter() + self._spare, draw, at_least_one)
        draw()
        return True

    def render_ahead(self, draw: Callable[[], object]) -> bool:
        """Shows nothing, and works on a picture that `draw` will need. Returns whether none is left."""
        shown = self.blits, self.written, self._groups
        self.blits, self.written, self._groups = [], [], {}
        try:
            return self.until(0, draw, at_least_one=self._spare > 0 or not self.live)
        finally:
            self.blits, self.written, self._groups = shown

    def pictures_in_use(self) -> set[Hashable]:
        return self._cache.in_use()

    def keep(self, keys: set[Hashable]) -> None:
        """For one more frame, however full the cache is."""
        self._cache.keep(keys)

    def put(self, surface: pygame.Surface, at: Point, anchor: Point = (0.5, 0.5), alpha: float = 1) -> None:
        """Draws a surface so that the point at the shares `anchor` of its size lies on `at`."""
        level = OPAQUE if alpha >= 1 else round(alpha * OPAQUE)
        if level >= _FAINTEST:
            self.blits.append(self.placed(surface, at, anchor, level))

    def placed(
        self, surface: pygame.Surface, at: Point, anchor: Point = (0.5, 0.5), level: int = OPAQUE
    ) -> Blit:
        x = round(at[0] * self.scale - surface.width * anchor[0])
        return Blit(surface, x, round(at[1] * self.scale - surface.height * anchor[1]), level)

    def unchanged(self, name: str, state: object, draw: Callable[[], object], may_lag: bool = False) -> None:
        """Calls `draw` when the state that it depends on has changed, and else repeats what it drew.

        One that may lag is also repeated while its new pictures are not ready.
        """
        group = self._groups.get(name) or self._last_groups.get(name)
        if group is None or group.late or group.state != state:
            last, blits, texts = group or _Group(None, [], []), len(self.blits), len(self.written)
            if not may_lag:
                draw()
            if not may_lag or self.in_time(draw, at_least_one=last.late >= _PATIENCE):
                self._groups[name] = _Group(state, self.blits[blits:], self.written[texts:])
                return
            del self.blits[blits:], self.written[texts:]
            group = last._replace(late=last.late + 1)
        self.blits += group.blits
        self.written += group.written
        self._groups[name] = group

    @property
    def lags(self) -> bool:
        """Whether some of this frame is out of date."""
        return any(group.late for group in self._groups.values())

    def cloth(self, design: str) -> None:
        """Covers the window. A scene's first call, unless it lies over another."""

        def make() -> pygame.Surface:
            cloth = tables.table(self.pack, design, self.pixels)
            cloth.blit(paper.stripe(self.pack, (self.pixels[0], self.px(_STRIPE_HEIGHT))))
            return cloth

        self.blits.append(Blit(self._from(self._cloths, design, make), 0, 0))

    def forget_cloth(self) -> None:
        self._cloths.clear()

    def panel(self, box: Box) -> None:
        """A sheet of card stock with its shadow."""
        size, blur = self.size(box), self.px(_PANEL_BLUR)

        def make() -> pygame.Surface:
            sheet = shapes.soft_shadow(size, blur, blur, _PANEL_SHADOW_ALPHA)
            sheet.blit(paper.panel(self.pack, size, self.scale), (blur, blur // 2))
            return sheet

        self.put(self.cached(("panel", size), make), box.moved(0, _PANEL_BLUR / 2).centre)

    def plate(self, box: Box, colour: str, radius: float = PILL, alpha: float = 1, line: float = 0) -> None:
        """A rounded rectangle: filled, or its outline when `line` is given."""
        size = self.size(box)

        def make() -> pygame.Surface:
            ink = self.pack.colour(colour)
            ink.a = round(alpha * OPAQUE)
            return shapes.rounded(size, radius * self.scale, ink, line * self.scale)

        self.put(self.cached(("plate", size, colour, radius, alpha, line), make), (box.x, box.y), (0, 0))

    def lettering(self, text: Text, box: Box, style: Style) -> pygame.Surface:
        room = self.size(box)

        def make() -> pygame.Surface:
            pixels = self.px(style.size * self.pack.measure("text_scale"))
            block = set_text(self.pack, text, style, pixels, room)
            if not block.fits and not style.elide:
                self.clipped.add(text)
            return block.surface

        return self.cached(("text", text, style, room), make)

    def text(self, text: Text, box: Box, style: Style, down: float = 0.5, alpha: float = 1) -> Box:
        """Sets text in a box, at its top for `down` 0. Returns the room that it takes."""
        surface = self.lettering(text, box, style)
        anchor = (style.align, down)
        x, y = box.at(*anchor)
        self.put(surface, (x, y), anchor, alpha)
        w, h = surface.width / self.scale, surface.height / self.scale
        taken = Box(x - w * style.align, y - h * down, w, h)
        self.written.append((text, taken))
        return taken

    @contextmanager
    def unspoken(self) -> Iterator[None]:
        """The texts that are set in here are not read aloud."""
        first = len(self.written)
        yield
        self.written[first:] = [
            (each[0], None) for each in self.written[first:] if not isinstance(each, Gloss)
        ]

    def read_as(self, box: Box, *lines: Text, news: bool = False) -> None:
        """Words for what is drawn in a box, where its texts do not tell it. `news` is said unasked."""
        self.written.append(Gloss(box, lines, news))

    def icon(self, name: str, at: Point, size: float, colour: str = "ink") -> None:
        pixels = self.px(size)
        self.put(self.cached((name, pixels, colour), lambda: icons.icon(self.pack, name, pixels, colour)), at)

    def portrait(self, name: str, at: Point, size: float, mood: str = "calm") -> None:
        pixels = self.px(size)
        key = ("portrait", name, mood, pixels)
        self.put(self.cached(key, lambda: portraits.portrait(self.pack, name, mood, pixels)), at)
