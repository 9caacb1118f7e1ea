"""The keys that work the reader."""

import pygame

from game.storage.settings import Settings
from game.ui.input.actions import Action
from game.ui.input.focus import Focus
from game.ui.input.keyboard import action_of

READING = (Action.READ_SCREEN, Action.EARLIER_LINE, Action.LATER_LINE)


def key_beside_typing(event: pygame.Event, settings: Settings, focus: Focus) -> Action | None:
    """They work beside a line to type in too, unless they write in it."""
    if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
        return None
    action = action_of(event, settings)
    has_line = any(control.typed is not None for control in focus.controls.values())
    # SDL numbers the keys that type something below all others.
    writes = has_line and event.key < pygame.K_CAPSLOCK
    return action if action in (Action.SPEECH, Action.LIST_KEYS, *READING) and not writes else None
