"""One version of a project, as it is stored, sent to the page and put in a player's download."""

from __future__ import annotations

import re
import zlib
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from cardwright.catalogue.sets import sheet_formats
from cardwright.engine.errors import CardwrightError, unknown
from cardwright.sheets import limits
from cardwright.sheets.folders import folded
from cardwright.sheets.source import KEYWORDS_FILE

FORMAT = 1
LARGEST = 16_000_000
LONGEST_TITLE = 100
PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
FONTS = (".ttf", ".otf")
# Nothing that is hidden, leads out of the folder, or can't be a file's name on Windows.
PART_OF_A_PATH = re.compile(r'[^.~ \\:*?"<>|\x00-\x1f][^\\:*?"<>|\x00-\x1f]*')

Kind = Literal["set", "expansion", "rulebook", "print"]
Name = Annotated[str, Meta(max_length=200)]


class Card(Struct):
    """A row, with each cell as it was typed. Its id stays the same through renaming and sorting."""

    id: Annotated[str, Meta(pattern=r"^\w{1,24}\Z")]
    cells: dict[Name, str]


class Appearance(Struct):
    """As the options of `cardwright print`, with the project's own files for `back` and the fonts."""

    layout: Name = ""
    size: Name = ""
    landscape: bool = False
    back: Name = ""
    font: Name = ""
    title_font: Name = ""
    copies: Name = ""
    places: dict[Name, Name] = {}


class Document(Struct, kw_only=True):
    format: int = FORMAT
    title: Annotated[str, Meta(max_length=LONGEST_TITLE)]
    kind: Kind
    # For a set or an expansion.
    game: Name = ""
    columns: Annotated[list[Name], Meta(max_length=limits.MOST_COLUMNS)] = []
    cards: Annotated[list[Card], Meta(max_length=limits.MOST_CARDS)] = []
    rules: str = ""
    # By path, the digest of a picture, template or font that is stored beside the versions.
    files: Annotated[dict[Name, Name], Meta(max_length=limits.MOST_PACKED_FILES)] = {}
    look: Appearance = field(default_factory=Appearance)
    # Whether text that isn't understood plays as a blank.
    draft: bool = False

    @property
    def has_game(self) -> bool:
        return self.kind in ("set", "expansion")

    @property
    def has_templates(self) -> bool:
        return bool(self.look.layout) or any(path.lower().startswith("layouts/") for path in self.files)

    def name_of(self, card: Card) -> str:
        """A designer's own sheet may head its names with any word."""
        column = next((each for each in self.columns if each.lower() in ("name", "card name", "title", "card")), None)
        return card.cells.get(column or next(iter(self.columns), ""), "").strip()

    def card(self, card_id: str) -> Card:
        if card := next((card for card in self.cards if card.id == card_id), None):
            return card
        raise CardwrightError("This project no longer has that card.")


class Heading(Struct):
    format: int = FORMAT


def read_document(content: bytes | msgspec.Raw) -> Document:
    """Raises CardwrightError for anything that the rest of this package couldn't take."""
    try:
        if msgspec.json.decode(content, type=Heading).format > FORMAT:
            raise CardwrightError("A newer Cardwright saved this project. Upgrade this server to open it.")
        document = msgspec.json.decode(content, type=Document)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise CardwrightError(f"That isn't a project, or it is damaged: {error}.") from error
    if len({card.id for card in document.cards}) < len(document.cards):
        raise CardwrightError("Two of the project's cards have the same id.")
    if len(set(document.columns)) < len(document.columns) or not all(map(str.strip, document.columns)):
        raise CardwrightError("Each column needs a name of its own.")
    for path in document.files:
        if not is_supply(path):
            kinds = ", ".join(suffix[1:].upper() for suffix in (*PICTURES, *FONTS))
            raise CardwrightError(f"A project can't hold {path[:80]!r}. It takes {kinds} and {KEYWORDS_FILE}.")
    return document


def check_game(document: Document) -> None:
    if document.has_game and document.game not in sheet_formats():
        raise unknown("game", document.game, sheet_formats())


def is_supply(path: str) -> bool:
    """Whether cards could draw on a file at this path, and it is safe to write there."""
    parts = path.split("/")
    is_plain = len(path) <= 200 and len(parts) <= 5 and all(map(PART_OF_A_PATH.fullmatch, parts))
    return is_plain and (path.lower().endswith((*PICTURES, *FONTS)) or folded(path) == KEYWORDS_FILE)


def packed(document: Document) -> bytes:
    content = msgspec.json.encode(document)
    limits.check_size("The project's sheet", len(content), LARGEST)
    return zlib.compress(content)


def unpacked(data: bytes) -> Document:
    try:
        return read_document(zlib.decompressobj().decompress(data, LARGEST))
    except zlib.error as error:
        raise CardwrightError("This version of the project is damaged.") from error
