"""A window that is minimised or left while the mouse button is down may never hear it come up.

SDL then takes the button for held, and drops the next press as a repeat. That press is put back here.
"""

import pygame


class LostRelease:
    def __init__(self) -> None:
        #: Whether the last that was heard of the left button is that it went down.
        self._held = False
        #: Where the pointer last was with the button up, while SDL took it for held.
        self._free_at: tuple[int, int] | None = None
        self._suspected = False

    def suspect(self) -> None:
        self._suspected, self._held = self._suspected or self._held, False

    def mended(self, event: pygame.Event) -> list[pygame.Event]:
        """A mouse event, after the press that was dropped before it, if there was one."""
        if event.type == pygame.MOUSEMOTION:
            return [*self._press_before_motion(event), event]
        if event.button != pygame.BUTTON_LEFT:
            return [event]
        is_release = event.type == pygame.MOUSEBUTTONUP
        dropped = [_press(event.pos)] if is_release and self._free_at else []
        self._suspected, self._free_at, self._held = False, None, not is_release
        return [*dropped, event]

    def _press_before_motion(self, motion: pygame.Event) -> list[pygame.Event]:
        if not self._suspected or not motion.buttons[0]:
            self._suspected, self._free_at = False, None
        elif not pygame.mouse.get_pressed(desktop=True)[0]:
            self._free_at = motion.pos
        elif self._free_at:
            start, self._free_at, self._suspected, self._held = self._free_at, None, False, True
            return [_press(start)]
        return []


def _press(at: tuple[int, int]) -> pygame.Event:
    return pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT)
