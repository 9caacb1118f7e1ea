"""The table. It only connects its parts, which live in `game.ui.table` and `game.ui.games`."""

from collections.abc import Callable, Mapping
from functools import partial

from game.play.messages import Awarded, Change, Message, Unlocked, Update
from game.play.runner import Runner
from game.rules.events import WentOut
from game.ui.drawing.canvas import Canvas
from game.ui.games.catalogue import picker_for, presenter_for
from game.ui.input.actions import Action, Pointer, Press, Touch
from game.ui.input.devices import Devices
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.menus.phrases import action_names
from game.ui.navigator import Navigator
from game.ui.phones.hosting import Hosting
from game.ui.scene import Scene, Script
from game.ui.scenes.decoration import Decoration
from game.ui.scenes.pause import PauseScene, invite_phones
from game.ui.table import buttons, captions, phone_signs
from game.ui.table.client import TableClient
from game.ui.table.curtain import Curtain
from game.ui.table.spoken import READING, Announcer, step_names
from game.ui.table.stage_state import StageKit
from game.ui.table.turn_clicks import TurnClicks
from game.words.text import Text

#: What any pad may ask for, also when each player has their own.
_ANYONE = (Action.MENU, Action.CALL, Action.CATCH, Action.UNDO)
#: These are no sign of impatience.
_ASIDE = (
    Action.MENU,
    Action.BACK,
    Action.UNDO,
    Action.ARRANGE,
    Action.MUTE,
    Action.FULLSCREEN,
    Action.LIST_KEYS,
)
#: For so long after someone goes out, a press is left over from playing, and skips nothing.
_AFTERGLOW_SECONDS = 0.8


