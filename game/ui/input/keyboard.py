"""What a key means, whatever the layout and the system."""

from string import ascii_lowercase

import pygame

from game.storage.settings import Settings
from game.ui.input.actions import Action, keys_of

#: The last is a Mac's Cmd, and elsewhere the Windows key.
_SYSTEM_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
#: By scancode, what an American keyboard has there.
_PLACES = {
    **dict(enumerate(ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\", pygame.KSCAN_MINUS)),
    **dict(enumerate(";'`,./", pygame.KSCAN_SEMICOLON)),
}
#: From Greek on.
_NOT_LATIN = range(0x370, 0x10000)


def key_name(key: int) -> str:
    """As the settings know it. Letters such as å have a name only in SDL's own list."""
    key = pygame.K_RETURN if key == pygame.K_KP_ENTER else key
    return pygame.key.name(key) or pygame.key.name(key, use_compat=False).lower()


def action_of(event: pygame.Event, settings: Settings) -> Action | None:
    """What a key that goes down or up is bound to."""
    name = key_name(event.key)
    action = next((action for action, key in keys_of(settings).items() if key == name), None)
    return Action.PREVIOUS if action is Action.NEXT and event.mod & pygame.KMOD_SHIFT else action


def is_shortcut(key_down: pygame.Event) -> bool:
    """Such a press belongs to the system, or to a text field."""
    return bool(key_down.mod & _SYSTEM_MODIFIERS)


def types_nothing(key_down: pygame.Event) -> bool:
    """Under X, Ctrl+V of another script sends its letter as well. Windows reports AltGr as Ctrl and Alt."""
    is_control = key_down.mod & pygame.KMOD_CTRL and not key_down.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE)
    return bool(is_control) and key_down.scancode in _PLACES


def by_place(event: pygame.Event, settings: Settings) -> pygame.Event:
    """A key of another script counts as the Latin one in its place, and so do the digits of AZERTY.

    What it types is untouched, and so is a key that the player has bound under its own name.
    """
    if event.type not in (pygame.KEYDOWN, pygame.KEYUP) or not (place := _PLACES.get(event.scancode)):
        return event
    is_foreign = event.key in _NOT_LATIN or event.key == pygame.K_UNKNOWN or place.isdigit()
    if not is_foreign or key_name(event.key) in keys_of(settings).values():
        return event
    return pygame.Event(event.type, event.dict | {"key": ord(place)})
