"""Measuring each seat's round trip, with pings that its page answers."""

from __future__ import annotations

import asyncio
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from cardwright.server.race.referee import RoundTrip
from cardwright.server.tables.presence import Link

PING_SECONDS = 0.5
# A phone can leave the Wi-Fi without closing its socket.
SILENT_MS = 3000


@dataclass
class Probe:
    """One link's latest ping. `sent` is None once that has been answered."""

    number: int = 0
    sent: float | None = None
    next_ping: asyncio.TimerHandle | None = None


class Pinger:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.probes: dict[Link, Probe] = {}
        self.trips: defaultdict[int, RoundTrip] = defaultdict(RoundTrip)

    def start(self, link: Link) -> None:
        if link not in self.probes:
            self.probes[link] = Probe()
            self.ping(link)

    def ping(self, link: Link) -> None:
        probe = self.probes[link]
        probe.number += 1
        probe.sent = self.clock()
        link.send({"type": "ping", "n": probe.number})

    def pong(self, link: Link, number: object) -> None:
        probe = self.probes.get(link)
        if probe and probe.sent is not None and number == probe.number and link.seat is not None:
            self.trips[link.seat].samples.append(self.clock() - probe.sent)
            probe.sent = None
            probe.next_ping = asyncio.get_running_loop().call_later(PING_SECONDS, self.ping, link)

    def is_silent(self, link: Link) -> bool:
        probe = self.probes.get(link)
        return probe is not None and probe.sent is not None and self.clock() - probe.sent > SILENT_MS

    def stop(self, link: Link) -> None:
        """The seat's next link may be on another network, so its measurements go too."""
        if probe := self.probes.pop(link, None):
            if probe.next_ping:
                probe.next_ping.cancel()
            if link.seat is not None and all(other.seat != link.seat for other in self.probes):
                self.trips.pop(link.seat, None)

    def close(self) -> None:
        for link in list(self.probes):
            self.stop(link)
