"""A tour: its map, with a stop for every level and the player's token on the road."""

import math
from functools import partial

from game.match.catalogue import TITLES
from game.match.levels.level import Level
from game.storage.home import Home
from game.storage.levels import tour
from game.storage.players.progress import progress_of
from game.ui import cast
from game.ui.art import maps
from game.ui.audio import Audio
from game.ui.cast import current_seat
from game.ui.drawing.box import TARGET, Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.focus import Control
from game.ui.input.form import Form, Kind
from game.ui.language import _, language
from game.ui.menus.buttons import back_button
from game.ui.menus.catalogue import blurbs
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import pinned_card
from game.ui.navigator import Navigator
from game.ui.scene import Scene, Script
from game.ui.scenes.arcade import stars
from game.ui.scenes.arcade.stops import STOP, draw_crown, draw_stop, draw_token

_MARGIN = GAP_L
_BACK_WIDTH = 130
_CARTOUCHE = (450, 76)
_TICKET_WIDTH = 340
_LABEL = Style(Type.SMALL, "paper", "bold", elide=True)
_LABEL_ROOM = (300, 30)
#: The token waits for the lid to lift, and rests before the level's card opens.
_WAIT = 0.5
_HOP_SECONDS = 0.55
_LONGEST_JOURNEY = 1.5
_HOP = 26


