"""A phone for the self-test. It calls the game's own server on loopback, and nothing else."""

import http.client
import json
from http import HTTPStatus

import msgspec

from game.rules.errors import BadInput
from game.web import asks
from game.web.addresses import Address

_SECONDS = 30


def join(address: Address, code: str, name: str, picture: str) -> None:
    """Loads the page and a picture, and gives its name. The room has to tick meanwhile. Raises BadInput."""
    headers = {"Origin": f"http://{address}"}

    def fetch(path: str, body: bytes | None = None) -> bytes:
        connection = http.client.HTTPConnection("127.0.0.1", address.port, timeout=_SECONDS)
        try:
            connection.request("POST" if body else "GET", path, body, headers)
            response = connection.getresponse()
            content = response.read()
        except (OSError, http.client.HTTPException) as error:
            raise BadInput(f"a phone got no answer for {path}: {error}") from None
        finally:
            connection.close()
        if response.status >= HTTPStatus.BAD_REQUEST:
            raise BadInput(f"a phone got status {response.status} for {path}")
        if cookie := response.headers.get("Set-Cookie"):
            headers["Cookie"] = cookie.partition(";")[0]
        return content

    fetch(f"/{code}")
    fetch("/join", json.dumps({"code": code}).encode())
    fetch("/ask", msgspec.json.encode(asks.Letter(1, asks.Introduce(name))))
    fetch(picture)
