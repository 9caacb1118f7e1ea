"""The cast: round medallions in four moods.

A portrait is an SVG on a 200 × 200 grid. `<use href="#id">` takes a part from the same file or from
features.svg, a `class` keeps an element for the moods that it lists, and the group `head` tilts.
"""

import io
from string import Template
from xml.etree.ElementTree import Element, fromstring, tostring

import pygame

from game.ui.art.pack import Pack

PEOPLE = (
    *("otto", "greta", "nils", "liesl", "ingrid", "fritz"),
    *("astrid", "emil", "sigrid", "konrad", "amara", "yusuf"),
)
ANIMALS = ("fox", "owl", "cat", "bear")
_HEAD_POSES = {
    "calm": "rotate(0)",
    "thinking": "rotate(-6 100 140)",
    "happy": "translate(0 -1) rotate(5 100 140)",
    "worried": "translate(0 4)",
}
MOODS = tuple(_HEAD_POSES)


def names() -> tuple[str, ...]:
    return PEOPLE + ANIMALS


def portrait(pack: Pack, name: str, mood: str, pixels: int) -> pygame.Surface:
    figure = _read(pack, name)
    parts = {part.get("id"): part for part in (*_read(pack, "features").iter(), *figure.iter())}
    medallion = _render([_posed(part, parts, mood) for part in (*figure, parts["rim"])], pixels)
    # The renderer ignores clip paths, so the round edge is cut afterwards, from the alpha alone.
    disc = _render([_posed(parts["disc"], parts, mood)], pixels)
    disc.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    medallion.blit(disc, special_flags=pygame.BLEND_RGBA_MIN)
    return medallion


def _read(pack: Pack, name: str) -> Element:
    svg = pack.file(f"portraits/{name}.svg").read_text(encoding="utf-8")
    return fromstring(Template(svg).substitute(pack.tables["colours"]))


def _posed(element: Element, parts: dict[str | None, Element], mood: str) -> Element:
    """A copy in the plain SVG that the renderer understands."""
    if mood not in element.get("class", mood).split():
        return Element("g")
    tag = element.tag.rpartition("}")[2]
    copy = Element("g" if tag == "use" else tag, element.attrib)
    if element.get("id") == "head":
        copy.set("transform", _HEAD_POSES[mood])
    children = [parts[element.attrib["href"].removeprefix("#")]] if tag == "use" else list(element)
    copy.extend(_posed(child, parts, mood) for child in children)
    return copy


def _render(elements: list[Element], pixels: int) -> pygame.Surface:
    svg = Element("svg", viewBox="0 0 200 200", width=str(pixels), height=str(pixels))
    svg.attrib |= {"stroke-linecap": "round", "stroke-linejoin": "round"}
    svg.extend(elements)
    return pygame.image.load_sized_svg(io.BytesIO(tostring(svg)), (pixels, pixels)).convert_alpha()
