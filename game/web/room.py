"""The phones that have joined, and what each is shown. It lives in the game's own thread."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from queue import SimpleQueue

import msgspec

from game.match.names import tidy_name
from game.match.seats import LONGEST_NAME, Seat
from game.rules.errors import BadInput, Message
from game.storage.home import Home
from game.web import asks
from game.web.activity import Activity
from game.web.asks import Knock, Letter
from game.web.door import Door
from game.web.guest import Guest, language_of, same_person
from game.web.line import Line
from game.web.pages import lobby
from game.web.pages.frame import frame
from game.web.pages.page import Page, Screen
from game.web.pages.press import Press
from game.words.language import LANGUAGES

#: Paints a picture by its name, and returns what encodes it in any thread. Raises BadInput.
Painter = Callable[[str], Callable[[], bytes]]

#: A phone that has given no name and has been away for so long makes way for others.
_STRAY_SECONDS = 120.0


class Room:
    def __init__(
        self, home: Home, code: str, language: str, paint: Painter, wake: Callable[[], object]
    ) -> None:
        """`wake` is called from the server's thread when there is work."""
        self.door = Door(code)
        #: In the order of their coming.
        self.guests: list[Guest] = []
        self.activity = Activity()
        #: A class's pupils. Then a phone sees no other name, and can type none.
        self.register: Sequence[Seat] | None = None
        self._home, self._language, self._paint, self._wake = home, language, paint, wake
        self._errands: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._orders: SimpleQueue[tuple[str, Future[Callable[[], bytes]]]] = SimpleQueue()
        self._eventful = False
        #: Those who wait for an answer or for news of their game, the longest waiting first.
        self._outdated: dict[Guest, None] = {}
        #: Those whose pages may have changed for another reason. They come after.
        self._stale: dict[Guest, None] = {}
        self._pack = home.settings.pack

    # From the server's thread

    def welcome(self, line: Line, knock: Knock) -> None:
        # A school's devices are set up alike, whichever language the class is taught in.
        wanted = knock.languages if self.register is None else ()
        wishes = (wish[:2].lower().replace("no", "nb") for wish in wanted)
        language = next((wish for wish in wishes if wish in LANGUAGES), self._language)
        self._errands.put(partial(self._enter, line, language))
        self._wake()

    def post(self, line: Line, letter: Letter) -> None:
        self._errands.put(partial(self._read, line, letter))
        self._wake()

    def picture(self, name: str) -> Future[Callable[[], bytes]]:
        painted: Future[Callable[[], bytes]] = Future()
        self._orders.put((name, painted))
        self._wake()
        return painted

    # The host's

    @property
    def people(self) -> list[Seat]:
        return [guest.person for guest in self.guests if guest.person]

    def begin(self, activity: Activity) -> None:
        self.activity = activity
        for guest in self.guests:
            guest.ready = False
        self.refresh()

    def pause(self, paused: bool) -> None:
        if paused != self.activity.paused:
            self.activity.paused = paused
            self.refresh()

    def expect(self, key: str, language: str) -> Guest:
        """A phone that holds a token from an earlier run."""
        self._enter(self.door.expect(key), language if language in LANGUAGES else self._language)
        return self.guests[-1]

    def rename(self, guest: Guest, name: str) -> None:
        """Raises BadInput."""
        assert guest.person is not None
        self._become(guest, replace(guest.person, name=_tidy(name)))

    def show_out(self, guest: Guest) -> None:
        """They may come back, with the code."""
        self.activity.part(guest)
        self.guests.remove(guest)
        self.door.shut_out(guest.line)
        self.refresh()

    def release(self, guest: Guest) -> None:
        """They are asked for a name again."""
        self.activity.part(guest)
        guest.person = None
        self.refresh()

    def refresh(self) -> None:
        self._stale |= dict.fromkeys(self.guests)
        self._eventful = True

    def take_in(self) -> bool:
        """Cheap when nothing has happened. Returns whether anything has."""
        for _ in range(self._errands.qsize()):
            self._errands.get()()
        self._call_the_roll()
        if self._pack != self._home.settings.pack:
            self._pack = self._home.settings.pack
            self.refresh()
        changed = self.activity.collect()
        self._outdated |= dict.fromkeys(changed)
        eventful, self._eventful = self._eventful, False
        return eventful or bool(changed)

    def publish(self) -> bool:
        """Makes one page or picture, straight after `take_in` or another of these. False if none is due."""
        if due := self._outdated or self._stale:
            guest = next(iter(due))
            self._outdated.pop(guest, None)
            self._stale.pop(guest, None)
            if guest in self.guests:
                guest.line.show(msgspec.json.encode(self._page(guest)))
        elif self._orders.empty():
            return False
        else:
            self._fill(*self._orders.get())
        return True

    def _fill(self, name: str, painted: Future[Callable[[], bytes]]) -> None:
        """Anew for each phone: a picture that came sooner would tell that another holds that card."""
        if painted.set_running_or_notify_cancel():
            try:
                painted.set_result(self._paint(name))
            except BadInput as error:
                painted.set_exception(error)

    def _call_the_roll(self) -> None:
        for guest in tuple(self.guests):
            if guest.present != guest.line.present:
                guest.present = not guest.present
                self.refresh()
            if (
                not (guest.present or guest.person)
                and time.monotonic() - guest.line.last_heard > _STRAY_SECONDS
            ):
                self.show_out(guest)

    def _page(self, guest: Guest) -> Page:
        press = Press(guest.language, self._pack)
        screen = self._screen(guest, press)
        around = frame(press, guest.person, self.activity.helps, self.activity.primer(guest.language))
        return Page(guest.answered, guest.language.code, self.activity.paused, around, screen)

    def _screen(self, guest: Guest, press: Press) -> Screen:
        if guest.person is None:
            return lobby.naming(press, guest, self._free_people(), self.register)
        return self.activity.screen(guest, press) or lobby.waiting(press, guest.person, self.people)

    # What the phones ask

    def _enter(self, line: Line, language: str) -> None:
        self.guests.append(Guest(line, language_of(language)))
        self.refresh()

    def _read(self, line: Line, letter: Letter) -> None:
        guest = next((guest for guest in self.guests if guest.line is line), None)
        if guest is None or letter.number <= guest.answered:
            return
        guest.answered, guest.complaint = letter.number, None
        self._outdated[guest], self._eventful = None, True
        try:
            self._answer(guest, letter.ask)
        except BadInput as error:
            (guest.complaint,) = error.args

    def _answer(self, guest: Guest, ask: asks.Ask) -> None:
        match ask:
            case asks.Introduce() if guest.person is None:
                self._become(guest, self._person_for(ask) if self.register is None else self._pupil(ask))
            case asks.Speak(language) if language in LANGUAGES:
                guest.language = language_of(language)
            case asks.WantHelp(help) if guest.person and help in set(self.activity.helps) - {
                guest.person.help
            }:
                guest.person = replace(guest.person, help=help)
                self.activity.meet(guest)
            case asks.Ready(ready):
                guest.ready = ready
                self.refresh()
            case asks.Leave():
                self.release(guest)
            case _:
                self.activity.answer(guest, ask)

    def _free_people(self) -> Sequence[Seat]:
        """Whom a phone may say it is, those who are awaited first."""
        if self.register is not None:
            held = {guest.person.profile for guest in self.guests if guest.person and guest.present}
            return [pupil for pupil in self.register if pupil.profile not in held]
        awaited = self.activity.awaited
        taken = (*self.people, *self.activity.others, *awaited)
        players = (profile.seat for profile in self._home.profiles.all())
        return [*awaited, *(seat for seat in players if not any(same_person(seat, other) for other in taken))]

    def _pupil(self, ask: asks.Introduce) -> Seat:
        """A device that is away gives up its name, so that one with a flat battery can be replaced."""
        claimed = Seat(ask.name, profile=ask.profile)
        pupil = next((pupil for pupil in self._free_people() if same_person(claimed, pupil)), None)
        if pupil is None:
            raise BadInput(Message("that name is taken: pick your own, or ask the teacher"))
        for other in self.guests:
            if other.person and other.person.profile == pupil.profile:
                self.release(other)
        return pupil

    def _person_for(self, ask: asks.Introduce) -> Seat:
        """A name that is typed stands for the profile that bears it."""
        claimed = Seat(_tidy(ask.name), profile=ask.profile)
        free = sorted(self._free_people(), key=lambda person: person.profile != ask.profile)
        return next((person for person in free if same_person(claimed, person)), Seat(claimed.name))

    def _become(self, guest: Guest, person: Seat) -> None:
        others = (other.person for other in self.guests if other is not guest and other.person)
        awaited = self.activity.awaited if guest.person else ()
        if any(same_person(person, other) for other in (*others, *self.activity.others, *awaited)):
            raise BadInput(Message("{name} is here already: take another name", name=person.name))
        guest.person = person
        self.activity.meet(guest)
        self.refresh()


def _tidy(typed: str) -> str:
    """On one line, with nothing in it that steers a screen."""
    name = tidy_name(typed)
    if not name:
        raise BadInput(Message("type a name"))
    if len(name) > LONGEST_NAME:
        raise BadInput(Message("a name has at most {count} letters", count=LONGEST_NAME))
    return name
