"""The wall of the club's members, from the weakest to the champion. A press on one deals a duel."""

from functools import partial

from game.ai.cast import Character
from game.match.catalogue import TITLES
from game.match.rating import chance, ladder
from game.storage.home import Home
from game.storage.players.rivalries import Rivalry
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.focus import Control
from game.ui.input.form import Form
from game.ui.language import _, current_language
from game.ui.menus.baize import baize
from game.ui.menus.phrases import aloud, won_and_lost
from game.ui.menus.sheets import full_page, grown, page_corner, write
from game.ui.menus.sunburst import sunburst
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.arcade.challenge import house_rules_of_challenge
from game.ui.scenes.arcade.standing import standing_in
from game.words.cast import habit

_COLUMNS = 4
_FOOT = 50
_PLAYER_WIDTH = 290
_FACE_SHARE = 0.26
_RATING = (68, 28)
#: By row, so that they rise with the ratings.
_INKS = ("green", "blue", "red")


class WallScene(Scene):
    def __init__(self, navigator: Navigator, home: Home, game: str) -> None:
        super().__init__()
        self._navigator, self._home, self._game = navigator, home, game
        self.on_return()

    def on_return(self) -> None:
        self._standing = standing_in(self._home, self._game)
        self._house_rules = house_rules_of_challenge(self._game)

    def compose(self, canvas: Canvas, form: Form) -> None:
        title = _("Rivals at {game}").format(game=TITLES[self._game])
        room = full_page(canvas, form, title, self._navigator.pop).inset(-GAP_M, -GAP)
        rating = _("Your rating: {rating}").format(rating=self._standing.rating)
        form.button(
            "statistics", page_corner(canvas, _PLAYER_WIDTH), rating, self._navigator.statistics, icon="chart"
        )
        foot, room = room.cut_bottom(grown(canvas, _FOOT), GAP_XS)
        members, wall = ladder(self._game), baize(canvas, room, self._game).inset(GAP)
        places = [box for row in wall.rows(-(-len(members) // _COLUMNS)) for box in row.columns(_COLUMNS)]
        for index, (member, box) in enumerate(zip(members, places, strict=False)):
            self._member(canvas, form, member, box, _INKS[index * len(_INKS) // len(members)])
        lit = next((member for member in members if form.is_lit(f"rival.{member.id}")), self._standing.rival)
        canvas.read_as(foot, self._footnote(None), news=self._home.settings.take_back)
        write(canvas, self._footnote(lit), foot, Style(Type.SMALL, font="bold"))

    def _footnote(self, lit: Character | None) -> str:
        if self._home.settings.take_back:
            return _("Take-back practice is on in the settings, so no match is rated.")
        terms = _("Rated. With a hint a win does not count, and a match that is left counts as lost.")
        if lit is None:
            return f"{terms} {self._house_rules}".rstrip()
        return f"{self._odds(lit)} {self._house_rules}".rstrip() + f"\n{terms}"

    def _odds(self, member: Character) -> str:
        odds = min(9, max(1, round(10 * chance(self._standing.rating, member.rating(self._game)))))
        return _("Against {name} you would win about {count} in 10.").format(name=member.name, count=odds)

    def _member(self, canvas: Canvas, form: Form, member: Character, box: Box, ink: str) -> None:
        name, is_next = f"rival.{member.id}", member == self._standing.rival
        rivalry, rating = self._standing.rivalries.get(member.id, Rivalry()), str(member.rating(self._game))
        style = habit(member.id, self._game, current_language())
        record = _record(rivalry)
        rated = _("Rating {rating}").format(rating=rating)
        says = aloud(_("Challenge {name}").format(name=member.name), rated, record, style, self._odds(member))
        press = partial(self._navigator.duel, self._game, member.id)
        form.spot(Control(name, box, press, default=is_next, clickable=True, label=says), GAP)
        lit = form.is_lit(name)
        canvas.plate(box.moved(0, GAP_S - 1), "night", GAP, 0.5)
        card = box.moved(0, -GAP_XS * lit)
        canvas.plate(card, "brass_light" if is_next else "paper", GAP)
        canvas.plate(card.inset(3), f"{ink}_field", GAP - 3, line=1.5)
        left, words = card.inset(GAP + GAP_XS, GAP_S + 1).cut_left(
            min(card.w * _FACE_SHARE, card.h * 0.68), GAP
        )
        medal = left.middle(h=left.w + _RATING[1] - GAP_S)
        plate, face = medal.cut_bottom(_RATING[1], -GAP_S)
        sunburst(canvas, face.centre, face.w + GAP_S, "gold" if rivalry.beaten else f"{ink}_field", depth=0.1)
        mood = "happy" if lit else "worried" if rivalry.won > rivalry.lost else "calm"
        canvas.portrait(member.id, face.centre, face.w - GAP, mood)
        canvas.plate(plate.middle(_RATING[0]), f"{ink}_field")
        canvas.text(rating, plate.middle(_RATING[0]), Style(Type.SMALL, f"on_{ink}", "title"))
        head, words = words.cut_top(grown(canvas, 30))
        foot, words = words.cut_bottom(grown(canvas, 24), GAP_S)
        crown, head = head.cut_right(Type.HEADING)
        if rivalry.beaten:
            canvas.icon("crown", crown.centre, Type.HEADING, "brass_dark")
        write(canvas, member.name, head, Style(Type.HEADING, ink, "title", 0))
        write(canvas, style, words, Style(Type.FINE, align=0), down=0.1)
        write(canvas, record, foot, Style(Type.FINE, "ink_soft", "bold", 0))


def _record(rivalry: Rivalry) -> str:
    if any(rivalry.leads):
        return won_and_lost(rivalry.won, rivalry.lost)
    return _("Only draws so far") if rivalry.leads else _("Not met yet")
