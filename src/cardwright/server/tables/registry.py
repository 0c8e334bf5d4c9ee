"""All of a server's tables. Those in use are in memory, and the rest wait on disk until someone asks for one.

Call it only from the event loop, which means from `async def` routes.
"""

from __future__ import annotations

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from starlette.requests import HTTPConnection

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import cards_in, open_box
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.server.background import Lane
from cardwright.server.limits import Allowance
from cardwright.server.race.windows import race_for
from cardwright.server.refusals import Refusal
from cardwright.server.storage.card_sets import CardSet, Origin
from cardwright.server.tables.autoplay import Autoplay
from cardwright.server.tables.record import TableRecord, new_code
from cardwright.server.tables.rematch import accept, next_record
from cardwright.server.tables.services import Services
from cardwright.server.tables.table import Table

HOUSEKEEPING_SECONDS = 1
# Several, so that a small table need not wait behind a large one.
REOPENING = Lane("reopening", 8)

log = logging.getLogger(__name__)


class Registry:
    def __init__(
        self, services: Services, own_cards: Mapping[str, Sequence[Face]], own_games: Sequence[Box] = ()
    ) -> None:
        self.services = services
        # By game, the host's cards to play with in place of the starter set.
        self.own_cards = own_cards
        # The host's rulebooks. Each hides any shipped one of its name.
        self.own_games = {box.name: box for box in own_games}
        # The one asked for longest ago is first.
        self.tables: OrderedDict[str, Table] = OrderedDict()
        self.reopening: dict[str, asyncio.Task[None]] = {}
        self.sockets = 0
        self.new_tables = Allowance(services.limits.new_tables_a_minute, "new tables")
        self.new_players = Allowance(services.limits.new_players_a_minute, "new players")
        self.seat_requests = Allowance(services.limits.seat_requests_a_minute, "requests for seats")
        self.wrong_codes = Allowance(services.limits.wrong_codes_a_minute, "wrong join codes")
        self.messages = Allowance(services.limits.messages_a_minute, "messages")

    def box(self, game: str) -> Box:
        return self.own_games.get(game) or open_box(game)

    def usual_cards(self, game: str) -> Sequence[Face]:
        return self.own_cards.get(game) or cards_in(self.box(game))

    def cards_for(self, game: str, set_id: str = "") -> tuple[Box, Sequence[Face]]:
        """A stored set, such as a table's, or else the usual one. Any thread may ask, and the first waits."""
        if not set_id:
            return self.box(game), self.usual_cards(game)
        if (card_set := self.services.sets.find(set_id)).game != game:
            raise Refusal(404, "Those cards are for another game.")
        return card_set.box, card_set.playable

    def open_table(
        self,
        game_or_box: str | Box,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
        bots: Sequence[str] = (),
        *,
        faces: Sequence[Face] | None = None,
        origin: Origin | None = None,
        timer: int = 0,
    ) -> Table:
        """A new table, with bots in its last seats. Raises CardwrightError for what the game doesn't have."""
        box = self.box(game_or_box) if isinstance(game_or_box, str) else game_or_box
        name = box.name
        game = box.build(self.usual_cards(name) if faces is None else faces, players, options)
        if len(bots) > game.players:
            raise CardwrightError(f"There are {len(bots)} bots for {game.players} seats. Give one a seat at most.")
        for level in bots:
            self.services.check_bot(level)
        self.check_room()
        card_set = self.services.sets.keep(CardSet.of(game, origin))
        seats = (None,) * game.players
        record = TableRecord(game=name, revision=box.revision, options=game.options, card_set=card_set, seats=seats)
        for number, level in enumerate(bots, game.players - len(bots)):
            record = record.seating_bot(number, level)
        return self.add(replace(record, timer=timer))

    async def rematch(self, table: Table, asker: int) -> str:
        """The id of the next table, at which the asker is now ready. Whoever asks later is sent to the same one."""
        old = table.record
        if not table.over:
            raise Refusal(409, "A rematch can start once this game is over.")
        # A rematch that never began may have been deleted, and then there is a new one.
        if old.rematch and self.services.store.record(old.rematch):
            accept(await self.find(old.rematch), asker, old.taken(asker).key)
            return old.rematch
        record = next_record(table, asker)
        self.check_room()
        again = self.add(record, watched=table.watched)
        again.presence.heard_from(asker)
        # Making room may have unloaded the old table.
        save = table.revise if old.id in self.tables else self.services.store.save
        save(replace(old, rematch=again.id, rematch_by=asker))
        return again.id

    def add(self, record: TableRecord, watched: bool = False) -> Table:
        while self.services.store.table_with_code(code := new_code()):
            pass
        table = Table(self.services, replace(record, code=code))
        table.watched = watched
        table.revise(table.record)
        self.start(table)
        return table

    def start(self, table: Table) -> None:
        table.attach(Autoplay(table), race_for(table))
        self.tables[table.id] = table

    async def find(self, table_id: str) -> Table:
        """Use the table before awaiting anything else, since it may then leave memory."""
        while not (table := self.tables.get(table_id)):
            if table_id not in self.reopening:
                self.reopening[table_id] = asyncio.create_task(self.reopen(table_id))
            await asyncio.shield(self.reopening[table_id])
        self.tables.move_to_end(table_id)
        table.last_used = time.monotonic()
        return table

    async def reopen(self, table_id: str) -> None:
        try:
            if not (record := self.services.store.record(table_id)):
                raise Refusal(404, "There is no such table. Check the link.")
            table = Table(self.services, record)
            await REOPENING.run(check_installed, table)
            self.make_room()
            await REOPENING.run(table.resume)
            # Others may have taken the room meanwhile.
            self.make_room()
            self.start(table)
        finally:
            del self.reopening[table_id]

    async def amend(self, table_id: str, change: Callable[[TableRecord], TableRecord]) -> TableRecord | None:
        """Change who holds a table's seats, without bringing it into memory. None if there is no such table."""
        table = await self.if_loaded(table_id)
        record = table.record if table else self.services.store.record(table_id)
        if record and (changed := change(record)) != record:
            (table.revise if table else self.services.store.save)(record := changed)
        return record

    async def delete(self, table_id: str) -> None:
        table = await self.if_loaded(table_id)
        self.services.store.delete(table_id)
        if table:
            for link in table.links:
                link.end(Refusal(404, "This table has been deleted."))
            self.unload(table)

    async def if_loaded(self, table_id: str) -> Table | None:
        while reopening := self.reopening.get(table_id):
            await asyncio.wait([reopening])
        return self.tables.get(table_id)

    def check_room(self) -> None:
        if self.services.store.table_count >= (most := self.services.limits.tables_stored):
            raise Refusal(503, f"This server keeps {most} tables, which is its limit. Games in play are not affected.")
        self.make_room()

    def make_room(self) -> None:
        if len(self.tables) < (most := self.services.limits.tables_in_memory):
            return
        if not (oldest := next(self.unused(), None)):
            raise Refusal(503, f"This server has {most} tables in play, which is its limit. Try again soon.")
        self.unload(oldest)

    def unused(self) -> Iterator[Table]:
        return (table for table in self.tables.values() if not table.in_use)

    def unload(self, table: Table) -> None:
        self.tables.pop(table.id).close()

    def unload_idle(self) -> None:
        before = time.monotonic() - self.services.limits.idle_seconds
        for table in [table for table in self.unused() if table.last_used <= before]:
            self.unload(table)

    async def housekeeping(self) -> None:
        self.services.store.drop_old_lobbies()
        while True:
            await asyncio.sleep(HOUSEKEEPING_SECONDS)
            self.unload_idle()
            if self.services.store.unflushed:
                await asyncio.to_thread(self.services.store.flush)

    def close(self) -> None:
        for task in self.reopening.values():
            task.cancel()
        for table in list(self.tables.values()):
            self.unload(table)
        self.services.search_pool.close()
        self.services.store.close()


def check_installed(table: Table) -> None:
    """A missing or broken package is no change of rules, so its tables wait for it to be mended."""
    game = table.record.game
    try:
        _ = table.box
    except Refusal:
        raise
    except Exception as error:
        log.warning("The game %s can't be loaded: %r", game, error)
        raise Refusal(503, f"This table plays {game}, which the server can't load now. The game is kept.") from error


def registry_of(connection: HTTPConnection) -> Registry:
    registry: Registry = connection.app.state.registry
    return registry
