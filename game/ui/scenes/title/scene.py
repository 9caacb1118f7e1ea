"""The title's menu, around its picture."""

from collections.abc import Sequence
from functools import partial

import pygame

from game import __version__
from game.match.catalogue import TITLES
from game.match.record import Record
from game.match.seats import Seat
from game.storage.home import Home
from game.storage.matches.summary import Summary
from game.storage.players.tutorials import learnt_games
from game.ui import cast
from game.ui.audio import Audio
from game.ui.cast import current_seat
from game.ui.display import Display
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.input.focus import Control
from game.ui.input.form import Form, Kind
from game.ui.language import _, language
from game.ui.menus import phrases
from game.ui.menus.catalogue import blurbs
from game.ui.menus.last_tables import last_table
from game.ui.menus.sheets import write
from game.ui.navigator import Navigator
from game.ui.scene import Scene, Script
from game.ui.scenes.title.layout import Layout, layout_in
from game.ui.scenes.title.showpiece import Showpiece
from game.words.text import DOT

ATTRACT_SECONDS = 20
#: When nobody has come to so many demos, the title rests until somebody stirs.
DEMOS = 3

_HERO_SHARE = 0.51
_HEAD_SHARE = 0.58
_FAN = (330, 230)
_FOOTER_HEIGHT = 36
_PLAYER = Box(24, 24, 280, TARGET)
_TEACHERS = 230
_FACE = 44
_LARGE = Style(Type.LARGE, font="title")
_SMALL = Style(Type.BODY)
#: A press that ends a demo stays there, and only its release comes here.
_STIRS = (pygame.KEYUP, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP, pygame.CONTROLLERBUTTONUP)