class TableScene(Scene):
    pauses_phones = False
    speaks_for_itself = True

    def __init__(
        self,
        navigator: Navigator,
        kit: StageKit,
        devices: Devices,
        hosting: Hosting,
        announce: Callable[[Unlocked | Awarded], None],
        runner: Runner,
        decoration: Decoration,
    ) -> None:
        """`announce` tells of a design or a trophy that a profile has earned."""
        super().__init__()
        self._navigator, self._kit, self._devices, self._announce = navigator, kit, devices, announce
        self.decoration = decoration
        presenter = presenter_for(runner.rules)
        self.client = TableClient(runner, kit, presenter, decoration.margins, decoration.shows_deal, hosting)
        self.client.stage.guided = decoration.narrates
        self.picker = picker_for(self.client, self.focus)
        self.client.listeners.append(self._hear)
        self.curtain = Curtain(self.client, self.focus)
        self.turn_clicks = TurnClicks(self.picker)
        self._announcer = Announcer(self.picker, devices, decoration)
        self._afterglow = 0.0
        self._awaits_voice = False

    def _hear(self, message: Message) -> None:
        if isinstance(message, Unlocked | Awarded):
            self._announcer.catch_up()
            self._announce(message)
        elif _is_worth_a_cheer(message):
            self._afterglow = _AFTERGLOW_SECONDS
        self.decoration.hear(self.client, message)

    @property
    def confidential(self) -> bool:
        return self.client.secret and self.client.stage.near is not None

    @property
    def hosts_phones(self) -> bool:
        return bool(self.client.phones.seats)

    @property
    def situation(self) -> object:
        return id(self), self.client.stage.near, self.client.curtained

    def update(self, dt: float) -> bool:
        client, stage = self.client, self.client.stage
        self._afterglow = max(0, self._afterglow - dt)
        client.stop_glass(self.picker.stops_glass or not self._kit.display.focused)
        awake = self._tick(dt) | self.picker.update(dt) | self.curtain.update(dt)
        awake |= self.turn_clicks.update(dt)
        awake |= client.animate(dt)
        awake |= self.decoration.update(client, dt)
        awake |= self._announcer.update()
        self._awaits_voice |= self._kit.display.speaker.busy
        self._kit.audio.tighten(stage.view.turn is not None and 1 in stage.view.counts)
        if not client.director.busy:
            if not self._awaits_voice and (ending := self.decoration.ending(client)):
                self._navigator.push(ending)
                client.tick(dt)  # The runner credits a round once it has been shown.
            elif (
                stage.open_hands and client.person_in_turn not in (None, stage.near) and not stage.fixed_near
            ):
                client.reveal()
                awake = True
        return awake or client.director.busy or self._afterglow > 0

    def _tick(self, dt: float) -> bool:
        """The match stands still for as long as the voice speaks."""
        client, self._awaits_voice = self.client, self._kit.display.speaker.busy
        if self._awaits_voice:
            client.take_news()
            return False
        # A turn that plays itself would end the arranging of the hand.
        return client.tick(0 if self.picker.arranging and client.latest.forced else dt)

    def doze(self, seconds: float) -> bool:
        self.decoration.doze()
        return self._awaits_voice and not self._kit.display.speaker.busy

    def compose(self, canvas: Canvas, form: Form) -> None:
        stage = self.client.stage
        stage.draw(canvas)
        form.button(
            "menu", stage.layout.menu, "", self._pause, says=_("Menu"), icon="menu", shortcut=Action.MENU
        )
        buttons.compose(form, self.picker)
        self.picker.compose(canvas, form)
        # The button that hides a secret hand reaches up into this line.
        taken = stage.layout.hand.x - stage.layout.caption.x if self.client.secret else 0
        said = self._captions()
        if self.client.latest.terms.classroom:
            said = list(map(captions.enlarged, said))
        line = stage.layout.caption, said, taken
        # Advice on a secret hand must go with the hand.
        may_lag = self.client.curtained is None
        canvas.unchanged("captions", line, partial(captions.draw, canvas, *line), may_lag)
        phone_signs.compose(canvas, form, self.client, partial(invite_phones, self._navigator, self.client))
        self.decoration.compose(canvas, form, self.picker)
        stage.draw_raised(canvas)
        self.curtain.compose(canvas, form)

    def script(self, drawn: Script) -> Script:
        return Script(details=self._announcer.everything())

    def keys(self) -> Mapping[Action | str, Text]:
        names = step_names() | {action: action_names()[action] for action in READING}
        return dict(names.items()) if self._kit.display.speaker.on else {}

    def _captions(self) -> list[captions.Caption]:
        client, stage = self.client, self.client.stage
        if self.decoration.narrates:
            return []
        if client.complaint:
            return [captions.complaint(client.complaint)]
        advice = buttons.explanation(self._kit.display.form) or self.picker.advice()
        if client.may_lay and client.view.seat is None:
            advice = _("The hourglass has stopped, so the cards lie face down.")
        elif client.reminds_of_call and not advice:
            advice = _("Quick, call “One left!”")
        elif not advice and client.may_lay and stage.view.turn == stage.near:
            words = stage.presenter.words
            usual = words.self_play if client.latest.forced else words.prompt
            advice = self.decoration.prompt(client) or usual(client.view)
        # The curtain has a log of its own.
        news = [captions.news(stage)] if client.curtained is None else []
        return [*news, captions.advice(advice)]

    def _pause(self) -> None:
        self._navigator.push(PauseScene(self._navigator, self.client, self.decoration))

    def on_press(self, press: Press) -> bool:
        if press.down:
            self._note_input(press.pad)
        if self._is_out_of_turn(press) or self.curtain.on_press(press):
            return True
        if not press.down:
            return False
        if self._announcer.is_aside(press.action):
            self.turn_clicks.takes_press(press)
            return self._announcer.on_press(press.action)
        if press.action not in _ASIDE:
            if self._afterglow and self.client.view.turn is None:
                return True  # The focus may have fallen to Undo.
            self.client.hurry()
            if self.turn_clicks.takes_press(press):
                return True
        self._announcer.on_press(press.action)
        buttons.explain_if_disabled(self.focus.shortcut(press.action))
        if self.client.stage.dealing and press.action in (Action.CONFIRM, Action.REVEAL):
            self.client.director.skip()
        elif press.action is not Action.BACK:
            return False
        elif not self.picker.cancel():
            self._pause()
        return True

    def on_press_above(self, action: Action) -> None:
        """Whoever hushed the last move of a round can still ask for it."""
        if action in READING:
            self._announcer.on_press(action)

    def _note_input(self, pad: int | None) -> None:
        client = self.client
        self._announcer.note_input()
        if not self._afterglow:
            client.stage.effects.clear()
            if client.view.turn is None:
                client.director.skip()  # The last stamp was all that the scores waited for.
        owners = client.people if self._kit.preferences.current.pad_per_player else ()
        client.presser = owners[pad] if pad is not None and pad < len(owners) else None

    def _is_out_of_turn(self, press: Press) -> bool:
        """With a pad each, the first pad belongs to the first person at the table, and so on."""
        people, turn = self.client.people, self.client.person_in_turn
        if (
            not self._kit.preferences.current.pad_per_player
            or press.pad is None
            or turn is None
            or press.action in _ANYONE
        ):
            return False
        own_pad = people.index(turn)
        return own_pad in self._devices.pads and press.pad != own_pad

    def on_pointer(self, pointer: Pointer) -> None:
        if self.client.stage.dealing and pointer.touch is Touch.DOWN:
            self.client.director.skip()
        else:
            self.picker.on_pointer(pointer)

    def before_pointer(self, pointer: Pointer) -> bool:
        if pointer.touch is Touch.DOWN:
            self._note_input(None)
        control = self.focus.at(pointer.at)
        if pointer.touch is Touch.DOWN and not (control and control.shortcut in _ASIDE):
            self.client.hurry()
        if self.turn_clicks.takes_pointer(pointer) or self.curtain.on_pointer(pointer):
            return True
        if pointer.touch is Touch.DOWN:
            buttons.explain_if_disabled(control)
        return False

    def on_return(self) -> None:
        self.client.phones.resume()
        self._announcer.start_again()

    def on_cover(self) -> None:
        self.client.take_news()
        self.client.stage.effects.clear()
        self.curtain.let_go()
        self.client.stop_drawing()
        stock_was_at = self.client.stage.stock_label
        self.client.hide()
        self.client.stop_glass(True)
        # The field grows back when the coach's sheet goes, and nothing moves on a covered table.
        if self.client.secret or self.client.latest.glass or self.client.stage.stock_label != stock_was_at:
            self.client.stage.snap()

    def on_leave(self) -> None:
        self._kit.audio.tighten(False)
        self.client.phones.stand_up()
        self.client.close()


def _is_worth_a_cheer(message: Message) -> bool:
    if not isinstance(message, Update) or message.change is not Change.MOVE:
        return False
    return message.view.turn is None or any(isinstance(event, WentOut) for event in message.events)
