"""The cast: round medallions in four moods.

A portrait is an SVG on a 200 × 200 grid that takes its eyes, brows and mouth from features.svg.
A `class` keeps an element for the moods that it lists, and the group `head` tilts with the mood.
"""

from functools import lru_cache
from xml.etree import ElementTree

import pygame

from game.ui.art.pack import Pack
from game.ui.art.svg import rasterise

PEOPLE = (
    *("otto", "greta", "nils", "liesl", "ingrid", "fritz"),
    *("astrid", "emil", "sigrid", "konrad", "amara", "yusuf"),
)
ANIMALS = ("fox", "owl", "cat", "bear")
#: In the order in which people are offered them.
FOR_PLAYERS = (*ANIMALS, *PEOPLE)
HEAD_POSES = {
    "calm": "rotate(0)",
    "thinking": "rotate(-6 100 140)",
    "happy": "translate(0 -1) rotate(5 100 140)",
    "worried": "translate(0 4)",
}


def names() -> tuple[str, ...]:
    return PEOPLE + ANIMALS


@lru_cache(maxsize=16)
def figure(pack: Pack, name: str, mood: str) -> str:
    """A square SVG."""
    root = ElementTree.fromstring(pack.markup(f"portraits/{name}"))
    for group in root.iter():
        group[:] = [part for part in group if mood in part.get("class", mood).split()]
        if group.get("id") == "head":
            group.set("transform", HEAD_POSES[mood])
    return ElementTree.tostring(root, encoding="unicode")


def portrait(pack: Pack, name: str, mood: str, pixels: int) -> pygame.Surface:
    # The renderer ignores clip paths, so the round edge is cut afterwards, from the alpha alone.
    disc = pack.stretched("portraits/disc", (pixels, pixels))
    disc.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    medallion = rasterise(figure(pack, name, mood), disc.size)
    medallion.blit(disc, special_flags=pygame.BLEND_RGBA_MIN)
    return medallion
