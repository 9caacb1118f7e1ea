"""The controls that a scene declares anew in every frame. Mouse, keys and pads all end in their callbacks."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial

import pygame

from game.ui.audio import Audio
from game.ui.drawing.box import TARGET, Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.compositor import Blit
from game.ui.drawing.scale import GAP, GAP_M, GAP_XS, Type
from game.ui.drawing.text import Style, growth_in
from game.ui.input.actions import DIRECTIONS, IN_ORDER, Action, Device, Pointer, Touch
from game.ui.input.caps import draw_cap
from game.ui.input.devices import Devices
from game.ui.input.focus import Control, Focus
from game.ui.input.gui import Gui
from game.ui.language import _
from game.ui.preferences import Preferences
from game.words.text import Text, joined, rich

_RADIUS = 16
_DEPTH = 4
_ICON = 26
_ICON_GAP = GAP
_PADDING = GAP_M
_RING = 4
_PROMPT_HEIGHT = 30
#: The clear margin at the top of a label's picture.
_ABOVE_CAPITALS = 7


class Kind(StrEnum):
    """A button's look. Each is an object id in the pack's theme.json."""

    PLAIN = auto()
    #: The obvious next step, or the choice that is in force.
    PRIMARY = auto()
    #: For what cannot be undone, and for catching someone.
    DANGER = auto()


class Form:
    def __init__(self, canvas: Canvas, devices: Devices, audio: Audio, preferences: Preferences) -> None:
        self._devices = devices
        self._audio = audio
        self._preferences = preferences
        self._canvas = canvas
        self._label_style = Style(Type.BODY, font="bold", growth=growth_in(canvas.box))
        self.gui = Gui(canvas)
        self.focus = Focus()
        self._pointer: Point | None = None
        self._held: str | None = None
        #: Drawn last, above the focus ring.
        self._prompts: list[tuple[Action, Point]] = []
        self._ring_radii: dict[str, float] = {}

    def begin(self, focus: Focus) -> None:
        self.focus = focus
        focus.controls, self._ring_radii, self._prompts = {}, {}, []

    def finish(self) -> None:
        self.gui.sweep()
        self.focus.settle()
        control = self.focus.control
        if control and self.shows_focus and control.name in self._ring_radii:
            self.ring(control.box, self._ring_radii[control.name])
        for action, at in self._prompts:
            self.prompt(action, at)

    def only_draw(self, declare: Callable[[], object]) -> None:
        """For rendering ahead: the controls that `declare` names do not come to be."""
        kept = self.focus, self._ring_radii, self._prompts
        self.begin(Focus())
        try:
            with self.gui.unwanted():
                declare()
        finally:
            self.focus, self._ring_radii, self._prompts = kept

    @property
    def shows_focus(self) -> bool:
        return self._devices.last is not Device.MOUSE

    def is_lit(self, name: str) -> bool:
        """Whether the pointer is over a control, or the visible focus on it."""
        if self.shows_focus:
            return self.focus.name == name
        control = self.focus.controls.get(name)
        return bool(control and self._pointer and control.box.contains(self._pointer))

    def ring(self, box: Box, radius: float) -> None:
        """Dark and light together, so that it shows on paper and on cloth."""
        for colour, reach, line in (("ink", 2 * _RING + 1, _RING + 4), ("gold", 2 * _RING - 1, _RING)):
            self._canvas.plate(box.inset(-reach), colour, radius + reach, line=line)

    def spot(self, control: Control, radius: float | None = _RADIUS) -> None:
        """A control that the scene draws itself; with no radius, its focus too."""
        self.focus.controls[control.name] = control
        if radius is not None:
            self._ring_radii[control.name] = radius

    def button(
        self,
        name: str,
        box: Box,
        label: Text,
        press: Callable[[], object],
        *,
        kind: Kind = Kind.PLAIN,
        icon: str = "",
        enabled: bool = True,
        shortcut: Action | None = None,
        default: bool = False,
        focusable: bool = True,
        elide: bool = False,
        says: Text = "",
    ) -> Box:
        """Returns where its face now lies, for a scene that draws more on it. `elide` is for users' text.

        `says` is what the button is in words, where its label is empty or does not tell.
        """
        canvas = self._canvas
        self.spot(Control(name, box, press, enabled, shortcut, None, focusable, default, label=says or label))
        element = self.gui.button(name, canvas.rect(box), kind, lambda: self.press(name))
        if element.is_enabled != enabled:
            switch: Callable[[], object] = element.enable if enabled else element.disable
            switch()
        face = box.moved(0, _DEPTH - 1 if element.held or not enabled else 0)
        colour = "ink_soft" if not enabled else "paper" if kind is Kind.DANGER else "ink"
        picture, style = element.face(canvas), self._label_style._replace(colour=colour, elide=elide)

        def draw() -> None:
            canvas.plate(box.moved(0, _DEPTH), "ink", _RADIUS, 1 if enabled else 0.3)
            canvas.put(picture, (face.x, face.y), (0, 0))
            self._label(face, label, icon, style)

        canvas.unchanged(f"button.{name}", (box, face, picture, label, icon, style), draw)
        if shortcut and enabled and self.shows_focus:
            # The key cap stands on the upper edge, and moves out where a label of two lines reaches it.
            letters = canvas.lettering(label, _label_room(face, icon), style)
            top = face.centre[1] - letters.height / canvas.scale / 2 + _ABOVE_CAPITALS
            rise = max(0, face.y + _PROMPT_HEIGHT / 2 - top)
            self._prompts.append((shortcut, (face.right - _PADDING + min(rise, GAP), face.y - rise)))
        return face

    def _label(self, face: Box, label: Text, icon: str, style: Style) -> None:
        canvas = self._canvas
        if not label:
            icon_at = face.centre
        else:
            taken = canvas.text(label, _label_room(face, icon), style)
            icon_at = (taken.x - _ICON_GAP - _ICON / 2, face.centre[1])
        if icon:
            canvas.icon(icon, icon_at, _ICON, style.colour)

    def prompt(self, action: Action, at: Point) -> None:
        """A small key cap with what to press, unless the mouse is in use."""
        if cap := self._devices.cap(action, self._preferences.current):
            room = Box.around(at, _PROMPT_HEIGHT, _PROMPT_HEIGHT).cut_right(2 * TARGET)[0]
            with self._canvas.unspoken():
                draw_cap(self._canvas, cap, room, align=1)

    def stepper(
        self,
        name: str,
        box: Box,
        value: Text,
        step: Callable[[int], object],
        less: bool = True,
        more: bool = True,
        says: Text = "",
        printed: Text | None = None,
    ) -> None:
        """A value between two arrows, each of which can be greyed out.

        `says` is what it is the value of. `printed` stands between the arrows in the value's place.
        """
        allowed = {-1: less, 1: more}

        def adjust(by: int) -> None:
            if allowed[by]:
                step(by)

        self._canvas.plate(box.moved(0, _DEPTH / 2), "paper_shade", _RADIUS)
        self._canvas.plate(box.moved(0, _DEPTH / 2), "paper_edge", _RADIUS, line=1.5)
        between = value if printed is None else printed
        self._canvas.text(between, box.inset(TARGET + 7, GAP_XS), self._label_style)
        label = _stated(says, value)
        self.spot(Control(name, box, lambda: adjust(1 if allowed[1] else -1), adjust=adjust, label=label))
        arrows = (
            ("less", -1, "left", box.cut_left(TARGET)[0], _("{what}: one step back")),
            ("more", 1, "right", box.cut_right(TARGET)[0], _("{what}: one step forward")),
        )
        for end, by, icon, arrow, way in arrows:
            press, told = partial(adjust, by), rich(way, what=says or value)
            self.button(
                f"{name}.{end}", arrow, "", press, icon=icon, enabled=allowed[by], focusable=False, says=told
            )

    def entry(
        self, name: str, box: Box, text: str, change: Callable[[str], object], limit: int, says: Text = ""
    ) -> None:
        """A line to type in, for what `says` names. `change` hears of every edit."""
        element = self.gui.entry(name, self._canvas.rect(box))
        element.length_limit = limit
        if not element.is_focused and element.get_text() != text:
            element.set_text(text)
        if element.is_focused:
            self.focus.name = name
            if element.get_text() != text:
                change(element.get_text())
        self.spot(
            Control(name, box, partial(self.gui.type_in, element), label=_stated(says, text), typed=text)
        )
        x, y = self._canvas.rect(box).topleft
        self._canvas.blits.append(Blit(element.picture(), x, y, flags=pygame.BLEND_PREMULTIPLIED))

    def press(self, name: str) -> None:
        control = self.focus.controls.get(name)
        if control and control.enabled:
            self._audio.play("back" if control.shortcut is Action.BACK else "click")
            control.press()

    def on_pointer(self, pointer: Pointer) -> bool:
        """Returns whether a clickable spot took it."""
        self._pointer = pointer.at
        control = self.focus.at(pointer.at)
        name = control.name if control and control.clickable else None
        held, self._held = self._held, {Touch.DOWN: name, Touch.MOVE: self._held}.get(pointer.touch)
        if pointer.touch is Touch.UP and name and name == held:
            self.press(name)
            return True
        return pointer.touch is Touch.DOWN and name is not None

    def let_go(self) -> None:
        self._held = None
        self.gui.let_go()

    def on_action(self, action: Action, focus_was_shown: bool) -> None:
        focus = self.focus
        if target := focus.shortcut(action):
            self.press(target.name)
        elif action in (Action.CONFIRM, Action.REVEAL) and focus.name:
            self.press(focus.name)
        elif action not in (*DIRECTIONS, *IN_ORDER):
            return
        elif focus.control and not (focus_was_shown or focus.by_ear or action in (Action.FIRST, Action.LAST)):
            pass  # The first press only shows where the focus is.
        elif focus.control and focus.control.adjust and action in (Action.LEFT, Action.RIGHT):
            self._audio.play("click")
            focus.control.adjust(DIRECTIONS[action][0])
        else:
            focus.move(action)


def _label_room(face: Box, icon: str) -> Box:
    return face.inset(_PADDING, GAP_XS).cut_left(_ICON + _ICON_GAP if icon else 0)[1]


def _stated(what: Text, value: Text) -> Text:
    return joined(filter(None, (what, value)), ": ")
