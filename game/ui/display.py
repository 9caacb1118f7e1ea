"""The window as a scene may need it between frames."""

from dataclasses import dataclass, field

from game.ui.drawing.canvas import Canvas
from game.ui.input.form import Form
from game.ui.speech.speaker import Speaker
from game.words.text import Text


@dataclass
class Display:
    #: Both are replaced when the window's size, the pack or the language changes.
    canvas: Canvas
    form: Form
    speaker: Speaker
    #: Whether the window has the keyboard.
    focused: bool = True
    #: The lines about keys that the tables have said. Once is enough.
    taught: set[Text] = field(default_factory=set)
