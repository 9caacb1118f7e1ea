"""Pictures that explain a rule or an option: rows of real cards, players and props on the cloth."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.ui.art import wheel
from game.ui.drawing.box import TARGET, Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.language import school_sign
from game.ui.menus import exhibits
from game.ui.menus.baize import baize, label
from game.ui.menus.exhibits import Exhibit
from game.ui.menus.sheets import grown, write
from game.ui.table.sprites import ASPECT

_WIDEST_CARD = 150
_POSTER_HEIGHT = 420
_POSTER_WORDS = 76
_POSTER_MEASURE = 780
_CAPTION = 38
_CAPTION_STYLE = Style(Type.BODY, font="bold")
#: The measures of pieces are in card widths.
_SPACING = 1.12
_LINE = ASPECT * _SPACING
_SIGN = 0.52
_ARROW = 0.8
_FACE = 1.3
_WHEEL = 2.3
_SPEECH = 0.5
_FAN_STEP = 0.5
_MOST_AIR = 0.4
#: Cards never lie quite straight. The degrees are used in turn.
_TILTS = (-2, 1.5, -1, 2.5, -1.5)
_STACKED = 4
_STACK_STEP = 0.03


@dataclass(frozen=True)
class Wheel:
    suits: tuple[str, ...]


@dataclass(frozen=True)
class Arrow:
    up: bool = False


@dataclass(frozen=True)
class Hand:
    cards: tuple[Exhibit, ...]


@dataclass(frozen=True)
class Stock:
    back: Exhibit


@dataclass(frozen=True)
class Pile:
    """Tossed cards, the top one last."""

    cards: tuple[Exhibit, ...]


@dataclass(frozen=True)
class Player:
    portrait: str
    mood: str = "calm"
    says: str = ""
    #: Shown on a medal, unless it is 0.
    place: int = 0


@dataclass(frozen=True)
class Medal:
    number: int


@dataclass(frozen=True)
class Prop:
    #: A picture in the pack's `props`, of a card's proportions.
    name: str


@dataclass(frozen=True)
class Without:
    piece: "Piece"


#: A string is a sign between two cards, and None a free place for one.
Piece = Exhibit | Wheel | Arrow | Hand | Stock | Pile | Player | Medal | Prop | Without | str | None


class Row(NamedTuple):
    pieces: Sequence[Piece]
    caption: str = ""


def draw_still_life(canvas: Canvas, room: Box, rows: Sequence[Row]) -> None:
    canvas.read_as(room)
    caption_height = grown(canvas, _CAPTION)
    captions = (caption_height + GAP) * sum(bool(row.caption) for row in rows)
    extents = [[_extent(piece) for piece in row.pieces] for row in rows]
    breadths = [sum(across for across, _down in row) for row in extents]
    heights = [max(down for _across, down in row) for row in extents]
    width = int(min(grown(canvas, _WIDEST_CARD), (room.h - captions) / sum(heights), room.w / max(breadths)))
    height = width * sum(heights) + captions
    air = min((room.h - height) / (len(rows) + 1), width * _MOST_AIR)
    room = room.middle(h=height + air * (len(rows) - 1))
    for number, row in enumerate(rows):
        line, room = room.cut_top(width * heights[number])
        line = line.middle(width * breadths[number])
        for place, piece in enumerate(row.pieces):
            cell, line = line.cut_left(width * extents[number][place][0])
            _draw(canvas, piece, cell.centre, width, _TILTS[(place + 2 * number) % len(_TILTS)])
        if row.caption:
            caption, room = room.cut_top(caption_height, GAP)
            label(canvas, row.caption, caption, _CAPTION_STYLE)
        room = room.moved(0, air)


def draw_poster(
    canvas: Canvas, box: Box, design: str, pieces: Sequence[Piece], words: str, title: str = ""
) -> None:
    """Cloth with a picture over a few words: for a page that has nothing of the player's to show yet."""
    room = baize(canvas, box, design).inset(GAP_XL, GAP).middle(h=grown(canvas, _POSTER_HEIGHT))
    canvas.read_as(box, title, words, news=True)
    line, room = room.cut_bottom(grown(canvas, _POSTER_WORDS))
    write(canvas, words, line.middle(grown(canvas, _POSTER_MEASURE)), Style(Type.HEADING, "chalk", "bold"))
    if title:
        head, room = room.cut_bottom(grown(canvas, TARGET))
        write(canvas, title, head, Style(Type.TITLE, "chalk", "title"))
    draw_still_life(canvas, room, [Row(pieces)])


