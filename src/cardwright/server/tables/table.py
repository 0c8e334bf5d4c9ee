"""A live table: its seats, its game, and everyone who is watching.

Nothing here awaits. Each change is checked, committed and announced within one turn of the event loop, so there
are no locks, and nobody is ever shown what is not yet on disk.
"""

from __future__ import annotations

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal

from orjson import Fragment

from cardwright.bots.bot import Bot
from cardwright.catalogue.box import Box
from cardwright.catalogue.lessons import Cue, lesson_of
from cardwright.engine.errors import IllegalMove
from cardwright.engine.game import Game
from cardwright.engine.narrator import loosely
from cardwright.engine.state import State
from cardwright.records.changes import Json
from cardwright.records.recorder import whole_view
from cardwright.records.saved import SavedGame
from cardwright.records.verify import mismatch, verify
from cardwright.server.race.hooks import Race
from cardwright.server.refusals import Refusal
from cardwright.server.storage.card_sets import Shared
from cardwright.server.storage.database import Entry
from cardwright.server.tables.driver import Driver
from cardwright.server.tables.match import Log, Match, last_view, standing
from cardwright.server.tables.presence import Link, Presence
from cardwright.server.tables.record import SeatRequest, TableRecord, key_for
from cardwright.server.tables.sealed import has_decks, with_bots_decks
from cardwright.server.tables.search_pool import Hints
from cardwright.server.tables.services import Services
from cardwright.server.tables.timer import TurnTimer
from cardwright.server.tables.verdicts import outcomes, verdict_on

STAND_IN = "normal"
FAULT = "This game hit a fault in its rules or a bot, and has been stopped. Its record is kept."
CHANGED = "The rules have changed since this game began, so it can be looked at but not played on."

log = logging.getLogger(__name__)