class TourScene(Scene):
    def __init__(
        self,
        navigator: Navigator,
        home: Home,
        audio: Audio,
        game: str,
        left: Level | None,
        onward: Level | None,
    ) -> None:
        super().__init__()
        self._navigator = navigator
        self._home = home
        self._audio = audio
        self._game, self._levels = game, tour(game)
        player = current_seat(home)
        self._portrait = cast.filled((player,))[0].portrait
        self._progress = progress_of(home, player.profile)
        self._unlocked = len(self._progress.unlocked(self._levels))
        numbers = {level.id: index for index, level in enumerate(self._levels)}
        won = [index for index, level in enumerate(self._levels) if self._progress.stars(level)]
        self._furthest = min(max(won, default=-1) + 1, len(self._levels) - 1)
        #: The stop that the token stands on, or is on its way to.
        self._here = numbers[onward.id] if onward else self._furthest
        self._origin = numbers.get(left.id, self._here) if left else self._here
        self._opens_card = onward is not None
        self._clock = 0.0

    @property
    def _journey_seconds(self) -> float:
        return min(_LONGEST_JOURNEY, _HOP_SECONDS * abs(self._here - self._origin))

    def update(self, dt: float) -> bool:
        arrival = _WAIT + self._journey_seconds
        before, end = self._clock, arrival + _WAIT * bool(self._journey_seconds)
        self._clock = end if self._home.settings.reduced_motion else min(end, self._clock + dt)
        if self._journey_seconds and before < arrival <= self._clock:
            self._audio.play("place")
        if self._opens_card and self._clock == end:
            self._show_card(self._here)
        return before < end

    def _show_card(self, index: int) -> None:
        self._opens_card, self._origin = False, self._here
        self._navigator.level_card(self._levels[index], index + 1)

    def _share(self, index: float) -> float:
        return max(0, index) / max(1, len(self._levels) - 1)

    def _place(self, canvas: Canvas, index: float) -> Point:
        x, y = maps.road(canvas.pack, self._game).at(self._share(index))
        poster = _poster_box(canvas)
        return poster.x + x, poster.y + y

    def script(self, drawn: Script) -> Script:
        total = stars.in_words(self._progress.total(self._levels), len(self._levels))
        stops = [self._stop_in_words(index) for index in range(self._unlocked)]
        return Script(aloud(TITLES[self._game], blurbs(self._game).tour), [total], stops)

    def _stop_in_words(self, index: int) -> str:
        level = self._levels[index]
        if index >= self._unlocked:
            return aloud(self._spoken_title(index), _("Win the levels before it first."))
        kind = _("Puzzle") if level.is_puzzle else ""
        return aloud(self._spoken_title(index), kind, stars.in_words(self._progress.stars(level)))

    def compose(self, canvas: Canvas, form: Form) -> None:
        canvas.cloth("menu")
        poster = _poster_box(canvas)
        canvas.unchanged("map", self, partial(self._draw_map, canvas, poster))
        frame = _frame(canvas)
        head = frame.cut_top(_CARTOUCHE[1])[0]
        back, head = head.cut_left(_BACK_WIDTH, GAP_L)
        back_button(form, back.middle(h=TARGET), self._navigator.pop)
        self._draw_cartouche(canvas, head.cut_left(_CARTOUCHE[0])[0])
        if not self._levels:
            return
        self._draw_token(canvas)
        ticket = frame.cut_bottom(TARGET)[0].cut_right(_TICKET_WIDTH)[0]
        form.button(
            "play",
            ticket,
            self._title(self._here),
            partial(self._show_card, self._here),
            kind=Kind.PRIMARY,
            icon="play",
            default=True,
            elide=True,
            says=_("Play {title}").format(title=self._spoken_title(self._here)),
        )
        for index in range(len(self._levels)):
            self._offer_stop(canvas, form, index)

    def _title(self, index: int) -> str:
        return f"{index + 1}. {self._levels[index].title.said_in(language())}"

    def _spoken_title(self, index: int) -> str:
        title = self._levels[index].title.said_in(language())
        return _("Level {number}, {title}").format(number=index + 1, title=title)

    def _draw_map(self, canvas: Canvas, poster: Box) -> None:
        travelled = self._share(self._furthest)
        make = partial(maps.poster, canvas.pack, self._game, canvas.size(poster), travelled)
        canvas.plate(poster.moved(0, 5).inset(-2), "night", 4, alpha=0.55)
        canvas.put(canvas.cached(("map", self._game, travelled), make), poster.centre)
        for index, level in enumerate(self._levels):
            won = self._progress.stars(level)
            draw_stop(canvas, self._place(canvas, index), level, index + 1, won, index < self._unlocked)
        if self._levels:
            draw_crown(canvas, self._place(canvas, len(self._levels) - 1))

    def _draw_cartouche(self, canvas: Canvas, box: Box) -> None:
        pinned_card(canvas, box)
        total, words = box.inset(GAP_L, GAP_S).cut_right(120)
        game, name = words.cut_top(24)
        canvas.text(TITLES[self._game], game, Style(Type.SMALL, "ink_soft", "bold", 0), down=0.3)
        canvas.text(blurbs(self._game).tour, name, Style(Type.FIGURE, "red", "title", 0))
        stars.total(canvas, total.middle(h=36), self._progress.total(self._levels), len(self._levels))

    def _draw_token(self, canvas: Canvas) -> None:
        seconds = self._journey_seconds
        way = min(1, max(0, self._clock - _WAIT) / seconds) if seconds else 1
        index = self._origin + way * (self._here - self._origin)
        draw_token(canvas, self._place(canvas, index), self._portrait, _HOP * abs(math.sin(math.pi * index)))

    def _offer_stop(self, canvas: Canvas, form: Form, index: int) -> None:
        name, is_open = f"stop.{index + 1}", index < self._unlocked
        box = Box.around(self._place(canvas, index), STOP, STOP)
        title, locked = self._title(index), _("Win the levels before it first.")
        press = partial(self._show_card, index)
        form.spot(Control(name, box, press, is_open, clickable=True, label=self._stop_in_words(index)), STOP)
        if form.is_lit(name):
            words = title if is_open else locked
            width = canvas.lettering(words, Box(0, 0, *_LABEL_ROOM), _LABEL).width / canvas.scale + GAP_XL
            inside = _poster_box(canvas).inset(width / 2 + GAP)
            at = min(max(box.centre[0], inside.x), inside.right), box.bottom + _LABEL_ROOM[1] + GAP_S
            canvas.plate(Box.around(at, width, _LABEL_ROOM[1]), "ink")
            canvas.text(words, Box.around(at, *_LABEL_ROOM), _LABEL)


def _poster_box(canvas: Canvas) -> Box:
    return canvas.stage.middle(maps.WIDTH, maps.HEIGHT)


def _frame(canvas: Canvas) -> Box:
    """Along its edges lie the title and the buttons: off the map, in a window with room for that."""
    poster = _poster_box(canvas)
    outside = poster.inset(0, -_CARTOUCHE[1] - _MARGIN)
    return outside if outside.y >= GAP else poster.inset(_MARGIN)
