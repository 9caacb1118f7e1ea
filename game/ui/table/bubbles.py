"""What the players blurt out, where it covers no name and no count."""

from functools import partial

import pygame

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.table.effects import along
from game.ui.table.stage_state import StageState

_POP_SECONDS = 0.14
_STYLE = Style(Type.SMALL, "ink", "bold")
_ROOM = Box(0, 0, 190, 36)
_REMARK_WIDTH = 400
_TAIL = 10
_LINE = 2


def draw(canvas: Canvas, stage: StageState) -> None:
    # A remark is wide, and must not hide a neighbour's call.
    for seat, reaction in sorted(stage.reactions.by_seat.items(), key=lambda each: not each[1].is_remark):
        if reaction.words:
            unpopped = 0 if stage.reduced_motion else 1 - along(reaction.age, 0, _POP_SECONDS)
            room = _ROOM._replace(w=_REMARK_WIDTH) if reaction.is_remark else _ROOM
            bubble = partial(_draw_bubble, canvas, stage, seat, reaction.words, room, GAP * unpopped**2)
            state = reaction.words, unpopped, stage.layout, stage.plate_of(seat)
            canvas.unchanged(f"bubble.{seat}", state, bubble, may_lag=True)


def _draw_bubble(canvas: Canvas, stage: StageState, seat: int, words: str, room: Box, slide: float) -> None:
    layout, plate = stage.layout, stage.plate_of(seat)
    if plate is None:
        return
    far = seat in layout.seats
    # Buttons, an open hand or a level's goal may lie by the plate. Beyond those, a bubble shows who speaks.
    below = far and plate.y > layout.field.y
    apart = not far or below or bool(layout.seats[seat].spread or stage.margins[0])
    lettering = canvas.lettering(words, room, _STYLE)
    width = lettering.width / canvas.scale + 2 * GAP_M
    beside = _beside(stage, plate, width, slide) if far and not below else None
    bubble = _ROOM._replace(w=width + apart * (_ROOM.h - GAP))
    if beside:
        bubble = beside
    elif not far:
        # In a level the corner is full, and only the small buttons can be spared.
        top = plate.y - bubble.h - GAP_M if stage.margins[0] else layout.left.y + GAP_S
        bubble = bubble.moved(plate.x, top + slide)
    elif below:
        bubble = bubble.moved(plate.x, plate.y - bubble.h - GAP + slide)
    elif apart:
        bubble = bubble.moved(plate.centre[0] - bubble.w / 2, layout.field.y + _LINE + slide)
    else:
        bubble = bubble.moved(plate.x + GAP_S, plate.bottom + _TAIL + slide)
    bubble = bubble._replace(x=max(layout.field.x, min(bubble.x, layout.field.right - bubble.w)))
    canvas.plate(bubble.inset(-_LINE), "ink")
    canvas.plate(bubble, "paper")
    if beside:
        canvas.put(_tail(canvas, -90), (bubble.right - 1, bubble.centre[1]), (0, 0.5))
    elif apart:
        canvas.portrait(stage.seats[seat].portrait, bubble.cut_left(bubble.h)[0].centre, bubble.h - _LINE)
    else:
        canvas.put(_tail(canvas), (plate.x + plate.h / 2, bubble.y + 1), (0.5, 1))
    canvas.put(lettering, (bubble.right - GAP_M, bubble.centre[1]), (1, 0.5))
    canvas.written.append((words, bubble))


def _beside(stage: StageState, plate: Box, width: float, slide: float) -> Box | None:
    """To the left of the face, where it hides no card, if there is room."""
    layout = stage.layout
    box = _ROOM._replace(x=plate.x - _TAIL - GAP_S - width, y=plate.centre[1] - _ROOM.h / 2, w=width)
    places = (part for place in layout.seats.values() for part in (place.plate, place.fan, place.spread))
    is_free = not any(part and box.overlaps(part) for part in (layout.round_label, *places))
    return box.moved(0, slide) if is_free and box.x >= layout.field.x else None


def _tail(canvas: Canvas, degrees: int = 0) -> pygame.Surface:
    def make() -> pygame.Surface:
        # Twice the size, for a smooth edge.
        size = 2 * canvas.px(_TAIL + 1)
        tail = pygame.Surface((2 * size, size), pygame.SRCALPHA)
        for role, inset in (("ink", 0), ("paper", 3 * _LINE * canvas.scale)):
            corners = (inset, size), (size, inset), (2 * size - inset, size)
            pygame.draw.polygon(tail, canvas.pack.colour(role), corners)
        return pygame.transform.rotate(pygame.transform.smoothscale_by(tail, 0.5), degrees)

    return canvas.cached(("bubble's tail", degrees), make)
