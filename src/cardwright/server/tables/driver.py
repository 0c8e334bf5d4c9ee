"""What moves a game on by itself. A driver knows its table, and the table knows only this much of the driver."""


class Driver:
    @property
    def busy(self) -> bool:
        """Whether the table must stay in memory for it."""
        return False

    def changed(self) -> None:
        """The game, its seats or who is present have changed, or the table has just been loaded."""

    def close(self) -> None:
        """The table is leaving memory."""
