"""A connection itself, where no middleware can see: before a request's head is in, and as its answer goes out."""

import asyncio
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from cardwright.server.limits import Limits


class OneWrite:
    """The transport of one answer. It sends the head with the body, since a write costs a tenth of a whole move."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.transport, self.is_closing = transport, transport.is_closing
        self.head: bytes | None = None

    def write(self, data: bytes) -> None:
        if self.head is None:
            self.head = data
            # The body may be long in coming, or there may be none.
            asyncio.get_running_loop().call_soon(self.write, b"")
        elif (data := self.head + data) and not self.is_closing():
            self.head = b""
            self.transport.write(data)

    def close(self) -> None:
        self.write(b"")
        self.transport.close()


class Connection(HttpToolsProtocol):
    """Uvicorn alone would take a head of any size, and wait for ever on a peer that neither sends nor reads."""

    def __init__(self, *arguments: Any, limits: Limits, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.limits = limits
        # Of the head that is awaited; None while its body is.
        self.head_bytes: int | None = 0
        self.heads = 0
        # How things stood at the last look.
        self.awaited: int | None = 0
        self.unsent = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.next_look = self.loop.call_later(self.limits.stall_seconds, self.look)

    def connection_lost(self, exc: Exception | None) -> None:
        self.next_look.cancel()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        self.next_look.cancel()
        super().handle_websocket_upgrade()

    def data_received(self, data: bytes) -> None:
        heads, in_head = self.heads, self.head_bytes is not None
        super().data_received(data)
        if in_head and self.heads == heads and self.head_bytes is not None:
            self.head_bytes += len(data)
            if self.head_bytes > self.limits.head_bytes:
                self.transport.abort()

    def on_headers_complete(self) -> None:
        self.head_bytes, self.heads = None, self.heads + 1
        earlier = self.cycle
        super().on_headers_complete()
        if self.cycle is not earlier:
            self.cycle.transport = cast(asyncio.Transport, OneWrite(self.transport))

    def on_message_complete(self) -> None:
        self.head_bytes = 0
        super().on_message_complete()

    def resume_writing(self) -> None:
        self.unsent = 0
        super().resume_writing()

    def look(self) -> None:
        unsent = self.transport.get_write_buffer_size()
        # A connection that is only being kept alive has a time limit of uvicorn's.
        idle = (self.cycle is None or self.cycle.response_complete) and self.timeout_keep_alive_task is None
        awaited = self.heads if idle and not unsent else None
        if 0 < unsent == self.unsent or (awaited is not None and awaited == self.awaited):
            self.transport.abort()
        else:
            self.awaited, self.unsent = awaited, unsent
            self.next_look = self.loop.call_later(self.limits.stall_seconds, self.look)
