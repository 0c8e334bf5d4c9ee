"""How much the server takes on. docs/hosting.md states each limit."""

import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network

from cardwright.server.refusals import Refusal

KB = 1024
MB = 1024 * KB
MOST_ADDRESSES = 10_000


@dataclass(frozen=True, kw_only=True)
class Limits:
    body_bytes: int = 64 * KB
    upload_bytes: int = 640 * MB
    replay_bytes: int = 16 * MB
    archive_bytes: int = 16 * MB
    replay_answer_bytes: int = 128 * MB
    uploads_at_once: int = 8
    head_bytes: int = 64 * KB
    # A request or an answer may stand still for this long, or fall this far behind the slowest rate.
    stall_seconds: float = 20
    slowest_bytes_a_second: int = 8 * KB
    message_bytes: int = 4 * KB
    # These seven count for each address, and not at all for the server's own machine.
    requests_a_minute: int = 6000
    messages_a_minute: int = 6000
    new_tables_a_minute: int = 60
    replays_a_minute: int = 60
    wrong_codes_a_minute: int = 10
    new_players_a_minute: int = 20
    seat_requests_a_minute: int = 5
    # Of the password, and of device links: from one address, even the server's own, and from all together.
    wrong_guesses_a_minute: int = 5
    all_wrong_guesses_a_minute: int = 60
    device_link_seconds: int = 600
    players_stored: int = 100_000
    players_a_device: int = 12
    devices_a_player: int = 30
    player_bytes: int = 1024 * KB
    projects_a_player: int = 100
    # One request's, such as a sheet or a font; one player's projects'; and everyone's.
    edit_bytes: int = 40 * MB
    project_bytes_a_player: int = 2000 * MB
    project_bytes: int = 20_000 * MB
    tables_stored: int = 100_000
    tables_in_memory: int = 2000
    moves_a_table: int = 50_000
    sockets: int = 5000
    spectators_a_table: int = 50
    sockets_a_seat: int = 8
    idle_seconds: float = 120
    hello_seconds: float = 10


class Allowance:
    """A token bucket for each address: a minute's worth may be spent at once, and it comes back evenly."""

    def __init__(self, a_minute: int, what: str, clock: Callable[[], float] = time.monotonic) -> None:
        self.a_minute = a_minute
        self.what = what
        self.clock = clock
        self.buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, address: str, amount: int = 1) -> None:
        """Raises a Refusal if the address has nothing left. Spending 0 only asks that."""
        if (who := address_group(address)) is not None:
            self.draw(who, amount)

    def draw(self, who: str, amount: int) -> None:
        now = self.clock()
        left, then = self.buckets.get(who, (self.a_minute, now))
        left = min(self.a_minute, left + (now - then) * self.a_minute / 60)
        if left < 1:
            raise Refusal(429, f"Too many {self.what}: the limit is {self.a_minute} a minute. Wait a moment.")
        self.buckets[who] = (left - amount, now)
        self.buckets.move_to_end(who)
        if len(self.buckets) > MOST_ADDRESSES:
            self.buckets.popitem(last=False)


class Guesses:
    """Slows the guessing of a secret. This machine is not spared, since a proxy can make everyone seem to be here."""

    def __init__(self, limits: Limits, what: str, clock: Callable[[], float] = time.monotonic) -> None:
        self.each = Allowance(limits.wrong_guesses_a_minute, what, clock)
        self.all = Allowance(limits.all_wrong_guesses_a_minute, f"{what} at this server", clock)

    def judge(self, address: str, right: bool) -> bool:
        """Once the allowance is spent, a right guess is refused like a wrong one, or the refusal would tell."""
        self.each.draw(address_group(address) or "", int(not right))
        self.all.draw("", int(not right))
        return right


def address_group(address: str) -> str | None:
    """Whose allowance an address draws on: None for this machine, and one for a whole IPv6 subnet."""
    if address == "127.0.0.1":
        return None
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address) and parsed.ipv4_mapped:
        parsed = parsed.ipv4_mapped
    if parsed.is_loopback:
        return None
    return str(ip_network((int(parsed), 64), strict=False) if parsed.version == 6 and parsed.is_global else parsed)
