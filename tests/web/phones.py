"""Phones without a browser: one that speaks HTTP on loopback, and one that is handed to the room directly."""

import http.client
import json
from concurrent.futures import ThreadPoolExecutor, wait

import msgspec

from game.rules.errors import BadInput
from game.web import asks
from game.web.addresses import Address
from game.web.party import Party

LOOPBACK = Address("127.0.0.1", 0)


def paint(name):
    if name != "card.jpg":
        raise BadInput("no such picture")
    return lambda: b"a card"


def tick(party):
    party.take_in()
    while party.room.publish():
        pass


def open_party(home, listen=LOOPBACK, resumed=None):
    return Party(home, "en", paint, lambda: None, listen, resumed)


class Browser:
    def __init__(self, party):
        self.party = party
        self.cookie = ""

    def request(self, method, path, body=None, **headers):
        """The game's thread keeps ticking meanwhile. A header that is None is left out."""
        usual = {
            "Origin": f"http://{self.party.address}" if method == "POST" else None,
            "Cookie": self.cookie,
        }
        sent = {name: value for name, value in (usual | headers).items() if value}
        with ThreadPoolExecutor(1) as pool:
            answer = pool.submit(self._fetch, method, path, body, sent)
            while wait([answer], 0.002).not_done:
                tick(self.party)
        tick(self.party)
        return answer.result()

    def _fetch(self, method, path, body, headers):
        connection = http.client.HTTPConnection(*self.party.address, timeout=30)
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def join(self, code=None):
        response = self.request("POST", "/join", json.dumps({"code": code or self.party.room.door.code}))
        self.cookie = response.headers.get("Set-Cookie", self.cookie).partition(";")[0]
        return response

    def page(self):
        return json.loads(self.request("GET", "/page").body)

    def ask(self, ask):
        return self.request(
            "POST", "/ask", msgspec.json.encode(asks.Letter(self.page()["answered"] + 1, ask))
        )


class Phone:
    def __init__(self, party, name=None, languages=()):
        self.party = party
        self.token, self.line = party.room.door.admit()
        self.line.waiters.append(lambda: self.wire.append(self.line.shown.content))
        #: Every page that it has been shown.
        self.wire = []
        party.room.welcome(self.line, asks.Knock("", languages))
        tick(party)
        if name:
            self.ask(asks.Introduce(name))

    @property
    def guest(self):
        return next(guest for guest in self.party.room.guests if guest.line is self.line)

    @property
    def page(self):
        tick(self.party)
        return json.loads(self.line.shown.content)

    @property
    def screen(self):
        return self.page["screen"]

    @property
    def seat(self):
        """As the table keeps it."""
        tick(self.party)
        return self.party.table.seats[self.party.table.index_of(self.guest)]

    def ask(self, ask, number=None):
        letter = asks.Letter(number or self.page["answered"] + 1, ask)
        self.party.room.post(self.line, asks.read_letter(msgspec.json.encode(letter)))
        tick(self.party)

    def act(self, action):
        self.ask(asks.Act(self.seat.at, action))
