"""Projects in the server's database, so that a backup holds them and they go when their player does."""

from __future__ import annotations

import secrets
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from cardwright.engine.errors import CardwrightError
from cardwright.server.limits import MB, Limits
from cardwright.server.projects.changes import changes, summary
from cardwright.server.projects.document import Document, packed, unpacked
from cardwright.server.refusals import Refusal
from cardwright.server.storage.database import Store, digest

# Typing on in one place replaces the latest version, unless that is older than this.
TYPING_SECONDS = 30
VERSIONS_A_PAGE = 100
OVERTAKEN = "This project has been changed elsewhere since this page last saw it."


@dataclass(frozen=True)
class Project:
    id: str
    # A project that follows a folder has that instead of a player.
    player: str | None
    folder: str | None
    # The secret of its playtest link.
    link: str | None
    title: str
    kind: str
    game: str
    cards: int
    version: int
    changed: int


@dataclass(frozen=True)
class Version:
    number: int
    saved: int
    summary: str


class Projects:
    """Any thread may call it."""

    def __init__(self, store: Store, limits: Limits) -> None:
        self.store = store
        self.limits = limits

    def select(self, condition: str, *parameters: object) -> list[Project]:
        query = f"""SELECT id, player, folder, link, title, kind, game, cards, version, changed FROM projects
            WHERE {condition} ORDER BY changed DESC, rowid DESC"""
        return [Project(*row) for row in self.store.rows(query, *parameters)]

    def find(self, project_id: str) -> Project:
        if found := self.select("id = ?", project_id):
            return found[0]
        raise Refusal(404, "There is no such project. It may have been deleted.")

    def owned_by(self, player: str) -> list[Project]:
        return self.select("player = ?", player)

    def reserve(self, player: str | None, folder: str | None = None) -> str:
        """A project with no version yet, which its files and then a `save` fill."""
        if player and len(self.owned_by(player)) >= (most := self.limits.projects_a_player):
            raise Refusal(409, f"A player may keep {most} projects here. Download one and delete it to make room.")
        project_id = secrets.token_hex(16)
        self.store.write("INSERT INTO projects (id, player, folder) VALUES (?, ?, ?)", project_id, player, folder)
        return project_id

    def delete(self, project_id: str) -> None:
        self.store.write("DELETE FROM projects WHERE id = ?", project_id)

    def drop_unfinished(self) -> None:
        """Those whose import a crash cut short."""
        if self.select("version = 0"):
            self.store.write("DELETE FROM projects WHERE version = 0")

    def set_link(self, project_id: str, link: str | None) -> None:
        self.store.write("UPDATE projects SET link = ? WHERE id = ?", link, project_id)

    # Versions.

    def document(self, project_id: str, number: int) -> Document:
        return unpacked(self.packed_version(project_id, number))

    def packed_version(self, project_id: str, number: int) -> bytes:
        query = "SELECT document FROM project_versions WHERE project = ? AND number = ?"
        if (data := self.store.value(query, project_id, number)) is None:
            raise Refusal(404, "This project has no such version.")
        return bytes(data)

    def versions(self, project_id: str, before: int = 2**62, most: int = VERSIONS_A_PAGE) -> list[Version]:
        """Newest first. Their numbers have gaps, where typing went on."""
        query = """SELECT number, saved, summary FROM project_versions WHERE project = ? AND number < ?
            ORDER BY number DESC LIMIT ?"""
        return [Version(*row) for row in self.store.rows(query, project_id, before, most)]

    def since(self, project_id: str, number: int) -> int:
        """That version, or the one that replaced it as typing went on."""
        query = "SELECT min(number) FROM project_versions WHERE project = ? AND number >= ?"
        return int(self.store.value(query, project_id, number) or 0)

    def save(self, project_id: str, base: int, document: Document, continues: bool = False, why: str = "") -> int:
        """The new version's number. Refuses unless `base` is the latest, so that no edit is lost unseen."""
        project = self.find(project_id)
        # The answer to this very save may have been lost on its way.
        if project.version and self.document(project_id, project.version) == document:
            return project.version
        if project.version != base:
            raise Refusal(409, OVERTAKEN)
        if missing := sorted(set(document.files.values()) - set(self.file_sizes(project_id))):
            path = next(path for path, each in document.files.items() if each in missing)
            raise CardwrightError(f"The file {path} hasn't been uploaded to this project.")
        earlier = self.versions(project_id, most=2)
        replaces = continues and len(earlier) > 1 and not self.is_settled(project_id, earlier[0])
        if not why:
            why = summary(changes(self.document(project_id, earlier[replaces].number), document))
        version, data = Version(base + 1, int(time.time()), why), packed(document)
        with self.store.writing() as db:
            if not self.advance(project_id, base, version, document):
                raise Refusal(409, OVERTAKEN)
            if replaces:
                query = "DELETE FROM project_versions WHERE project = ? AND number = ? RETURNING length(document)"
                self.charge(project_id, -db.execute(query, (project_id, base)).fetchall()[0][0])
            self.insert_version(project_id, version, data)
        return version.number

    def is_settled(self, project_id: str, version: Version) -> bool:
        """A version that has been measured or played is kept as it was."""
        query = """SELECT 1 FROM project_runs WHERE project = ?1 AND version = ?2
            UNION SELECT 1 FROM project_tables WHERE project = ?1 AND version = ?2"""
        return time.time() - version.saved > TYPING_SECONDS or bool(self.store.value(query, project_id, version.number))

    def advance(self, project_id: str, base: int, version: Version, document: Document) -> bool:
        """Within a write."""
        query = """UPDATE projects SET title = ?, kind = ?, game = ?, cards = ?, version = ?, changed = ?
            WHERE id = ? AND version = ?"""
        about = (document.title, document.kind, document.game, len(document.cards), version.number, version.saved)
        return bool(self.store.db.execute(query, (*about, project_id, base)).rowcount)

    def insert_version(self, project_id: str, version: Version, data: bytes) -> None:
        """Within a write."""
        self.charge(project_id, len(data))
        row = (project_id, version.number, version.saved, version.summary, data)
        self.store.db.execute("INSERT INTO project_versions VALUES (?, ?, ?, ?, ?)", row)

    def restore_history(self, project_id: str, versions: Iterable[tuple[Version, Document]]) -> None:
        """Fill a reserved project with versions that were saved elsewhere, oldest first."""
        base = 0
        for version, document in versions:
            data = packed(document)
            with self.store.writing():
                self.advance(project_id, base, version, document)
                self.insert_version(project_id, version, data)
            base = version.number

    def charge(self, project_id: str, size: int) -> None:
        """Within a write, which a refusal undoes."""
        db = self.store.db
        if not db.execute("UPDATE projects SET bytes = bytes + ? WHERE id = ?", (size, project_id)).rowcount:
            raise Refusal(404, "This project has been deleted.")
        query = "SELECT total(bytes) FROM projects WHERE player = (SELECT player FROM projects WHERE id = ?)"
        if size > 0 and db.execute(query, (project_id,)).fetchone()[0] > (most := self.limits.project_bytes_a_player):
            advice = "Download one and delete it to make room. Opened again, it has no old versions or pictures."
            raise Refusal(413, f"A player's projects may take {most // MB:,} MB here. {advice}")
        if size > 0 and db.execute("SELECT total(bytes) FROM projects").fetchone()[0] > self.limits.project_bytes:
            raise Refusal(507, f"This server keeps {self.limits.project_bytes // MB:,} MB of projects, and is full.")

    # Files, which stay for as long as the project, since any version may be restored.

    def keep_file(self, project_id: str, data: bytes) -> str:
        name = digest(data)
        with self.store.writing() as db:
            if not db.execute(
                "SELECT 1 FROM project_files WHERE project = ? AND digest = ?", (project_id, name)
            ).fetchall():
                self.charge(project_id, len(data))
                db.execute("INSERT INTO project_files VALUES (?, ?, ?)", (project_id, name, data))
        return name

    def file(self, project_id: str, name: str) -> bytes | None:
        query = "SELECT data FROM project_files WHERE project = ? AND digest = ?"
        data: bytes | None = self.store.value(query, project_id, name)
        return data

    def file_sizes(self, project_id: str) -> Mapping[str, int]:
        return dict(self.store.rows("SELECT digest, length(data) FROM project_files WHERE project = ?", project_id))
