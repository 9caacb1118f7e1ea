"""Says what has happened at the table, then what there is to decide, and last where the focus is."""

from collections.abc import Sequence

from game.match.catalogue import TITLES
from game.play.messages import AnyUpdate, Change, Message, Refused, Update
from game.rules.game import Card
from game.ui.input.actions import Action
from game.ui.input.devices import Devices
from game.ui.language import _
from game.ui.table.buttons import SORT
from game.ui.table.picker import Picker
from game.ui.table.spoken.commentary import Commentary
from game.ui.table.spoken.listener import Listener
from game.ui.table.spoken.occasion import Occasion
from game.ui.table.spoken.pointing import Pointing
from game.ui.table.spoken.prompter import Prompter
from game.ui.table.spoken.readings import Readings
from game.ui.table.spoken.walk import STEPS, Walk
from game.words.telling import Telling, said
from game.words.text import Text

#: As the whole table is read.
_STATE = (Action.READ_TURN, Action.READ_TABLE, Action.READ_HAND, Action.READ_COUNTS, Action.READ_SCORES)
READING = (*_STATE, Action.READ_MOVES)
#: Each works through a button. When that is grey or gone, silence would not tell why.
_TURN_KEYS = (Action.DRAW, Action.END)
_SHORTCUTS = (*_TURN_KEYS, Action.CALL, Action.CATCH, Action.SWAP, Action.HINT, Action.UNDO)
#: The controls are declared, the focus is led, and then it falls to its default.
_SETTLING_FRAMES = 3


