"""Bots taking their turns at a table, at a pace that people can follow."""

from __future__ import annotations

import asyncio
import time
from typing import TYPE_CHECKING

from cardwright.bots.bot import Bot
from cardwright.bots.search import SearchBot
from cardwright.bots.window import Window
from cardwright.catalogue.bots import STANDARD_BOTS
from cardwright.engine.state import State
from cardwright.server.refusals import Refusal

if TYPE_CHECKING:
    from cardwright.server.tables.table import Table

STAND_IN = "normal"
# A move that was the only one needs less of a look.
FORCED_PACE = 0.4
RETRY_SECONDS = 2


class Autoplay:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.bots: dict[int, Bot] = {}
        self.task: asyncio.Task[None] | None = None
        self.hints: dict[int, tuple[State, asyncio.Task[int | None]]] = {}

    @property
    def busy(self) -> bool:
        tasks = [self.task, *(task for _, task in self.hints.values())]
        return any(task and not task.done() for task in tasks)

    def level_at(self, number: int) -> str:
        """The level of the bot that plays a seat now; empty if a person does."""
        seat = self.table.plan.taken(number)
        if seat.bot:
            # The host may have restarted without the bot of their own that sat here.
            return seat.bot if seat.bot in self.table.house.bot_levels else STAND_IN
        return STAND_IN if seat.stand_in or seat.resigned else ""

    def bot_at(self, seat: int) -> Bot | None:
        if not (level := self.level_at(seat)):
            return None
        if seat not in self.bots:
            self.bots[seat] = self.table.house.make_bot(level, self.table.game)
        return self.bots[seat]

    def next_seat(self) -> int | None:
        if self.table.status != "playing" or self.table.racing:
            return None
        return next((seat for seat in self.table.in_play().state.to_act if self.level_at(seat)), None)

    def wake(self) -> None:
        if (self.task is None or self.task.done()) and self.next_seat() is not None:
            self.task = asyncio.get_running_loop().create_task(self.run())

    async def run(self) -> None:
        while (seat := self.next_seat()) is not None:
            try:
                with self.table.containing_faults():
                    await self.take_turn(seat)
            except Refusal:
                # A full disk may be emptied. After a fault, there is no next seat.
                await asyncio.sleep(RETRY_SECONDS if self.table.status == "playing" else 0)

    async def take_turn(self, seat: int) -> None:
        table = self.table
        match = table.in_play()
        state, began = match.state, time.monotonic()
        move = await self.choose(state, seat)
        pause = table.pace * (FORCED_PACE if len(state.open_to(seat)) == 1 else 1)
        await asyncio.sleep(max(0, began + pause - time.monotonic()))
        # Meanwhile a move may have been made or taken back, or the seat's owner may have returned.
        if match.state is state and self.next_seat() == seat:
            table.play(seat, move)

    async def choose(self, state: State, seat: int) -> int:
        bot = self.bot_at(seat)
        assert bot is not None
        if self.level_at(seat) not in STANDARD_BOTS:
            # Someone else's bot keeps its memory between moves, and may take its time.
            return await asyncio.to_thread(bot.choose, Window(state.clone(), seat))
        if isinstance(bot, SearchBot):
            if (move := await self.table.house.thinkers.best_move(state, seat)) is not None:
                return move
            bot = self.table.house.make_bot(STAND_IN, state.game)
        return bot.choose(Window(state, seat))

    async def hint(self, state: State, seat: int) -> int | None:
        """Asking twice costs one search, and gives one answer."""
        if seat not in self.hints or self.hints[seat][0] is not state:
            self.hints[seat] = state, asyncio.create_task(self.table.house.thinkers.best_move(state, seat))
        return await asyncio.shield(self.hints[seat][1])

    def close(self) -> None:
        if self.task:
            self.task.cancel()
