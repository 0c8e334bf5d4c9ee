"""What every table of one server shares."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass

from cardwright.bots.bot import Bot
from cardwright.catalogue.bots import bot_names, import_bot
from cardwright.engine.errors import unknown
from cardwright.engine.game import Game
from cardwright.server.limits import Limits
from cardwright.server.storage.card_sets import CardSets
from cardwright.server.storage.database import Store
from cardwright.server.storage.players import Players
from cardwright.server.tables.search_pool import SearchPool


@dataclass(frozen=True)
class Services:
    store: Store
    sets: CardSets
    players: Players
    search_pool: SearchPool
    limits: Limits
    # Seconds that a bot's move takes, at least.
    pace: float
    # The host's own bots: `module:Class` by the name that players see. Nothing else is ever imported.
    own_bots: Mapping[str, str]

    @property
    def bot_levels(self) -> list[str]:
        return [*bot_names(), *self.own_bots]

    def check_bot(self, level: str) -> None:
        if level not in self.bot_levels:
            raise unknown("bot", level, self.bot_levels)

    def make_bot(self, level: str, game: Game) -> Bot:
        self.check_bot(level)
        return import_bot(self.own_bots.get(level, level), game, secrets.randbits(64))
