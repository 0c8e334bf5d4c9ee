"""A set of cards, drawn and ready for any format."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.faces.canvas import Area, Canvas
from cardwright.faces.pieces import Piece
from cardwright.faces.plain import PLAIN
from cardwright.faces.render import draw_back, draw_face
from cardwright.faces.style import Style, value_of

MOST_CARDS = 5000
FEW = 3


class Design(NamedTuple):
    """One side of a card, which its copies share."""

    name: str
    canvas: Canvas


class Card(NamedTuple):
    front: Design
    back: Design


@dataclass(frozen=True)
class Printed:
    """Files by name, the number of cards in them, and what the designer should look at before printing."""

    files: dict[str, bytes]
    cards: int
    warnings: list[str]


class Run:
    """Each face gives as many cards as its `count` says. Without `backs`, those are left blank."""

    def __init__(self, faces: Sequence[Face], style: Style | None, backs: bool = True) -> None:
        counts = [max(0, face.number("count", 1)) for face in faces]
        if not sum(counts):
            raise CardwrightError("There are no cards to print. Add a row, or give one a count of 1 or more.")
        if sum(counts) > MOST_CARDS:
            raise CardwrightError(f"That is {sum(counts):,} cards. Print at most {MOST_CARDS:,} at a time.")
        self.style = style or PLAIN
        self.area = Area(0, 0, *self.style.size)
        self.backs: dict[str, Design] = {}
        blank, drawn = Design("", Canvas()), dict[Face, Card]()
        for face, count in zip(faces, counts, strict=True):
            if count and face not in drawn:
                drawn[face] = Card(Design(face.name, draw_face(face, style)), self.back_of(face) if backs else blank)
        self.kinds = list(drawn.values())
        self.cards = [drawn[face] for face, count in zip(faces, counts, strict=True) for _ in range(count)]

    def back_of(self, face: Face) -> Design:
        canvas = draw_back(self.style, face) if self.style.back_of or isinstance(face, Piece) else self.usual_back
        name = face.name if isinstance(face, Piece) else value_of(face, "back") or ""
        return self.backs.setdefault(canvas.svg(), Design(name, canvas))

    @cached_property
    def usual_back(self) -> Canvas:
        return draw_back(self.style)

    def printed(self, files: dict[str, bytes]) -> Printed:
        sides = [*(card.front for card in self.kinds), *self.backs.values()]
        # What is wrong with every card is wrong with the template, and is said once.
        counts = Counter(warning for card in self.kinds for warning in card.front.canvas.warnings)
        shared = [warning for warning, count in counts.items() if count == len(self.kinds) > FEW]
        warnings = [f"Every card: {warning}" for warning in shared]
        for at, (name, canvas) in enumerate(sides):
            who = name if at < len(self.kinds) else f"The back {name[:40]}".strip()
            warnings += [f"{who}: {warning}" for warning in canvas.warnings if warning not in shared]
            if canvas.foreign:
                warnings.append(
                    f"{who}: no font on this computer has {' '.join(sorted(canvas.foreign)[:20])}, so check for empty "
                    "boxes. Install one that does, such as Noto Sans for that script, or give its file with --font."
                )
        return Printed(files, len(self.cards), list(dict.fromkeys(warnings)))
