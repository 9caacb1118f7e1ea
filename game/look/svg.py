"""Flattens a pack's SVG into the subset that SDL can draw."""

import re
from collections.abc import Callable
from xml.etree import ElementTree

_NUMBER = re.compile(r"-?[0-9.]+")
#: How far the control points of a quarter circle lie from its ends, in radii.
_KAPPA = 0.5522847


def flatten(svg: str, read: Callable[[str], str]) -> str:
    """Writes out every `<use href="file#id">` and `data-repeat`. `read` gives the text of another file."""
    if "<use" not in svg and "data-repeat" not in svg:
        return svg
    root = ElementTree.fromstring(svg)
    files = {"": root}

    def find(href: str) -> ElementTree.Element:
        name, _, part = href.partition("#")
        if name not in files:
            files[name] = ElementTree.fromstring(read(name))
        found = files[name].find(f".//*[@id='{part}']") if part else files[name]
        if found is None:
            raise KeyError(href)
        return found

    def write(element: ElementTree.Element) -> str:
        tag = element.tag.rpartition("}")[2]
        attributes = dict(element.attrib)
        if tag == "svg" and element is not root:
            tag, attributes = "g", {}
        if tag == "circle":
            tag, attributes["d"] = (
                "path",
                _circle(*(float(attributes.pop(name, 0)) for name in ("cx", "cy", "r"))),
            )
        inside = "".join(map(write, element))
        if tag == "use":
            tag, inside = "g", write(find(attributes.pop("href")))
        times, step = int(attributes.pop("data-repeat", 1)), attributes.pop("data-step", "")
        settings = "".join(f' {name}="{value}"' for name, value in attributes.items())
        once = f"<{tag}{settings}>{inside}</{tag}>"
        return once + "".join(f'<g transform="{_times(step, n)}">{once}</g>' for n in range(1, times))

    return write(root)


def _circle(x: float, y: float, r: float) -> str:
    """It closes with a tiny line. SDL's own closes with one of no length, which is ten times as slow."""
    k, gap = r * _KAPPA, r / 2000
    quarters = (
        (x + r, y + k, x + k, y + r, x, y + r),
        (x - k, y + r, x - r, y + k, x - r, y),
        (x - r, y - k, x - k, y - r, x, y - r),
        (x + k, y - r, x + r, y - k, x + r, y - gap),
    )
    return f"M{x + r:.7g} {y}C{' '.join(f'{number:.7g}' for quarter in quarters for number in quarter)}Z"


def _times(step: str, factor: int) -> str:
    return _NUMBER.sub(lambda number: f"{float(number[0]) * factor:.3f}", step)
