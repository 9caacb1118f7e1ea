"""An evening with phones: the room, its server, and what is kept so that both outlive a kill."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from game.play.runner import Runner
from game.rules.errors import BadInput, Message
from game.storage.home import Home
from game.storage.phones import PhoneMatch, SeatedPhone
from game.web.activity import Activity
from game.web.addresses import USUAL_PORT, Address, local_hosts
from game.web.door import new_code
from game.web.guest import same_person
from game.web.room import Painter, Room
from game.web.server import Server
from game.web.table import PhoneTable


class Party:
    def __init__(
        self,
        home: Home,
        language: str,
        paint: Painter,
        wake: Callable[[], object],
        listen: Address | None = None,
        resumed: PhoneMatch | None = None,
    ) -> None:
        """Listens from now until `close`: at `listen` alone, if that is given. Raises BadInput."""
        self._home = home
        self._listen = listen
        self.room = Room(home, resumed.code if resumed else new_code(), language, paint, wake)
        self.table: PhoneTable | None = None
        #: By seat. They are expected before the server starts, so that none is told that it is unknown.
        self._returning = {
            phone.seat: self.room.expect(phone.key, phone.language)
            for phone in (resumed.phones if resumed else ())
            if phone.key
        }
        self._kept = resumed
        self._server = self._first_server(resumed)
        if resumed and resumed.host != self.address.host:
            # A phone keeps its token under the old address, so its person has to claim the seat anew.
            for guest in self._returning.values():
                self.room.show_out(guest)

    @property
    def address(self) -> Address:
        return self._server.address

    @property
    def url(self) -> str:
        """With its scheme, since a browser would try HTTPS first."""
        return f"http://{self.address}/{self.room.door.code}"

    def hosts(self) -> list[str]:
        """Where it could listen, the likeliest first."""
        return [self._listen.host] if self._listen else local_hosts()

    def move(self, host: str) -> None:
        """To another of `hosts`. Raises BadInput, and then stays where it is."""
        if host != self.address.host:
            earlier, self._server = self._server, self._serve(host, USUAL_PORT)
            earlier.close()

    def sit_down(self, runner: Runner, awaited: Iterable[int] = (), vacant: Iterable[int] = ()) -> PhoneTable:
        """Before the window connects, so that it is never sent a phone's hand."""
        kept = self._home.phones.of(runner.match_id)
        people = [index for index, seat in enumerate(runner.seats) if seat.is_human]
        were_phones = [phone.seat for phone in (kept.phones if kept else ()) if phone.seat in people]
        absent = self.table.awaited if self.table else ()
        late = [index for index in people if any(same_person(runner.seats[index], one) for one in absent)]
        self.table = table = PhoneTable(runner, (*awaited, *were_phones, *late), vacant)
        for index in were_phones:
            if (guest := self._returning.pop(index, None)) in self.room.guests:
                table.hand_to(index, guest)
        table.seat_party(self.room.guests)
        self.room.begin(table)
        self._keep()
        return table

    def stand_up(self) -> None:
        """The guests stay, for whatever is played next."""
        self.table = None
        self.room.begin(Activity())

    def take_in(self) -> bool:
        """What the phones have sent, and what has happened to them. Returns whether there was anything."""
        happened = self.room.take_in()
        self._keep()
        return happened

    def close(self) -> None:
        self._server.close()

    def _keep(self) -> None:
        if not (table := self.table) or not (match_id := table.runner.match_id):
            return
        phones = tuple(
            SeatedPhone(index, seat.guest.line.key, seat.guest.language.code)
            if seat.guest
            else SeatedPhone(index)
            for index, seat in table.seats.items()
        )
        now = PhoneMatch(match_id, *self.address, self.room.door.code, phones)
        if now != self._kept:
            self._kept = now
            self._home.phones.keep(now)

    def _first_server(self, resumed: PhoneMatch | None) -> Server:
        if self._listen:
            return Server(self._listen, self.room)
        hosts = local_hosts()
        if not hosts:
            raise BadInput(Message("this computer is on no network: connect it to the phones' Wi-Fi"))
        if resumed and resumed.host in hosts:
            return self._serve(resumed.host, resumed.port)
        return self._serve(hosts[0], USUAL_PORT)

    def _serve(self, host: str, port: int) -> Server:
        with suppress(BadInput):
            return Server(Address(host, port), self.room)
        return Server(Address(host, 0), self.room)
