"""What a template can ask of a card: its columns, and stand-ins such as `details` that suit any sheet."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import lru_cache, partial

from cardwright.engine.face import Face
from cardwright.faces.placing import USUAL_PLACES, Plan
from cardwright.faces.style import column_called
from cardwright.sheets.grid import loose

# Each is the columns in one place of the plan.
GATHERED = {name: place for name, place in USUAL_PLACES.items() if name != "art"}
GATHERED |= {place: place for place in ("corner", "footer", "back")}
STAND_INS = (*GATHERED, "art", "details", "badges", "tint")
BADGE = re.compile(r"badge([1-9]\d?)(name)?")


def key_for(name: str, plan: Plan) -> str | None:
    """The column or the stand-in that a name in a template means."""
    if BADGE.fullmatch(loose(name)) and not column_called(name, plan.places):
        return loose(name)
    return column_called(name, plan.places) or column_called(name, STAND_INS)


class Values:
    """For a template that asks for `used`. Its stand-ins hold only the columns that it doesn't show itself."""

    def __init__(self, plan: Plan, used: Collection[str]) -> None:
        self.plan, self.used = plan, used
        self.key_for = lru_cache(maxsize=1024)(partial(key_for, plan=plan))
        spare = [place for place in ("corner", "footer") if place not in used]
        figures = self.unused(*{"corner"} & set(spare)) + self.unused("badge")
        slots = max((int(found[1]) for key in used if (found := BADGE.fullmatch(key))), default=0)
        self.badges = figures[:slots]
        self.details = figures[slots:] + self.unused("detail", *{"footer"} & set(spare))

    def unused(self, *places: str) -> list[str]:
        return [column for column in self.plan.columns(*places) if column not in self.used]

    def left_out(self) -> list[str]:
        """The columns that are meant to be printed, and that the template has no room for."""
        places = [place for name, place in USUAL_PLACES.items() if name not in self.used]
        return self.unused(*places) + ([] if "details" in self.used else self.details)

    def is_in_set(self, name: str) -> bool:
        """Whether any card may have something for it."""
        key = self.key_for(name) or ""
        if key in self.plan.cells:
            return bool(self.plan.cells[key])
        return int(found[1]) <= len(self.badges) if (found := BADGE.fullmatch(key)) else bool(key)

    def of(self, face: Face, name: str) -> str | None:
        key, plan = self.key_for(name), self.plan
        if key is None:
            return None
        if key in GATHERED and (key in USUAL_PLACES or key not in plan.places):
            shown = [column for column in self.used if column != key and key in ("type", "text", "footer")]
            return plan.words(face, GATHERED[key], "\n\n" if key == "text" else " · ", but=shown)
        if key in plan.places:
            return face.word(key)
        if found := BADGE.fullmatch(key):
            column = "".join(self.badges[int(found[1]) - 1 :][:1])
            return plan.label(column) if found[2] and face.word(column) else face.word(column)
        if key == "badges":
            return " ".join(filter(None, map(face.word, self.badges)))
        return plan.details(face, self.details) if key == "details" else plan.tint(face) if key == "tint" else ""
