"""The demo: a real round of Elfer Raus plays itself until anyone stirs."""

from dataclasses import replace

import pygame

from game.ai.catalogue import INSTANT_BOT
from game.match.seats import Seat
from game.play.modes import Demo
from game.play.opening import Opener
from game.play.runner import Runner
from game.shipped import ASSETS
from game.storage.records import read_record
from game.ui.drawing.box import TARGET
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.games.catalogue import presenter_for
from game.ui.input.actions import Press
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.table import captions
from game.ui.table.client import TableClient
from game.ui.table.stage_state import StageKit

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


def open_demo(opener: Opener) -> Runner:
    example = read_record(EXAMPLE)
    played = example.rounds[0]
    seats = tuple(Seat("", INSTANT_BOT, face) for face in _PLAYERS)
    record = replace(example, seats=seats, options={"rounds": 1}, rounds=(replace(played, moves=()),))
    return opener.unsaved(record, Demo(played.moves))


class DemoScene(Scene):
    def __init__(self, navigator: Navigator, kit: StageKit, runner: Runner) -> None:
        super().__init__()
        self._navigator, self._kit = navigator, kit
        self.client = TableClient(runner, kit, presenter_for(runner.rules), (0, 0), shows_deal=True)
        self._bow = _BOW_SECONDS
        self._set_effects(0)

    def _set_effects(self, volume: int) -> None:
        settings = self._kit.preferences.current
        self._kit.audio.set_volumes(volume / 100, settings.music_volume / 100, settings.muted)

    def update(self, dt: float) -> bool:
        self.client.tick(dt)
        self.client.animate(dt)
        if self._kit.display.speaker.on:
            self._navigator.pop()
        elif self.client.latest.round_end and not self.client.director.busy:
            self._bow -= dt
            if self._bow <= 0:
                self._navigator.pop()
        return True

    def compose(self, canvas: Canvas, form: Form) -> None:
        stage = self.client.stage
        stage.draw(canvas)
        captions.draw(canvas, stage.layout.caption, [captions.news(stage)])
        stage.draw_raised(canvas)
        mark = stage.layout.right.cut_bottom(TARGET + 16)[0]
        canvas.plate(mark.inset(-3), "paper", 19)
        canvas.plate(mark, "red", 16)
        canvas.text(_("Press any key"), mark.inset(GAP, GAP_S), Style(Type.HEADING, "paper", "title"))

    def intercept(self, event: pygame.Event) -> bool:
        if event.type in (*_INPUT, *_DISTURBANCES):
            self._navigator.pop()
        return event.type in _INPUT

    def on_press(self, press: Press) -> bool:
        """Only a pad's stick gets this far."""
        if press.down:
            self._navigator.pop()
        return True

    def on_leave(self) -> None:
        self.client.close()
        self._set_effects(self._kit.preferences.current.effects_volume)
