"""Messages for the player that belong to no scene: a banner at the top of the window."""

from collections import deque
from typing import Protocol

from game.storage.disk.notices import Notice, NoticeKind
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.language import _
from game.ui.speech.speaker import Speaker

_SIZE = (900, 96)
_TOP = 16
_PADDING = (GAP_XL, GAP)
_RADIUS, _BORDER = 16, 3
_STYLE = Style(Type.BODY, "ink", "bold", elide=True)
_SECONDS_PER_LETTER = 0.07
_LEAST_SECONDS = 4


class Overlay(Protocol):
    def update(self, dt: float) -> bool: ...

    def draw(self, canvas: Canvas) -> None: ...


class Banner:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self.messages: deque[str] = deque()
        #: Those of new trophies, once there has been one.
        self.plaques: Overlay | None = None
        self._age = 0.0
        self._box = Box(0, 0, 0, 0)

    def say(self, message: str) -> None:
        self._speaker.say(message)
        if message not in self.messages:
            self.messages.append(message)

    def update(self, dt: float) -> bool:
        if self.messages:
            self._age += dt
            if self._age > max(_LEAST_SECONDS, len(self.messages[0]) * _SECONDS_PER_LETTER):
                self._dismiss()
        return bool(self.plaques and self.plaques.update(dt)) or bool(self.messages)

    def click(self, at: Point) -> bool:
        hit = bool(self.messages) and self._box.contains(at)
        if hit:
            self._dismiss()
        return hit

    def _dismiss(self) -> None:
        self.messages.popleft()
        self._age = 0

    def draw(self, canvas: Canvas) -> None:
        if self.plaques:
            self.plaques.draw(canvas)
        if self.messages:
            room = Box.around((canvas.box.centre[0], _TOP + _SIZE[1] / 2), *_SIZE)
            words = canvas.lettering(self.messages[0], room, _STYLE)
            self._box = Box.around(room.centre, words.width / canvas.scale, words.height / canvas.scale)
            self._box = self._box.inset(-_PADDING[0], -_PADDING[1])
            canvas.plate(self._box.inset(-_BORDER), "ink", _RADIUS + _BORDER)
            canvas.plate(self._box, "gold", _RADIUS)
            canvas.text(self.messages[0], room, _STYLE)


def worded(notice: Notice) -> str:
    return {
        NoticeKind.DAMAGED_RESTORED: _(
            "A file was damaged, so its last good copy is used. It is kept as {path}"
        ),
        NoticeKind.DAMAGED: _("A file was damaged and has no good copy. It is kept as {path}"),
        NoticeKind.NEWER: _("A newer version of the game wrote this file, so it is left as it is: {path}"),
        NoticeKind.DISK_FULL: _("The disk is full. Play on: all is saved as soon as there is room in {path}"),
        NoticeKind.READ_ONLY: _(
            "The folder is read-only. Play on: all is saved as soon as {path} can be written."
        ),
        NoticeKind.WRITE_FAILED: _("Saving failed. Play on: the game keeps trying to write {path}"),
        NoticeKind.SAVING_AGAIN: _("Saving works again, and nothing was lost."),
        NoticeKind.SECOND_COPY: _(
            "The game is already running. Both copies save, but each keeps its own matches."
        ),
    }[notice.kind].format(path=notice.path)
