"""The player's rating in each game as a graph, over their figures."""

import math
from collections.abc import Sequence

from game.match.catalogue import TITLES
from game.match.rating import ladder
from game.storage.home import Home
from game.storage.players.ratings import ratings_of
from game.ui import cast
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.chart import Series, line_chart
from game.ui.drawing.scale import GAP, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form
from game.ui.language import _, ngettext
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import NOTE, full_page, grown, write
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.players import figures

_FIGURES, _HEAD = 208, 54
_FACE, _FACE_COLUMNS = 40, 3
_STEPS, _ROUND = 4, 25
#: How many points of the graph are read aloud.
_SAID = 6


class StatisticsScene(Scene):
    def __init__(self, navigator: Navigator, home: Home) -> None:
        super().__init__()
        self._navigator = navigator
        self._player = home.profiles.get(home.settings.profile)
        profile = self._player.id if self._player else ""
        self._ratings, self._statistics = ratings_of(home, profile), home.profiles.statistics(profile)

    def compose(self, canvas: Canvas, form: Form) -> None:
        room = full_page(canvas, form, _("Statistics"), self._navigator.pop)
        below, room = room.cut_bottom(grown(canvas, _FIGURES), GAP)
        for game, column in zip(TITLES, room.columns(len(TITLES)), strict=True):
            self._draw_rating(canvas, game, column)
        figures.draw_games(canvas, below, self._statistics, {})

    def _draw_rating(self, canvas: Canvas, game: str, room: Box) -> None:
        course, paused = self._ratings.course(game), len(self._ratings.paused(game))
        past = self._ratings.summed_up(game)
        whole, title = room, _("Your rating at {game}").format(game=TITLES[game])
        head, room = room.cut_top(grown(canvas, _HEAD), GAP_S)
        face, head = head.cut_left(head.h, GAP)
        canvas.portrait(cast.portrait_of(self._player), face.centre, face.h, "happy")
        figure, head = head.cut_left(grown(canvas, 110), GAP)
        write(canvas, str(course[-1]), figure, Style(Type.TITLE, "red", "title", 0))
        upper, lower = head.rows(2, 0)
        write(canvas, title, upper, Style(Type.BODY, font="bold", align=0))
        if paused:
            note = ngettext(
                "{count} paused match counts as lost", "{count} paused matches count as lost", paused
            )
            note = note.format(count=paused)
        elif not past.matches:
            note = _("Play a rival, and it begins to move.")
        else:
            note = ngettext(
                "{count} rated match, best {best}", "{count} rated matches, best {best}", past.matches
            )
            note = note.format(count=past.matches, best=round(past.best))
        write(canvas, note, lower, NOTE)
        _draw_graph(canvas, game, room, course)
        canvas.read_as(whole, aloud(title, str(course[-1])), news=True)
        canvas.read_as(whole, aloud(TITLES[game], note), *_graph_in_words(game, course))


def _graph_in_words(game: str, course: Sequence[int]) -> list[str]:
    lately = aloud(_("The last ratings"), *map(str, course[-_SAID:])) if len(course) > 1 else ""
    above = next((one for one in ladder(game) if one.rating(game) > course[-1]), None)
    return [lately, aloud(_("Next above you"), above.name, str(above.rating(game))) if above else ""]


def _draw_graph(canvas: Canvas, game: str, room: Box, course: Sequence[int]) -> None:
    """The rivals stand beside it, each at the height of their rating."""
    above = next((one.rating(game) for one in ladder(game) if one.rating(game) > course[-1]), course[-1])
    low = min(course) // _ROUND * _ROUND - _ROUND
    step = _ROUND * math.ceil((max(*course, above) - low) / _STEPS / _ROUND)
    span, last = _STEPS * step, max(1, len(course) - 1)
    points = tuple((index / last, (rating - low) / span) for index, rating in enumerate(course))
    faces, room = room.inset(0, GAP).cut_right(_FACE_COLUMNS * _FACE)
    plot = line_chart(
        canvas, room, [Series(points)], [str(low + level * step) for level in range(_STEPS + 1)]
    )
    # Those who are close in rating stand side by side, the nearest to the player first.
    placed: list[tuple[str, float, float, str]] = []
    for member in sorted(ladder(game), key=lambda one: abs(one.rating(game) - course[-1])):
        y = plot.at(0, 1 - (member.rating(game) - low) / span)[1]
        taken = {other_x for _name, other_x, other_y, _mood in placed if abs(other_y - y) < _FACE * 0.9}
        free = [
            column.centre[0] for column in faces.columns(_FACE_COLUMNS, 0) if column.centre[0] not in taken
        ]
        if free and low <= member.rating(game) <= low + span:
            placed.append((member.id, free[0], y, "worried" if member.rating(game) < course[-1] else "calm"))
            canvas.plate(Box(plot.right, y - 1, free[0] - plot.right, 2), "paper_edge")
    for name, x, y, mood in placed:
        canvas.portrait(name, (x, y), _FACE, mood)
