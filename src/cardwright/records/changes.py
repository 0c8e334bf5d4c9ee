"""How one view became the next, as a JSON Patch (RFC 6902) that uses only add, replace and remove."""

from typing import Any

Json = dict[str, Any]

# More than a set has cards. Each edit shifts the rest of its list, so a longer one would cost quadratic time.
LONGEST_LIST = 25_000


def changes_between(old: Json, new: Json) -> list[Json]:
    return differences(old, new, "")


def differences(old: Any, new: Any, path: str) -> list[Json]:
    if isinstance(old, dict) and isinstance(new, dict):
        same_keys = old.keys() == new.keys()
        found = [] if same_keys else [{"op": "remove", "path": within(path, key)} for key in old if key not in new]
        for key, value in new.items():
            if key not in old:
                found.append({"op": "add", "path": within(path, key), "value": value})
            elif old[key] != value:
                found += differences(old[key], value, within(path, key))
        return found
    if isinstance(old, list) and isinstance(new, list) and (edits := list_edits(old, new, path)):
        return edits
    return [{"op": "replace", "path": path, "value": new}]


def list_edits(old: list[Any], new: list[Any], path: str) -> list[Json]:
    """The edits for one item changed, added or removed. Any more, and it is shorter to replace the list."""
    at, shared = 0, min(len(old), len(new))
    while at < shared and old[at] == new[at]:
        at += 1
    if len(new) > len(old) and old[at:] == new[at + 1 :]:
        return [{"op": "add", "path": f"{path}/{at}", "value": new[at]}]
    if len(new) < len(old) and old[at + 1 :] == new[at:]:
        return [{"op": "remove", "path": f"{path}/{at}"}]
    if len(new) == len(old) > 1 and old[at + 1 :] == new[at + 1 :]:
        return differences(old[at], new[at], f"{path}/{at}")
    return []


def within(path: str, key: object) -> str:
    return f"{path}/{str(key).replace('~', '~0').replace('/', '~1')}"


class RunningView:
    """A view that follows changes in time that grows only with them. It never alters a value that it was given."""

    def __init__(self, start: Json | None = None) -> None:
        # The lists and objects that it has copied, by identity. These it edits in place.
        self.own: dict[int, Any] = {}
        self.now: Json = start or {}

    def follow(self, changes: list[Json]) -> Json:
        """Raises LookupError, TypeError, ValueError or AttributeError for a change that doesn't fit."""
        view: Json = self.editable(self.now)
        self.now = view
        for change in changes:
            *parents, last = (key.replace("~1", "/").replace("~0", "~") for key in change["path"].split("/")[1:])
            whole: Any = view
            for parent in parents:
                key: Any = int(parent) if isinstance(whole, list) else parent
                whole[key] = part = self.editable(whole[key])
                whole = part
            edit(whole, last, change)
        return view

    def editable(self, value: Any) -> Any:
        if id(value) not in self.own:
            value = value.copy()
            self.own[id(value)] = value
        return value


def changed(view: Json, changes: list[Json]) -> Json:
    """The next view. It shares what didn't change with `view`, which is left as it was."""
    return RunningView(view).follow(changes)


def edit(whole: Any, name: str, change: Json) -> None:
    in_list = isinstance(whole, list)
    if in_list and len(whole) > LONGEST_LIST:
        raise ValueError("the list is too long")
    key: Any = int(name) if in_list else name
    if change["op"] == "remove":
        del whole[key]
    elif change["op"] == "add" and in_list:
        whole.insert(key, change["value"])
    elif change["op"] in ("add", "replace"):
        whole[key] = change["value"]
    else:
        raise ValueError("no such operation")
