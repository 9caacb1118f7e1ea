"""The keys that work on the screen below, as they are bound now."""

from collections.abc import Sequence
from typing import NamedTuple

from game.storage.settings import Settings
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import DIRECTIONS, Action, Press, keys_of
from game.ui.input.caps import Cap, draw_cap, in_words, key_cap
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.menus.actions import SPOKEN
from game.ui.menus.baize import baize
from game.ui.menus.buttons import closing_button
from game.ui.menus.phrases import action_names
from game.ui.menus.sheets import HEADING, roomy_dialog, well, write
from game.ui.menus.sunburst import sunburst
from game.ui.navigator import Navigator
from game.ui.scene import Scene, Script
from game.ui.scenes.settings.devices import draw_keyboard
from game.ui.speech.keys import READING
from game.words.text import Text, joined

_SIZE = (1140, 560)
_HEAD, _ROW, _CAP, _CAPS_WIDTH = 40, 52, 34, 112
_KEYBOARD_HEIGHT = 170
_DONE_WIDTH = 260
_EVERYWHERE = (
    *(Action.CONFIRM, Action.NEXT, Action.PREVIOUS, Action.FIRST, Action.LAST),
    *(Action.MUTE, Action.FULLSCREEN, Action.LIST_KEYS),
)
_READING = (Action.SPEECH, *READING)


class _Entry(NamedTuple):
    caps: Sequence[Cap]
    does: Text

    @property
    def aloud(self) -> Text:
        keys = ", ".join(map(in_words, self.caps))
        first, is_range, last = keys.partition("–")
        return joined(
            (_("{first} to {last}").format(first=first, last=last) if is_range else keys, self.does), ": "
        )


class KeyList(Scene):
    overlay = True

    def __init__(self, navigator: Navigator, settings: Settings, below: Scene) -> None:
        super().__init__()
        self._navigator, self._keys = navigator, keys_of(settings)
        controls = below.focus.controls.values()
        here: dict[Action | str, Text] = {
            control.shortcut: control.label for control in controls if control.shortcut and control.enabled
        }
        here |= below.keys()
        spoken = [*_READING, *(action for action in SPOKEN if action in here and action not in _READING)]
        names = action_names()
        # Where Tab has another job, Shift turns that one round.
        taken = {*here, Action.PREVIOUS} if Action.NEXT in here else {*here}
        arrows = [key_cap(self._keys[action]) for action in DIRECTIONS if action not in here]
        self._lit = [self._keys[key] if isinstance(key, Action) else key for key in here]
        self._groups = {
            _("On this screen"): [self._entry(key, does) for key, does in here.items() if key not in spoken],
            _("With speech"): [self._entry(action, here.get(action, names[action])) for action in spoken],
            _("Everywhere"): [
                *([_Entry(arrows, _("Move about"))] if arrows else []),
                *(self._entry(action, names[action]) for action in _EVERYWHERE if action not in taken),
            ],
        }

    def _entry(self, key: Action | str, does: Text) -> _Entry:
        if key is Action.PREVIOUS:
            return _Entry(
                [Cap(_("Shift+{key}").format(key=in_words(key_cap(self._keys[Action.NEXT]))))], does
            )
        return _Entry([key_cap(self._keys[key]) if isinstance(key, Action) else Cap(key)], does)

    def on_press(self, press: Press) -> bool:
        closes = press.down and press.action is Action.LIST_KEYS
        if closes:
            self._navigator.pop()
        return closes

    def script(self, drawn: Script) -> Script:
        """The reading keys come first: nothing else tells a listener of them."""
        here, spoken, everywhere = self._groups.items()
        groups = ((heading, entries) for heading, entries in (spoken, here, everywhere) if entries)
        lines = [line for heading, entries in groups for line in (heading, *(each.aloud for each in entries))]
        return Script(drawn.title, lines)

    def compose(self, canvas: Canvas, form: Form) -> None:
        first, second, third = roomy_dialog(canvas, _("Keys"), *_SIZE).columns(3, GAP_L)
        button, third = third.cut_bottom(TARGET, GAP_M)
        here, *others = self._groups.items()
        cloth = baize(canvas, first, "menu").inset(GAP_S, 0)
        if len(here[1]) * _ROW + _HEAD + _KEYBOARD_HEIGHT <= cloth.h:
            keyboard = cloth.cut_top(len(here[1]) * _ROW + _HEAD)[1].inset(GAP)
            draw_keyboard(canvas, keyboard, self._lit or self._keys.values(), None)
        if here[1]:
            _draw_group(canvas, cloth, *here, inks=("gold", "chalk"))
        for column, group in zip((second, third), others, strict=True):
            well(canvas, column)
            _draw_group(canvas, column, *group, inks=("red", "ink"))
        if len(others[0][1]) == len(_READING):
            _draw_invitation(canvas, second.cut_top(_HEAD + len(_READING) * _ROW)[1].inset(GAP_L))
        done = button.middle(_DONE_WIDTH)
        closing_button(form, "done", done, _("Done"), self._navigator.pop)


def _draw_group(
    canvas: Canvas, box: Box, title: str, entries: Sequence[_Entry], inks: tuple[str, str]
) -> None:
    head, room = box.inset(GAP, GAP_S).cut_top(_HEAD)
    write(canvas, title, head, HEADING._replace(colour=inks[0], align=0.5))
    for entry, row in zip(entries, room.rows(len(entries), 0, _ROW), strict=True):
        keys, words = row.cut_left(_CAPS_WIDTH, GAP)
        places = keys.columns(len(entry.caps), GAP_XS)
        for cap, place in zip(entry.caps, places, strict=True):
            draw_cap(canvas, cap, place.middle(h=min(_CAP, place.w, row.h - GAP_XS)), align=1)
        write(canvas, entry.does, words, Style(Type.SMALL, inks[1], "bold", 0, elide=True))


def _draw_invitation(canvas: Canvas, room: Box) -> None:
    words, picture = room.cut_bottom(room.h / 3, GAP)
    sunburst(canvas, picture.centre, picture.h, "teal_field", depth=0.16)
    canvas.icon("sound", picture.centre, picture.h * 0.45, "paper")
    text = _("Your screen reader or the system's voice reads the game aloud.")
    write(canvas, text, words, Style(Type.SMALL, "ink_soft"))
