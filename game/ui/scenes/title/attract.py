"""The attract mode: a real round of Elfer Raus plays itself until anyone stirs."""

from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from game.ai.catalogue import INSTANT_BOT
from game.match.seats import Seat
from game.match.session import Session
from game.rules.game import Move
from game.shipped import ASSETS
from game.storage.records import read_record
from game.ui import cast
from game.ui.drawing.box import TARGET
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Press
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.scenes.table import TableScene
from game.ui.table import captions
from game.ui.table.host import Host
from game.ui.table.occasion import Occasion

if TYPE_CHECKING:
    from game.ui.app import App

EXAMPLE = ASSETS / "examples" / "elfer-example.json"

_PLAYERS = ("greta", "otto", "nils", "ingrid")
_BOW_SECONDS = 3.0
_INPUT = (
    pygame.KEYDOWN,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEMOTION,
    pygame.MOUSEWHEEL,
    pygame.CONTROLLERBUTTONDOWN,
)
#: These end it too, and then go on to whoever handles them.
_DISTURBANCES = (pygame.DROPFILE, pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)


class _Script(Occasion):
    informal = False

    def __init__(self, moves: tuple[Move, ...]) -> None:
        self._moves = moves

    def scripted(self, host: Host) -> Move:
        return self._moves[host.session.move_number]

    def ending(self, host: Host) -> None:
        return None


class AttractScene(TableScene):
    def __init__(self, app: "App") -> None:
        example = read_record(EXAMPLE)
        played = example.rounds[0]
        seats = cast.filled([Seat("", INSTANT_BOT, face) for face in _PLAYERS])
        record = replace(example, seats=seats, options={"rounds": 1}, rounds=(replace(played, moves=()),))
        super().__init__(app, Session.resume(record), None, _Script(played.moves))
        self._bow = _BOW_SECONDS
        self._set_effects(0)

    def _set_effects(self, volume: int) -> None:
        settings = self.app.settings
        self.app.audio.set_volumes(volume / 100, settings.music_volume / 100, settings.muted)

    def update(self, dt: float) -> bool:
        super().update(dt)
        if self.host.session.round_over and not self.host.director.busy:
            self._bow -= dt
            if self._bow <= 0:
                self.app.stack.pop()
        return True

    def compose(self, canvas: Canvas, form: Form) -> None:
        stage = self.host.stage
        stage.draw(canvas)
        captions.draw(canvas, stage.layout.caption, [captions.news(stage)])
        stage.draw_raised(canvas)
        mark = stage.layout.right.cut_bottom(TARGET + 16)[0]
        canvas.plate(mark.inset(-3), "paper", 19)
        canvas.plate(mark, "red", 16)
        canvas.text(_("Press any key"), mark.inset(GAP, GAP_S), Style(Type.HEADING, "paper", "title"))

    def intercept(self, event: pygame.Event) -> bool:
        if event.type in (*_INPUT, *_DISTURBANCES):
            self.app.stack.pop()
        return event.type in _INPUT

    def on_press(self, press: Press) -> bool:
        """Only a pad's stick gets this far."""
        if press.down:
            self.app.stack.pop()
        return True

    def on_leave(self) -> None:
        super().on_leave()
        self._set_effects(self.app.settings.effects_volume)
