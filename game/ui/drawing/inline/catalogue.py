"""The painter of each kind of thing that can stand in a line of text."""

from functools import lru_cache

import pygame

from game.ui.art.pack import Pack
from game.ui.drawing.inline import button, elfer, vri
from game.ui.language import current_language
from game.words.language import Language
from game.words.text import Inline

_PAINTERS = button.PAINTERS | elfer.PAINTERS | vri.PAINTERS


def picture_of(thing: Inline, pack: Pack, pixels: int, role: str) -> pygame.Surface:
    """For text of this size and colour. Shared: copy it before drawing on it."""
    return _picture(thing, pack, pixels, role, current_language())


def forget_pictures() -> None:
    _picture.cache_clear()


@lru_cache(maxsize=48, typed=True)
def _picture(thing: Inline, pack: Pack, pixels: int, role: str, _language: Language) -> pygame.Surface:
    return _PAINTERS[type(thing)](thing, pack, pixels, role)