class Table:
    def __init__(self, services: Services, record: TableRecord) -> None:
        self.services = services
        self.record = record
        self.shared: Shared | None = None
        self.match: Match | None = None
        self.log = Log()
        # All that is left of a game that has been halted: the last view that was stored, and the last steps.
        self.final_view: Json | None = None
        self.last_steps = [0] * (len(record.seats) + 1)
        # What each viewer sees of the game, encoded. It is made once, however many ask.
        self.views: dict[int | None, Json] = {}
        self.summaries: dict[int | None, tuple[object, Fragment]] = {}
        self.presence = Presence(self.presence_changed)
        self.bots: dict[int, Bot] = {}
        self.hints = Hints(services.search_pool)
        self.autoplay = Driver()
        self.race = Race()
        self.timer = TurnTimer(self.changed)
        # The deck that each seat is building, with the seed of its packs, so that it follows them between devices.
        self.drafts: dict[int, tuple[int, list[str]]] = {}
        self.seat_requests: dict[str, SeatRequest] = {}
        self.watched = False
        self.last_used = time.monotonic()

    # How things stand.

    @property
    def game(self) -> Game:
        if self.shared is None:
            record = self.record
            self.shared = self.services.sets.game(record.card_set, len(record.seats), record.options, record.revision)
        return self.shared.game

    @cached_property
    def box(self) -> Box:
        """The table's own rules, whatever now goes by their name."""
        return self.services.sets.find(self.record.card_set).box

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def status(self) -> str:
        if self.record.halted or not self.match:
            return self.record.halted or "lobby"
        return "over" if self.match.state.over or self.record.verdict else "playing"

    @property
    def over(self) -> bool:
        return self.status not in ("lobby", "playing")

    @property
    def building(self) -> bool:
        """Whether everyone is there, and the deal waits only for sealed decks."""
        return self.status == "lobby" and self.record.ready

    @property
    def cue(self) -> Cue | None:
        """What a lesson wants next. One that no longer fits its game, as after an upgrade, leaves play free."""
        if self.record.occasion != "lesson" or self.status != "playing":
            return None
        state, cue = self.in_play().state, lesson_of(self.record.game).cue(self.in_play().made)
        legal = {state.say(seat, move) for seat in state.to_act for move in state.open_to(seat)}
        return cue if cue and legal.issuperset(cue.moves) else None

    @property
    def code(self) -> str | None:
        return None if self.over else self.record.code

    @property
    def verdict(self) -> Json:
        if not (self.over and self.record.resigned):
            return {}
        view = self.match.view if self.match else self.final_view
        return verdict_on(self.record, view) if view else self.record.verdict

    @property
    def refereed(self) -> bool:
        return type(self.race) is not Race

    @property
    def state(self) -> State | None:
        return self.match.state if self.match else None

    @property
    def racing(self) -> bool:
        return self.status == "playing" and self.in_play().state.racing()

    @property
    def links(self) -> set[Link]:
        return self.presence.links

    @property
    def pace(self) -> float:
        return self.services.pace if self.watched else 0

    @property
    def in_use(self) -> bool:
        return bool(self.links) or self.autoplay.busy or self.race.busy or self.hints.busy

    @property
    def notes(self) -> Json:
        return self.record.notes

    def step(self, seat: int | None) -> int:
        return (self.match.steps if self.match else self.last_steps)[-1 if seat is None else seat]

    def bot_level(self, number: int) -> str:
        """The level of the bot that plays a seat now; empty if a person does."""
        seat = self.record.taken(number)
        if seat.bot:
            # The host may have restarted without the bot of their own that sat here.
            return seat.bot if seat.bot in self.services.bot_levels else STAND_IN
        return STAND_IN if seat.stand_in or seat.resigned else ""

    def level_to_move(self, seat: int) -> str:
        """The same, or the stand-in's if the seat's time is up."""
        return self.bot_level(seat) or (STAND_IN if self.timer.is_up(seat) else "")

    def bot_at(self, seat: int) -> Bot | None:
        if not (level := self.level_to_move(seat)):
            return None
        if seat not in self.bots:
            self.bots[seat] = self.services.make_bot(level, self.game)
        return self.bots[seat]

    def seat_of(self, token: str) -> int:
        key = key_for(token)
        for number, seat in enumerate(self.record.seats):
            if seat and seat.key == key:
                return number
        raise Refusal(401, "That token belongs to no seat at this table.")

    def in_play(self) -> Match:
        if self.status == "lobby":
            raise Refusal(409, "The game starts when every seat is taken, and a rematch when all have come.")
        if self.over or not self.match:
            raise Refusal(409, self.record.why or "The game is over.")
        return self.match

    def saved(self) -> SavedGame:
        """The record, secrets and all."""
        record, cards = self.record, self.services.sets.find(self.record.card_set)
        if not (moves := standing(self.services.store.journal(record.id))):
            raise Refusal(409, "No cards were dealt at this table, so there is no record.")
        return SavedGame(
            game=record.game,
            revision=record.revision,
            players=len(record.seats),
            options=record.options,
            seed=record.seed,
            decks=record.decks,
            cards=cards.cards,
            pieces=cards.pieces,
            deal=moves[0],
            moves=moves[1:],
            names=record.names,
            verdict=self.verdict,
            rulebook=cards.rulebook,
        )

    # Coming into memory and leaving it.

    def resume(self) -> None:
        """Run the stored moves again. If they no longer lead where they did, show what was stored.

        It can take seconds, so it runs in a thread, before anything else knows of the table.
        """
        journal, built = self.services.store.journal(self.id), self.can_be_built()
        if self.record.halted:
            self.reveal(journal)
        elif match := self.rerun(journal):
            self.match, self.log = match, match.log
        elif journal or not built:
            self.halt("read-only", f"{CHANGED} {self.first_difference()}".strip())

    def rerun(self, journal: list[Entry]) -> Match | None:
        if not journal:
            return None
        try:
            match = Match(self.game, int(self.record.seed), self.record.decks)
            match.resume(journal)
            return None if mismatch(match.view, whole_view(match.state), "") else match
        except (Refusal, MemoryError):
            # The server's own trouble may pass, so it must not end the game.
            raise
        except Exception as error:
            log.warning("Table %s can't be resumed: %r", self.id, error)
            return None

    def can_be_built(self) -> bool:
        try:
            return self.game is not None
        except (Refusal, MemoryError):
            raise
        except Exception:
            return False

    def first_difference(self) -> str:
        with suppress(Exception):
            return verify(self.saved())
        return ""

    def attach(self, autoplay: Driver, race: Race) -> None:
        self.autoplay, self.race = autoplay, race
        self.changed()

    def close(self) -> None:
        self.autoplay.close()
        self.race.close()
        self.presence.close()
        self.timer.close()
        # A table and its parts refer to each other, so the bulk is let go now rather than left to the collector.
        self.match, self.log, self.final_view, self.views = None, Log(), None, {}

    # Changes.

    def revise(self, record: TableRecord) -> None:
        """Store a new record and adopt it. The cards are dealt once everyone is there."""
        match = None
        if record.ready and self.status == "lobby":
            try:
                record = with_bots_decks(record, self.game, self.services)
                match = Match(self.game, int(record.seed), record.decks) if has_decks(record, self.game) else None
            except Exception:
                log.exception("Table %s has been stopped", self.id)
                record = replace(record, halted="stopped", why=FAULT)
        self.services.store.save(record, match.deal if match else None)
        self.record = record
        if match:
            self.match, self.log = match, match.log
        self.changed()

    def keep(self, key: str, value: Any) -> None:
        self.revise(replace(self.record, notes={**self.notes, key: value}))

    def submit(self, seat: int, step: int, text: str, reaction_ms: float | None = None) -> None:
        """A person's move. One that was already made is accepted again, and does nothing."""
        if 0 < step < self.step(seat):
            made = self.services.store.move_made(self.id, seat, step)
            if made is not None and loosely(made) == loosely(text):
                return
        if self.record.taken(seat).resigned:
            raise Refusal(409, "You have resigned from this game.")
        with self.containing_faults(IllegalMove):
            if self.race.claim(seat, step, text, reaction_ms):
                return
            move = self.check(seat, step, text)
        if self.record.taken(seat).stand_in:
            self.revise(self.record.changing(seat, stand_in=""))
        self.play(seat, move)

    def check(self, seat: int, step: int, text: str) -> int:
        """The legal move that `text` names, if `step` is the seat's present one."""
        state = self.at_step(seat, step).state
        move = state.parse(seat, text)
        if (cue := self.cue) and state.say(seat, move) not in cue.moves:
            raise IllegalMove(cue.reminder)
        return move

    def at_step(self, seat: int, step: int) -> Match:
        match = self.in_play()
        if step != self.step(seat):
            raise Refusal(409, f"The game has moved on: your step is now {self.step(seat)}. Look again, then move.")
        return match

    def play(self, seat: int, move: int) -> None:
        match = self.in_play()
        with self.containing_faults():
            match.play(seat, move, self.commit)
        self.changed()

    def take_back(self, seat: int, step: int, whole: bool) -> None:
        match = self.at_step(seat, step)
        if why := self.why_no_take_back(seat):
            raise Refusal(409, why)
        with self.containing_faults():
            match.take_back(seat, whole, self.commit)
        self.changed()

    def why_no_take_back(self, seat: int | None) -> str:
        if seat is None or self.status != "playing":
            return "You are not in a game that is being played."
        return "A bot is playing your seat." if self.bot_level(seat) else self.in_play().why_no_take_back(seat)

    def commit(self, entry: Entry) -> None:
        if entry.number > (most := self.services.limits.moves_a_table):
            self.halt("stopped", f"This game has reached the limit of {most} moves. Its record is kept.")
            raise Refusal(409, self.record.why)
        self.services.store.append(self.id, entry)

    def changed(self) -> None:
        self.views.clear()
        self.push()
        with suppress(Refusal), self.containing_faults():
            self.race.changed()
            self.time_moves()
            self.autoplay.changed()
            if self.over:
                self.settle()

    def settle(self) -> None:
        """Give players their results. If a crash comes first, it is done when the table is next opened."""
        if self.services.players.is_unsettled(self.id):
            view = self.match.view | self.verdict if self.match else None
            counts = self.record.occasion not in ("lesson", "trial")
            ended = outcomes(self.record, view["winners"], self.game.cooperative) if view and counts else {}
            self.services.players.settle(self.id, self.record.game, ended)

    def presence_changed(self) -> None:
        self.summaries.clear()
        self.push()
        with suppress(Refusal), self.containing_faults():
            self.race.changed()
            if self.record.timer:
                self.time_moves()
                self.autoplay.changed()

    def time_moves(self) -> None:
        """The timer stands still while nobody is there, or a table that was left for the night would play itself."""
        record = self.record
        if not (record.timer or self.timer.seconds):
            return
        state = self.state if record.timer and self.status == "playing" and not self.racing else None
        steps = {seat: self.step(seat) for seat in state.to_act if not self.bot_level(seat)} if state else {}
        running = record.paused_by is None and any(map(self.presence.connected, record.people))
        self.timer.follow(record.timer, steps, running, state.turns if state else 0, bool(state and state.mid_move()))

    def push(self) -> None:
        self.last_used = time.monotonic()
        for link in self.links:
            link.refresh()

    # Faults.

    @contextmanager
    def containing_faults(self, expected: type[Exception] = Refusal) -> Iterator[None]:
        """Run a game's or a bot's code. If that raises, this table stops, and no other notices."""
        try:
            yield
        except (Refusal, expected):
            raise
        except Exception as error:
            self.stop()
            raise Refusal(500, FAULT) from error

    def stop(self) -> None:
        """For the exception that is being handled."""
        log.exception("Table %s has been stopped", self.id)
        self.halt("stopped", FAULT)

    def halt(self, how: Literal["stopped", "read-only"], why: str) -> None:
        """End the game for good. Its secrets are shown only once that is on disk, or a restart could play on."""
        self.record = replace(self.record, halted=how, why=why, code=None)
        self.last_steps = self.match.steps if self.match else self.last_steps
        match, self.match = self.match, None
        self.race.close()
        self.race = Race()
        with suppress(Refusal):
            self.services.store.save(self.record)
            if match:
                # A long journal would take seconds to read, while every other table waited.
                self.final_view, self.log = match.view, match.log.with_secrets_shown()
            else:
                self.reveal(self.services.store.journal(self.id))
        self.changed()

    def reveal(self, journal: list[Entry]) -> None:
        if journal:
            self.final_view = last_view(standing(journal))
            self.log = Log.revealed(journal)
            self.last_steps = journal[-1].steps
