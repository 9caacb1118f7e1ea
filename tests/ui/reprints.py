"""The tests build a thousand apps. What is the same in all of them is made once.

Only pure functions belong here, so that no test can tell which ran before it.
"""

import json
from functools import lru_cache

from game.look import pack as pack_files
from game.ui.art import backs, elfer_faces, pack, paper, portraits, svg, tables, vri_faces
from game.ui.drawing import canvas, shapes
from game.ui.input import gui
from game.ui.scenes.title import showpiece

#: With the number of results to keep. The game itself keeps few or none, to stay small.
SHARED = (
    (svg, "_load", 1000),
    (pack_files, "_markup", 2000),
    (pack_files, "_text", 500),
    (pack, "_font", 300),
    (portraits, "figure", 200),
    (shapes, "_kept_corners", 2000),
)
#: Their callers may draw on what they get.
COPIED = (
    (elfer_faces, "face", 1000),
    (vri_faces, "face", 1000),
    (backs, "back", 100),
    (portraits, "portrait", 300),
    (tables, "table", 24),
    (paper, "panel", 60),
    (shapes, "soft_shadow", 150),
    (showpiece, "logo", 8),
)


def _copying(work):
    return lambda *given, **named: work(*given, **named).copy()


def _setting_words_once(set_text):
    """A text with pictures in it depends on the language too."""
    kept = lru_cache(4000)(set_text)
    return lambda art, text, *rest: (kept if isinstance(text, str) else set_text)(art, text, *rest)


def _reading_themes_once(create):
    themes = {}

    def theme_of(manager, theme):
        if (key := json.dumps(theme)) not in themes:
            themes[key] = create(manager, theme)
        return themes[key]

    return theme_of


def remember_art(patch):
    for module, name, size in SHARED:
        work = getattr(module, name)
        patch.setattr(module, name, lru_cache(size)(getattr(work, "__wrapped__", work)))
    for module, name, size in COPIED:
        patch.setattr(module, name, _copying(lru_cache(size)(getattr(module, name))))
    patch.setattr(canvas, "set_text", _setting_words_once(canvas.set_text))
    patch.setattr(gui._Manager, "create_new_theme", _reading_themes_once(gui._Manager.create_new_theme))
