"""What is printed on a card."""

from typing import TypeAlias

from mypy_extensions import mypyc_attr

Cell: TypeAlias = str | int | None


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Face:
    """One row of a card sheet, under its canonical column names. Copies of a card share one face."""

    def __init__(self, columns: dict[str, Cell]) -> None:
        self.columns = columns
        self.name = str(columns["name"])

    def word(self, column: str) -> str:
        """The cell as text; empty if the card has none."""
        cell = self.columns.get(column)
        return "" if cell is None else str(cell)

    def number(self, column: str, default: int = 0) -> int:
        cell = self.columns.get(column)
        return cell if isinstance(cell, int) else default

    def __repr__(self) -> str:
        return f"<Face {self.name}>"
