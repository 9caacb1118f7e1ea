"""Counts connections before they cost anything, and drops those that never ask."""

import asyncio
from typing import cast

from aiohttp import web

from game.web import limits

_FULL = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"


class Gate(asyncio.Protocol):
    """The first protocol of each connection. It hands on to aiohttp's."""

    def __init__(self, server: web.Server, silent: set[web.RequestHandler]) -> None:
        """`silent` holds the connections that have yet to make a request."""
        self._server = server
        self._silent = silent

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport = cast(asyncio.Transport, transport)
        peers = [_peer(other.transport) for other in self._server.connections if other.transport]
        if (
            len(peers) >= limits.CONNECTIONS
            or peers.count(_peer(transport)) >= limits.CONNECTIONS_PER_ADDRESS
        ):
            transport.write(_FULL)
            transport.close()
            return
        handler = self._server()
        transport.set_protocol(handler)
        handler.connection_made(transport)
        self._silent.add(handler)
        asyncio.get_running_loop().call_later(limits.PATIENCE, self._drop_if_silent, handler)

    def _drop_if_silent(self, handler: web.RequestHandler) -> None:
        if handler in self._silent:
            self._silent.remove(handler)
            handler.force_close()


def _peer(transport: asyncio.BaseTransport) -> str:
    return cast(str, (transport.get_extra_info("peername") or ("",))[0])
