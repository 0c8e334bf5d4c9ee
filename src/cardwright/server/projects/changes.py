"""What differs between two versions of a project."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from msgspec.structs import asdict

from cardwright.lab.formatting import counted
from cardwright.server.projects.document import Card, Document

SETTINGS = {"title": "Title", "kind": "Kind", "game": "Game", "draft": "Draft"}
MOST_NAMED = 3
LONGEST_SWAP = 24


@dataclass(frozen=True)
class Change:
    how: Literal["added", "removed", "changed"]
    subject: str
    part: str = ""
    old: str = ""
    new: str = ""


def changes(old: Document, new: Document) -> list[Change]:
    return [*of_cards(old, new), *of_rules(old.rules, new.rules), *of_files(old, new), *of_settings(old, new)]


def of_cards(old: Document, new: Document) -> Iterator[Change]:
    before, after = ({card.id: card for card in each.cards} for each in (old, new))
    columns = dict.fromkeys([*new.columns, *old.columns])
    for card in new.cards:
        name = new.name_of(card) or "A card with no name"
        if card.id not in before:
            yield Change("added", name, new=in_brief(new, card))
        elif card != before[card.id]:
            cells = ((column, before[card.id].cells.get(column, ""), card.cells.get(column, "")) for column in columns)
            yield from (Change("changed", name, column, was, now) for column, was, now in cells if was != now)
    for card in old.cards:
        if card.id not in after:
            yield Change("removed", old.name_of(card) or "A card with no name", old=in_brief(old, card))
    if [each for each in before if each in after] != [each for each in after if each in before]:
        yield Change("changed", "The order of the cards")
    if old.columns != new.columns:
        yield Change("changed", "The columns", old=", ".join(old.columns), new=", ".join(new.columns))


def in_brief(document: Document, card: Card) -> str:
    cells = (card.cells.get(column) for column in document.columns)
    return " · ".join(cell for cell in cells if cell and cell != document.name_of(card))


def of_rules(old: str, new: str) -> Iterator[Change]:
    before, after = old.splitlines(), new.splitlines()
    for tag, start, end, first, last in SequenceMatcher(None, before, after).get_opcodes():
        if tag != "equal":
            was, now = "\n".join(before[start:end]), "\n".join(after[first:last])
            yield Change("changed", "The rules", f"line {first + 1}", was, now)


def of_files(old: Document, new: Document) -> Iterator[Change]:
    for path in sorted({*old.files, *new.files}):
        if old.files.get(path) != new.files.get(path):
            yield Change("added" if path not in old.files else "changed" if path in new.files else "removed", path)


def of_settings(old: Document, new: Document) -> Iterator[Change]:
    for name, label in SETTINGS.items():
        if getattr(old, name) != getattr(new, name):
            yield Change("changed", label, old=worded(getattr(old, name)), new=worded(getattr(new, name)))
    for name, value in asdict(new.look).items():
        if (was := getattr(old.look, name)) != value:
            yield Change("changed", "The look", name.replace("_", " "), worded(was), worded(value))


def worded(setting: object) -> str:
    if isinstance(setting, dict):
        return ", ".join(f"{name}: {value}" for name, value in setting.items())
    return ("no", "yes")[setting] if isinstance(setting, bool) else str(setting)


def part_of(change: Change) -> str:
    """With the word that was replaced, if there is just one."""
    old, new = change.old.split(), change.new.split()
    differing = [f"{was} → {now}" for was, now in zip(old, new, strict=False) if was != now]
    is_brief = len(old) == len(new) and len(differing) == 1 and len(differing[0]) <= LONGEST_SWAP
    return f"{change.part} {differing[0]}" if is_brief else change.part


def summary(found: list[Change]) -> str:
    """One line for a list of versions."""
    parts = []
    for how in ("added", "changed", "removed"):
        alike = [change for change in found if change.how == how]
        subjects = list(dict.fromkeys(change.subject[:60] for change in alike))
        named = ", ".join(subjects[:MOST_NAMED])
        if len(subjects) > MOST_NAMED:
            named += f" and {counted(len(subjects) - MOST_NAMED, 'other')}"
        elif len(subjects) == 1 and alike[0].part:
            named += f" ({', '.join(map(part_of, alike[:MOST_NAMED]))})"
        parts += [f"{how.capitalize()}: {named}"] if named else []
    return ". ".join(parts) or "No change"
