"""What a frame's texts say, for a scene that has no words of its own."""

from collections.abc import Collection, Sequence

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Gloss, Written
from game.ui.input.focus import Control
from game.ui.scene import Script
from game.words.text import Text, joined

#: A dialog with no more lines than this is read out as it opens.
_BRIEF = 3


def drawn_script(written: Sequence[Written | Gloss], controls: Collection[Control], dialog: bool) -> Script:
    """The first text is the title, and texts side by side are one line.

    A control's label and a gloss speak for all that lies under them.
    """
    glosses = [each for each in written if isinstance(each, Gloss)]
    covered = [*(each.box for each in controls), *(each.box for each in glosses)]
    lines: list[Text] = []
    last: Box | None = None
    for each in written:
        if isinstance(each, Gloss):
            lines += filter(None, each.lines)
            last = None
            continue
        text, box = each
        if box is None or not text or any(cover.contains(box.centre) for cover in covered):
            continue
        if last and len(lines) > 1 and _follows(last, box):
            lines[-1] = joined((lines[-1], text), ", ")
        else:
            lines.append(text)
        last = box
    title, *lines = lines or [""]
    urgent = [line for each in glosses if each.news for line in each.lines]
    if dialog and not urgent and len(lines) <= _BRIEF:
        return Script(title, lines)
    return Script(
        title, [line for line in lines if line in urgent], [line for line in lines if line not in urgent]
    )


def _follows(left: Box, right: Box) -> bool:
    return right.x > left.x and abs(left.centre[1] - right.centre[1]) < min(left.h, right.h) / 3
