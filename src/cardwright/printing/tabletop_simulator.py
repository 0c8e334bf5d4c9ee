"""Cards for Tabletop Simulator: sheets of faces, and a saved object that makes a deck of them."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from math import ceil
from pathlib import Path, PurePath
from urllib.parse import quote

from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.faces.markup import clean
from cardwright.faces.sizes import UNITS_AN_INCH, Size
from cardwright.faces.style import Style
from cardwright.printing.progress import Progress, no_progress
from cardwright.printing.raster import rasterise
from cardwright.printing.run import Card, Design, Printed, Run
from cardwright.printing.typeset import Page, Placed

MOST_ACROSS = 10
MOST_DOWN = 7
A_SHEET = MOST_ACROSS * MOST_DOWN
# The simulator's own deck dialog allows no fewer rows or columns.
FEWEST = 2
# The simulator's advice is that no side be longer, which gives a poker card 405 by 567 pixels.
LONGEST_SIDE = 4096
FINEST_PPI = 162
FACE_DOWN = {
    "posX": 0,
    "posY": 1,
    "posZ": 0,
    "rotX": 0,
    "rotY": 180,
    "rotZ": 180,
    "scaleX": 1,
    "scaleY": 1,
    "scaleZ": 1,
}


def print_tts(
    faces: Sequence[Face], style: Style | None, saved_object: Path, host: str = "", progress: Progress = no_progress
) -> Printed:
    """The saved object and its pictures, all for one folder. It finds them there, or else under the address `host`."""
    if host and not host.lower().startswith(("http://", "https://")):
        raise CardwrightError(f"--host-url takes an address that starts with https://, not {host!r}.")
    run = Run(faces, style)
    # By the end of its file's name, the designs in each picture.
    pictures: dict[str, list[Design]] = {}

    def address(name: str, designs: list[Design]) -> str:
        pictures[name] = designs
        file = f"{saved_object.stem}-{name}.png"
        return f"{host.rstrip('/')}/{quote(file)}" if host else local_address(saved_object.resolve().with_name(file))

    custom, ids = {}, dict[Card, int]()
    for number, start in enumerate(range(0, len(run.kinds), A_SHEET), 1):
        sheet = run.kinds[start : start + A_SHEET]
        backs = [card.back for card in sheet]
        is_mixed = len(set(backs)) > 1
        custom[str(number)] = {
            "FaceURL": address(str(number), [card.front for card in sheet]),
            "BackURL": address("back" if len(run.backs) == 1 else f"back-{number}", backs if is_mixed else backs[:1]),
            "NumWidth": grid(len(sheet))[0],
            "NumHeight": grid(len(sheet))[1],
            # Otherwise the sheet's last cell is what other players see of a card in a hand.
            "BackIsHidden": True,
            "UniqueBack": is_mixed,
        }
        ids |= {card: 100 * number + cell for cell, card in enumerate(sheet)}
    cards = [
        {
            "Name": "Card",
            "Nickname": unformatted(card.front.name),
            "Transform": FACE_DOWN,
            "CardID": ids[card],
            "CustomDeck": {str(ids[card] // 100): custom[str(ids[card] // 100)]},
        }
        for card in run.cards
    ]
    deck = {
        "Name": "DeckCustom",
        "Nickname": unformatted(saved_object.stem),
        "Transform": FACE_DOWN,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": custom,
        "ContainedObjects": cards,
    }
    # A deck holds at least two cards.
    state = {"SaveName": "", "ObjectStates": [deck] if len(cards) > 1 else cards}
    files = zip(pictures, draw_sheets(pictures, run.style.size, progress), strict=True)
    named = {f"{saved_object.stem}-{name}.png": data for name, data in files}
    return run.printed({saved_object.name: json.dumps(state, indent=2).encode(), **named})


def local_address(path: PurePath) -> str:
    """As the simulator writes one itself: the path as it is, with nothing escaped, after file:///."""
    return f"file:///{path}"


def grid(cards: int) -> tuple[int, int]:
    """The columns and rows of a sheet, with as few spare cells as its rows allow."""
    down = max(FEWEST, ceil(cards / MOST_ACROSS))
    return max(FEWEST, ceil(cards / down)), down


def draw_sheets(pictures: Mapping[str, Sequence[Design]], size: Size, progress: Progress) -> list[bytes]:
    """Every cell is a whole number of pixels, so that no card shows a line of its neighbour."""
    width, height = size
    scale = min(FINEST_PPI / UNITS_AN_INCH, LONGEST_SIDE / MOST_ACROSS / width, LONGEST_SIDE / MOST_DOWN / height)
    pages, sizes = [], []
    for name, designs in pictures.items():
        across, down = (1, 1) if name.startswith("back") and len(designs) == 1 else grid(len(designs))
        cells = [
            Placed(each, (at % across + 0.5) * width, (at // across + 0.5) * height) for at, each in enumerate(designs)
        ]
        pages.append(Page(across * width, down * height, cells))
        sizes.append((across * int(width * scale + 1e-6), down * int(height * scale + 1e-6)))
    return rasterise(pages, sizes, scale * UNITS_AN_INCH, progress)


def unformatted(name: str) -> str:
    """The simulator reads square brackets in a name as formatting."""
    return clean(name).replace("[", "(").replace("]", ")")
