"""Paints what the phones' pages name. A name holds all that its picture depends on."""

import io
import re
from collections.abc import Callable
from functools import cache, partial

import pygame

from game.look.inks import SUITS
from game.rules.elfer.cards import COLOURS, HIGHEST, span
from game.rules.errors import BadInput
from game.rules.vri.cards import MathsCard
from game.rules.vri.faces import Face
from game.ui.art import backs, elfer_faces, portraits, values, vri_faces
from game.ui.art.pack import Pack, load_pack, pack_names

_NAME = re.compile(r"([\w~-]{1,200})\.(\w+)", re.ASCII)
#: Two pixels for each of a phone's. Twenty cards of Elfer Raus have to load at once.
_CUTS = {"large": (250, 360), "full": (170, 245), "compact": (140, 202)}
_DIAGRAM = (108, 108)
_ELFER_CARDS = frozenset(card for colour in COLOURS for card in span(colour, 1, HIGHEST))
_MARKS = {"point": ".", "comma": ","}
_ROLES = ("{}", "{}_field", "{}_figure", "on_{}")
_NAMESPACE = "http://www.w3.org/2000/svg"

_packs = cache(pack_names)


def paint(name: str) -> Callable[[], bytes]:
    """The room's `Painter`, for the names of `game.web.pages.pictures`. Raises BadInput."""
    try:
        if found := _NAME.fullmatch(name):
            pack, *subject = found[1].split("~")
            if pack in _packs():
                return _paint(load_pack(pack), found[2], subject)
    except (KeyError, ValueError):
        pass
    raise BadInput("no such picture")


def _paint(pack: Pack, form: str, subject: list[str]) -> Callable[[], bytes]:
    match form, *subject:
        case "css", "theme":
            return _theme(pack).encode
        case "svg", "icon", sign:
            return _drawing(pack.markup("icon", sign=sign, fill="ink"))
        case "svg", "portrait", who, mood if mood in portraits.HEAD_POSES:
            return _drawing(portraits.figure(pack, who if who in portraits.names() else "fox", mood))
        case "svg", "colour", colour:
            return _shape(pack, elfer_faces.SHAPES[colour], elfer_faces.ink_role(colour))
        case "svg", "suit", suit:
            return _shape(pack, *SUITS[suit])
        case "jpg", "back", design if design in pack.tables["backs"]:
            return partial(_photograph, backs.back(pack, design, _CUTS["compact"]), pack)
        case "jpg", "elfer", card, centre, cut if card in _ELFER_CARDS:
            face = elfer_faces.face(pack, card, _CUTS[cut], cut == "compact", int(centre))
            return partial(_photograph, face, pack)
        case "png", "diagram", value:
            return partial(_encoded, values.fitted(pack, _face(value), _DIAGRAM, 60, "ink", "."), "png")
        case "jpg", "vri", card, suit, value, mark, cut:
            printed = MathsCard.parse(card, str(_face(value)))
            face = vri_faces.face(pack, printed, suit, _CUTS[cut], _MARKS[mark], cut == "compact")
            return partial(_photograph, face, pack)
    raise KeyError(form)


def _face(spelt: str) -> Face:
    return Face.parse(bytes.fromhex(spelt).decode())


def _theme(pack: Pack) -> str:
    """A suit's inks go by its letter too."""
    colours = pack.tables["colours"]
    inks = {suit: vri_faces.ink_role(suit) for suit in SUITS} | {
        colour: elfer_faces.ink_role(colour) for colour in COLOURS
    }
    settings = colours | {
        **{role.format(suit): colours[role.format(ink)] for suit, ink in inks.items() for role in _ROLES},
        **{f"{colour}_chalk": colours[f"{inks[colour]}_chalk"] for colour in COLOURS},
        **{f"cloth_{name}": cloth["colour"] for name, cloth in pack.tables["cloths"].items()},
        "text_scale": pack.measure("text_scale"),
        "grain": pack.measure("grain"),
        "numerals": "Title" if pack.tables["fonts"]["numeral"] == pack.tables["fonts"]["title"] else "Text",
    }
    return f":root{{{''.join(f'--{name}:{value};' for name, value in settings.items())}}}"


def _shape(pack: Pack, shape: str, ink: str) -> Callable[[], bytes]:
    return _drawing(pack.markup("shape", shape=shape, fill=f"{ink}_field", edge=f"{ink}_figure"))


def _drawing(svg: str) -> Callable[[], bytes]:
    """A browser, unlike SDL, insists on the namespace."""
    return (svg if _NAMESPACE in svg else svg.replace("<svg", f'<svg xmlns="{_NAMESPACE}"', 1)).encode


def _photograph(card: pygame.Surface, pack: Pack) -> bytes:
    """A sixth of the size of a PNG. The page rounds the corners again."""
    flat = pygame.Surface(card.size, depth=24)
    flat.fill(pack.colour("paper_edge"))
    flat.blit(card)
    return _encoded(flat, "jpg")


def _encoded(picture: pygame.Surface, form: str) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, f"picture.{form}")
    return file.getvalue()
