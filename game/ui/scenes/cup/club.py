"""The club house: the player's room, the league table and the next fixture."""

from functools import partial
from random import Random

from game.match.catalogue import TITLES
from game.match.cup.season import LEAGUE_DAYS, PLAYER
from game.play.cup import present_season
from game.storage.home import Home
from game.storage.players.cup import cup_figures
from game.ui import cast
from game.ui.art import maps
from game.ui.audio import Audio
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.buttons import back_button
from game.ui.menus.phrases import aloud, placed, points
from game.ui.menus.sheets import pinned_card
from game.ui.navigator import Navigator
from game.ui.scene import Scene, Script
from game.ui.scenes.cup import house
from game.ui.scenes.cup.board import draw_board
from game.ui.scenes.cup.ceremony import Ceremony
from game.ui.scenes.cup.fixture import FixtureCard
from game.ui.scenes.cup.wording import day_name, room_name, seats_in

#: On the poster.
_BACK = Box(GAP_L, GAP_L, 130, TARGET)
_WAY_UP = Box(48, 608, 560, 56)
_CARTOUCHE = Box(648, 22, 480, 52)
_BOARD = Box(648, 84, 578, 226)
_FIXTURE = Box(648, 320, 578, 346)
_TITLES_WIDTH = 84
#: The lid lifts first.
_WAIT = 0.6
_SLIDE_SECONDS, _CLIMB_SECONDS = 0.8, 1.8


class ClubScene(Scene):
    def __init__(
        self, navigator: Navigator, home: Home, audio: Audio, chance: Random, game: str, played: bool
    ) -> None:
        """If a fixture has just been `played`, the table is seen to move."""
        super().__init__()
        self._navigator, self._home, self._audio, self._chance = navigator, home, audio, chance
        self._game, self._player = game, cast.filled([cast.current_seat(home)])[0]
        self._load()
        self._slides = played and 0 < self.season.day <= LEAGUE_DAYS and not self.season.running

    def _load(self) -> None:
        home, profile = self._home, self._player.profile
        self.season = present_season(home, profile, self._game, self._chance)
        self._figures = cup_figures(home, profile, self._game)
        self._seats = seats_in(self.season, self._player)
        self._fixture = FixtureCard(self._game, self.season, self._seats)
        self._clock, self._slides, self._climbs = 0.0, False, False

    def _along(self, seconds: float) -> float:
        return 1 if self._clock >= _WAIT + seconds else max(0, self._clock - _WAIT) / seconds

    def update(self, dt: float) -> bool:
        if self.season.is_over:
            ceremony = Ceremony(
                self._navigator, self._home, self._audio, self._game, self.season, self._seats
            )
            self._navigator.push(ceremony)
            return True
        before, end = self._clock, _WAIT + _SLIDE_SECONDS * self._slides + _CLIMB_SECONDS * self._climbs
        self._clock = end if self._home.settings.reduced_motion else min(end, self._clock + dt)
        if self._slides and before <= _WAIT < self._clock:
            self._audio.play("peg")
        if self._climbs and before < end == self._clock:
            self._audio.play("star")
        return before < end

    def on_return(self) -> None:
        """From the ceremony, or a dialog that lay over it, to the next season."""
        last = self.season
        self._load()
        self._climbs = self.season.room > last.room

    def script(self, drawn: Script) -> Script:
        season, days = self.season, min(self.season.day, LEAGUE_DAYS)
        table = enumerate(season.table(days), 1)
        own = [placed(place, points(line.points)) for place, line in table if days and line.who == PLAYER]
        return Script(aloud(_("The cup"), TITLES[self._game], room_name(season.room)), own, drawn.lines)

    def compose(self, canvas: Canvas, form: Form) -> None:
        canvas.cloth("menu")
        poster, season = canvas.stage.middle(maps.WIDTH, maps.HEIGHT), self.season
        back, board, fixture = (box.moved(poster.x, poster.y) for box in (_BACK, _BOARD, _FIXTURE))
        play, card = fixture.inset(GAP_M, GAP).cut_bottom(GAP_S)[1].cut_bottom(TARGET, GAP_M)
        canvas.unchanged("house", (self, season), partial(self._draw_poster, canvas, poster, fixture, card))
        height = season.room - self._climbs * (1 - self._along(_CLIMB_SECONDS))
        house.draw_player(canvas, poster, self._player.portrait, height)
        along = self._along(_SLIDE_SECONDS) if self._slides else 1
        draw = partial(draw_board, canvas, board, season, self._seats, along)
        canvas.unchanged("board", (self, season, along), draw)
        back_button(form, back, self._navigator.pop)
        if season.is_over:
            return
        name = self._fixture.rival.name
        label = _("Continue") if season.running else _("Play against {name}").format(name=name)
        says = aloud(label, day_name(season, season.day))
        press = partial(self._navigator.play_fixture, self._game)
        form.button("play", play, label, press, kind=Kind.PRIMARY, icon="play", default=True, says=says)

    def _draw_poster(self, canvas: Canvas, poster: Box, fixture: Box, card: Box) -> None:
        season = self.season
        house.draw_house(canvas, poster, self._game, season.room, self._fixture.rival.id)
        champion = "" if season.champion is None else self._seats[season.champion].name
        house.draw_way_up(canvas, _WAY_UP.moved(poster.x, poster.y), season.room, season.stamps, champion)
        self._draw_cartouche(canvas, _CARTOUCHE.moved(poster.x, poster.y))
        pinned_card(canvas, fixture)
        self._fixture.draw(canvas, card)

    def _draw_cartouche(self, canvas: Canvas, box: Box) -> None:
        pinned_card(canvas, box)
        words = box.inset(GAP_M, 2)
        if titles := self._figures.titles:
            count, words = words.cut_right(_TITLES_WIDTH, GAP)
            sign, count = count.cut_left(Type.TITLE)
            canvas.icon("crown", sign.centre, sign.w, "brass_dark")
            canvas.text(str(titles), count, Style(Type.HEADING, font="title"))
        name, facts = words.columns(2)
        canvas.text(_("The cup"), name, Style(Type.FIGURE, "red", "title", 0))
        number = _("Season {number}").format(number=self._figures.seasons + (not self.season.is_over))
        canvas.read_as(box, number, aloud(_("Titles"), str(titles)) if titles else "")
        for text, row in zip((TITLES[self._game], number), facts.rows(2, 0), strict=True):
            canvas.text(text, row, Style(Type.FINE, "ink_soft", "bold", 1))
