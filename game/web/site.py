"""What the server answers. News is fetched by a request that waits for it, which every browser can do."""

import asyncio
import gzip
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from ipaddress import IPv4Address
from pathlib import PurePosixPath
from typing import Protocol

from aiohttp import web
from aiohttp.typedefs import Handler

from game.rules.errors import BadInput
from game.web import limits
from game.web.asks import Knock, Letter, read_knock, read_letter
from game.web.door import CODE_LENGTH, Door, Refusal
from game.web.files import TYPES, own_files
from game.web.line import Line

_COOKIE = "elevens"
_COOKIE_SECONDS = 30 * 24 * 3600
#: No card comes sooner.
#: The first of a kind is slow to paint, so a quick one would tell that another holds it.
_CARD_SECONDS = 0.025
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_ALWAYS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "Elevens",
}
_REFUSALS = {
    Refusal.WRONG_CODE: web.HTTPForbidden,
    Refusal.THROTTLED: web.HTTPTooManyRequests,
    Refusal.FULL: web.HTTPServiceUnavailable,
}


class Reception(Protocol):
    """The game's side. The server's thread calls it, so it only notes what is to be done."""

    door: Door

    def welcome(self, line: Line, knock: Knock) -> None: ...

    def post(self, line: Line, letter: Letter) -> None: ...

    def picture(self, name: str) -> Future[Callable[[], bytes]]:
        """What encodes it, once it has been painted. Fails with BadInput if there is no such picture."""


class Site:
    def __init__(self, host: str, reception: Reception, silent: set[web.RequestHandler]) -> None:
        self._host = host
        self._reception = reception
        self._silent = silent
        self._files = {name: gzip.compress(content, 6, mtime=0) for name, content in own_files().items()}

    def application(self) -> web.Application:
        application = web.Application(middlewares=[self._guard], client_max_size=limits.MESSAGE_BYTES)
        application.on_response_prepare.append(_add_headers)
        application.add_routes(
            [
                web.get("/", self._file),
                web.get(f"/{{code:[A-Za-z]{{{CODE_LENGTH}}}}}", self._file),
                web.get("/files/{name}", self._file),
                web.get("/pictures/{name}", self._picture),
                web.get("/page", self._page),
                web.post("/join", self._join),
                web.post("/ask", self._ask),
            ]
        )
        return application

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another site may have the browser send requests here, under its own name or under ours."""
        self._silent.discard(request.protocol)
        host = request.headers.get("Host", "")
        own_origin = f"http://{host}"
        origin = request.headers.get("Origin", own_origin if request.method == "GET" else "")
        if not self._is_ours(host.partition(":")[0]) or origin != own_origin:
            raise web.HTTPMisdirectedRequest
        try:
            async with asyncio.timeout(limits.PATIENCE):
                return await handler(request)
        except BadInput:
            raise web.HTTPBadRequest from None
        except TimeoutError:
            request.protocol.close()
            raise web.HTTPRequestTimeout from None

    def _is_ours(self, name: str) -> bool:
        """Nobody can own a name under .test, by which a browser on this machine acts as it would afar."""
        local = IPv4Address(self._host).is_loopback and (name == "localhost" or name.endswith(".test"))
        return name == self._host or local

    def _line(self, request: web.Request) -> Line:
        line = self._reception.door.line_of(request.cookies.get(_COOKIE, ""))
        if line is None:
            raise web.HTTPUnauthorized
        line.last_heard = now = time.monotonic()
        if not line.requests.spend(now):
            raise web.HTTPTooManyRequests
        return line

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        if name not in self._files:
            raise web.HTTPNotFound
        return _once(name, self._files[name], {"Content-Encoding": "gzip"})

    async def _picture(self, request: web.Request) -> web.Response:
        self._line(request)
        name = request.match_info["name"]
        painted = asyncio.wrap_future(self._reception.picture(name))
        encode, _ = await asyncio.gather(painted, asyncio.sleep(_CARD_SECONDS * name.endswith(".jpg")))
        return _once(name, encode(), {"Cache-Control": "private, max-age=86400, immutable"})

    async def _join(self, request: web.Request) -> web.Response:
        door, response = self._reception.door, web.Response(status=204)
        knock = read_knock(await request.read())
        if door.line_of(request.cookies.get(_COOKIE, "")):
            return response
        if refusal := door.check(knock.code, request.remote or "", time.monotonic()):
            raise _REFUSALS[refusal]
        token, line = door.admit()
        line.last_heard = time.monotonic()
        self._reception.welcome(line, knock)
        response.set_cookie(_COOKIE, token, max_age=_COOKIE_SECONDS, httponly=True, samesite="Strict")
        return response

    async def _ask(self, request: web.Request) -> web.Response:
        """The answer comes as a page."""
        self._reception.post(self._line(request), read_letter(await request.read()))
        return web.Response(status=202)

    async def _page(self, request: web.Request) -> web.Response:
        line, has = self._line(request), request.query.get("has", "")
        await _news(line, has)
        if line.key not in self._reception.door.lines:
            raise web.HTTPUnauthorized
        shown = line.shown
        if shown.tag in (has, ""):
            return web.Response(status=204)
        return web.Response(body=shown.content, content_type="application/json", headers={"Tag": shown.tag})


async def _news(line: Line, has: str) -> None:
    """Waits for a page other than the one that the phone has, but only until the next heartbeat."""
    news = asyncio.Event()
    waiter = partial(asyncio.get_running_loop().call_soon_threadsafe, news.set)
    line.waiters.append(waiter)
    try:
        if line.shown.tag in (has, ""):
            with suppress(TimeoutError):
                await asyncio.wait_for(news.wait(), limits.HEARTBEAT)
    finally:
        line.last_heard = time.monotonic()
        line.waiters.remove(waiter)


def _once(name: str, content: bytes, headers: dict[str, str]) -> web.Response:
    """A browser opens six connections for these, and would keep them all."""
    response = web.Response(
        body=content, headers=headers | {"Content-Type": TYPES[PurePosixPath(name).suffix]}
    )
    response.force_close()
    return response


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_ALWAYS)
    response.headers.setdefault("Cache-Control", "no-store")
