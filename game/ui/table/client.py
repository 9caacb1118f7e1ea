"""The window's end of a match: it sends the runner what people ask for, and stages what comes back."""

from collections.abc import Callable, Sequence
from itertools import count

from game.match.record import Record
from game.match.seats import Help, Seat, Sitting
from game.play import requests
from game.play.honours import Honours
from game.play.messages import AnyUpdate, Change, Message, Refused, Update
from game.play.runner import Runner
from game.play.wager import RatingChange
from game.rules.game import Card, Move, View
from game.ui.phones.hosting import Hosting
from game.ui.table.director import Director
from game.ui.table.phones import TablePhones
from game.ui.table.presenter import Presenter
from game.ui.table.stage import Stage
from game.ui.table.stage_state import Sight, StageKit
from game.words.text import Text


class TableClient:
    def __init__(
        self,
        runner: Runner,
        kit: StageKit,
        presenter: Presenter,
        margins: tuple[float, float],
        shows_deal: bool,
        hosting: Hosting | None = None,
    ) -> None:
        self._runner = runner
        self.phones = TablePhones(hosting, runner)
        self._connection = runner.connect()
        self._numbers = count()
        (first,) = self._connection.receive()
        assert isinstance(first, Update)
        #: The match as it stands. The stage may lag behind it.
        self.latest: AnyUpdate = first
        #: The time that the runner has been handed since.
        self._elapsed = 0.0
        self.rules = runner.rules
        self.stage = Stage(kit, presenter, _sight(first), margins)
        self.director = Director(self.stage)
        #: Why the last attempt was refused. It may name cards, so it goes when the hand does.
        self.complaint: Text = ""
        #: The person whose own pad was pressed last, if the last input came from one.
        self.presser: int | None = None
        #: Called when the hand in use is put away or its position changes.
        self.on_change: Callable[[], None] = lambda: None
        #: Each hears every message, once the stage has.
        self.listeners: list[Callable[[Message], None]] = []
        self._restage(dealt=first.change is Change.DEAL and shows_deal)

    # What the runner has told

    @property
    def view(self) -> View:
        """What whoever looks at the screen may know."""
        return self.latest.view

    @property
    def position(self) -> int:
        return self.latest.position

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.latest.terms.seats

    @property
    def people(self) -> tuple[int, ...]:
        return self.latest.seating.people

    @property
    def secret(self) -> bool:
        return self.latest.seating.secret

    @property
    def curtained(self) -> int | None:
        return None if self.stage.dealing else self.latest.seating.curtained

    @property
    def person_in_turn(self) -> int | None:
        return self.view.turn if self.view.turn in self.people else None

    @property
    def may_lay(self) -> bool:
        """Whether the hand at the bottom belongs to a person whose turn it is."""
        near = self.latest.seating.near
        return near is not None and near == self.person_in_turn and not self.stage.dealing

    @property
    def reminds_of_call(self) -> bool:
        """Only a person who is alone with the computer, and has help, is told of their forgotten call."""
        exposed = self.view.exposed
        if exposed is None or exposed not in self.people or self.latest.seating.shared:
            return False
        return self.seats[exposed].help is not Help.NONE

    @property
    def glass_left(self) -> float:
        glass = self.latest.glass
        return max(0, glass.left - self._elapsed * glass.running) if glass else 0

    @property
    def match_id(self) -> str | None:
        return self._runner.match_id

    @property
    def honours(self) -> Honours:
        return self._runner.honours

    @property
    def rating_change(self) -> RatingChange | None:
        return self._runner.rating_change

    def finished_record(self) -> Record:
        return self._runner.finished_record()

    # What is asked of it

    def send(self, action: requests.Action) -> bool:
        """Returns whether it was granted. If not, the people at the screen are told why."""
        self._connection.submit(requests.Request(next(self._numbers), self.position, action))
        messages = self._connection.receive()
        granted = not any(isinstance(message, Refused) for message in messages)
        if granted and isinstance(action, requests.Play | requests.DrawOut):
            self.director.skip()
        self._take(messages)
        return granted

    def attempt(self, moves: Sequence[Move], sign: str = "", left: Card | None = None) -> bool:
        """A decision of whoever has their hand at the bottom, or waits behind the curtain."""
        seat = self.stage.near if self.curtained is None else self.curtained
        if seat is None or self.view.turn is None:
            return False
        return self.send(requests.Play(seat, tuple(moves), sign, left))

    def draw_out(self) -> None:
        if self.stage.near is not None:
            self.send(requests.DrawOut(self.stage.near))

    @property
    def drawing_out(self) -> bool:
        """Where it is offered, no other move is made for a person."""
        return self.latest.forced and self.latest.offers.draw_out

    def stop_drawing(self) -> None:
        if self.drawing_out:
            self.send(requests.StopDrawing())

    def hurry(self) -> None:
        """Ends the waiting in a turn that nobody here has to think about."""
        waits = self.latest.forced or self.view.turn not in (None, *self.people)
        if waits and not self.stage.dealing and not self.drawing_out:
            self.send(requests.Hurry())

    def ask_hint(self) -> None:
        if self.person_in_turn is not None:
            self.send(requests.AskHint(self.person_in_turn))

    def reveal(self) -> None:
        """Brings the hand of the person in turn to the bottom of the screen."""
        if self.person_in_turn is not None:
            self.put_back()
            self.send(requests.Look(self.person_in_turn))
            self.stage.kit.audio.play("flip")

    def hide(self) -> None:
        self.put_back()
        if self.secret:
            self.send(requests.LookAway())

    def stop_glass(self, stopped: bool) -> None:
        if self.latest.glass and stopped != self.latest.seating.stops_glass:
            self.send(requests.StopGlass(stopped))

    def undo(self) -> None:
        if self.send(requests.Undo()) and self.latest.seating.shared and self.stage.near is not None:
            self.stage.kit.audio.play("flip")

    def tick(self, dt: float) -> bool:
        """The match waits while a move is being shown. Returns whether it needs more time."""
        self.take_news()
        dt = 0 if self.director.busy else dt
        self._elapsed += dt
        waiting = self._runner.tick(dt)
        self._take(self._connection.receive())
        return waiting

    def take_news(self) -> None:
        """What phones have done. Like a move at the laptop, theirs waits for no earlier one to be shown."""
        messages = self._connection.receive()
        if any(isinstance(message, Update) and message.change is Change.MOVE for message in messages):
            self.director.skip()
        self._take(messages)
        if self._furnish():
            self.stage.effects.clear()
            self.stage.snap()

    def abandon(self) -> None:
        self._runner.abandon()

    def close(self) -> None:
        self._runner.close()

    # What is shown of it

    def private_cue(self, sound: str) -> None:
        """A sound that depends on a hand, which others in the room must not hear."""
        if not self.secret:
            self.stage.kit.audio.play(sound)

    def put_back(self) -> None:
        """Drops all that depends on the hand in use: picks, hints and complaints."""
        self.complaint = ""
        self.on_change()

    def animate(self, dt: float) -> bool:
        """Returns whether anything still moves."""
        paced = dt * self.stage.kit.preferences.current.speed / 100
        self.director.update(paced)
        # Springs keep their feel at any game speed, unless they would fall behind the cards that follow.
        return self.stage.update(max(dt, (dt + paced) / 2)) | self.director.busy

    def show_deal(self) -> None:
        """Of a round that nobody has seen yet."""
        if not self.view.history:
            self._restage(dealt=True)

    def catch_up(self) -> None:
        """Brings the stage to where the match is."""
        self.director.skip()
        self.stage.show(_sight(self.latest))

    def _take(self, messages: Sequence[Message]) -> None:
        for message in messages:
            if isinstance(message, Update):
                self._stage_update(message)
            elif isinstance(message, Refused):
                self.complaint = self.stage.presenter.words.refusal(
                    self.view, message.reason, self.stage.voice
                )
                self.private_cue("refuse")
            for listener in self.listeners:
                listener(message)

    def _stage_update(self, update: AnyUpdate) -> None:
        mover, self.latest, self._elapsed = self.view.turn, update, 0
        if update.change is Change.MOVE:
            self._show_move(mover)
        elif update.change is Change.SCREEN:
            self._show_hands()
        else:
            self._restage(dealt=update.change is Change.DEAL)

    def _furnish(self) -> bool:
        handless = bool(self.phones.seats) and not self.people and self.stage.near is None
        return self.stage.furnish(handless, self.phones.awaits_one)

    def _restage(self, dealt: bool) -> None:
        update, stage = self.latest, self.stage
        self.director.skip()
        self.put_back()
        stage.open_hands = update.terms.sitting is Sitting.OPEN
        stage.fixed_near, stage.you = not update.seating.shared, update.seating.you
        stage.near, stage.on_show = update.seating.near, set(update.hands)
        self._furnish()
        if dealt:
            self.director.deal(_sight(update), update.terms.by_lot)
        else:
            stage.jump(_sight(update), update.events)

    def _show_move(self, mover: int | None) -> None:
        update, seating = self.latest, self.latest.seating
        self._conceal()
        self.stage.on_show = set(update.hands)
        alone = seating.secret and seating.people == (seating.near,)
        self.complaint = ""
        if mover == seating.near or (seating.shared and not alone):
            self.on_change()
        self.director.perform(update.events, _sight(update), update.remark)
        if update.view.turn != mover and self.person_in_turn is not None:
            self.director.cue("curtain" if seating.secret and not alone else "turn")
        elif update.view.turn != mover and update.view.turn in self.phones.seats:
            self.director.cue("turn")

    def _show_hands(self) -> None:
        update, stage, near = self.latest, self.stage, self.latest.seating.near
        self._conceal()
        arrives = near != stage.near
        if arrives or set(update.hands) - stage.on_show:
            self.director.skip()
            stage.near, stage.on_show = near, set(update.hands)
            self.catch_up()
        for sprite in stage.zones.hands[near] if arrives and near is not None else ():
            sprite.flying = True

    def _conceal(self) -> None:
        """No card that the runner has stopped sending stays face up for even one frame."""
        stage = self.stage
        leaves = stage.near if self.latest.seating.near is None else None
        if hidden := stage.on_show - set(self.latest.hands):
            stage.on_show -= hidden
            for seat in hidden:
                stage.zones.conceal(seat)
            stage.aim()
        if leaves is not None:
            stage.near = None
            # A card that is still landing would tell from which place in the hand it came.
            for sprite in stage.zones.table if self.view.turn is not None else ():
                sprite.snap()
            for sprite in stage.zones.hands[leaves]:
                sprite.flying = True


def _sight(update: AnyUpdate) -> Sight:
    return Sight(update.view.public(), update.hands, update.terms.seats)
