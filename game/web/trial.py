"""A phone for the self-test and the benchmarks. It calls only the game's own server, on loopback."""

import http.client
import json
import re
from http import HTTPStatus

import msgspec

from game.rules.errors import BadInput
from game.web import asks

_HOST = "127.0.0.1"
_SECONDS = 30
_PICTURES = re.compile(r'"(/pictures/[^"*]+)"')


class TrialPhone:
    """The room has to tick while it waits. Every call raises BadInput if it is refused or not answered."""

    def __init__(self, port: int, code: str, name: str) -> None:
        self._port = port
        self._headers = {"Origin": f"http://{_HOST}:{port}"}
        self._tag = ""
        self._letters = 0
        self._pictures: set[str] = set()
        self.fetch(f"/{code}")
        self.fetch("/join", json.dumps({"code": code}).encode())
        self.send(asks.Introduce(name))

    def send(self, ask: asks.Ask) -> None:
        self._letters += 1
        self.fetch("/ask", msgspec.json.encode(asks.Letter(self._letters, ask)))

    def await_page(self) -> bytes:
        """Empty at a heartbeat."""
        return self.fetch(f"/page?has={self._tag}")

    def load_pictures(self, page: bytes) -> None:
        """Those that it has not had, in the cut that it has first met."""
        for path in _PICTURES.findall(page.decode()):
            if (subject := path.replace("~compact.", "~full.")) not in self._pictures:
                self._pictures.add(subject)
                self.fetch(path)

    def fetch(self, path: str, body: bytes | None = None) -> bytes:
        connection = http.client.HTTPConnection(_HOST, self._port, timeout=_SECONDS)
        try:
            connection.request("POST" if body else "GET", path, body, self._headers)
            response = connection.getresponse()
            content = response.read()
        except (OSError, http.client.HTTPException) as error:
            raise BadInput(f"a phone got no answer for {path}: {error}") from None
        finally:
            connection.close()
        if response.status >= HTTPStatus.BAD_REQUEST:
            raise BadInput(f"a phone got status {response.status} for {path}")
        if cookie := response.headers.get("Set-Cookie"):
            self._headers["Cookie"] = cookie.partition(";")[0]
        self._tag = response.headers.get("Tag", self._tag)
        return content
