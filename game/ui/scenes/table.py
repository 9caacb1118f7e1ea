"""The table. It only connects its parts, which live in `game.ui.table` and `game.ui.games`."""

from typing import TYPE_CHECKING

from game.match.session import Session
from game.ui.drawing.canvas import Canvas
from game.ui.games.catalogue import picker_for, presenter_for
from game.ui.input.actions import Action, Pointer, Press, Touch
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.rewards import announce_unlocks
from game.ui.scene import Scene
from game.ui.scenes.pause import PauseScene
from game.ui.table import buttons, captions
from game.ui.table.automatic import Automatic
from game.ui.table.curtain import Curtain
from game.ui.table.host import Host
from game.ui.table.occasion import Occasion
from game.ui.table.turn_clicks import TurnClicks

if TYPE_CHECKING:
    from game.ui.app import App

#: What any pad may ask for, also when each player has their own.
_ANYONE = (Action.MENU, Action.CALL, Action.CATCH, Action.UNDO)


class TableScene(Scene):
    def __init__(self, app: "App", session: Session, match_id: str | None, occasion: Occasion) -> None:
        super().__init__()
        self.app = app
        self.host = Host(app, session, presenter_for(session.rules), match_id, occasion)
        self.picker = picker_for(self.host, self.focus)
        self.curtain = Curtain(self.host, self.focus)
        self.turn_clicks = TurnClicks(self.picker)
        self.automatic = Automatic(self.host, app.chance.getrandbits(32))

    @property
    def confidential(self) -> bool:
        return self.host.privacy.secret and self.host.stage.near is not None

    @property
    def situation(self) -> object:
        return id(self), self.host.stage.near, self.host.privacy.curtained

    def update(self, dt: float) -> bool:
        host, stage = self.host, self.host.stage
        paced = dt * self.app.settings.speed / 100
        awake = self.picker.update(dt) | self.automatic.update(dt) | self.curtain.update(dt)
        awake |= self.turn_clicks.update(dt)
        host.director.update(paced)
        awake |= host.occasion.update(host, dt)
        if not host.director.busy:
            if not host.occasion.holds(host) and (ending := host.occasion.ending(host)):
                self.app.stack.push(ending)
                announce_unlocks(
                    self.app.home,
                    self.app.banner,
                    *(host.session.seats[seat].profile for seat in host.people),
                )
            elif stage.open_hands and host.person_in_turn not in (None, stage.near) and host.privacy.shared:
                host.reveal()
        # Springs keep their feel at any game speed, unless they would fall behind the cards that follow.
        return stage.update(max(dt, (dt + paced) / 2)) | awake | host.director.busy

    def compose(self, canvas: Canvas, form: Form) -> None:
        stage = self.host.stage
        stage.draw(canvas)
        form.button("menu", stage.layout.menu, "", self._pause, icon="menu", shortcut=Action.MENU)
        buttons.compose(form, self.picker)
        self.picker.compose(canvas, form)
        # The button that hides a secret hand reaches up into this line.
        taken = stage.layout.hand.x - stage.layout.caption.x if self.host.privacy.secret else 0
        captions.draw(canvas, stage.layout.caption, self._captions(), taken)
        self.host.occasion.compose(canvas, form, self.picker)
        stage.draw_raised(canvas)
        self.curtain.compose(canvas, form)

    def _captions(self) -> list[captions.Caption]:
        host, stage = self.host, self.host.stage
        if host.occasion.narrates:
            return []
        if host.complaint:
            return [captions.complaint(host.complaint)]
        advice = self.picker.advice()
        exposed = host.view.exposed
        if exposed is not None and exposed in host.people and not advice:
            wording = (
                _("Quick, call “One left!”"),
                _("{name} must call “One left!” before anyone catches it."),
            )
            advice = stage.voice.say(exposed, *wording)
        elif not advice and host.may_lay and stage.view.turn == stage.near:
            advice = stage.presenter.words.prompt(host.view)
        # The curtain has a log of its own.
        news = [captions.news(stage)] if host.privacy.curtained is None else []
        return [*news, captions.advice(advice)]

    def _pause(self) -> None:
        self.app.stack.push(PauseScene(self.app, self.host))

    def on_press(self, press: Press) -> bool:
        if self._is_out_of_turn(press) or self.curtain.on_press(press):
            return True
        if not press.down:
            return False
        buttons.explain_if_disabled(self.focus.shortcut(press.action))
        if self.host.stage.dealing and press.action in (Action.CONFIRM, Action.REVEAL):
            self.host.director.skip()
        elif press.action is not Action.BACK:
            return False
        elif not self.picker.cancel():
            self._pause()
        return True

    def _is_out_of_turn(self, press: Press) -> bool:
        """With a pad each, the first pad belongs to the first person at the table, and so on."""
        people, turn = self.host.people, self.host.person_in_turn
        if (
            not self.app.settings.pad_per_player
            or press.pad is None
            or turn is None
            or press.action in _ANYONE
        ):
            return False
        own_pad = people.index(turn)
        return own_pad in self.app.devices.pads and press.pad != own_pad

    def on_pointer(self, pointer: Pointer) -> None:
        if self.host.stage.dealing and pointer.touch is Touch.DOWN:
            self.host.director.skip()
        else:
            self.picker.on_pointer(pointer)

    def before_pointer(self, pointer: Pointer) -> bool:
        if self.turn_clicks.is_repeat(pointer) or self.curtain.on_pointer(pointer):
            return True
        if pointer.touch is Touch.DOWN:
            buttons.explain_if_disabled(self.focus.at(pointer.at))
        return False

    def on_cover(self) -> None:
        self.curtain.let_go()
        self.host.hide()
        if self.host.privacy.secret:
            self.host.stage.snap()

    def on_leave(self) -> None:
        self.automatic.stop()
        if self.host.match_id:
            self.app.home.matches.release(self.host.match_id)
