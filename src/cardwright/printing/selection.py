"""Printing some of a set: by name, by deck, by what has changed, or in packs. Each gives faces with their counts."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from cardwright.effects.script import ScriptedFace, script_of
from cardwright.engine.errors import unknown
from cardwright.engine.face import Face
from cardwright.engine.narrator import loosely
from cardwright.engine.rng import seeded
from cardwright.faces.render import draw_back, draw_face
from cardwright.faces.style import Style, value_of
from cardwright.sheets.decklist import read_decklist
from cardwright.sheets.encoding import decode
from cardwright.sheets.layout import is_private
from cardwright.sheets.packs import Packer, PackFormat
from cardwright.sheets.source import read_file

DECK_COLUMNS = ("decks", "deck", "pile", "character")


def with_count(face: Face, count: int) -> Face:
    return ScriptedFace(
        {**face.columns, "count": count}, script_of(face), isinstance(face, ScriptedFace) and face.draft
    )


def with_counts(counts: Mapping[Face, int]) -> list[Face]:
    return [with_count(face, count) for face, count in counts.items() if count > 0]


def only(faces: Sequence[Face], names: Sequence[str]) -> list[Face]:
    """Names may also be listed with commas. A card that is asked for is printed even if its count is 0."""
    known = {loosely(face.name) for face in faces}
    asked = [part.strip() for name in names for part in ([name] if loosely(name) in known else name.split(","))]
    for name in filter(None, asked):
        if loosely(name) not in known:
            raise unknown("card", name, dict.fromkeys(face.name for face in faces))
    wanted = set(map(loosely, asked))
    return [face if face.number("count", 1) else with_count(face, 1) for face in faces if loosely(face.name) in wanted]


def in_decks(faces: Sequence[Face], decks: Sequence[str]) -> list[Face]:
    """Each deck is one that a column such as `decks` names, or a file that lists cards."""
    listed: dict[str, Counter[Face]] = {}
    for face in faces:
        for name in ";".join(value_of(face, column) or "" for column in DECK_COLUMNS).split(";"):
            if name.strip():
                listed.setdefault(name.strip(), Counter())[face] += face.number("count", 1)
    chosen = []
    for deck in decks:
        if named := [cards for name, cards in listed.items() if loosely(name) == loosely(deck)]:
            chosen += with_counts(sum(named, Counter()))
        elif Path(deck).is_file():
            names = read_decklist(decode(read_file(Path(deck)), []), [face.name for face in faces], guess_title=False)
            chosen += with_counts(Counter(named_card(faces, name) for name in names))
        else:
            raise unknown("deck or file", deck, listed)
    return chosen


def named_card(faces: Sequence[Face], name: str) -> Face:
    if face := next((face for face in faces if loosely(face.name) == loosely(name)), None):
        return face
    raise unknown("card", name, dict.fromkeys(face.name for face in faces))


def in_packs(faces: Sequence[Face], wanted: PackFormat, count: int, seed: int) -> list[Face]:
    """Pack after pack, as `cards packs` gives them for the same seed."""
    singles = [with_count(face, 1) for face in faces]
    return [singles[card] for pack in Packer(faces, wanted).packs(count, seeded(seed)) for card in pack]


def changed_since(faces: Sequence[Face], old: Sequence[Face], style: Style) -> list[Face]:
    """The copies that a printing of `old` lacks. A change that doesn't show on a card is none."""
    # An old sheet is often kept apart from its pictures.
    pictures = {face.word("art"): face.columns["picture"] for face in faces if face.word("picture")}
    printed: Counter[bytes] = Counter()
    # The style no longer knows a column that has gone, so it wouldn't show the difference.
    gone = {name for face in old for name in face.columns if not is_private(name)} - {"count", "picture", "draft"}
    gone -= {name for face in faces for name in face.columns}
    for face in (face for face in old if not any(map(face.word, gone))):
        if not face.word("picture") and face.word("art") in pictures:
            face.columns["picture"] = pictures[face.word("art")]
        printed[appearance(face, style)] += face.number("count", 1)
    lacking: Counter[Face] = Counter()
    for face in faces:
        look = appearance(face, style)
        held = min(printed[look], face.number("count", 1))
        printed[look] -= held
        lacking[face] += face.number("count", 1) - held
    return with_counts(lacking)


def appearance(face: Face, style: Style) -> bytes:
    return hashlib.sha256((draw_face(face, style).svg() + draw_back(style, face).svg()).encode()).digest()
