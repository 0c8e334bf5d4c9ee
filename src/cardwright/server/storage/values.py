"""What a feature keeps for each player, such as their decks. docs/internals.md shows how to add a kind."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import msgspec

from cardwright.server.limits import KB
from cardwright.server.refusals import Refusal
from cardwright.server.storage.database import Store

T = TypeVar("T")


@dataclass(frozen=True)
class Stored:
    """A value as the database and a player's download hold it."""

    kind: str
    key: str
    version: int
    value: Any


@dataclass(frozen=True)
class Kind(Generic[T]):
    """A player has one value of a kind under each key, such as a game's name."""

    name: str
    version: int
    # Any type that msgspec can check JSON against. A value may have come from a file that anyone could edit.
    shape: type[T]
    # By version, what turns the JSON of that version into the next one's.
    upgrades: Mapping[int, Callable[[Any], Any]] = field(default_factory=dict)

    def read(self, stored: Stored) -> T:
        if stored.version > self.version:
            raise Refusal(409, f"A newer Cardwright saved this player's {self.name}. Upgrade this server.")
        try:
            value = stored.value
            for version in range(stored.version, self.version):
                value = self.upgrades[version](value)
            return msgspec.convert(value, self.shape)
        except (msgspec.ValidationError, ValueError, TypeError, LookupError, AttributeError) as error:
            raise Refusal(422, f"This player's {self.name} can't be read: {error}.") from error


class Values:
    """Any thread may call it. To read, change and write a value as one step, do so on the event loop with no await."""

    def __init__(self, store: Store, most_bytes: int) -> None:
        self.store = store
        self.most_bytes = most_bytes

    def get(self, player: str, kind: Kind[T], key: str = "") -> T | None:
        found = self.select("player = ? AND kind = ? AND key = ?", player, kind.name, key)
        return kind.read(found[0]) if found else None

    def by_key(self, player: str, kind: Kind[T]) -> dict[str, T]:
        return {stored.key: kind.read(stored) for stored in self.select("player = ? AND kind = ?", player, kind.name)}

    def put(self, player: str, kind: Kind[T], value: T, key: str = "") -> None:
        with self.store.writing():
            self.insert(player, Stored(kind.name, key, kind.version, value))

    def everything(self, player: str) -> list[Stored]:
        return self.select("player = ?", player)

    def insert(self, player: str, stored: Stored) -> None:
        """Within a write, which a refusal undoes."""
        row = (player, stored.kind, stored.key, stored.version, msgspec.json.encode(stored.value))
        self.store.db.execute("INSERT OR REPLACE INTO player_values VALUES (?, ?, ?, ?, ?)", row)
        query = "SELECT sum(length(kind) + length(key) + length(value)) FROM player_values WHERE player = ?"
        if self.store.db.execute(query, (player,)).fetchone()[0] > self.most_bytes:
            raise Refusal(413, f"A player may keep {self.most_bytes // KB} KB here. Delete some decks to make room.")

    def select(self, condition: str, *parameters: str) -> list[Stored]:
        rows = self.store.rows(f"SELECT kind, key, version, value FROM player_values WHERE {condition}", *parameters)
        with self.store.decoding():
            return [Stored(kind, key, version, msgspec.json.decode(value)) for kind, key, version, value in rows]
