"""The poster of the club house: a room on each floor, with its members at their table."""

from functools import partial

import pygame

from game.match.cup.draw import members
from game.match.cup.season import ROOMS, STAMPS, TOP_ROOM
from game.ui.art import maps
from game.ui.art.grain import opaque, press
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.language import _
from game.ui.menus.sheets import pinned_card
from game.ui.menus.sunburst import sunburst
from game.ui.scenes.cup.wording import room_name

#: These follow `map/club.svg`.
_GROUND, _STOREY, _WALLS = 590, 108, (58, 598)
_CHAIRS, _STAIRS = (246, 314, 382, 450), (500, 584)
_TABLE = Box(206, -40, 284, 40)
_FACE, _FACE_HEIGHT = 58, 62
_SIGN = (150, 25)
_STAMP = 38
_PLACES = (_CHAIRS[-1], 0), (_STAIRS[0], 0), (_STAIRS[1], _STOREY), (_CHAIRS[-1], _STOREY)


def draw_house(canvas: Canvas, poster: Box, game: str, room: int, rival: str) -> None:
    """The rooms above `room` are in the dark. `rival` is the member who waits for the player."""
    canvas.read_as(poster._replace(w=_WALLS[1], h=_GROUND))
    size = canvas.size(poster)
    canvas.plate(poster.moved(0, 5).inset(-2), "night", 4, alpha=0.55)
    canvas.put(canvas.cached(("club house", size), partial(_poster, canvas, size)), poster.centre)
    for floor in range(ROOMS):
        ground = poster.y + _GROUND - floor * _STOREY
        seated = list(zip(members(game, floor), _CHAIRS, strict=False))
        for member, x in seated:
            mood = "happy" if floor < room or member.id == rival else "calm"
            canvas.portrait(member.id, (poster.x + x, ground - _FACE_HEIGHT), _FACE, mood)
        table = _TABLE.moved(poster.x, ground)
        make = partial(canvas.pack.stretched, "map/card-table", canvas.size(table))
        canvas.put(canvas.cached("card table", make), table.centre)
        names = [member.name for member, _x in seated] + [_("You")] * (floor == room)
        for name, x in zip(names, _CHAIRS, strict=False):
            place_card = Box.around((poster.x + x, ground - 20), 68, 22)
            canvas.text(name, place_card, Style(Type.FINE - 2, font="bold", elide=True))
        if floor == TOP_ROOM:
            for ink, drop in (("ink", 2), ("gold", 0)):
                canvas.icon("crown", (poster.x + seated[-1][1], ground - _FACE_HEIGHT - 34 + drop), 30, ink)
        inside = Box(poster.x + _WALLS[0], ground - _STOREY + 8, _WALLS[1] - _WALLS[0], _STOREY - 8)
        if floor > room:
            canvas.plate(inside, "night", 0, alpha=0.24)
        _draw_sign(canvas, Box(inside.x + GAP_S, inside.y + GAP_S, *_SIGN), floor, room)


def _poster(canvas: Canvas, size: tuple[int, int]) -> pygame.Surface:
    return opaque(press(canvas.pack, canvas.pack.stretched("map/club", size), size[1] / maps.HEIGHT))


def _draw_sign(canvas: Canvas, sign: Box, floor: int, room: int) -> None:
    canvas.plate(sign.inset(-2), "ink")
    canvas.plate(sign, "gold" if floor == room else "paper")
    mark, words = sign.inset(GAP_S, 0).cut_left(sign.h - GAP_S)
    canvas.icon("play" if floor == room else "lock" if floor > room else "check", mark.centre, mark.w - 3)
    canvas.text(room_name(floor), words, Style(Type.FINE, font="bold"))


def draw_player(canvas: Canvas, poster: Box, portrait: str, height: float) -> None:
    """On the last chair of a room, or on the way up if `height` is not a whole number of storeys."""
    floor, share = divmod(height, 1)
    leg, along = divmod(share * (len(_PLACES) - 1), 1)
    x, up = pygame.Vector2(_PLACES[int(leg)]).lerp(_PLACES[int(leg) + 1], along)
    at = poster.x + x, poster.y + _GROUND - floor * _STOREY - up - _FACE_HEIGHT - GAP_S
    sunburst(canvas, at, _FACE + 22, "ink", depth=0.16)
    sunburst(canvas, at, _FACE + 16, "gold", depth=0.16)
    canvas.portrait(portrait, at, _FACE, "happy")


def draw_stamps(canvas: Canvas, row: Box, stamps: int) -> None:
    canvas.read_as(row, _("Stamps: {count} of {most}").format(count=stamps, most=STAMPS))
    for index, place in enumerate(row.columns(STAMPS, 0)):
        _draw_stamp(canvas, place.centre, min(place.w - 2, row.h), index < stamps)


def _draw_stamp(canvas: Canvas, at: Point, size: float, given: bool) -> None:
    if given:
        sunburst(canvas, at, size, "red_field", depth=0.14)
        canvas.icon("star", at, size * 0.55, "paper")
    else:
        canvas.plate(Box.around(at, size - GAP_S, size - GAP_S), "paper_edge", line=2)


def draw_way_up(canvas: Canvas, box: Box, room: int, stamps: int, champion: str) -> None:
    """The membership card, which says how to get on."""
    pinned_card(canvas, box)
    words = box.inset(GAP + GAP_S, 2)
    if room == TOP_ROOM:
        text = _("{name} has a place in the final. Be the best of the others, and win it for the title.")
    else:
        text = _("Win the final to move up, or collect five stamps for wins and draws.")
        row, words = words.cut_right(STAMPS * (_STAMP + 2), GAP)
        draw_stamps(canvas, row, stamps)
    canvas.text(text.format(name=champion), words, Style(Type.FINE, font="bold", align=0))
