"""An object as its fields, whether it is compiled, interpreted, or an interpreted child of a compiled class."""

from typing import Any


def fields_of(thing: object) -> dict[str, Any]:
    names = [*getattr(type(thing), "__mypyc_attrs__", ()), *getattr(thing, "__dict__", ())]
    return {name: getattr(thing, name) for name in names}


def from_fields(kind: Any, fields: dict[str, Any]) -> Any:
    thing = kind.__new__(kind)
    for name, value in fields.items():
        setattr(thing, name, value)
    return thing
