"""The turn timer. It lives only in memory, so after a restart everyone has their whole time again."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

MISSES_KEPT = 30


class TurnTimer:
    """A countdown for each seat that has a decision to make."""

    def __init__(self, ran_out: Callable[[], None]) -> None:
        self.ran_out = ran_out
        self.seconds = 0
        # By seat, the step that is being timed, and the seconds that it had left at `since`.
        self.steps: dict[int, int] = {}
        self.left: dict[int, float] = {}
        self.turn = 0
        # The latest moves that a bot made for someone: the seat, and the number of the move's last event.
        self.missed: deque[tuple[int, int]] = deque(maxlen=MISSES_KEPT)
        # None while the timer stands still.
        self.since: float | None = None
        self.alarm: asyncio.TimerHandle | None = None

    @property
    def running(self) -> bool:
        return self.since is not None

    def remaining(self) -> dict[int, float]:
        gone = 0 if self.since is None else time.monotonic() - self.since
        return {seat: max(0, left - gone) for seat, left in self.left.items()}

    def is_up(self, seat: int) -> bool:
        return self.running and self.left.get(seat) == 0

    def follow(self, seconds: int, steps: dict[int, int], running: bool, turn: int, mid_move: bool) -> None:
        """A new step has the whole time, unless it is the rest of a move that a bot has had to begin."""
        before = self.remaining() if seconds == self.seconds else {}
        unchanged = {seat for seat in before if steps.get(seat) == self.steps[seat]}
        unfinished = {seat for seat in before if not before[seat] and mid_move and turn == self.turn}
        self.left = {seat: before[seat] if seat in unchanged | unfinished else seconds for seat in steps}
        self.seconds, self.steps, self.turn = seconds, steps, turn
        self.since = time.monotonic() if running else None
        self.close()
        if running and (soonest := min(filter(None, self.left.values()), default=0)):
            self.alarm = asyncio.get_running_loop().call_later(soonest, self.ran_out)

    def close(self) -> None:
        if self.alarm:
            self.alarm.cancel()
