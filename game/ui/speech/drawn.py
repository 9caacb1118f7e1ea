"""What a frame's texts say, for a scene that has no words of its own."""

from collections.abc import Collection, Sequence

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Written
from game.ui.input.focus import Control
from game.ui.scene import Script
from game.words.text import Text, joined

#: A dialog with no more lines than this is read out as it opens.
_BRIEF = 3


def drawn_script(written: Sequence[Written], controls: Collection[Control], dialog: bool) -> Script:
    """The first text is the title. Texts side by side are one line, and a control speaks for its own."""
    rows: list[list[Text]] = []
    last: Box | None = None
    for text, box in written:
        if box is None or not text or any(each.box.contains(box.centre) for each in controls):
            continue
        if last and len(rows) > 1 and _follows(last, box):
            rows[-1].append(text)
        else:
            rows.append([text])
        last = box
    title, *lines = [row[0] if len(row) == 1 else joined(row, ", ") for row in rows] or [""]
    return Script(title, lines) if dialog and len(lines) <= _BRIEF else Script(title, details=lines)


def _follows(left: Box, right: Box) -> bool:
    return right.x > left.x and abs(left.centre[1] - right.centre[1]) < min(left.h, right.h) / 3
