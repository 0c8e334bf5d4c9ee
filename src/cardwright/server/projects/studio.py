"""What the projects' routes share: the projects, their readings, and who may open which."""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request

from cardwright.server.background import Lane
from cardwright.server.limits import Limits
from cardwright.server.players.identity import required_player, signed_in
from cardwright.server.projects.document import Document
from cardwright.server.projects.following import Follower
from cardwright.server.projects.runs import Runs
from cardwright.server.projects.snapshot import Snapshot
from cardwright.server.projects.store import Project, Projects
from cardwright.server.refusals import Refusal
from cardwright.server.storage.database import Store

SNAPSHOTS_KEPT = 24
NOT_YOURS = "That project belongs to a player who isn't signed in on this device. See “Use another device”, under You."
# Apart, so that neither a keystroke nor a save waits for a whole set to be read.
TYPING, SAVING, READING = Lane("typing"), Lane("saving"), Lane("reading", 2)


class Studio:
    def __init__(self, store: Store, limits: Limits, folders: Sequence[Path] = ()) -> None:
        self.projects = Projects(store, limits)
        self.projects.drop_unfinished()
        self.runs = Runs(self.projects)
        self.followers = {each.id: each for each in (Follower(folder, self.projects) for folder in folders)}
        self.snapshots: OrderedDict[tuple[str, int], Snapshot] = OrderedDict()
        self.turn = threading.Lock()

    def snapshot(self, project: Project, number: int = 0) -> Snapshot:
        """Of its latest version, unless told. Any thread may ask."""
        key = project.id, number or project.version
        if (found := self.snapshots.get(key)) is None:
            try:
                document = self.projects.document(*key)
            except Refusal:
                # Typing has gone on, and replaced that version.
                if number or (now := self.projects.find(project.id)).version == project.version:
                    raise
                return self.snapshot(now)
            found = Snapshot(key[1], document, partial(self.projects.file, project.id))
        with self.turn:
            found = self.snapshots.setdefault(key, found)
            self.snapshots.move_to_end(key)
            if len(self.snapshots) > SNAPSHOTS_KEPT:
                self.snapshots.popitem(last=False)
        return found

    def save(self, project: Project, base: int, document: Document, continues: bool = False) -> int:
        if follower := self.followers.get(project.id):
            return follower.save(base, document, continues)
        return self.projects.save(project.id, base, document, continues)

    def stop_runs_of(self, player: str) -> None:
        for project in self.projects.owned_by(player):
            self.runs.stop(project.id)


def studio_of(request: Request) -> Studio:
    studio: Studio = request.app.state.studio
    return studio


async def opened(request: Request) -> Project:
    """A picture or a download can't name its player in a header, so for reading the device's cookie is enough.

    A folder's project has no player. Its address is the secret, and works only while the server follows that folder.
    """
    studio = studio_of(request)
    project = studio.projects.find(request.path_params["project_id"])
    if request.method != "GET":
        await required_player(request)
    if project.id not in studio.followers and project.player not in [player.id for player in signed_in(request)]:
        raise Refusal(404, "This server no longer follows that folder." if project.folder else NOT_YOURS)
    return project


Opened = Annotated[Project, Depends(opened)]
