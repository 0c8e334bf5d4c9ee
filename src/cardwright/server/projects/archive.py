"""A player's projects as part of their download. Each version is a document, in the form in which it is stored."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from cardwright.engine.errors import CardwrightError
from cardwright.server.projects.document import Document, unpacked
from cardwright.server.projects.runs import RUNS_KEPT, RunKind
from cardwright.server.projects.store import Projects, Version
from cardwright.server.storage.database import digest

Number = Annotated[int, Meta(ge=1, lt=2**40)]
Time = Annotated[int, Meta(ge=0, lt=2**40)]
# What a version or a report takes in the file besides its contents, roughly.
OVERHEAD = 300


class KeptVersion(Struct):
    number: Number
    saved: Time
    summary: Annotated[str, Meta(max_length=1000)]
    # JSON, deflated.
    document: bytes


class KeptRun(Struct):
    kind: RunKind
    version: Number
    started: Time
    figures: dict[str, Any]
    html: str


class KeptProject(Struct):
    title: str
    versions: Annotated[list[KeptVersion], Meta(min_length=1)]
    files: list[bytes] = []
    runs: Annotated[list[KeptRun], Meta(max_length=RUNS_KEPT)] = []
    # How many files, versions and reports there was no room for.
    left_out: int = 0


def kept_projects(projects: Projects, player: str, room: int) -> list[KeptProject]:
    """Every project's latest version; and then, in what `room` is left, files, earlier versions and reports."""
    owned = [project for project in projects.owned_by(player) if project.version]
    kept = {project.id: KeptProject(project.title, []) for project in owned}
    history = {project.id: projects.versions(project.id, most=-1) for project in owned}

    def fits(project_id: str, size: int, needed: bool = False) -> bool:
        nonlocal room
        # Base 64 makes four characters of three bytes.
        if not needed and size * 4 // 3 + OVERHEAD > room:
            kept[project_id].left_out += 1
            return False
        room -= size * 4 // 3 + OVERHEAD
        return True

    def add_versions(project_id: str, versions: Sequence[Version], needed: bool) -> None:
        for version in versions:
            if fits(project_id, len(data := projects.packed_version(project_id, version.number)), needed):
                kept[project_id].versions.insert(0, KeptVersion(version.number, version.saved, version.summary, data))

    for project_id, versions in history.items():
        add_versions(project_id, versions[:1], needed=True)
    for project_id, versions in history.items():
        present = set(projects.document(project_id, versions[0].number).files.values())
        for name, size in sorted(projects.file_sizes(project_id).items(), key=lambda file: file[0] not in present):
            if fits(project_id, size):
                kept[project_id].files.append(projects.file(project_id, name) or b"")
    for project_id, versions in history.items():
        add_versions(project_id, versions[1:], needed=False)
    query = "SELECT kind, version, started, figures, html FROM project_runs WHERE project = ? AND figures IS NOT NULL"
    for project_id in kept:
        for kind, version, started, figures, html in projects.store.rows(f"{query} ORDER BY rowid DESC", project_id):
            if fits(project_id, 2 * len(figures) + len(html)):
                kept[project_id].runs.insert(0, KeptRun(kind, version, started, msgspec.json.decode(figures), html))
    return list(kept.values())


def load_projects(projects: Projects, player: str, kept: Sequence[KeptProject]) -> None:
    for project in reversed(kept):
        numbers = [version.number for version in project.versions]
        if numbers != sorted(set(numbers)):
            raise CardwrightError(f"The versions of {project.title[:100]} are out of order.")
        project_id, held = projects.reserve(player), set(map(digest, project.files))
        for data in project.files:
            projects.keep_file(project_id, data)
        versions = (
            (Version(each.number, each.saved, each.summary), with_only(held, unpacked(each.document)))
            for each in project.versions
        )
        projects.restore_history(project_id, versions)
        with projects.store.writing() as db:
            for at, run in enumerate(project.runs):
                row = (project_id, str(at), run.kind, run.version, run.started, msgspec.json.encode(run.figures))
                db.execute("INSERT INTO project_runs VALUES (?, ?, ?, ?, ?, ?, ?)", (*row, run.html))
                projects.charge(project_id, len(run.html))


def with_only(held: set[str], document: Document) -> Document:
    return replace(document, files={path: name for path, name in document.files.items() if name in held})
