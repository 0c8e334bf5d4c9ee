"""How one view became the next, as a JSON Patch (RFC 6902) that uses only add, replace and remove."""

from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]


def changes_between(old: Json, new: Json) -> list[Json]:
    return list(differences(old, new, ""))


def differences(old: Any, new: Any, path: str) -> Iterator[Json]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            if key not in new:
                yield {"op": "remove", "path": within(path, key)}
        for key, value in new.items():
            if key not in old:
                yield {"op": "add", "path": within(path, key), "value": value}
            elif old[key] != value:
                yield from differences(old[key], value, within(path, key))
    elif isinstance(old, list) and isinstance(new, list) and (edits := list_edits(old, new, path)):
        yield from edits
    else:
        yield {"op": "replace", "path": path, "value": new}


def list_edits(old: list[Any], new: list[Any], path: str) -> list[Json]:
    """The edits for one item changed, added or removed. Any more, and it is shorter to replace the list."""
    at = next((at for at, (was, now) in enumerate(zip(old, new, strict=False)) if was != now), min(len(old), len(new)))
    if len(new) > len(old) and old[at:] == new[at + 1 :]:
        return [{"op": "add", "path": f"{path}/{at}", "value": new[at]}]
    if len(new) < len(old) and old[at + 1 :] == new[at:]:
        return [{"op": "remove", "path": f"{path}/{at}"}]
    if len(new) == len(old) > 1 and old[at + 1 :] == new[at + 1 :]:
        return list(differences(old[at], new[at], f"{path}/{at}"))
    return []


def within(path: str, key: object) -> str:
    return f"{path}/{str(key).replace('~', '~0').replace('/', '~1')}"


def changed(view: Json, changes: list[Json]) -> Json:
    """The next view. It shares what didn't change with `view`, which is left as it was."""
    for change in changes:
        keys = [key.replace("~1", "/").replace("~0", "~") for key in change["path"].split("/")[1:]]
        view = edited(view, keys, change)
    return view


def edited(whole: Any, keys: list[str], change: Json) -> Any:
    copy = whole.copy()
    key: Any = int(keys[0]) if isinstance(whole, list) else keys[0]
    if len(keys) > 1:
        copy[key] = edited(whole[key], keys[1:], change)
    elif change["op"] == "remove":
        del copy[key]
    elif change["op"] == "add" and isinstance(whole, list):
        copy.insert(key, change["value"])
    else:
        copy[key] = change["value"]
    return copy
