"""A player's statistics in each game, and their record against each rival."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.ai.cast import CAST
from game.match.catalogue import TITLES
from game.storage.home import Home
from game.storage.matches.statistics import HeadToHead, Statistics, Tally
from game.storage.players.rivalries import rivalries_in
from game.ui.cast import portrait_of
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.language import _, decimal_mark
from game.ui.menus.catalogue import blurbs
from game.ui.menus.emblems import emblem
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import HEADING, NOTE, grown, well, write

_RIVAL_COLUMNS = 3
_RIVAL_ROWS = 2
RIVALS_SHOWN = _RIVAL_ROWS * _RIVAL_COLUMNS

_EMBLEM = 36
_BAR = 10
_RATING = 78
#: Of figures for a game, without that for assisted matches.
_LINES = 4
_LINE = Style(Type.BODY, align=0)
_FIGURE = Style(Type.BODY, font="bold", align=1)


class Rival(NamedTuple):
    name: str
    portrait: str
    record: HeadToHead


def rivals_of(home: Home, profile_id: str, statistics: Statistics) -> list[Rival]:
    """The other players, and then the cast over both games, the most often met first. Reads files."""
    people, matches = statistics.against_profiles, home.matches.finished()
    leads: dict[str, list[int]] = defaultdict(list)
    for game in TITLES:
        for character, rivalry in rivalries_in(
            matches, game, lambda seat: seat.profile == profile_id
        ).items():
            leads[character] += rivalry.leads
    return [
        *(
            Rival(one.name, portrait_of(one), people[one.id])
            for one in home.profiles.all()
            if one.id in people
        ),
        *(
            Rival(CAST[character].name, character, HeadToHead(*map(leads[character].count, (1, 0, -1))))
            for character in sorted(leads, key=lambda character: -len(leads[character]))
        ),
    ]


def draw_games(canvas: Canvas, room: Box, statistics: Statistics, ratings: Mapping[str, int]) -> None:
    rows = _LINES + any(game in statistics.games for game in statistics.assisted)
    for game, box in zip(TITLES, room.columns(len(TITLES)), strict=True):
        well(canvas, box, radius=14)
        head, rest = box.inset(GAP_M, GAP).cut_top(grown(canvas, 60), GAP_S)
        picture, head = head.cut_left(grown(canvas, 2 * _EMBLEM), GAP_M)
        emblem(canvas, game, picture.centre, grown(canvas, _EMBLEM))
        tally, assisted = statistics.games.get(game), statistics.assisted.get(game)
        if tally:
            bar, head = head.inset(0, GAP_S).cut_bottom(_BAR + 4)
            _draw_bar(canvas, bar.middle(h=_BAR), tally.matches_won / tally.matches_played)
        if game in ratings:
            badge, head = head.cut_right(grown(canvas, _RATING), GAP_S)
            canvas.plate(badge.middle(h=grown(canvas, _EMBLEM) - GAP_S), "ink")
            write(canvas, str(ratings[game]), badge, Style(Type.BODY, "gold", "title"))
            canvas.read_as(badge, aloud(TITLES[game], _("Rating {rating}").format(rating=ratings[game])))
            canvas.read_as(head)
        write(canvas, TITLES[game], head, HEADING)
        lines = _lines(game, tally) if tally else []
        if assisted:
            lines.append((_("Assisted matches won"), _share(assisted.matches_won, assisted.matches_played)))
        if not lines:
            write(canvas, _("No finished match yet."), rest, NOTE._replace(align=0.5))
        for (label, figure), row in zip(lines, rest.rows(rows, 0), strict=False):
            canvas.read_as(row, aloud(label, figure))
            number, words = row.cut_right(row.w * 0.3)
            write(canvas, label, words, _LINE)
            write(canvas, figure, number, _FIGURE)


def _lines(game: str, tally: Tally) -> list[tuple[str, str]]:
    mean = f"{tally.mean_score or 0:.1f}".replace(".", decimal_mark())
    return [
        (_("Matches won"), _share(tally.matches_won, tally.matches_played)),
        (_("Rounds won"), _share(tally.rounds_won, tally.rounds_played)),
        (blurbs(game).mean_score, mean),
        (_("Fewest left in a round"), str(tally.best_score)),
    ]


def _share(won: int, played: int) -> str:
    return _("{won} of {played}").format(won=won, played=played)


def _draw_bar(canvas: Canvas, bar: Box, share: float) -> None:
    canvas.plate(bar, "paper_edge", alpha=0.6)
    if share:
        canvas.plate(bar.cut_left(max(bar.h, bar.w * share))[0], "green")


def draw_rivals(canvas: Canvas, room: Box, rivals: Sequence[Rival]) -> None:
    if not rivals:
        write(canvas, _("Finish a match to see who is ahead."), room, NOTE, down=0)
    cells = (cell for row in room.rows(_RIVAL_ROWS, GAP_S) for cell in row.columns(_RIVAL_COLUMNS))
    for (name, portrait, record), cell in zip(rivals, cells, strict=False):
        well(canvas, cell)
        face, words = cell.cut_left(min(cell.h, cell.w * 0.3), GAP_S)
        mood = "calm" if record.won == record.lost else "worried" if record.won > record.lost else "happy"
        canvas.portrait(portrait, face.centre, face.w - 6, mood)
        title, score = words.cut_right(GAP_S)[1].inset(0, GAP_XS).middle(h=grown(canvas, TARGET)).rows(2, 0)
        write(canvas, name, title, Style(Type.BODY, font="title", align=0, elide=True))
        template = _("{won} won, {drawn} level, {lost} lost") if record.drawn else _("{won} won, {lost} lost")
        standing = template.format(won=record.won, drawn=record.drawn, lost=record.lost)
        write(canvas, standing, score, NOTE)
        canvas.read_as(cell, aloud(name, standing))
