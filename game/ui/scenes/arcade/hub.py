"""The home of solo play: tonight's suggestion, a poster and tiles for each game, and a shelf for the rest."""

from functools import partial

import pygame

from game.ai.worker import Worker
from game.match.catalogue import TITLES
from game.play.matchmaking import nearest
from game.storage.home import Home
from game.storage.levels import tour
from game.storage.players.daily_tries import unsettled_tries
from game.storage.players.guest import has_winnings
from game.storage.players.progress import progress_of
from game.ui.art import maps, tables
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.focus import Control
from game.ui.input.form import Form, Kind
from game.ui.language import _, language
from game.ui.menus.baize import baize
from game.ui.menus.catalogue import blurbs
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import full_page, grown, page_corner, write
from game.ui.menus.sunburst import sunburst
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.arcade import stars
from game.ui.scenes.arcade.par import Comparison
from game.ui.scenes.arcade.standing import Standing, standing_in
from game.ui.scenes.arcade.tiles import Tile, game_tiles, shelf_tiles
from game.ui.scenes.arcade.tonight import suggestion

_TONIGHT, _GO_WIDTH = 84, 270
_TILE, _SIGN = 64, 42
_NAME, _BAND, _FRAME = 40, 44, 4
_TOUR_SHARE = 0.54
_FIGURE_WIDTH = 116
_KEEP_WIDTH = 310
#: A vignette is at least this much wider than high, or the map would not fill it.
_VIGNETTE_SHAPE = 1.9


class ArcadeScene(Scene):
    def __init__(self, navigator: Navigator, home: Home, worker: Worker) -> None:
        super().__init__()
        self._navigator = navigator
        self._home = home
        # A player who left before the expert was done must not lose the day's score.
        profile = home.settings.profile
        self._comparisons = [
            Comparison(home, worker, profile, level, score) for level, score in unsettled_tries(home, profile)
        ]
        self.on_return()

    def on_return(self) -> None:
        home, profile = self._home, self._home.settings.profile
        self._player = home.profiles.get(profile)
        # A player with no stars may be the guest of a moment ago, looking for them.
        self._offers_keeping = not (self._player and progress_of(home, profile).best) and has_winnings(home)
        self._standings = [standing_in(home, game) for game in TITLES]
        last = next((match.game for match in home.matches.finished()), None)
        by_recency = sorted(self._standings, key=lambda standing: standing.game != last)
        self._tonight = suggestion(self._navigator, by_recency)
        self._tiles = {each.game: game_tiles(self._navigator, home, each) for each in self._standings}
        self._language = language()

    def update(self, dt: float) -> bool:
        self._comparisons = [comparison for comparison in self._comparisons if comparison.update()]
        return bool(self._comparisons)

    def compose(self, canvas: Canvas, form: Form) -> None:
        if self._language != language():
            self.on_return()
        room = full_page(canvas, form, _("Arcade"), self._navigator.pop).inset(-GAP, -GAP_S)
        if self._offers_keeping:
            corner = page_corner(canvas, _KEEP_WIDTH)
            label = _("Guest's progress") if self._player else _("Keep your progress")
            form.button(
                "keep", corner, label, partial(self._navigator.invite_guest, self._player), icon="person"
            )
        tonight, room = room.cut_top(grown(canvas, _TONIGHT), GAP)
        shelf, room = room.cut_bottom(grown(canvas, TARGET), GAP_L)
        self._suggest(canvas, form, tonight)
        for standing, column in zip(self._standings, room.columns(len(TITLES), GAP_L), strict=True):
            self._offer_game(canvas, form, standing, column)
        tiles = shelf_tiles(self._navigator)
        for tile, box in zip(tiles, shelf.columns(len(tiles)), strict=True):
            _tile(canvas, form, tile.name, box, tile, tile.title)

    def _suggest(self, canvas: Canvas, form: Form, box: Box) -> None:
        portrait, words, label, press = self._tonight
        go, room = baize(canvas, box, "menu").inset(GAP, 0).cut_right(grown(canvas, _GO_WIDTH), GAP_M)
        face, room = room.cut_left(box.h, GAP_L)
        canvas.portrait(portrait, face.moved(0, -GAP_XS).centre, box.h + GAP_S, "happy")
        bubble = room.inset(0, GAP)
        canvas.icon("left", (bubble.x - GAP_XS, bubble.centre[1]), Type.FIGURE, "paper")
        canvas.plate(bubble, "paper", GAP_M)
        write(canvas, words, bubble.inset(GAP_M, GAP_XS), Style(Type.HEADING, font="bold", align=0))
        go = go.middle(h=grown(canvas, TARGET)).moved(0, -GAP_XS)
        canvas.read_as(box)
        says = f"{words} {label}"
        form.button("tonight", go, label, press, kind=Kind.PRIMARY, icon="play", default=True, says=says)

    def _offer_game(self, canvas: Canvas, form: Form, standing: Standing, column: Box) -> None:
        game, tiles = standing.game, self._tiles[standing.game]
        count = (len(tiles) + 1) // 2
        below, poster = column.cut_bottom(count * (grown(canvas, _TILE) + GAP) - GAP, GAP)
        canvas.plate(poster, "ink", 3 * _FRAME)
        name, pictures = poster.inset(_FRAME).cut_top(grown(canvas, _NAME))
        canvas.read_as(name)
        write(canvas, TITLES[game], name, Style(Type.LARGE, "paper", "title"))
        left, right = pictures.cut_left(pictures.w * _TOUR_SHARE, _FRAME)
        self._offer_tour(canvas, form, standing, left)
        self._offer_rivals(canvas, form, standing, right)
        for number, row in enumerate(below.rows(count)):
            pair = tiles[2 * number : 2 * number + 2]
            for tile, box in zip(pair, row.columns(len(pair)), strict=True):
                _tile(
                    canvas, form, f"{tile.name}.{game}", box, tile, aloud(tile.title, TITLES[game], tile.note)
                )

    def _offer_tour(self, canvas: Canvas, form: Form, standing: Standing, box: Box) -> None:
        game, levels = standing.game, len(tour(standing.game))
        title = _("The tour: {name}").format(name=blurbs(game).tour)
        says = aloud(TITLES[game], title, stars.in_words(standing.stars, levels))
        control = Control(
            f"tour.{game}", box, partial(self._navigator.tour, game), clickable=True, label=says
        )
        picture, figure = _picture(canvas, form, control, _("The tour"))
        size = canvas.size(picture)
        canvas.put(
            canvas.cached(("poster", game, size), partial(_vignette, canvas, game, size)), picture.centre
        )
        stars.total(canvas, figure.inset(GAP_S, GAP_XS), standing.stars, levels)

    def _offer_rivals(self, canvas: Canvas, form: Form, standing: Standing, box: Box) -> None:
        game = standing.game
        says = aloud(TITLES[game], _("Rivals"), _("Your rating: {rating}").format(rating=standing.rating))
        press = partial(self._navigator.rivals, game)
        control = Control(f"rivals.{game}", box, press, clickable=True, label=says)
        picture, figure = _picture(canvas, form, control, _("Rivals"))
        size = canvas.size(picture)
        cloth = canvas.cached(("club", game, size), partial(tables.table, canvas.pack, game, size))
        canvas.put(cloth, picture.centre)
        face = min(picture.h * 0.74, picture.w * 0.46)
        sunburst(canvas, picture.centre, face * 1.3, "gold", depth=0.14)
        others = [one for one in nearest(game, standing.rating) if one != standing.rival]
        for other, across in zip(others, (0.18, 0.82), strict=False):
            canvas.portrait(other.id, picture.at(across, 0.6), face * 0.68)
        canvas.portrait(
            standing.rival.id, picture.centre, face, "happy" if form.is_lit(control.name) else "calm"
        )
        sign, number = figure.inset(GAP, GAP_XS).cut_left(Type.HEADING, GAP_S)
        canvas.icon("chart", sign.centre, sign.w, "red")
        canvas.text(str(standing.rating), number, Style(Type.BODY, font="title"))


