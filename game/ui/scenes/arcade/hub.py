"""The arcade's front: a poster for each game's tour, and the way to everything else."""

from collections.abc import Callable
from datetime import date
from functools import partial

import pygame

from game.ai.worker import Worker
from game.match.catalogue import TITLES
from game.match.daily import daily_level
from game.storage.home import Home
from game.storage.levels import tour
from game.storage.players.daily_tries import first_try, unsettled_tries
from game.storage.players.guest import has_winnings
from game.storage.players.progress import progress_of
from game.storage.players.tutorials import learnt_games
from game.ui.art import maps
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.input.focus import Control
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.catalogue import blurbs
from game.ui.menus.sheets import full_page, grown, page_corner, write
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.arcade import stars
from game.ui.scenes.arcade.par import Comparison

_BAND = 72
_FRAME = 4
_GO = 48
_TILE = 104
_KEEP_WIDTH = 310
_FLAG = (230, 44)
#: A vignette is at least this much wider than high, or the map would not fill it.
_VIGNETTE_SHAPE = 1.9
_TITLE_SHARE = 0.55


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
        self._progress = progress_of(home, profile)
        self._learnt = learnt_games(home, profile)
        self._player = home.profiles.get(profile)
        # A player with no stars may be the guest of a moment ago, looking for them.
        self._offers_keeping = not (self._player and self._progress.best) and has_winnings(home)
        tries = {game: first_try(home, profile, daily_level(game, date.today())) for game in TITLES}
        self._dailies_done = {game for game, first in tries.items() if first and first.score is not None}

    def update(self, dt: float) -> bool:
        self._comparisons = [comparison for comparison in self._comparisons if comparison.update()]
        return bool(self._comparisons)

    def compose(self, canvas: Canvas, form: Form) -> None:
        room = full_page(canvas, form, _("Arcade"), self._navigator.pop)
        if self._offers_keeping:
            corner = page_corner(canvas, _KEEP_WIDTH)
            label = _("Guest's progress") if self._player else _("Keep your progress")
            form.button(
                "keep", corner, label, partial(self._navigator.invite_guest, self._player), icon="person"
            )
        tiles, games = room.cut_bottom(grown(canvas, _TILE), GAP_L)
        for game, column in zip(TITLES, games.columns(len(TITLES), GAP_L), strict=True):
            self._offer_game(canvas, form, game, column)
        places = [box for half in tiles.columns(2, GAP_L) for box in half.columns(2)]
        for (name, label, note, icon, press), box in zip(self._others(), places, strict=True):
            face = form.button(name, box, "", press, says=f"{label}. {note}").inset(GAP_M, GAP)
            sign, words = face.cut_left(TARGET, GAP)
            canvas.plate(sign.middle(h=TARGET), "teal_field")
            canvas.icon(icon, sign.centre, 32, "paper")
            title, words = words.cut_top(words.h * _TITLE_SHARE)
            write(canvas, label, title, Style(Type.HEADING, font="title", align=0), down=0.9)
            canvas.text(note, words, Style(Type.SMALL, "ink_soft", align=0), down=0.1)

    def _others(self) -> list[tuple[str, str, str, str, Callable[[], None]]]:
        """Each tile's name, title, note, icon and press."""
        return [
            ("rush", _("Rush"), _("Beat the hourglass"), "play", self._navigator.rush),
            ("scores", _("High scores"), _("The ten best"), "crown", self._navigator.high_scores),
            ("collection", _("Collection"), _("Card backs and tables"), "star", self._navigator.collection),
            ("own", _("Own levels"), _("Made by you"), "book", self._navigator.own_levels),
        ]

    def _offer_game(self, canvas: Canvas, form: Form, game: str, column: Box) -> None:
        buttons, poster = column.cut_bottom(grown(canvas, TARGET), GAP_M)
        levels, name = tour(game), f"tour.{game}"
        won = self._progress.total(levels)
        press = partial(self._navigator.tour, game)
        says = f"{TITLES[game]}. {_tour_name(game)}. {stars.in_words(won, len(levels))}"
        learnt = game in self._learnt
        ready = learnt or won > 0
        form.spot(Control(name, poster, press, default=ready, clickable=True, label=says))
        self._draw_poster(canvas, game, poster.moved(0, -3 * form.is_lit(name)), won, len(levels))
        if learnt and not won:
            flag = Box.around(poster.moved(0, -_BAND - _FLAG[1]).at(0.5, 1), *_FLAG)
            canvas.plate(flag.inset(-3), "ink")
            canvas.plate(flag, "gold")
            canvas.text(_("Next: the tour"), flag.inset(GAP, 0), Style(Type.HEADING, font="title"))
        learn, today = buttons.columns(2)
        form.button(
            f"learn.{game}",
            learn,
            _("Tutorial done") if learnt else _("Learn to play"),
            partial(self._navigator.start_tutorial, game),
            kind=Kind.PLAIN if ready else Kind.PRIMARY,
            icon="check" if learnt else "hint",
            default=not (self._progress.best or self._learnt),
            says=(_("Tutorial done: learn {game} again") if learnt else _("Learn to play {game}")).format(
                game=TITLES[game]
            ),
        )
        done = game in self._dailies_done
        deal = _("Daily deal: {game}, played today") if done else _("Daily deal: {game}")
        form.button(
            f"daily.{game}",
            today,
            _("Daily deal"),
            partial(self._show_daily, game),
            icon="check" if done else "dice",
            says=deal.format(game=TITLES[game]),
        )

    def _draw_poster(self, canvas: Canvas, game: str, box: Box, won: int, levels: int) -> None:
        canvas.plate(box, "ink", 3 * _FRAME)
        band, picture = box.inset(_FRAME).cut_bottom(_BAND - _FRAME)
        size = canvas.size(picture)
        canvas.put(
            canvas.cached(("poster", game, size), partial(_vignette, canvas, game, size)), picture.centre
        )
        go, band = band.inset(GAP_L, GAP_S).cut_right(_GO, GAP)
        canvas.plate(go.middle(h=_GO), "gold")
        canvas.icon("play", go.centre, _GO * 0.6)
        sign, words = band.cut_right(140)
        title, name = words.cut_top(38)
        canvas.text(TITLES[game], title, Style(Type.LARGE, "paper", "title", 0))
        canvas.text(_tour_name(game), name, Style(Type.SMALL, "paper", align=0), down=0.3)
        canvas.plate(sign.middle(h=44), "paper")
        stars.total(canvas, sign.inset(GAP_M, 0).middle(h=34), won, levels)

    def _show_daily(self, game: str) -> None:
        self._navigator.level_card(daily_level(game, date.today()))


def _tour_name(game: str) -> str:
    return _("The tour: {name}").format(name=blurbs(game).tour)


def _vignette(canvas: Canvas, game: str, size: tuple[int, int]) -> pygame.Surface:
    """A tall frame shows the end of the map at which the tour's goal lies."""
    width = max(size[0], round(size[1] * _VIGNETTE_SHAPE))
    return maps.vignette(canvas.pack, game, (width, size[1])).subsurface((width - size[0], 0), size).copy()
