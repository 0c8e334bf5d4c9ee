"""Cards for Tabletop Simulator: sheets of faces, and a saved object that makes a deck of them."""

from __future__ import annotations

import json
from collections.abc import Sequence
from math import ceil
from pathlib import Path

from cardwright.engine.face import Face
from cardwright.faces.canvas import CARD
from cardwright.faces.lettering import clean
from cardwright.faces.style import Style
from cardwright.printing.typeset import CARD_HEIGHT, CARD_WIDTH, Design, Page, Placed, Printed, Run, typeset

MOST_ACROSS = 10
MOST_DOWN = 7
A_SHEET = MOST_ACROSS * MOST_DOWN
# The simulator's own deck dialog allows no fewer rows or columns.
FEWEST = 2
# The finest at which a card is a whole number of pixels (405 by 567) and ten fit in 4096.
PPI = 162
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


def print_tts(faces: Sequence[Face], style: Style | None, saved_object: Path) -> Printed:
    """The saved object and its pictures, all to be written to one folder, since it finds them by their full paths."""
    run = Run(faces, style)
    sheets = [run.designs[start : start + A_SHEET] for start in range(0, len(run.designs), A_SHEET)]
    pages = [*map(sheet_page, sheets), Page(CARD_WIDTH, CARD_HEIGHT, [Placed(run.back, CARD, 0, 0)])]
    names = [f"{saved_object.stem}-{part}.png" for part in [*range(1, len(sheets) + 1), "back"]]
    *face_urls, back_url = (saved_object.resolve().with_name(name).as_uri() for name in names)
    custom = {
        str(number): {
            "FaceURL": url,
            "BackURL": back_url,
            "NumWidth": grid(len(sheet))[0],
            "NumHeight": grid(len(sheet))[1],
            # Otherwise the sheet's last cell is what other players see of a card in a hand.
            "BackIsHidden": True,
            "UniqueBack": False,
        }
        for number, (sheet, url) in enumerate(zip(sheets, face_urls, strict=True), 1)
    }
    cards = [
        {
            "Name": "Card",
            "Nickname": unformatted(design.name),
            "Transform": FACE_DOWN,
            "CardID": 100 * number + cell,
            "CustomDeck": {str(number): custom[str(number)]},
        }
        for number, sheet in enumerate(sheets, 1)
        for cell, design in enumerate(sheet)
        for _ in range(design.copies)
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
    pictures = dict(zip(names, typeset(pages, "png", PPI), strict=True))
    return run.printed({saved_object.name: json.dumps(state, indent=2).encode(), **pictures})


def grid(cards: int) -> tuple[int, int]:
    """The columns and rows of a sheet, with as few spare cells as its rows allow."""
    down = max(FEWEST, ceil(cards / MOST_ACROSS))
    return max(FEWEST, ceil(cards / down)), down


def sheet_page(sheet: Sequence[Design]) -> Page:
    across, down = grid(len(sheet))
    cells = [Placed(card, CARD, at % across * CARD_WIDTH, at // across * CARD_HEIGHT) for at, card in enumerate(sheet)]
    return Page(across * CARD_WIDTH, down * CARD_HEIGHT, cells)


def unformatted(name: str) -> str:
    """The simulator reads square brackets in a name as formatting."""
    return clean(name).replace("[", "(").replace("]", ")")
