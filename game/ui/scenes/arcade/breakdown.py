"""How a daily score adds up: the lead over each opponent in each round, above the expert's."""

from collections.abc import Sequence

from game.match import daily
from game.match.levels.level import PLAYER
from game.match.seats import Seat
from game.play.daily_par import DailyPar
from game.ui.cast import filled
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.language import _
from game.ui.menus.phrases import aloud, signed
from game.ui.menus.sheets import well

_LINE = 24
_NAME_SHARE, _TOTAL_SHARE = 0.24, 0.13
#: From this height there is room for the rule, and for each lead's sum.
_ROOMY = 200
_RADIUS = 12
_HEAD = Style(Type.FINE, "ink_soft", "bold", elide=True)


def expert() -> Seat:
    return filled([Seat(_("The expert"), daily.PAR_BOT)])[0]


def steps(leads: daily.Leads) -> int:
    """In counting out: each of the player's leads, and then the expert's row."""
    return sum(map(len, leads)) + bool(leads)


def draw(
    canvas: Canvas,
    room: Box,
    seats: Sequence[Seat],
    leads: daily.Leads,
    par: DailyPar,
    counted: int | None = None,
) -> None:
    """`counted` is how many steps have been shown, if not all."""
    roomy, done = room.h >= _ROOMY, counted in (None, steps(leads))
    if roomy:
        rule, room = room.cut_top(_LINE + GAP, GAP_S)
        words = _("Your lead: what each opponent was left with, minus what you were left with")
        canvas.text(words, rule, Style(Type.SMALL, "ink", "bold"))
    rivals = [seat for index, seat in enumerate(seats) if index != PLAYER]
    canvas.read_as(
        room, *_in_words(seats[PLAYER], rivals, leads), *_in_words(expert(), rivals, par.leads or ())
    )
    head, room = room.cut_top(2 * _LINE, GAP_XS)
    _name, rounds, total = _parts(head, len(leads))
    canvas.text(_("Score"), total.cut_bottom(_LINE)[0], _HEAD)
    for number, box in enumerate(rounds, 1):
        title, names = box.rows(2, 0)
        canvas.text(_("Round {number}").format(number=number), title, _HEAD._replace(colour="ink"))
        for rival, cell in zip(rivals, names.columns(len(rivals), 0), strict=True):
            canvas.text(rival.name, cell, _HEAD)
    own, theirs = room.rows(2, GAP_S)
    shown = [lead for played in leads for lead in played][:counted]
    score = sum(lead.size for lead in shown)
    target = par.score if done else None
    rows = (
        (own, seats[PLAYER], shown, score if shown else None),
        (theirs, expert(), [lead for played in par.leads or () for lead in played] if done else [], target),
    )
    for row, seat, figures, points in rows:
        best = target is not None and points == max(score, target)
        name, rounds, total = _parts(row, len(leads))
        _draw_ends(canvas, name, total, seat, points, best)
        for box in rounds:
            well(canvas, box, _RADIUS)
        cells = (cell for box in rounds for cell in box.columns(len(rivals), 0))
        for lead, cell in zip(figures, cells, strict=False):
            if roomy:
                working, cell = cell.inset(0, GAP_S).cut_bottom(_LINE)
                canvas.text(f"{lead.theirs} − {lead.own}", working, Style(Type.FINE, "ink_soft"))
            style = Style(Type.LARGE if roomy else Type.BODY, "red" if lead.size < 0 else "ink", "title")
            canvas.text(signed(lead.size, plus=True), cell, style)


def _in_words(seat: Seat, rivals: Sequence[Seat], leads: daily.Leads) -> list[str]:
    against = _("{lead} against {name}")
    return [
        aloud(
            f"{seat.name}, {_('Round {number}').format(number=number)}",
            *(
                against.format(lead=signed(lead.size, plus=True), name=rival.name)
                for lead, rival in zip(played, rivals, strict=False)
            ),
        )
        for number, played in enumerate(leads, 1)
    ]


def _parts(row: Box, rounds: int) -> tuple[Box, list[Box], Box]:
    name, rest = row.cut_left(row.w * _NAME_SHARE, GAP_S)
    total, rest = rest.cut_right(row.w * _TOTAL_SHARE, GAP_S)
    return name, rest.columns(rounds, GAP_S), total


def _draw_ends(canvas: Canvas, name: Box, total: Box, seat: Seat, points: int | None, best: bool) -> None:
    face, name = name.cut_left(name.h, GAP_S)
    canvas.portrait(seat.portrait, face.centre, face.h - GAP_S, "happy" if best else "calm")
    canvas.text(seat.name, name, Style(Type.BODY, font="title", align=0, elide=True))
    canvas.plate(total, "gold" if best else "ink", _RADIUS)
    figure = Style(min(Type.TITLE, round(total.h * 0.55)), "ink" if best else "paper", "title")
    canvas.text("?" if points is None else signed(points), total, figure)
