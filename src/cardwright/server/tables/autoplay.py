"""Bots taking their turns at a table, at a pace that people can follow."""

from __future__ import annotations

import asyncio
import time

from cardwright.bots.search import SearchBot
from cardwright.bots.window import Window
from cardwright.catalogue.bots import STANDARD_BOTS, tactics_for
from cardwright.engine.game import game_of
from cardwright.engine.state import State
from cardwright.server.refusals import Refusal
from cardwright.server.tables.driver import Driver
from cardwright.server.tables.table import STAND_IN, Table

# A move that was the only one needs less of a look.
FORCED_PACE = 0.4
RETRY_SECONDS = 2


class Autoplay(Driver):
    def __init__(self, table: Table) -> None:
        self.table = table
        self.task: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return bool(self.task and not self.task.done())

    def next_seat(self) -> int | None:
        if self.table.status != "playing" or self.table.racing:
            return None
        return next((seat for seat in self.table.in_play().state.to_act if self.table.level_to_move(seat)), None)

    def changed(self) -> None:
        if not self.busy and self.next_seat() is not None:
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
            if not (table.bot_level(seat) or match.state.mid_move()):
                table.timer.missed.append((seat, table.log.count))

    async def choose(self, state: State, seat: int) -> int:
        if cue := self.table.cue:
            return state.parse(seat, cue.moves[0])
        if seat not in self.table.bots and self.table.box.rulebook and self.table.level_to_move(seat) != "random":
            # The first bot of a rulebook may have to learn the game.
            await asyncio.to_thread(tactics_for, game_of(state))
        bot = self.table.bot_at(seat)
        if bot is None:
            # The seat's owner came back meanwhile, so no move will be made.
            return state.open_to(seat)[0]
        if self.table.level_to_move(seat) not in STANDARD_BOTS:
            # Someone else's bot keeps its memory between moves, and may take its time.
            return await asyncio.to_thread(bot.choose, Window(state.clone(), seat))
        if isinstance(bot, SearchBot):
            if (move := await self.table.services.search_pool.best_move(state, seat)) is not None:
                return move
            bot = self.table.services.make_bot(STAND_IN, game_of(state))
        return bot.choose(Window(state, seat))

    def close(self) -> None:
        if self.task:
            self.task.cancel()
