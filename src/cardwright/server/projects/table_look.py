"""A table's cards, drawn as the project that they came from prints them."""

from __future__ import annotations

from contextlib import suppress

from cardwright.engine.errors import CardwrightError
from cardwright.faces.render import back_svg, face_svg
from cardwright.server.projects.document import Appearance
from cardwright.server.projects.snapshot import Snapshot
from cardwright.server.projects.store import Project
from cardwright.server.projects.studio import Studio
from cardwright.server.refusals import Refusal
from cardwright.server.storage.card_sets import CardSet, Origin


def origin_of(project: Project, snapshot: Snapshot) -> Origin | None:
    """None if the project has no look of its own, so that tables with the same cards share a set."""
    document = snapshot.document
    return (project.id, snapshot.number) if document.files or document.look != Appearance() else None


def draw(studio: Studio, card_set: CardSet, number: int | None) -> str:
    """A face, or the back. Once its project is deleted, a set has its game's look."""
    with suppress(CardwrightError, Refusal):
        if card_set.origin:
            project_id, version = card_set.origin
            snapshot = studio.snapshot(studio.projects.find(project_id), studio.projects.since(project_id, version))
            if number is None:
                return back_svg(snapshot.table_style)
            # A template may show columns that the game doesn't read.
            name = card_set.to_draw(number).name
            printed = next((each.columns for each in snapshot.as_printed.faces if each.name == name), {})
            return face_svg(card_set.to_draw(number, printed), snapshot.table_style)
    return back_svg(card_set.style) if number is None else face_svg(card_set.to_draw(number), card_set.style)
