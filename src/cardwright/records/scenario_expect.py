"""Comparing a position with what a scenario expects of it. Only what is written is compared."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from typing import Any

from cardwright.catalogue.positions import Positions
from cardwright.engine.errors import unknown


def differences(expected: Mapping[str, Any], position: Mapping[str, Any], keys: Positions[Any]) -> Iterator[str]:
    for key, wanted in expected.items():
        if key not in position:
            raise unknown("key", key, position)
        zone, found = key.rpartition(".")[2], position[key]
        if isinstance(wanted, list) and (found == "" or (isinstance(found, dict) and "card" in found)):
            # A place for one card may be written as a list, like any zone.
            found = [found] if found else []
        if isinstance(wanted, list) and isinstance(found, list):
            found = spaced_like(wanted, found) if zone in keys.spaced else found
            same = len(wanted) == len(found) and (
                all(map(matches, wanted, found)) if zone in keys.ordered else pair_off(wanted, found)
            )
        else:
            same = matches(wanted, found)
        if not same:
            yield f"{key} should be {written(wanted)}, but it is {written(found, fields_in(wanted))}."


def is_gap(card: Any) -> bool:
    return (card.get("card") if isinstance(card, dict) else card) == ""


def spaced_like(wanted: list[Any], found: list[Any]) -> list[Any]:
    """`found` without its gaps, unless `wanted` has any. Those past its end needn't be written even then."""
    kept = len(wanted) if any(map(is_gap, wanted)) else 0
    return found[:kept] + [card for card in found[kept:] if not is_gap(card)]


def matches(wanted: Any, found: Any) -> bool:
    if isinstance(found, dict) and "card" in found:
        fields = wanted if isinstance(wanted, dict) else {"card": wanted}
        if fields.get("card", found["card"]) != found["card"]:
            return False
        for field in fields:
            if field not in found:
                raise unknown("field", field, found)
        return all(matches(value, found[field]) for field, value in fields.items())
    if isinstance(wanted, dict) and wanted.keys() == {"card"}:
        return matches(wanted["card"], found)
    return bool(wanted == found) and isinstance(wanted, bool) == isinstance(found, bool)


def pair_off(wanted: list[Any], found: list[Any]) -> bool:
    """Whether each wanted item can have a found one of its own. One may have to give up its first choice."""
    taken_by: dict[int, int] = {}

    def find_for(want: int, tried: set[int]) -> bool:
        for at, item in enumerate(found):
            if at not in tried and matches(wanted[want], item):
                tried.add(at)
                if at not in taken_by or find_for(taken_by[at], tried):
                    taken_by[at] = want
                    return True
        return False

    return all(find_for(want, set()) for want in range(len(wanted)))


def fields_in(wanted: Any) -> set[str]:
    cards = wanted if isinstance(wanted, list) else [wanted]
    return {field for card in cards if isinstance(card, dict) for field in card} | {"card"}


def written(value: Any, fields: set[str] | None = None) -> str:
    """A value as TOML would have it, with only the `fields` of its cards that matter."""
    if isinstance(value, list):
        return "[" + ", ".join(written(item, fields) for item in value) + "]"
    if isinstance(value, dict):
        shown = {field: item for field, item in value.items() if fields is None or field in fields}
        if shown.keys() == {"card"}:
            return written(shown["card"])
        return "{" + ", ".join(f"{field} = {written(item)}" for field, item in shown.items()) + "}"
    return json.dumps(value, ensure_ascii=False, default=str)
