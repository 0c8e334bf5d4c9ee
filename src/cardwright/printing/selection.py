"""Printing some of a set: by name, by deck, by what has changed, or in packs. Each gives faces with their counts."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path

from cardwright.effects.script import ScriptedFace, script_of
from cardwright.engine.errors import CardwrightError, either, unknown
from cardwright.engine.face import Face
from cardwright.engine.narrator import loosely
from cardwright.engine.rng import seeded
from cardwright.faces.render import draw_back, draw_face
from cardwright.faces.style import Style, column_called, value_of
from cardwright.sheets.decklist import read_decklist
from cardwright.sheets.encoding import decode
from cardwright.sheets.layout import is_private
from cardwright.sheets.packs import Packer, PackFormat
from cardwright.sheets.source import read_file

DECK_COLUMNS = ("decks", "deck", "pile", "character")
MOST_NAMED = 12


def with_count(face: Face, count: int) -> Face:
    return ScriptedFace(
        {**face.columns, "count": count}, script_of(face), isinstance(face, ScriptedFace) and face.draft
    )


def with_counts(counts: Mapping[Face, int]) -> list[Face]:
    return [with_count(face, count) for face, count in counts.items() if count > 0]


def asked_for(names: Sequence[str], known: Collection[str]) -> list[str]:
    """Names may also be listed with commas."""
    whole = set(map(loosely, known))
    parts = (part.strip() for name in names for part in ([name] if loosely(name) in whole else name.split(",")))
    return list(filter(None, parts))


def only(faces: Sequence[Face], names: Sequence[str]) -> list[Face]:
    """A card that is asked for is printed even if its count is 0."""
    wanted = {loosely(named_card(faces, name).name) for name in asked_for(names, [face.name for face in faces])}
    return [face if face.number("count", 1) else with_count(face, 1) for face in faces if loosely(face.name) in wanted]


def where(faces: Sequence[Face], conditions: Sequence[str]) -> list[Face]:
    """Each is COLUMN=VALUE or COLUMN!=VALUE, with | between several values. A card must meet them all."""
    kept = list(faces)
    for given in conditions:
        name, equals, words = given.partition("=")
        if not equals:
            raise CardwrightError(f"Write --where as COLUMN=VALUE, such as status=final, not {given!r}.")
        columns = dict.fromkeys(column for face in faces for column in face.columns)
        if (column := column_called(name.removesuffix("!").strip(), columns)) is None:
            raise unknown("column", name.removesuffix("!").strip(), columns)
        held = {face.word(column).casefold(): face.word(column) for face in faces}
        values = {word.strip().casefold() for word in words.split("|")}
        if values.isdisjoint(held) and words.strip():
            raise unknown(column, words.strip(), list(filter(None, held.values()))[:MOST_NAMED])
        kept = [face for face in kept if (face.word(column).casefold() in values) != name.endswith("!")]
    if not kept:
        raise CardwrightError(f"No card has {' and '.join(conditions)}.")
    return kept


def decks_in(faces: Sequence[Face]) -> dict[str, Counter[Face]]:
    """Those that a column such as `decks` names."""
    listed: dict[str, Counter[Face]] = {}
    for face in faces:
        for name in ";".join(value_of(face, column) or "" for column in DECK_COLUMNS).split(";"):
            if name.strip():
                listed.setdefault(name.strip(), Counter())[face] += face.number("count", 1)
    return listed


def in_decks(faces: Sequence[Face], decks: Sequence[str]) -> list[Face]:
    """Each deck is one of `decks_in`, or a file that lists cards."""
    listed, chosen = decks_in(faces), []
    for deck in decks:
        if named := [cards for name, cards in listed.items() if loosely(name) == loosely(deck)]:
            chosen += with_counts(sum(named, Counter()))
        elif Path(deck).is_file():
            chosen += in_list(faces, decode(read_file(Path(deck)), []))
        else:
            advice = "" if listed else " To choose cards by a column, use --where COLUMN=VALUE."
            raise CardwrightError(f"{unknown('deck or file', deck, listed)}{advice}")
    return chosen


def in_list(faces: Sequence[Face], decklist: str) -> list[Face]:
    names = read_decklist(decklist, [face.name for face in faces], guess_title=False)
    return with_counts(Counter(named_card(faces, name) for name in names))


def named_card(faces: Sequence[Face], name: str) -> Face:
    if face := next((face for face in faces if loosely(face.name) == loosely(name)), None):
        return face
    names = list(dict.fromkeys(face.name for face in faces))
    near = [each for each in names if loosely(name) in loosely(each)] or get_close_matches(name, names)
    advice = f"Did you mean {either(near[:MOST_NAMED])}?" if near else "cardwright cards list shows their names."
    raise CardwrightError(f"There is no card called {name!r}. {advice}")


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
