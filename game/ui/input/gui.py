"""The pygame_gui elements behind the form's buttons and text fields, kept from frame to frame by name."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from string import Template
from typing import Any, TypeVar, cast

import pygame
import pygame_gui
from pygame_gui.core import UIElement
from pygame_gui.core.drawable_shapes import DrawableShape
from pygame_gui.core.utility import set_default_manager
from pygame_gui.elements import UIButton

from game.ui.drawing import shapes
from game.ui.drawing.canvas import Canvas
from game.ui.input.entry import Entry

E = TypeVar("E", bound=UIElement)

#: Theme values that are given in design units.
_LENGTHS = ("shape_corner_radius", "border_width", "size", "padding")
_STATES = ("normal", "hovered", "disabled", "selected", "active")
#: A fine printed line inside the border, as on the cards.
_RULE_STRENGTH = 0.2
_NOWHERE = (-1, -1)


class _Manager(pygame_gui.UIManager):
    pointer = _NOWHERE

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # As the default it would keep the app alive so far into Python's exit that freeing pymunk crashes.
        set_default_manager(None)
        # Its sheet of 4 MB for the shapes that it draws. It makes another if a text field needs one.
        self.ui_theme.shape_cache.cache_surfaces.clear()

    def get_mouse_position(self) -> tuple[int, int]:
        # The app knows the pointer in real pixels, which SDL does not on a HiDPI screen.
        return self.pointer


class _Area(DrawableShape):
    """Keeps a button's state and place, and draws nothing."""

    def collide_point(self, point: Any) -> bool:
        return bool(self.containing_rect.collidepoint(point))

    def set_position(self, point: Any) -> None:
        self.containing_rect.topleft = point


class Button(UIButton):
    """pygame_gui's own rounded shape takes 20 ms a button, so we print the theme's colours ourselves."""

    def rebuild(self) -> None:
        self.drawable_shape = _Area(pygame.Rect(self.rect), {}, list(_STATES), self.ui_manager)

    def _theme_state(self) -> str:
        if not self.is_enabled:
            return "disabled"
        if self.held:
            return "active"
        return "hovered" if self.hovered else "normal"

    def face(self, canvas: Canvas) -> pygame.Surface:
        state = self._theme_state()
        size = round(self.rect.width), round(self.rect.height)

        def make() -> pygame.Surface:
            fill, border = (cast(pygame.Color, self.colours[f"{state}_{part}"]) for part in ("bg", "border"))
            radius, line = self.shape_corner_radius[0], self.border_width["top"]
            face = shapes.rounded(size, radius, border)
            inner = size[0] - 2 * line, size[1] - 2 * line
            face.blit(shapes.rounded(inner, radius - line, fill), (line, line))
            if self.is_enabled:
                rule = fill.lerp(border, _RULE_STRENGTH)
                inner = size[0] - 5 * line, size[1] - 5 * line
                face.blit(
                    shapes.rounded(inner, radius - 2.5 * line, rule, line / 2), (2.5 * line, 2.5 * line)
                )
            return face

        return canvas.cached(("button", self.most_specific_combined_id, state, size), make)


class Gui:
    def __init__(self, canvas: Canvas) -> None:
        self._manager = _Manager(canvas.pixels, _theme(canvas), enable_live_theme_updates=False)
        self._pack = canvas.pack
        self._elements: dict[str, tuple[object, Any]] = {}
        self._wanted: set[str] = set()
        #: The pointer or an element has moved since the last update.
        self._stirred = True

    def button(self, name: str, rect: pygame.Rect, kind: str, press: Callable[[], None]) -> Button:
        # Labels are drawn by the canvas: pygame_gui would look a player's name up as a translation.
        return self._element(
            name, rect, kind, lambda: Button(rect, "", self._manager, object_id=f"#{kind}", command=press)
        )

    def entry(self, name: str, rect: pygame.Rect) -> Entry:
        return self._element(name, rect, "entry", lambda: Entry(rect, self._manager, self._pack))

    def _element(self, name: str, rect: pygame.Rect, kind: str, make: Callable[[], E]) -> E:
        self._wanted.add(name)
        if name in self._elements and self._elements[name][0] != (kind, rect.size):
            self._elements.pop(name)[1].kill()
        if name not in self._elements:
            self._elements[name], self._stirred = ((kind, rect.size), make()), True
        element: E = self._elements[name][1]
        if element.rect.topleft != rect.topleft:
            element.set_position(rect.topleft)
            self._stirred = True
        return element

    @contextmanager
    def unwanted(self) -> Iterator[None]:
        """What is asked for in here goes with the next sweep."""
        wanted = set(self._wanted)
        try:
            yield
        finally:
            self._wanted = wanted

    def sweep(self) -> None:
        """Removes the elements that this frame did not ask for."""
        for name in self._elements.keys() - self._wanted:
            self._elements.pop(name)[1].kill()
        self._wanted = set()

    @property
    def typing(self) -> Entry | None:
        entries = (element for _, element in self._elements.values() if isinstance(element, Entry))
        return next((entry for entry in entries if entry.is_focused), None)

    def type_in(self, entry: Entry | None) -> None:
        self._manager.set_focus_set(entry)

    def point(self, pixel: tuple[int, int] | None) -> None:
        self._manager.pointer, self._stirred = pixel or _NOWHERE, True

    def let_go(self) -> None:
        """Held buttons come up without being pressed."""
        self.process(pygame.Event(pygame.MOUSEBUTTONUP, pos=_NOWHERE, button=pygame.BUTTON_LEFT))

    def process(self, event: pygame.Event) -> bool:
        return bool(self._manager.process_events(event))

    def update(self, dt: float) -> None:
        if self._stirred or self.typing or self._manager.get_hovering_any_element():
            self._manager.update(dt)
        self._stirred = False


def _theme(canvas: Canvas) -> dict[str, Any]:
    def scaled(block: dict[str, Any]) -> dict[str, Any]:
        for key in block.keys() & _LENGTHS:
            block[key] = ",".join(str(max(1, canvas.px(float(length)))) for length in block[key].split(","))
        return block

    pack = canvas.pack
    text = Template(pack.file("theme.json").read_text(encoding="utf-8")).substitute(pack.tables["colours"])
    theme: dict[str, Any] = json.loads(text, object_hook=scaled)
    theme["text_entry_line"]["font"]["regular_path"] = str(pack.font_file("text"))
    return theme