class Announcer:
    def __init__(self, picker: Picker, devices: Devices, occasion: Occasion) -> None:
        self._picker, self._client, self._occasion = picker, picker.client, occasion
        self._listener = listener = Listener(picker, devices)
        self._prompter = Prompter(picker, listener, occasion)
        self._pointing = Pointing(picker, listener)
        self._walk = Walk(picker)
        self._last = self._client.latest
        #: None while nobody listens.
        self._commentary: Commentary | None = None
        self._owes_deal = False
        #: What answers the last press, or has just changed.
        self._notices: list[Text] = []
        self._refused: Refused | None = None
        #: The card that the person in turn has just been told of, and whether the focus has yet to go there.
        self._drawn: Card | None = None
        self._goes_to_drawn = False
        #: The lines that stood in the last frame.
        self._picks_told: Sequence[Text] = ()
        self._occasion_told: Sequence[Text] = ()
        self._asked_for_hint = False
        #: The frames until a step is told. The control's words are a frame behind.
        self._walked = 0
        self._settling = 0
        self._client.listeners.append(self._hear)

    # What comes in

    def _hear(self, message: Message) -> None:
        if isinstance(message, Update):
            before, self._last = self._last, message
            self._listener.follow()
            if self._commentary:
                self._follow(self._commentary, before, message)
        elif isinstance(message, Refused) and self._commentary:
            self._refused = message
            if self._occasion.leads(self._client):
                self._occasion_told = self._occasion_told[:1]  # What to press is said again.

    def _follow(self, commentary: Commentary, before: AnyUpdate, update: AnyUpdate) -> None:
        self.note_input()
        if update.change is Change.SCREEN:
            if update.called_ahead != before.called_ahead:
                self._notices.append(self._listener.telling().called_ahead(update.called_ahead))
            if update.seating.near != before.seating.near and update.seating.curtained is not None:
                self.start_again()
            return
        self._drawn, self._picks_told = None, ()
        if update.change is Change.MOVE:
            commentary.follow(before, update)
            self._prompter.forget(from_start=False)
            if update.view.turn != before.view.turn:
                self._pointing.forget()
            return
        self._commentary = Commentary(update, update.events)
        self._owes_deal = update.change is Change.DEAL
        self.start_again()
        if self._owes_deal:
            self._notices.append(said(self._listener.telling().round(update.view)))
        elif len(update.view.history) < len(before.view.history):
            self._notices.append(_("Taken back."))

    def start_again(self) -> None:
        """For a listener who comes back to the table."""
        if self._commentary and (focus := self._picker.focus).control is focus.shortcut(Action.MENU):
            focus.name = None
        self._prompter.forget(from_start=True)
        self._pointing.forget()
        self._picks_told = ()
        if self._occasion.leads(self._client):
            self._occasion_told = ()
        self.note_input()

    def note_input(self) -> None:
        self._settling = _SETTLING_FRAMES

    def is_aside(self, action: Action) -> bool:
        """To read, or to walk the hand by ear, is no sign of impatience."""
        return self._commentary is not None and action in (*STEPS, *READING)

    def on_press(self, action: Action) -> bool:
        """Returns whether it has taken the key."""
        if not self._commentary:
            return False
        listener = self._listener
        if action is not Action.READ_MOVES:
            self._commentary.look_ahead()
        if action in (*STEPS, Action.READ_HAND, Action.HINT):
            listener.ask()
        if action in READING:
            listener.speaker.say(*self._read(action, self._commentary))
            return True
        if action in STEPS:
            self._walked = 2
            if action is Action.NEXT and self._pointing.hides_a_play:
                return True
            return self._walk.step(action, listener.marks(listener.telling()) is not None)
        self._foresee(action)
        return False

    def _foresee(self, action: Action) -> None:
        """Of a key that the table goes on to handle."""
        picker, control = self._picker, self._picker.focus.shortcut(action)
        self._asked_for_hint = action is Action.HINT
        if action is Action.BACK and (picker.picked or control):
            self._notices.append(_("Put back.") if picker.picked else "")
            self._pointing.forget()
        elif action is Action.ARRANGE:
            self._pointing.forget()
        elif action is Action.CONFIRM and (picker.focus.name or "").startswith(SORT):
            self._notices.append(_("Sorted."))
        # A grey turn button is tried all the same, and refused with a reason.
        if action in _SHORTCUTS and not (control and (control.enabled or action in _TURN_KEYS)):
            readings = Readings(self._client, self._listener, self._listener.telling())
            self._notices.append(said(_("That cannot be done now."), readings.next_step()))

    def _read(self, action: Action, commentary: Commentary) -> Sequence[Text]:
        client, listener, telling = self._client, self._listener, self._listener.telling()
        readings = Readings(client, listener, telling)
        if action is Action.READ_MOVES:
            recalled = commentary.look_back(len(client.seats))
            lines = [
                line for deeds in recalled for line in deeds.lines(telling, listener.may_know(deeds.seat))
            ]
            return lines or [_("The round begins.")]
        if action is Action.READ_TURN and self._occasion.leads(client):
            return self._occasion.told(self._picker, telling)
        if action is Action.READ_TURN:
            return [readings.turn(), self._occasion.prompt(client), *self._picks(telling)]
        if action is Action.READ_SCORES:
            goals = self._occasion.goals(client)
            return goals if goals and client.rules.rounds == 1 else [*goals, telling.scores(client.view)]
        if action is Action.READ_TABLE:
            return readings.table()
        return [readings.hand() if action is Action.READ_HAND else telling.counts(client.view)]

    def everything(self) -> list[Text]:
        commentary = self._commentary
        keys = (key for key in _STATE if key is not Action.READ_HAND or self._listener.confides)
        return [line for key in keys for line in self._read(key, commentary)] if commentary else []

    # What goes out

    def update(self) -> bool:
        """Returns whether it has more to say."""
        client, listener = self._client, self._listener
        if not listener.speaker.on:
            self._commentary = None
            return False
        telling = listener.telling()
        commentary = self._commentary or self._arrive(telling)
        listener.speaker.say(*self._notices, self._refusal(telling))
        self._notices = []
        if not client.stage.dealing:
            self._tell_deal(telling)
            self._tell_moves(commentary, telling)
        is_own = not (self._occasion.leads(client) or self._occasion.is_over(client))
        if client.director.busy:
            self._settling = _SETTLING_FRAMES
        else:
            self._settling = max(0, self._settling - 1)
            self._tell_occasion(telling)
            if is_own:
                self._prompter.tell(telling, self._drawn)
        self._tell_picks(telling)
        self._tell_focus(decides=is_own and client.may_lay and not client.latest.forced)
        return self._settling > 0

    def catch_up(self) -> None:
        """Tells the last move now, since something else is about to speak of what it led to."""
        if self._commentary:
            self._tell_moves(self._commentary, self._listener.telling())

    def _arrive(self, telling: Telling) -> Commentary:
        client, occasion = self._client, self._occasion
        if not occasion.narrates:
            title = said(occasion.title or TITLES[client.rules.name], telling.round(client.view))
            self._listener.speaker.say(title, *occasion.goals(client), telling.company(client.view))
        self._commentary = Commentary(client.latest, client.stage.events)
        self._owes_deal, self._occasion_told = not occasion.narrates, ()
        self.start_again()
        return self._commentary

    def _refusal(self, telling: Telling) -> Text:
        client, refused, self._refused = self._client, self._refused, None
        # A missed catch is no complaint, but has a stamp.
        if refused is None or not (client.complaint or refused.reason.code == "missed-catch"):
            return ""
        if client.complaint and self._listener.confides:
            return said(client.complaint)
        return said(telling.words.refusal(client.view.public(), refused.reason, telling.voice))

    def _tell_deal(self, telling: Telling) -> None:
        owed, self._owes_deal = self._owes_deal, False
        if owed:
            self._listener.speaker.say(*Readings(self._client, self._listener, telling).deal())

    def _tell_moves(self, commentary: Commentary, telling: Telling) -> None:
        client, listener = self._client, self._listener
        taken = commentary.take(self._going_on())
        for deeds in taken:
            may_know = listener.may_know(deeds.seat)
            listener.speaker.say(*deeds.lines(telling, may_know))
            if may_know and deeds.drawn and deeds.seat == client.person_in_turn:
                self._drawn, self._goes_to_drawn = deeds.drawn[-1], True
        if taken:
            listener.speaker.say(telling.ending(client.view))

    def _going_on(self) -> int | None:
        """The seat whose turn goes on unasked, and is told whole when it is over."""
        client, turn = self._client, self._client.view.turn
        if turn is None or self._occasion.is_over(client):
            return None
        # These cards cannot wait: the drawing may be stopped at each, and a secret hand is put away.
        one_by_one = client.drawing_out or (client.secret and self._listener.confides)
        return turn if not client.seats[turn].is_human or (client.latest.forced and not one_by_one) else None

    def _picks(self, telling: Telling) -> Sequence[Text]:
        picker = self._picker
        if picker.arranging:
            return [telling.arranging(picker.picked)]
        return () if self._occasion.leads(self._client) else picker.told(telling, self._listener.confides)

    def _tell_occasion(self, telling: Telling) -> None:
        """Each step of a tutorial is told whole, though it asks for the same key as the last."""
        lines, known = self._occasion.told(self._picker, telling), self._occasion_told
        is_next_step = self._occasion.leads(self._client) and lines[:1] != known[:1]
        self._occasion_told = self._tell_new(lines, () if is_next_step else known)

    def _tell_picks(self, telling: Telling) -> None:
        """A hint that has no more to give is said again."""
        lines, asked, self._asked_for_hint = self._picks(telling), self._asked_for_hint, False
        self._picks_told = self._tell_new(
            lines, () if asked and lines == self._picks_told else self._picks_told
        )

    def _tell_new(self, lines: Sequence[Text], known: Sequence[Text]) -> Sequence[Text]:
        self._listener.speaker.say(*(line for line in lines if line not in known))
        return lines

    def _tell_focus(self, decides: bool) -> None:
        if self._walked:
            self._walked, self._goes_to_drawn = self._walked - 1, False
            if not self._walked:
                self._pointing.tell()
        elif not self._settling:
            if self._drawn and self._goes_to_drawn:
                self._pointing.go_to_drawn(self._drawn)
            self._goes_to_drawn = False
            if decides and self._listener.confides:
                self._pointing.follow()
