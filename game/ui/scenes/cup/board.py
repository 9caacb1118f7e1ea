"""The league table, chalked on a board. Its lines slide to their new places after a match day."""

from collections.abc import Mapping

from game.match.cup.season import LEAGUE_DAYS, PLAYER, Line, Season
from game.match.seats import Seat
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.language import _
from game.ui.menus import phrases
from game.ui.menus.sheets import pinned_card

_FRAME, _HEAD, _FOOT = 7, 28, 28
_PLACE, _DAY, _POINTS, _FLAG = 30, 42, 76, 96
_MARK = 26
_MARKS = {1: ("check", "lime_field"), 0: ("minus", "chalk_soft"), -1: ("cross", "orange_ray")}
_SOFT = Style(Type.FINE, "chalk_soft", "bold")


def draw_board(canvas: Canvas, box: Box, season: Season, seats: Mapping[int, Seat], along: float) -> None:
    """`along` goes from 0, before the last match day, to 1."""
    canvas.read_as(box, _("League table"), *_in_words(season, seats))
    pinned_card(canvas, box, "brown")
    _slate(canvas, box.inset(_FRAME), GAP)
    head, room = box.inset(_FRAME + GAP, _FRAME + 2).cut_top(_HEAD)
    foot, room = room.cut_bottom(_FOOT)
    points, days, rest = _columns(head)
    canvas.text(_("League table"), rest, Style(Type.SMALL, "gold", "title", 0))
    canvas.text(_("Points"), points, _SOFT)
    for day, column in enumerate(days):
        canvas.text(str(day + 1), column, _SOFT)
    played = min(season.day, LEAGUE_DAYS)
    shown = played if along > 0 else max(0, played - 1)
    before = [line.who for line in season.table(max(0, played - 1))]
    rows, finalists = room.rows(len(before), 0), season.qualified if along == 1 else []
    for place, row in enumerate(rows, 1):
        canvas.text(str(place), row.cut_left(_PLACE)[0], _SOFT._replace(size=Type.BODY, font="title"))
    for place, line in sorted(enumerate(season.table(shown)), key=lambda each: each[1].who):
        way = (before.index(line.who) - place) * (1 - along * along * (3 - 2 * along))
        row = rows[place].cut_left(_PLACE)[1].moved(0, way * rows[0].h)
        _draw_line(canvas, row, line, seats[line.who], line.who in finalists)
    canvas.text(_news(season, seats, shown), foot, _SOFT._replace(font="text"))


def _in_words(season: Season, seats: Mapping[int, Seat]) -> list[str]:
    days = min(season.day, LEAGUE_DAYS)
    lines = [
        phrases.placed(
            place,
            seats[line.who].name,
            phrases.points(line.points),
            phrases.won_and_lost(line.leads.count(1), line.leads.count(-1)) if days else "",
            _("a place in the final") if line.who in season.qualified else "",
        )
        for place, line in enumerate(season.table(days), 1)
    ]
    return [*lines, _news(season, seats, days)]


def _slate(canvas: Canvas, box: Box, radius: float) -> None:
    canvas.plate(box, "night", radius)
    canvas.plate(box, "green_field", radius, alpha=0.3)


def _columns(row: Box) -> tuple[Box, list[Box], Box]:
    points, row = row.cut_right(_POINTS)
    days, row = row.cut_right(LEAGUE_DAYS * _DAY, GAP)
    return points, days.columns(LEAGUE_DAYS, 0), row


def _draw_line(canvas: Canvas, row: Box, line: Line, seat: Seat, is_finalist: bool) -> None:
    ink = "gold" if line.who == PLAYER else "chalk"
    _slate(canvas, row.inset(0, 1.5), GAP_M)  # It hides the line that it passes.
    canvas.plate(row.inset(0, 1.5), ink, GAP_M, alpha=0.2 if line.who == PLAYER else 0.06)
    points, days, rest = _columns(row)
    face, rest = rest.cut_left(row.h, GAP)
    flag, name = rest.cut_right(_FLAG, GAP_S)
    canvas.portrait(seat.portrait, face.centre, row.h - 4)
    canvas.text(seat.name, name, Style(Type.BODY, ink, "title", 0, elide=True))
    if is_finalist:
        canvas.plate(flag.middle(h=_MARK), "chalk_soft", line=1.5)
        canvas.text(_("Final"), flag, _SOFT)
    for day, column in enumerate(days):
        disc = Box.around(column.centre, _MARK, _MARK)
        if day < len(line.leads):
            icon, colour = _MARKS[line.leads[day]]
            canvas.plate(disc, colour)
            canvas.icon(icon, column.centre, _MARK * 0.66)
        else:
            canvas.plate(disc, "chalk_soft", alpha=0.35, line=1.5)
    canvas.text(str(line.points), points, Style(Type.HEADING, ink, "title"))


def _news(season: Season, seats: Mapping[int, Seat], days: int) -> str:
    if not days and season.champion is None:
        return _("Two points for a win, one for a draw. The top two play the final.")
    if not days:
        return _("Two points for a win, one for a draw. On equal points you are ahead.")
    one, other, lead = season.other_duel(days - 1)
    one, other = (one, other) if lead >= 0 else (other, one)
    words = (
        _("At the next table, {one} beat {other}.")
        if lead
        else _("At the next table, {one} and {other} drew.")
    )
    return words.format(one=seats[one].name, other=seats[other].name)
