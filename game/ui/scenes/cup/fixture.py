"""The fixture card: who is next, and the season's house rules in the pictures of the set-up."""

from collections.abc import Mapping

from game.ai.cast import CAST
from game.match.catalogue import rules_for
from game.match.cup.draw import fixture_table
from game.match.cup.season import LEAGUE_DAYS, PLAYER, Season
from game.match.seats import Seat
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.language import _, current_language
from game.ui.menus.baize import baize
from game.ui.menus.catalogue import MENUS
from game.ui.menus.still_life import draw_still_life
from game.ui.menus.sunburst import sunburst
from game.ui.scenes.cup.wording import day_name, distance
from game.words.cast import habit

_RIBBON, _RIVAL, _LINE = 32, 72, 26
#: Of a house rule that stands alone, and of one among several.
_PICTURE_SHARE, _LOW_PICTURE_SHARE = 0.42, 0.27


class FixtureCard:
    def __init__(self, game: str, season: Season, seats: Mapping[int, Seat]) -> None:
        self._game, self._season, self._day = game, season, min(season.day, LEAGUE_DAYS)
        self._table = fixture_table(game, season, self._day, seats[PLAYER])
        self.rival = CAST[self._table.seats[1].portrait]
        self._guide = MENUS[game].setup_guide()
        self._rules = rules_for(game, len(self._table.seats), self._table.options)

    def draw(self, canvas: Canvas, room: Box) -> None:
        ribbon, room = room.cut_top(_RIBBON, GAP_S)
        rival, room = room.cut_top(_RIVAL, GAP_S)
        canvas.plate(ribbon, "red_field" if self._day == LEAGUE_DAYS else "ink", GAP)
        line = ribbon.inset(GAP_M, 0)
        canvas.text(day_name(self._season, self._day), line, Style(Type.BODY, "paper", "title", 0))
        canvas.text(distance(self._rules), line, Style(Type.SMALL, "paper", "bold", 1))
        self._draw_rival(canvas, rival)
        self._draw_rules(canvas, room)

    def _draw_rival(self, canvas: Canvas, room: Box) -> None:
        face, room = room.cut_left(room.h, GAP)
        sunburst(canvas, face.centre, face.h, "red_field", depth=0.12)
        canvas.portrait(self.rival.id, face.centre, face.h - GAP_M, "happy")
        name, words = room.cut_top(_LINE + GAP_S)
        canvas.text(self.rival.name, name, Style(Type.HEADING, "red", "title", 0))
        rating = _("Rating {rating}").format(rating=self.rival.rating(self._game))
        canvas.text(rating, name, Style(Type.FINE, "ink_soft", "bold", 1))
        canvas.text(habit(self.rival.id, self._game, current_language()), words, Style(Type.FINE, align=0), 0)

    def _draw_rules(self, canvas: Canvas, room: Box) -> None:
        settings, pictures = self._guide.settings(self._table), self._guide.pictures(self._table, self._rules)
        rules = self._season.house_rules
        share = _PICTURE_SHARE if len(rules) == 1 else _LOW_PICTURE_SHARE
        for (key, value), row in zip(rules.items(), room.rows(len(rules), GAP_S), strict=True):
            picture, words = row.cut_left(row.w * share, GAP)
            draw_still_life(canvas, baize(canvas, picture, self._game).inset(GAP_S, 0), pictures[key])
            choice = settings[key].choices[value]
            title, meaning = words.middle(h=3 * _LINE).cut_top(_LINE)
            label = _("House rule: {rule}").format(rule=choice.label)
            canvas.text(label, title, Style(Type.SMALL, font="bold", align=0))
            canvas.text(choice.fact or choice.meaning, meaning, Style(Type.FINE, "ink_soft", align=0), down=0)
