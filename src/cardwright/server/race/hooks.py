"""Where a table hands over to a referee, for games in which seats race."""

from cardwright.records.changes import Json
from cardwright.server.tables.driver import Driver
from cardwright.server.tables.presence import Link


class Race(Driver):
    """What a table tells its referee. This one is for games with no races, and does nothing.

    While `table.racing`, the table moves no bots: the referee finds them with `table.bot_at`, and applies every
    move with `table.play`.
    """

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
