"""Running the application on a port."""

import asyncio
import errno
import gc
import signal
import socket
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import uvicorn
from fastapi import FastAPI

from cardwright.engine.errors import CardwrightError
from cardwright.server.http.connections import Connection
from cardwright.server.http.invites import url_of

BACKLOG = 2048
MOST_OPEN_FILES = 10_240
# The collector is left to start by itself only in a burst of new objects, and then spares the old ones.
COLLECTIONS = (20_000, 5, 1_000_000)
# Uvicorn ticks ten times a second.
TICKS_A_FULL_COLLECTION = 3000
SWITCH_SECONDS = 0.0005
GRACE_SECONDS = 1


def listen(host: str, port: int) -> socket.socket:
    """Port 0 takes any that is free."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            holder = "another program, or by a Cardwright with another data folder"
            raise CardwrightError(f"Port {port} is in use by {holder}. Stop that, or choose another --port.") from error
        raise CardwrightError(f"The table can't listen on {host}, port {port}: {error}.") from error
    # Connections inherit this. Without it, a small update can wait 40 ms for the one before to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Server(uvicorn.Server):
    async def on_tick(self, counter: int) -> bool:
        """Every table waits while the collector runs, so it takes the young often and the whole heap seldom.

        By itself it goes by how much the heap has grown. Moves replace objects, so the young would pile up uncounted.
        """
        gc.collect(1 if (counter + 1) % TICKS_A_FULL_COLLECTION else 2)
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Hang up on requests that linger. They then end quietly, where uvicorn would cancel each with a traceback."""
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self.hang_up)
        await super().shutdown(sockets)

    def hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def server_for(app: FastAPI) -> Server:
    limits = app.state.registry.services.limits
    connection: Any = partial(Connection, limits=limits)
    config = uvicorn.Config(
        app,
        http=connection,
        log_level="warning",
        access_log=False,
        server_header=False,
        backlog=BACKLOG,
        timeout_keep_alive=60,
        timeout_graceful_shutdown=10 * GRACE_SECONDS,
        ws_max_size=limits.body_bytes,
        ws_per_message_deflate=False,
        # A phone that has gone to sleep shows as absent within these two.
        ws_ping_interval=10,
        ws_ping_timeout=15,
    )
    return Server(config)


def serve(app: FastAPI, listener: socket.socket) -> None:
    """Serve until Ctrl-C or a signal."""
    allow_many_sockets()
    # What is loaded by now stays, so no collection need walk it.
    gc.freeze()
    gc.set_threshold(*COLLECTIONS)
    # While a thread computes, the event loop waits this long after each read or write. The usual is ten times more.
    sys.setswitchinterval(SWITCH_SECONDS)
    # Uvicorn raises the signal again once it has stopped, which by default would skip tidying the workers away.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        server_for(app).run([listener])


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(MOST_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


@contextmanager
def running(app: FastAPI) -> Iterator[str]:
    """Serve from a thread, on a free loopback port, and give the address."""
    server = server_for(app)
    with listen("127.0.0.1", 0) as listener:
        url = url_of(*listener.getsockname())
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        while thread.is_alive() and not server.started:
            time.sleep(0.01)
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()
