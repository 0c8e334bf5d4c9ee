"""A saved game: all that it takes to watch a game, and all that it takes to play it again."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import open_box, starter_set
from cardwright.engine.errors import CardwrightError
from cardwright.engine.events import narrate
from cardwright.engine.face import Cell, Face
from cardwright.engine.game import Game
from cardwright.engine.options import OptionValue
from cardwright.records.changes import Json, changed

FORMAT = "cardwright-game"
FORMAT_VERSION = 1
# Python's format strings can do much more than fill a blank, and a file may come from anyone.
PLAIN_TEMPLATE = re.compile(r"(?:[^{}]|\{(?:seat|to|card|other|amount|word)\}){0,1000}")


@dataclass(frozen=True)
class Played:
    """One move in notation, and what came of it, with every secret shown. The deal has no seat and no move."""

    seat: int | None
    move: str
    events: list[Json]
    changes: list[Json]


@dataclass(frozen=True)
class Frame:
    """The table as one move left it."""

    seat: int | None
    move: str
    events: list[Json]
    view: Json

    def lines(self, names: Sequence[str] = ()) -> list[str]:
        """What happened, in plain words."""
        return [text for event in self.events if (text := narrate(event, names))]


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    game: str
    revision: int
    players: int
    options: dict[str, OptionValue]
    # Text, since 96 bits don't survive as a JSON number in most languages.
    seed: str
    decks: list[str | list[str] | None] | None
    cards: list[dict[str, Cell]]
    # The faces that the game added after the set's, such as tokens.
    pieces: list[dict[str, Cell]]
    deal: Played
    moves: list[Played]
    names: list[str] = field(default_factory=list)
    # What the last view holds instead where something outside the rules, such as resigning, settled the game.
    verdict: Json = field(default_factory=dict)

    def watch(self) -> Iterator[Frame]:
        """The deal and then each move, just as they were stored. It runs no rules, so it outlives any change."""
        view: Json = {}
        for number, played in enumerate([self.deal, *self.moves]):
            view = changed(view, played.changes)
            shown = view | self.verdict if number == len(self.moves) else view
            yield Frame(played.seat, played.move, played.events, shown)

    def build(self) -> Game:
        """The game as today's rules play it, with the stored cards."""
        box = open_box(self.game)
        return box.build(faces_from(box, self.cards), self.players, self.options)

    def to_json(self) -> Json:
        moves = [vars(played) for played in self.moves]
        return {"format": FORMAT, "version": FORMAT_VERSION, **vars(self), "deal": vars(self.deal), "moves": moves}

    def write(self, path: Path) -> None:
        try:
            path.write_text(json.dumps(self.to_json(), separators=(",", ":")) + "\n", encoding="utf-8")
        except OSError as error:
            raise CardwrightError(f"The game can't be saved to {path}: {error.strerror}.") from error


def faces_from(box: Box, rows: Sequence[Mapping[str, Cell]]) -> Sequence[Face]:
    """Stored cards, ready to play again."""
    from cardwright.sheets.sheet import read_rows

    return starter_set(box.name) if box.sheet is None else read_rows(rows, box.sheet).playable()


def read_saved(path: Path) -> SavedGame:
    """Raises CardwrightError unless the file is a whole saved game."""
    try:
        return from_text(path.read_bytes(), str(path))
    except OSError as error:
        raise CardwrightError(f"{path} can't be read: {error.strerror}.") from error


def from_text(text: bytes, source: str) -> SavedGame:
    from pydantic import TypeAdapter, ValidationError

    try:
        stored = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise CardwrightError(f"{source} is not a saved game, or is cut short: it is not valid JSON.") from error
    if not isinstance(stored, dict) or stored.get("format") != FORMAT or not isinstance(stored.get("version"), int):
        raise CardwrightError(f"{source} is not a saved game. A table offers one to download when its game ends.")
    if stored["version"] > FORMAT_VERSION:
        raise CardwrightError(f"{source} was saved by a newer Cardwright. Upgrade to open it.")
    try:
        saved = TypeAdapter(SavedGame).validate_python(stored)
    except ValidationError as error:
        fault = error.errors()[0]
        raise CardwrightError(f"{source} is damaged at {'/'.join(map(str, fault['loc']))}: {fault['msg']}.") from error
    try:
        check_whole(saved)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise CardwrightError(f"{source} is damaged: its seed, cards, events or views can't be read.") from error
    return saved


def check_whole(saved: SavedGame) -> None:
    """Read everything once, so that nothing fails later, half-way through showing it."""
    int(saved.seed)
    for row in saved.cards + saved.pieces:
        Face(row)
    for frame in saved.watch():
        if not all(PLAIN_TEMPLATE.fullmatch(event["template"]) for event in frame.events):
            raise ValueError("template")
        frame.lines(saved.names)
        if not frame.view.keys() >= {"zones", "over", "winners", "scores", "ending"}:
            raise KeyError("view")
