"""The tests build a thousand apps. What is the same in all of them is made once.

Only pure functions belong here, so that no test can tell which ran before it. Only public ones are named,
and each is replaced wherever it has been imported.
"""

import io
import json
import sys
from functools import lru_cache

import pygame
from pygame_gui import UIManager

from game.look import pack as pack_files
from game.ui.art import backs, elfer_faces, logo, pack, paper, portraits, tables, vri_faces
from game.ui.drawing import shapes, text

#: The game keeps few results of their functions, to stay small. The tests keep so many times more.
SMALL_CACHES, WIDENING = (pack_files, pack, portraits, shapes), 16
#: With the number of results to keep. Their callers may draw on what they get.
PICTURES = {
    elfer_faces.face: 1000,
    vri_faces.face: 1000,
    backs.back: 100,
    portraits.portrait: 300,
    tables.table: 24,
    paper.panel: 60,
    shapes.soft_shadow: 150,
    logo.logo: 8,
}


def _widened():
    for module in SMALL_CACHES:
        for work in vars(module).values():
            if hasattr(work, "cache_info") and (size := work.cache_info().maxsize):
                yield work, lru_cache(size * WIDENING)(work.__wrapped__)


def _copying(work):
    return lambda *given, **named: work(*given, **named).copy()


def _setting_words_once(set_text):
    """A text with pictures in it depends on the language too."""
    kept = lru_cache(4000)(set_text)
    return lambda art, words, *rest: (kept if isinstance(words, str) else set_text)(art, words, *rest)


def _drawing_svg_once(load):
    kept = _copying(lru_cache(1000)(lambda svg, name: load(io.BytesIO(svg), name)))
    return lambda file, name="": kept(file.read(), name) if name.endswith(".svg") else load(file, name)


def _reading_themes_once(create):
    themes = {}

    def theme_of(manager, theme):
        if (key := json.dumps(theme)) not in themes:
            themes[key] = create(manager, theme)
        return themes[key]

    return theme_of


def remember_art(patch):
    stand_ins = {id(work): _copying(lru_cache(size)(work)) for work, size in PICTURES.items()}
    stand_ins |= {id(work): wider for work, wider in _widened()}
    stand_ins[id(text.set_text)] = _setting_words_once(text.set_text)
    for module in [module for name, module in sys.modules.items() if name.startswith("game.")]:
        for name, value in list(vars(module).items()):
            if id(value) in stand_ins:
                patch.setattr(module, name, stand_ins[id(value)])
    patch.setattr(pygame.image, "load", _drawing_svg_once(pygame.image.load))
    patch.setattr(UIManager, "create_new_theme", _reading_themes_once(UIManager.create_new_theme))