def _picture(canvas: Canvas, form: Form, control: Control, caption: str) -> tuple[Box, Box]:
    """One half of a poster. Returns the room for its picture, and for a figure beside its caption."""
    form.spot(control, GAP_S)
    lit = form.is_lit(control.name)
    band, picture = control.box.cut_bottom(grown(canvas, _BAND))
    figure, words = band.middle(h=_BAND).inset(GAP_S).cut_right(_FIGURE_WIDTH, GAP_XS)
    sign, words = words.cut_left(Type.HEADING, GAP_S)
    canvas.icon("play", sign.centre, Type.LARGE if lit else Type.BODY, "gold")
    write(canvas, caption, words, Style(Type.BODY, "gold" if lit else "paper", "title", 0))
    canvas.plate(figure, "gold" if lit else "paper")
    return picture, figure


def _tile(canvas: Canvas, form: Form, name: str, box: Box, tile: Tile, says: str) -> None:
    face = form.button(name, box, "", tile.press, says=says).inset(GAP, GAP_S)
    sign, words = face.cut_left(min(face.h - GAP_S, grown(canvas, _SIGN)), GAP)
    canvas.plate(sign.middle(h=sign.w), f"{tile.ink}_field")
    canvas.icon(tile.icon, sign.centre, sign.w * 0.6, f"on_{tile.ink}")
    if tile.note:
        note, words = words.cut_bottom(words.h * 0.46)
        write(canvas, tile.note, note, Style(Type.SMALL, "ink_soft", align=0))
    write(canvas, tile.title, words, Style(Type.BODY, font="title", align=0))


def _vignette(canvas: Canvas, game: str, size: tuple[int, int]) -> pygame.Surface:
    """A tall frame shows the end of the map at which the tour's goal lies."""
    width = max(size[0], round(size[1] * _VIGNETTE_SHAPE))
    return maps.vignette(canvas.pack, game, (width, size[1])).subsurface((width - size[0], 0), size).copy()
