"""Plays the people's seats at a table through the driver, with any one kind of input."""

from enum import StrEnum, auto
from typing import cast

import pygame

from game.ai.catalogue import INSTANT_BOT, choose
from game.match.coach.working import rules_of
from game.rules.game import Move
from game.rules.vri.state import Play, VriView
from game.ui.games.vri.coach.statement import LAY, sign_control
from game.ui.games.vri.presenter import VriPresenter
from game.ui.games.vri.twist import TWIST, WHEEL
from game.ui.input.actions import Action
from game.ui.rehearsal.driver import Driver, Stuck
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.table import TableScene
from game.ui.table.buttons import TURN
from game.ui.table.curtain import REVEAL
from game.ui.table.picker import DROP, control_name

#: Longer than the curtain's guard against a double click.
_BREATH = 0.4


class Manner(StrEnum):
    DRAG = auto()
    CLICK = auto()
    KEYBOARD = auto()
    PAD = auto()

    @property
    def uses_mouse(self) -> bool:
        return self in (Manner.DRAG, Manner.CLICK)

    @property
    def pad(self) -> int | None:
        return 0 if self is Manner.PAD else None


class Player:
    def __init__(self, driver: Driver, manner: Manner = Manner.DRAG) -> None:
        self.driver = driver
        self.manner = manner
        self.table = driver.scene(TableScene)
        self.client = self.table.client

    def use(self, name: str) -> None:
        if self.manner.uses_mouse:
            self.driver.click(name)
        else:
            self.driver.choose(name, self.manner.pad)

    def _breathe(self) -> None:
        """So that the next click is not taken for a repeat of the last."""
        self.driver.until(lambda: not self.table.turn_clicks.guarding)

    def await_turn(self) -> bool:
        """Until a person's hand shows and the table is still. False if the round ends first."""
        driver, client = self.driver, self.client

        def over() -> bool:
            return isinstance(driver.app.stack.top, ResultsScene)

        while True:
            driver.until(lambda: over() or (client.person_in_turn is not None and not client.director.busy))
            position = client.position
            driver.wait(_BREATH)
            if over():
                return False
            if client.curtained is not None and position == client.position and not client.latest.forced:
                self.use(REVEAL)
                driver.wait(_BREATH)
            if client.may_lay and position == client.position and not client.latest.forced:
                return True

    def make(self, move: Move) -> None:
        before = len(self.client.view.history)
        play = Play.parse(move)
        if play.cards[0] not in self.client.view.hand:
            self._breathe()
            self.use(TURN)
        elif len(play.cards) == 2 and self.client.latest.terms.classroom:
            view = cast(VriView, self.client.view)
            made_by = rules_of(view).equation(play.cards[0], play.cards[1], view.table[-1])
            assert made_by is not None
            self.state(play.cards, made_by.sign, made_by.left)
        else:
            self.lay(*play.cards)
        if play.twist:
            self._twist(play.twist)
        made = [made for _, made in self.client.view.history[before : before + 1]]
        if made != [move]:
            raise Stuck(f"tried {move} by {self.manner}, but made {made}")

    def lay(self, *cards: str) -> None:
        """A card, with whatever run it brings along, or a pair with its top card last."""
        driver, names = self.driver, [control_name(card) for card in cards]
        self._breathe()
        if self.manner is not Manner.DRAG:
            for name in names:
                self.use(name)
            if DROP in driver.controls:
                self.use(DROP)
            return
        if len(names) == 2:
            driver.drag(names[1], names[0])
        driver.drag(names[-1], self.client.stage.layout.field.at(0.35, 0.5))

    def state(self, pair: tuple[str, ...], sign: str, left: str) -> None:
        """Lays a pair in Classroom, with its sum."""
        self._breathe()
        order = [] if left == pair[0] else ["order"]
        for name in (*map(control_name, pair), *order, sign_control(sign), LAY):
            self.use(name)

    def _twist(self, suit: str) -> None:
        presenter, driver = self.client.stage.presenter, self.driver
        assert isinstance(presenter, VriPresenter)
        segment = presenter.tables.suits.index(suit)
        if not self.manner.uses_mouse:
            for _ in range((segment - presenter.wheel.segment) % len(presenter.tables.suits)):
                driver.press(Action.RIGHT, self.manner.pad)
            driver.press(Action.CONFIRM, self.manner.pad)
            return
        driver.until(lambda: not presenter.wheel.speed)
        if presenter.wheel.segment != segment:
            box = driver.control(WHEEL).box
            bearing = presenter.wheel.degrees + 360 * segment / len(presenter.tables.suits)
            x, y = pygame.Vector2(0, -box.w / 3).rotate(bearing) + box.centre
            driver.click((x, y))
        driver.click(TWIST)

    def play_turn(self) -> None:
        self.make(choose(INSTANT_BOT, self.client.view, len(self.client.view.history)))
        if self.client.view.exposed in self.client.people:
            self.use("call")

    def play_round(self) -> None:
        """Up to the results, with the counting done."""
        while self.await_turn():
            self.play_turn()
        self.driver.until(lambda: not self.driver.scene(ResultsScene).counting)
        self.driver.step()

    def play_match(self) -> None:
        self.play_round()
        while self.client.view.winners is None:
            self.use("next-round")
            self.play_round()
