"""The referee at a live table: it opens a window for each race, and plays the moves that the window decides."""

from __future__ import annotations

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from cardwright.bots.reflexes import SLOWEST_MS
from cardwright.bots.window import Window
from cardwright.engine.errors import IllegalMove
from cardwright.engine.game import Game, game_of
from cardwright.engine.narrator import loosely
from cardwright.engine.state import State
from cardwright.records.changes import Json
from cardwright.server.race.hooks import Race
from cardwright.server.race.latency import Pinger
from cardwright.server.race.referee import Call, Entrant, Referee
from cardwright.server.refusals import Refusal
from cardwright.server.tables.autoplay import RETRY_SECONDS
from cardwright.server.tables.presence import Link
from cardwright.server.tables.table import STAND_IN, Table

# Long enough to reload a page before a bot makes one's move.
AWAY_SECONDS = 2.0
CLAIMS_REMEMBERED = 256


def now_ms() -> float:
    return time.monotonic() * 1000


@dataclass
class Heat:
    """One window. Every seat in it has two moves: first the one that they race to make, and then a pass."""

    number: int
    referee: Referee
    strike: int
    let_pass: int
    strike_text: str
    # What people have been told. A bot's call stays secret, since it would show that there is a match.
    calls: dict[int, Call] = field(default_factory=dict)


