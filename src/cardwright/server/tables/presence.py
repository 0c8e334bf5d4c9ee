"""Who is at a table: open sockets, and seats that have lately been heard from without one."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

import orjson

from cardwright.records.changes import Json
from cardwright.server.refusals import Refusal

MESSAGES_QUEUED = 32
PRESENT_SECONDS = 15


class Link:
    """One socket. The table only marks it as behind, so a slow reader costs nothing and delays nobody."""

    def __init__(self, seat: int | None, since: int = 0, device: str = "") -> None:
        self.seat = seat
        # The key of the device, if that and not a token is what proved the seat.
        self.device = device
        # The number of the last event that was sent.
        self.since = since
        self.behind = False
        self.outbox: deque[Json] = deque(maxlen=MESSAGES_QUEUED)
        self.wake = asyncio.Event()
        self.ended: Refusal | None = None

    def send(self, message: Json) -> None:
        self.outbox.append(message)
        self.wake.set()

    def refresh(self) -> None:
        self.behind = True
        self.wake.set()

    def end(self, why: Refusal) -> None:
        self.ended = why
        self.wake.set()

    async def deliver(self, write: Callable[[str], Awaitable[None]], update: Callable[[Link], bytes]) -> None:
        """Write for as long as the socket lasts. An update is made when it can be sent, so it is always the latest."""
        while True:
            await self.wake.wait()
            self.wake.clear()
            if self.ended:
                raise self.ended
            while self.outbox:
                await write(orjson.dumps(self.outbox.popleft()).decode())
            if self.behind:
                self.behind = False
                await write(update(self).decode())


class Presence:
    def __init__(self, changed: Callable[[], None]) -> None:
        self.changed = changed
        self.links: set[Link] = set()
        self.polling: dict[int, asyncio.TimerHandle] = {}

    def count(self, seat: int | None) -> int:
        return sum(link.seat == seat for link in self.links)

    def connected(self, seat: int) -> bool:
        return seat in self.polling or self.count(seat) > 0

    def add(self, link: Link) -> None:
        self.links.add(link)
        if link.seat is not None and (timer := self.polling.pop(link.seat, None)):
            timer.cancel()
        self.changed()

    def remove(self, link: Link) -> None:
        self.links.discard(link)
        self.changed()

    def heard_from(self, seat: int) -> None:
        """A seat with no socket counts as present for a while after each request."""
        if self.count(seat):
            return
        earlier = self.polling.get(seat)
        self.polling[seat] = asyncio.get_running_loop().call_later(PRESENT_SECONDS, self.lapse, seat)
        if earlier:
            earlier.cancel()
        else:
            self.changed()

    def lapse(self, seat: int) -> None:
        del self.polling[seat]
        self.changed()

    def close(self) -> None:
        for timer in self.polling.values():
            timer.cancel()
        self.polling.clear()
