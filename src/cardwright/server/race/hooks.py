"""Where a table hands over to a referee, for games in which seats race."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardwright.engine.state import State
from cardwright.records.changes import Json
from cardwright.server.tables.presence import Link

if TYPE_CHECKING:
    from cardwright.server.tables.table import Table


class Race:
    """What a table tells its referee. This one is for games with no races, and does nothing.

    While `table.racing`, the table moves no bots: the referee finds them with `table.bot_at`, and applies every
    move with `table.play`.
    """

    def changed(self) -> None:
        """The game, its seats or who is present have changed, or the table has just been loaded."""

    def claim(self, seat: int, step: int, move: str, reaction_ms: float | None) -> bool:
        """A move has been sent. True takes it; False leaves the table to apply or refuse it."""
        return False

    def holds(self, seat: int | None) -> bool:
        """Whether the referee has this seat's move and has yet to rule, so that the seat has no more to make."""
        return False

    def heard(self, link: Link, message: Json) -> None:
        """A socket has sent a message that the table doesn't know."""

    def left(self, link: Link) -> None:
        """A socket has closed."""

    def payload(self, seat: int | None) -> Json | None:
        """The `race` key of a payload that is being sent now."""
        return None

    def close(self) -> None:
        """The table is leaving memory."""


def race_for(table: Table) -> Race:
    """A referee, if the game's states can ever race."""
    from cardwright.server.race.windows import RefereedRace

    return Race() if type(table.game.new_state(0)).racing is State.racing else RefereedRace(table)
