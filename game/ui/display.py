"""The window as a scene may need it between frames."""

from dataclasses import dataclass

from game.ui.drawing.canvas import Canvas
from game.ui.input.form import Form
from game.ui.speech.speaker import Speaker


@dataclass
class Display:
    #: Both are replaced when the window's size, the pack or the language changes.
    canvas: Canvas
    form: Form
    speaker: Speaker
    #: Whether the window has the keyboard.
    focused: bool = True