class RefereedRace(Race):
    def __init__(self, table: Table) -> None:
        self.table = table
        self.clock = now_ms
        self.pinger = Pinger(self.clock)
        self.heat: Heat | None = None
        # The last window that somebody won.
        self.won: Heat | None = None
        self.accepted: deque[tuple[int, int, str]] = deque(maxlen=CLAIMS_REMEMBERED)
        # Links whose screens have asked the race to wait, as they do while the guide is open.
        self.pausing: set[Link] = set()
        self.timer: asyncio.TimerHandle | None = None
        # After a restart nobody is connected yet, which is no reason to go on without them.
        self.resumed_at = table.state.turns if table.racing and table.state else 0

    @property
    def settings(self) -> Json:
        usual = {"head_starts": [0] * len(self.table.record.seats), "window_ms": round(SLOWEST_MS)}
        return {**usual, **self.table.notes.get("race", {})}

    @property
    def open_heat(self) -> Heat | None:
        current = self.heat and self.table.racing and self.heat.number == self.table.in_play().state.turns
        return self.heat if current else None

    def people(self) -> list[int]:
        return [seat for seat in range(len(self.table.record.seats)) if not self.table.bot_level(seat)]

    def is_present(self, seat: int) -> bool:
        links = [link for link in self.table.links if link.seat == seat]
        return not all(map(self.pinger.is_silent, links)) if links else self.table.presence.connected(seat)

    def is_paused(self, present: list[int]) -> bool:
        """Whether all the people here have asked for a pause. A mash that has been made still gets its verdict."""
        asking = {link.seat for link in self.pausing}
        return bool(present) and asking.issuperset(present) and not any(map(self.holds, self.people()))

    # What the table tells us.

    def changed(self) -> None:
        self.stop_timer()
        if self.table.status != "playing":
            return
        people = self.people()
        present = [seat for seat in people if self.is_present(seat)]
        if not self.table.racing:
            if self.table.in_play().state.to_act[0] in people and (present or self.table.links):
                self.after(AWAY_SECONDS, self.move_for_the_absent)
        elif self.is_paused(present):
            # The window starts again afterwards.
            if self.open_heat:
                self.heat = None
                self.table.push()
        # With everyone gone, the game waits for them.
        elif heat := self.open_heat or (self.open_window(people) if present or not people else None):
            if heat.number != self.resumed_at:
                for seat in set(people) - set(present):
                    heat.referee.excuse(seat)
            self.after(self.seconds_left(heat), self.close_window)

    def claim(self, seat: int, step: int, move: str, reaction_ms: float | None) -> bool:
        if (seat, step, loosely(move)) in self.accepted:
            return True
        if not self.table.racing:
            return False
        number = self.table.check(seat, step, move)
        self.pausing = {link for link in self.pausing if link.seat != seat}
        heat = self.open_heat or self.open_window(self.people())
        if self.holds(seat):
            raise Refusal(409, "The referee already has your move for this card.")
        self.answer(heat, seat, number, reaction_ms)
        self.accepted.append((seat, step, loosely(move)))
        return True

    def heard(self, link: Link, message: Json) -> None:
        if link.seat is None:
            return
        match message:
            case {"type": "measure"}:
                self.pinger.start(link)
            case {"type": "pause", "on": bool(on)} if on != (link in self.pausing):
                self.pausing ^= {link}
                self.changed()
            case {"type": "pong", "n": number}:
                was_silent = self.pinger.is_silent(link)
                self.pinger.pong(link, number)
                if was_silent:
                    self.table.changed()
            case {"type": "claim", "window": int(window), "move": str(move), "reaction_ms": int(ms) | float(ms)}:
                # A claim that has been overtaken costs nothing, so it needs no answer.
                with suppress(Refusal, IllegalMove):
                    self.claim_by_window(link.seat, window, move, ms)

    def claim_by_window(self, seat: int, window: int, move: str, reaction_ms: float) -> None:
        if (heat := self.open_heat) and heat.number == window:
            self.table.submit(seat, self.table.step(seat), move, reaction_ms)
        elif (won := self.won) and won.number == window and move == won.strike_text and seat in won.referee.entrants:
            won.referee.also_ran(seat, reaction_ms)
            self.table.push()

    def left(self, link: Link) -> None:
        self.pinger.stop(link)
        self.pausing.discard(link)

    def holds(self, seat: int | None) -> bool:
        heat = self.open_heat
        return heat is not None and seat is not None and heat.calls.get(seat) is Call.COUNTED

    def payload(self, seat: int | None) -> Json:
        heat, latest = self.open_heat, self.heat
        call = latest.calls.get(seat) if latest and seat is not None else None
        return {**self.settings, "window": heat and heat.number, "call": call, "result": self.won and result(self.won)}

    def close(self) -> None:
        self.stop_timer()
        self.pinger.close()

    # A window, from its opening to its verdict.

    def open_window(self, people: list[int]) -> Heat:
        table, settings = self.table, self.settings
        state = table.in_play().state
        strike, let_pass = state.legal(state.to_act[0])
        entrants = {seat: Entrant(self.pinger.trips[seat].ms, settings["head_starts"][seat]) for seat in state.to_act}
        referee = Referee(self.clock, entrants, settings["window_ms"])
        for seat in state.to_act:
            if bot := table.bot_at(seat):
                window = Window(state, seat)
                if bot.choose(window) == strike:
                    referee.enter(seat, bot.reaction_ms(window, strike))
                # Where only bots play, their passes take the whole window, for those who watch.
                elif people or not table.pace:
                    referee.excuse(seat)
        self.heat = Heat(state.turns, referee, strike, let_pass, state.say(state.to_act[0], strike))
        table.push()
        return self.heat

    def answer(self, heat: Heat, seat: int, move: int, reaction_ms: float | None) -> None:
        table = self.table
        if move == heat.strike:
            heat.calls[seat] = heat.referee.claim(seat, reaction_ms)
        if not self.holds(seat):
            table.play(seat, heat.let_pass)
            heat.referee.withdraw(seat)
        if table.record.taken(seat).stand_in:
            table.revise(table.record.changing(seat, stand_in=""))
        # Nobody else is told of a mash before the verdict: that would be a hint.
        if self.open_heat is heat and not self.seconds_left(heat):
            self.close_window()
        else:
            self.changed()

    def seconds_left(self, heat: Heat) -> float:
        """A script that plays against bots isn't kept waiting for their hands to move."""
        return heat.referee.remaining_ms() / 1000 if heat.referee.awaited or self.table.pace else 0

    def close_window(self) -> None:
        if not (heat := self.open_heat):
            return
        if heat.referee.mashes:
            self.table.play(heat.referee.mashes[0].seat, heat.strike)
            self.won = heat
        else:
            for seat in self.table.in_play().state.to_act:
                self.table.play(seat, heat.let_pass)

    def move_for_the_absent(self) -> None:
        """Between races, a bot makes the move of someone who has dropped out, as long as anyone is waiting for it."""
        state = self.table.in_play().state
        seat = state.to_act[0]
        if self.is_present(seat) or not any(map(self.is_present, self.people())):
            self.changed()
        else:
            self.table.play(seat, self.table.services.make_bot(STAND_IN, game_of(state)).choose(Window(state, seat)))

    def after(self, seconds: float, act: Callable[[], None]) -> None:
        def attempt() -> None:
            try:
                with self.table.containing_faults():
                    act()
            except Refusal:
                # A full disk may be emptied.
                if self.table.status == "playing":
                    self.after(RETRY_SECONDS, act)

        self.stop_timer()
        self.timer = asyncio.get_running_loop().call_later(seconds, attempt)

    def stop_timer(self) -> None:
        if self.timer:
            self.timer.cancel()


def has_races(game: Game) -> bool:
    return type(game.new_state(0)).racing is not State.racing


def race_for(table: Table) -> Race:
    return RefereedRace(table) if not table.record.halted and has_races(table.game) else Race()


def result(heat: Heat) -> Json:
    mashes = [
        {"seat": mash.seat, "reaction_ms": round(mash.reaction_ms), "head_start_ms": mash.head_start_ms}
        for mash in heat.referee.mashes
    ]
    return {"window": heat.number, "mashes": mashes}