def _extent(piece: Piece) -> Point:
    match piece:
        case Without(absent):
            return _extent(absent)
        case Wheel():
            return _WHEEL * _SPACING, _WHEEL * _SPACING
        case Hand(cards):
            more = len(cards) - 1
            return _SPACING + more * (_FAN_STEP + 0.13), _LINE + more * 0.08
        case Pile():
            return _LINE, _LINE * _SPACING
        case Player(says=says):
            return (_FACE + _SPEECH if says else _FACE) * _SPACING, _LINE + 2 * _SPEECH * bool(says)
        case Arrow(up=False):
            return _ARROW, _ARROW
        case Medal():
            return _SPACING, _SPACING
        case str():
            return _SIGN, _SIGN
    return _SPACING, _LINE


def _draw(canvas: Canvas, piece: Piece, at: Point, width: float, tilt: float) -> None:
    card, (x, y) = Box.around(at, width, width * ASPECT), at
    match piece:
        case None:
            canvas.plate(card, "night", width / 12, 0.25)
            canvas.plate(card, "gold", width / 12, 0.45, line=1.5)
        case str():
            sign = Style(width * 0.6, "brass_light", "bold")
            canvas.text(school_sign(piece), card.inset(-GAP, 0), sign)
        case Arrow(up):
            _draw_prop(canvas, "arrow", Box.around(at, width * _ARROW, width * _ARROW), 60 * up)
        case Prop(name):
            _draw_prop(canvas, name, card, 0)
        case Wheel(suits):
            _draw_wheel(canvas, suits, Box.around(at, width * _WHEEL, width * _WHEEL))
        case Hand(cards):
            exhibits.fan(canvas, cards, at, width)
        case Stock(back):
            for height in range(_STACKED):
                shift = (_STACKED / 2 - height) * width * _STACK_STEP
                exhibits.show(canvas, back, (x + shift / 2, y + shift), width)
        case Pile(cards):
            for depth, face in reversed(list(enumerate(reversed(cards)))):
                exhibits.show(canvas, face, at, width, (-1) ** depth * 8 * depth + tilt)
        case Player():
            _draw_player(canvas, piece, at, width)
        case Medal(number):
            _draw_medal(canvas, number, card.middle(h=width))
        case Without(absent):
            _draw(canvas, absent, at, width, tilt)
            badge = Box.around(card.at(0.82, 0.14), width * 0.52, width * 0.52)
            _draw_disc(canvas, badge, "paper", "red_field")
            canvas.icon("cross", badge.centre, badge.w * 0.62, "paper")
        case _:
            exhibits.show(canvas, piece, at, width, tilt)


def _draw_prop(canvas: Canvas, name: str, box: Box, degrees: float) -> None:
    size = canvas.size(box)

    def make() -> pygame.Surface:
        prop = canvas.pack.stretched(f"props/{name}", size)
        return pygame.transform.rotozoom(prop, degrees, 1) if degrees else prop

    canvas.put(canvas.cached(("prop", name, size, degrees), make), box.centre)


def _draw_wheel(canvas: Canvas, suits: tuple[str, ...], box: Box) -> None:
    pack, pixels = canvas.pack, canvas.px(box.w)
    canvas.plate(box.moved(0, box.h / 30), "night", alpha=0.4)
    canvas.put(
        canvas.cached(("small wheel", suits, pixels), lambda: wheel.disc(pack, suits, pixels)), box.centre
    )
    canvas.put(
        canvas.cached(("small flapper", pixels), lambda: wheel.flapper(pack, pixels // 5)), box.at(0.5, 0.05)
    )


def _draw_disc(canvas: Canvas, box: Box, rim: str, field: str) -> None:
    canvas.plate(box.moved(0, box.h / 16), "night", alpha=0.4)
    canvas.plate(box, rim)
    canvas.plate(box.inset(box.h / 14), field)


def _draw_medal(canvas: Canvas, number: int, box: Box) -> None:
    _draw_disc(canvas, box, "brass_dark", "gold")
    canvas.plate(box.inset(box.h / 7), "brass_light", line=box.h / 30)
    canvas.text(str(number), box, Style(box.h * 0.5, font="title"))


def _draw_player(canvas: Canvas, player: Player, at: Point, width: float) -> None:
    speech = width * _SPEECH
    face = Box.around(at, width * _FACE, width * _FACE).moved(0, speech * 0.7 * bool(player.says))
    canvas.plate(face.moved(0, face.h / 20), "night", alpha=0.4)
    canvas.portrait(player.portrait, face.centre, face.w, player.mood)
    if player.place:
        _draw_medal(canvas, player.place, Box.around(face.at(0.8, 0.8), face.w / 2, face.w / 2))
    if player.says:
        bubble = Box.around((at[0], face.y - speech), face.w + 1.5 * speech, 1.2 * speech)
        canvas.plate(Box.around(face.at(0.72, -0.06), speech / 3, speech / 3), "paper")
        canvas.plate(Box.around(face.at(0.68, 0.07), speech / 5, speech / 5), "paper")
        label(canvas, player.says, bubble, Style(speech * 0.62, "red", "title"))
