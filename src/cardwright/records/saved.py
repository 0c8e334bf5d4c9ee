"""A saved game: all that it takes to watch a game, and all that it takes to play it again."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import cards_in, stored_box
from cardwright.engine.errors import CardwrightError
from cardwright.engine.events import narrate
from cardwright.engine.face import Cell, Face
from cardwright.engine.game import Game
from cardwright.engine.options import OptionValue
from cardwright.records.changes import Json, RunningView, changed

FORMAT = "cardwright-game"
FORMAT_VERSION = 2
# Version 2 adds only `rulebook`, so a game without one is still written for every release to read.
VERSION_WITHOUT_RULEBOOK = 1
LARGEST_FILE = 256 << 20
LONGEST_REASON = 200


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
    # The whole definition of a game that is written as a rulebook.
    rulebook: Json | None = None

    def watch(self) -> Iterator[Frame]:
        """The deal and then each move, just as they were stored. It runs no rules, so it outlives any change."""
        return self.frames(changed)

    def skim(self) -> Iterator[Frame]:
        """As `watch`, but each view is good only until the next, so that large ones aren't copied for every move."""
        running = RunningView()
        return self.frames(lambda _, changes: running.follow(changes))

    def frames(self, follow: Callable[[Json, list[Json]], Json]) -> Iterator[Frame]:
        view: Json = {}
        for number, played in enumerate([self.deal, *self.moves]):
            view = follow(view, played.changes)
            shown = view | self.verdict if number == len(self.moves) else view
            yield Frame(played.seat, played.move, played.events, shown)

    def box(self) -> Box:
        return stored_box(self.game, self.rulebook)

    def build(self) -> Game:
        """The game with the stored cards, under the revision of the rules that it began with."""
        box = self.box()
        return box.build(faces_from(box, self.cards), self.players, self.options, self.revision)

    def to_json(self) -> Json:
        moves = [vars(played) for played in self.moves]
        fields = {**vars(self), "deal": vars(self.deal), "moves": moves}
        if self.rulebook is None:
            del fields["rulebook"]
        return {"format": FORMAT, "version": FORMAT_VERSION if self.rulebook else VERSION_WITHOUT_RULEBOOK, **fields}

    def write(self, path: Path) -> None:
        try:
            path.write_text(json.dumps(self.to_json(), separators=(",", ":")) + "\n", encoding="utf-8")
        except OSError as error:
            raise CardwrightError(f"The game can't be saved to {path}: {error.strerror}.") from error


def faces_from(box: Box, rows: Sequence[Mapping[str, Cell]]) -> Sequence[Face]:
    """Stored cards, ready to play again."""
    from cardwright.sheets.sheet import read_rows

    return cards_in(box) if box.sheet is None else read_rows(rows, box.sheet).playable()


def read_saved(path: Path) -> SavedGame:
    """Raises CardwrightError unless the file is a whole saved game."""
    try:
        with path.open("rb") as file:
            text = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise CardwrightError(f"{path} can't be read: {error.strerror}.") from error
    if len(text) > LARGEST_FILE:
        raise CardwrightError(f"{path} is too large for a saved game: the limit is {LARGEST_FILE >> 20} MB.")
    return from_text(text, str(path))


def strict_json(text: bytes) -> str:
    # An editor may have added a byte-order mark, and PowerShell writes UTF-16.
    decoded = text.decode(json.detect_encoding(text))
    # Python writes these for a game's infinite facts. A table would store null.
    if re.search(r"[:,\[] ?(NaN|-?Infinity)[,\]}]", decoded):
        return json.dumps(json.loads(decoded, parse_constant=lambda _: None))
    return decoded


def from_text(text: bytes, source: str, each_move: Callable[[], None] = lambda: None) -> SavedGame:
    """Raises CardwrightError at the first fault. `each_move` may raise to stop the reading."""
    import msgspec

    from cardwright.records.damage import Damage, Heading, check_frames, check_setup

    try:
        decoded = strict_json(text)
        heading = msgspec.json.decode(decoded, type=Heading)
    except msgspec.ValidationError:
        heading = Heading()
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise CardwrightError(f"{source} is not a saved game, or is cut short: it is not valid JSON.") from error
    if heading.format != FORMAT or heading.version is None:
        raise CardwrightError(f"{source} is not a saved game. A table offers one to download when its game ends.")
    if heading.version > FORMAT_VERSION:
        raise CardwrightError(f"{source} was saved by a newer Cardwright. Upgrade to open it.")
    try:
        saved = msgspec.json.decode(decoded, type=SavedGame, strict=False)
        check_setup(saved.players, saved.names, saved.seed, saved.cards, saved.pieces)
        for _ in check_frames(((frame.events, frame.view) for frame in saved.skim()), saved.players):
            each_move()
    except (Damage, ValueError, RecursionError, msgspec.DecodeError) as error:
        raise CardwrightError(f"{source} is damaged: {str(error)[:LONGEST_REASON].replace('`', '')}.") from error
    return saved
