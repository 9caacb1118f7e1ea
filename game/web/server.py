"""aiohttp in a thread of its own, so that no phone can hold up a frame."""

import asyncio
import logging
import socket
import threading

from aiohttp import web

from game.rules.errors import BadInput, Message
from game.web import limits
from game.web.addresses import Address
from game.web.gate import Gate
from game.web.site import Reception, Site

#: What strangers send is no news for a log.
_QUIET = logging.Logger("phones", logging.CRITICAL)


class Server:
    def __init__(self, address: Address, reception: Reception) -> None:
        """Listens at once. Raises BadInput."""
        try:
            listener = socket.create_server(address, backlog=limits.CONNECTIONS)
        except OSError as error:
            fault = Message("cannot listen at {address}: {cause}", address=address, cause=_cause(error))
            raise BadInput(fault) from None
        self.address = Address(*listener.getsockname())
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(
            target=self._run, args=(listener, reception), name="phones", daemon=True
        )
        self._thread.start()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    def _run(self, listener: socket.socket, reception: Reception) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener, reception))

    async def _serve(self, listener: socket.socket, reception: Reception) -> None:
        silent: set[web.RequestHandler] = set()
        runner = web.AppRunner(
            Site(self.address.host, reception, silent).application(),
            access_log=None,
            logger=_QUIET,
            handler_cancellation=True,
            auto_decompress=False,
            keepalive_timeout=limits.PATIENCE,
            lingering_time=0,
            shutdown_timeout=0.01,
        )
        await runner.setup()
        handlers = runner.server
        assert handlers is not None
        listening = await self._loop.create_server(
            lambda: Gate(handlers, silent), sock=listener, backlog=limits.CONNECTIONS
        )
        await self._closing.wait()
        listening.close()
        await runner.cleanup()


def _cause(error: OSError) -> str:
    """Without the address, which Python adds to the system's words."""
    return (error.strerror or str(error)).partition(" (while")[0]
