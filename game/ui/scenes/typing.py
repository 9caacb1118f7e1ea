"""A line of text, typed on the real keyboard or picked from one on the screen."""

import string
from collections.abc import Callable
from functools import partial

import pygame

from game.match.names import on_one_line, tidy_name
from game.ui.audio import Audio
from game.ui.display import Display
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_XXL, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, Device
from game.ui.input.devices import Devices
from game.ui.input.form import Form, Kind
from game.ui.language import _, letters_missing_from
from game.ui.menus.sheets import grown, roomy_dialog, write
from game.ui.navigator import Navigator
from game.ui.scene import Scene, Script
from game.ui.speech.wording import sign_names

_LETTERS = ("1234567890-'", "qwertyuiopåü", "asdfghjkløæä", "zxcvbnmößéë.")
_DIGITS = ("123", "456", "789")
_LETTERS_WIDTH = 880
_DIGITS_WIDTH = 460
_KEY_GAP = GAP
_KEY = Style(Type.LARGE, "ink", "bold")
_WARNING = Style(Type.SMALL, "red", "bold", align=0, elide=True)
_WARNING_HEIGHT = 44
_COUNTER_WIDTH = 76
_LINE = "line"
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_STEERING = (*_ENTER, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT)


class TypingScene(Scene):
    overlay = True

    def __init__(
        self,
        navigator: Navigator,
        display: Display,
        devices: Devices,
        audio: Audio,
        title: str,
        text: str,
        limit: int,
        then: Callable[[str], object],
        digits: bool = False,
    ) -> None:
        super().__init__()
        self.focus.is_grid = True
        self._navigator = navigator
        self._display = display
        self._devices = devices
        self._audio = audio
        self._title, self._limit, self._then, self._digits = title, limit, then, digits
        self.text = on_one_line(text)[:limit]
        self._capitals = not self.text
        self._wants_cursor = self._opened_for_keys = devices.last is not Device.PAD
        #: The key that opened this scene may still send its text, which is not for the line.
        self._echo_due = True

    def update(self, dt: float) -> bool:
        self._echo_due = False
        return False

    def intercept(self, event: pygame.Event) -> bool:
        """Every key that does not steer goes to the line, so none can fire a shortcut."""
        if self._echo_due and event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            self._echo_due = False
            if event.type == pygame.TEXTINPUT:
                return True
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_ESCAPE:
            self._display.form.press("cancel")
        elif key in _ENTER and self.focus.name == _LINE:
            self._display.form.press("done")
        elif event.type == pygame.TEXTINPUT and _LINE not in self.focus.controls:
            self._type_ahead(event.text)
        else:
            if event.type == pygame.TEXTINPUT or key not in (None, *_STEERING):
                self._take_cursor()
            return False
        return True

    def _type_ahead(self, text: str) -> None:
        """A key press waits for the line to be drawn, but text from an input method comes without one."""
        for letter in on_one_line(text):
            if not self._digits or letter in string.digits:
                self._add(letter)

    def _take_cursor(self) -> None:
        self._wants_cursor = False
        if not self._display.form.gui.typing:
            self.focus.name = _LINE
            self.focus.controls[_LINE].press()
            if entry := self._display.form.gui.typing:
                entry.set_text(self.text)  # That moves the cursor to the end.

    def on_leave(self) -> None:
        self._display.form.gui.type_in(None)

    def script(self, drawn: Script) -> Script:
        """The line bears the title already."""
        title = "" if self._opened_for_keys else self._title
        return Script(title, [_("The line is full.")] * (len(self.text) == self._limit), [self.text])

    def compose(self, canvas: Canvas, form: Form) -> None:
        rows = _DIGITS if self._digits else _LETTERS
        keys_height = (len(rows) + 1) * (TARGET + _KEY_GAP + 2)
        width = _DIGITS_WIDTH if self._digits else _LETTERS_WIDTH
        missing = letters_missing_from(self.text)
        height = 2 * TARGET + GAP_XXL + keys_height + _WARNING_HEIGHT * bool(missing)
        room = roomy_dialog(canvas, self._title, width, height)
        line, room = room.cut_top(TARGET, GAP_L)
        buttons, keys = room.cut_bottom(TARGET, GAP_L)
        self._compose_line(canvas, form, line)
        if missing:
            note, keys = keys.cut_top(grown(canvas, _WARNING_HEIGHT))
            write(canvas, missing, note.moved(0, -GAP), _WARNING)
        *upper, lowest = keys.rows(len(rows) + 1, _KEY_GAP + 2)
        for letters, row in zip(rows, upper, strict=True):
            for letter, box in zip(letters, row.columns(len(letters), _KEY_GAP), strict=True):
                self._key(canvas, form, letter, box)
        self._compose_lowest_row(canvas, form, lowest)
        cancel, done = buttons.middle(grown(canvas, _DIGITS_WIDTH)).columns(2)
        form.button("cancel", cancel, _("Cancel"), self._navigator.pop, shortcut=self._on_pad(Action.BACK))
        form.button(
            "done",
            done,
            _("Done"),
            self._finish,
            kind=Kind.PRIMARY,
            icon="check",
            enabled=self._digits or bool(tidy_name(self.text)),
            shortcut=self._on_pad(Action.MENU),
        )

    def _compose_line(self, canvas: Canvas, form: Form, row: Box) -> None:
        counter, line = row.cut_right(_COUNTER_WIDTH, GAP)
        form.entry(_LINE, line, self.text, self._change, self._limit, self._title)
        if self._digits:
            form.gui.entry(_LINE, canvas.rect(line)).set_allowed_characters(list(string.digits))
        if self._wants_cursor:
            self._take_cursor()
        write(canvas, f"{len(self.text)} / {self._limit}", counter, Style(Type.SMALL, "ink_soft", "bold"))

    def _compose_lowest_row(self, canvas: Canvas, form: Form, row: Box) -> None:
        button = partial(form.button, focusable=self._offers_keys)
        if self._digits:
            clear, zero, erase = row.columns(3, _KEY_GAP)
            button("clear", clear, _("Clear"), partial(self._change, ""))
            self._key(canvas, form, "0", zero)
        else:
            cells = row.columns(len(_LETTERS[0]), _KEY_GAP)
            shift, space, erase = (_span(cells[a], cells[b]) for a, b in ((0, 2), (4, 7), (9, 11)))
            button(
                "shift",
                shift,
                _("Small letters") if self._capitals else _("Capitals"),
                self._shift,
                icon="down" if self._capitals else "up",
                shortcut=self._on_pad(Action.REVEAL),
            )
            self._key(canvas, form, "<", cells[3])
            button("space", space, _("Space"), partial(self._add, " "), shortcut=self._on_pad(Action.END))
            self._key(canvas, form, ">", cells[8])
        button("erase", erase, _("Erase"), self._erase, icon="back", shortcut=self._on_pad(Action.DRAW))

    def _key(self, canvas: Canvas, form: Form, letter: str, box: Box) -> None:
        # The capital of ß is two letters.
        shown = letter.upper() if self._capitals and len(letter.upper()) == 1 else letter
        middle = letter == ("5" if self._digits else "h")
        says = _("Type {letter}").format(letter=sign_names().get(shown, shown))
        face = form.button(
            f"key.{letter}",
            box,
            "",
            partial(self._add, shown),
            default=middle,
            focusable=self._offers_keys,
            says=says,
        )
        write(canvas, shown, face, _KEY)

    @property
    def _offers_keys(self) -> bool:
        """Whoever listens at a real keyboard would only have to step past those on the screen."""
        return self._devices.last is Device.PAD or not self.focus.by_ear

    def _on_pad(self, action: Action) -> Action | None:
        return action if self._devices.last is Device.PAD else None

    def _change(self, text: str) -> None:
        self.text = text
        self._capitals = not text or text.endswith(" ")

    def _add(self, letter: str) -> None:
        if len(self.text) < self._limit:
            self._change(self.text + letter)
        else:
            self._audio.play("refuse")

    def _erase(self) -> None:
        self._change(self.text[:-1])

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _finish(self) -> None:
        self._navigator.pop()
        self._then(tidy_name(self.text))


def _span(first: Box, last: Box) -> Box:
    return first._replace(w=last.right - first.x)