class TitleScene(Scene):
    def __init__(self, navigator: Navigator, home: Home, audio: Audio, display: Display) -> None:
        super().__init__()
        self._navigator = navigator
        self._home = home
        self._display = display
        self._showpiece = Showpiece(audio.play)
        self._demos_left = DEMOS
        self.on_return()

    def on_return(self) -> None:
        matches = self._home.matches
        set_aside = self._home.settings.set_aside
        self._waiting = next((match for match in matches.unfinished() if match.id not in set_aside), None)
        self._last = last_table(self._home) if self._home.settings.last_tables else None
        self._incomplete = bool(matches.unread)
        self._lesson_waits = bool(self._home.classes.broken_off())
        self._learnt = learnt_games(self._home, self._home.settings.profile)
        self._newcomer = not TITLES.keys() <= set(self._learnt) and not (
            self._waiting or self._incomplete or self._home.settings.last_tables or matches.finished()
        )

    def update(self, dt: float) -> bool:
        return self._showpiece.update(
            layout_in(self._display.canvas.box), dt, self._home.settings.reduced_motion
        )

    def doze(self, seconds: float) -> bool:
        if self._incomplete and not self._home.matches.unread:
            self.on_return()
            return True
        # A listener would lose a press to a show that they know nothing of.
        is_watched = self._display.focused and not self._display.speaker.on
        attracts = seconds >= ATTRACT_SECONDS and is_watched and not self._home.settings.reduced_motion
        if not attracts or not self._demos_left:
            return False
        self._demos_left -= 1
        self._navigator.demo()
        return True

    def intercept(self, event: pygame.Event) -> bool:
        if event.type in _STIRS:
            self._demos_left = DEMOS
        return False

    def script(self, drawn: Script) -> Script:
        return Script(
            "Elevens & Eights", details=[*(blurbs(game).pitch for game in TITLES), *drawn.lines[-1:]]
        )

    def compose(self, canvas: Canvas, form: Form) -> None:
        canvas.cloth("menu")
        layout = layout_in(canvas.box)
        self._showpiece.draw(canvas, layout)
        self._menu(canvas, form, layout.menu)
        self._showpiece.lit = ""
        for game in TITLES:
            self._quick_start(canvas, form, layout, game)
        bar = (
            ("rules", _("How to play"), "book", self._navigator.rules),
            ("matches", _("Matches"), "chart", self._navigator.matches),
            ("settings", _("Settings"), "gear", self._navigator.settings),
            ("quit", _("Quit"), "cross", self._navigator.quit),
        )
        for (name, label, icon, press), box in zip(bar, layout.bar.columns(len(bar), GAP_M), strict=True):
            form.button(name, box, label, press, icon=icon)
        self._player(canvas, form)
        self._teachers(canvas, form)
        credit = _(
            "Elfer Raus is by Ravensburger, Vri Åtter by Skage Hansen (getSmart). "
            "We are not affiliated with them."
        )
        footer = canvas.box.cut_bottom(_FOOTER_HEIGHT)[0].inset(GAP_L, 0).moved(0, -3)
        write(canvas, credit + DOT + __version__, footer, Style(Type.FINE, "chalk_soft"))

    def _menu(self, canvas: Canvas, form: Form, room: Box) -> None:
        has_hero = self._waiting is not None or self._last is not None or self._newcomer
        if has_hero:
            hero, room = room.cut_top(room.h * _HERO_SHARE, GAP_M)
            if self._waiting:
                self._continue(canvas, form, hero, self._waiting)
            elif self._last:
                self._again(canvas, form, hero, self._last)
            else:
                self._welcome(canvas, form, hero)
        new, arcade = room.rows(2, GAP_M)
        if self._waiting and self._last:
            title, press = TITLES[self._last.game], self._navigator.play_last_table
            form.button("again", new, _("Last table: {game}").format(game=title), press, icon="undo")
            new, arcade = arcade.columns(2, GAP_M)
        entries = (
            ("new", new, _("New game"), _("Your own table, for up to six"), "plus", self._navigator.setup),
            (
                "arcade",
                arcade,
                _("Arcade"),
                _("On your own: rivals, tours and puzzles"),
                "star",
                self._navigator.arcade,
            ),
        )
        for name, box, label, line, icon, press in entries:
            if has_hero:
                form.button(name, box, label, press, icon=icon)
            else:
                kind = Kind.PRIMARY if box is new else Kind.PLAIN
                face = form.button(
                    name, box, "", press, kind=kind, default=box is new, says=f"{label}. {line}"
                )
                sign, words = face.inset(GAP, GAP_M).cut_top(44)
                canvas.icon(icon, sign.centre, 36, "ink" if box is new else "red")
                _two_lines(canvas, words, label, line)

    def _continue(self, canvas: Canvas, form: Form, box: Box, match: Summary) -> None:
        head, title = _("Continue"), match.title_in(language())
        progress = phrases.round_of(match.round_number, match.rounds)
        press, says = partial(self._resume, match), f"{head}: {title} ({progress})"
        face = form.button("continue", box, "", press, kind=Kind.PRIMARY, default=True, says=says)
        _draw_table(canvas, face, head, f"{title} · {progress}", match.seats)

    def _again(self, canvas: Canvas, form: Form, box: Box, table: Record) -> None:
        head, title, press = _("Play again"), TITLES[table.game], self._navigator.play_last_table
        says = phrases.aloud(head, title, *(seat.name for seat in cast.filled(table.seats)))
        face = form.button("again", box, "", press, kind=Kind.PRIMARY, default=True, says=says)
        _draw_table(canvas, face, head, title, table.seats)

    def _resume(self, match: Summary) -> None:
        if not self._navigator.continue_match(match.id):
            self.on_return()

    def _welcome(self, canvas: Canvas, form: Form, box: Box) -> None:
        canvas.plate(box, "night", 18, 0.7)
        canvas.plate(box, "gold", 18, line=2)
        buttons, words = box.inset(GAP_M).cut_bottom(TARGET, GAP_S)
        _two_lines(
            canvas, words.moved(0, -6), _("New here?"), _("Learn by playing, in three minutes"), "chalk"
        )
        for (game, title), cell in zip(TITLES.items(), buttons.columns(len(TITLES)), strict=True):
            press = partial(self._navigator.start_tutorial, game)
            form.button(
                f"learn.{game}",
                cell.moved(0, -2),
                title,
                press,
                kind=Kind.PLAIN if game in self._learnt else Kind.PRIMARY,
                icon="check" if game in self._learnt else "",
                default=game not in self._learnt,
                says=_("Learn to play {game}").format(game=title),
            )

    def _quick_start(self, canvas: Canvas, form: Form, layout: Layout, game: str) -> None:
        fan = Box.around(layout.fans[game], _FAN[0] * layout.zoom, _FAN[1] * layout.zoom)
        press = partial(self._navigator.quick_start, game)
        says = _("Play {title}").format(title=TITLES[game])
        form.spot(Control(f"fan.{game}", fan, press, focusable=False, clickable=True, label=says))
        face = form.button(f"quick.{game}", layout.quick[game], "", press, says=says)
        sign, words = face.inset(GAP, GAP).cut_right(GAP_M)[1].cut_left(_FACE)
        canvas.icon("play", sign.centre, 34, "red")
        name, pitch = words.cut_top(words.h * _HEAD_SHARE)
        write(canvas, TITLES[game], name, _LARGE)
        # It does not grow, or the shorter of the two would stand out.
        canvas.text(blurbs(game).pitch, pitch, _SMALL)
        if form.is_lit(f"quick.{game}") or form.is_lit(f"fan.{game}"):
            self._showpiece.lit = game

    def _player(self, canvas: Canvas, form: Form) -> None:
        seat = current_seat(self._home)
        canvas.plate(_PLAYER, "night", alpha=0.7)
        face, words = _PLAYER.cut_left(TARGET, GAP_S)
        canvas.portrait(cast.filled([seat])[0].portrait, face.centre, TARGET - 6)
        sign, words = words.cut_right(TARGET)
        canvas.icon("swap", sign.centre, Type.LARGE, "gold" if form.is_lit("players") else "chalk")
        role, name = words.inset(0, GAP_S).cut_top(19)
        playing_as, player = _("Playing as"), seat.name or _("Guest")
        write(canvas, playing_as, role, Style(Type.FINE, "chalk_soft", align=0))
        write(canvas, player, name, Style(Type.BODY, "chalk", "title", 0, elide=True))
        press, says = self._navigator.players, phrases.aloud(_("Players"), f"{playing_as} {player}")
        form.spot(Control("players", _PLAYER, press, clickable=True, label=says), TARGET / 2)

    def _teachers(self, canvas: Canvas, form: Form) -> None:
        width, label = _PLAYER.w if self._lesson_waits else _TEACHERS, _("For teachers")
        box = _PLAYER._replace(x=canvas.box.right - _PLAYER.x - width, w=width)
        canvas.plate(box, "night", alpha=0.7)
        sign, words = box.inset(GAP, 0).cut_left(_FACE)
        canvas.icon("pencil", sign.centre, Type.LARGE, "gold" if form.is_lit("classes") else "chalk")
        if self._lesson_waits:
            role, line = words.inset(GAP_S).cut_top(19)
            write(canvas, label, role, Style(Type.FINE, "chalk_soft", align=0))
            write(canvas, _("Continue the lesson"), line, Style(Type.BODY, "gold", "title", 0))
            label = phrases.aloud(label, _("Continue the lesson"))
        else:
            write(canvas, label, words.inset(GAP_S), Style(Type.BODY, "chalk", "title"))
        form.spot(Control("classes", box, self._navigator.classes, clickable=True, label=label), TARGET / 2)


def _draw_table(canvas: Canvas, face: Box, head: str, line: str, seats: Sequence[Seat]) -> None:
    faces, words = face.inset(GAP).cut_bottom(_FACE + GAP)
    _two_lines(canvas, words, head, line, elide=True)
    cells = faces.middle((_FACE + GAP) * len(seats)).columns(len(seats), 0)
    for seat, cell in zip(cast.filled(seats), cells, strict=True):
        canvas.portrait(seat.portrait, cell.centre, _FACE + 4)


def _two_lines(
    canvas: Canvas, room: Box, head: str, line: str, colour: str = "ink", elide: bool = False
) -> None:
    upper, lower = room.cut_top(room.h * _HEAD_SHARE)
    write(canvas, head, upper, _LARGE._replace(colour=colour))
    write(canvas, line, lower, _SMALL._replace(colour=colour, elide=elide))
