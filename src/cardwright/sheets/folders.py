"""The files that a sheet or a template may draw on: those in its own folder or zip, and no others."""

from __future__ import annotations

import os
import posixpath
import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from cardwright.sheets import limits
from cardwright.sheets.faults import CellError, quoted

if TYPE_CHECKING:
    from cardwright.sheets.archive import Archive

# A sheet may lie in a home folder, all of which is too much to search.
DEEPEST_SEARCH = 3
MOST_FOLDERS_SEARCHED = 500


class Trespass(CellError):
    def __init__(self) -> None:
        super().__init__("A picture must be in the sheet's own folder, or in a folder inside it.")


class Folder:
    """This one is empty. Paths are relative, and match whatever their capitals."""

    def read(self, path: str, most: int = limits.LARGEST_PICTURE) -> bytes | None:
        """A byte more than `most`, if the file is longer. Raises Trespass if it would be outside the folder."""
        return None

    def paths(self) -> Iterator[str]:
        yield from ()

    @cached_property
    def by_name(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for path in sorted(self.paths()):
            found.setdefault(folded(posixpath.basename(path)), []).append(path)
        return found

    def find(self, *paths: str, most: int = limits.LARGEST_PICTURE) -> bytes | None:
        """The first of these files that there is, or else the first that is in a folder further in."""
        for path in paths:
            if (data := self.read(path, most)) is not None:
                return data
        for path in paths:
            alike = self.by_name.get(folded(posixpath.basename(path)), [])
            found = [each for each in alike if folded(f"/{each}").endswith(folded(f"/{path}"))]
            if len(found) > 1:
                raise CellError(f"{quoted(path)} could be {found[0]} or {found[1]}. Give its folder too.")
            if found:
                return self.read(found[0], most)
        return None


class ZipFolder(Folder):
    """All of a zip, as seen from the folder `base` in it."""

    def __init__(self, archive: Archive, base: str) -> None:
        self.archive = archive
        names = [name for name in archive.members if not is_clutter(name)]
        self.names = {folded(name): name for name in names}
        self.names |= {folded(name.removeprefix(f"{base}/")): name for name in names if name.startswith(f"{base}/")}
        self.own = [name.removeprefix(f"{base}/") for name in names]

    def read(self, path: str, most: int = limits.LARGEST_PICTURE) -> bytes | None:
        name = self.names.get(folded(inside(path)))
        return None if name is None else self.archive.read(name, most)

    def paths(self) -> Iterator[str]:
        return iter(self.own)


class DiskFolder(Folder):
    def __init__(self, base: Path) -> None:
        self.base = base

    def read(self, path: str, most: int = limits.LARGEST_PICTURE) -> bytes | None:
        try:
            found = self.base
            for part in inside(path).split("/"):
                alike = (each for each in found.iterdir() if folded(each.name) == folded(part))
                found = found / part if (found / part).exists() else next(alike, found / part)
                # A link could lead anywhere.
                if not found.resolve().is_relative_to(self.base.resolve()):
                    raise Trespass
            if not found.is_file():
                return None
            with found.open("rb") as file:
                return file.read(min(most, found.stat().st_size) + 1)
        except (OSError, RuntimeError):
            return None

    def paths(self) -> Iterator[str]:
        for folder, inner, files in islice(os.walk(self.base), MOST_FOLDERS_SEARCHED):
            here = Path(folder).relative_to(self.base)
            inner[:] = sorted(name for name in inner if len(here.parts) < DEEPEST_SEARCH and not is_clutter(name))
            yield from ((here / name).as_posix() for name in files if not is_clutter(name))


NO_FOLDER = Folder()


def inside(path: str) -> str:
    """The path in its plainest form. Raises Trespass if it leads out of its folder."""
    path = posixpath.normpath(path.replace("\\", "/"))
    if re.match(r"/|~/|\.\.(/|$)|[A-Za-z]+:/", path) or "\0" in path:
        raise Trespass
    return path


def is_clutter(path: str) -> bool:
    # A Mac adds ._NAME beside each file, and Excel keeps ~$NAME while one is open.
    return posixpath.basename(path).startswith((".", "~$"))


def folded(name: str) -> str:
    """A file's name as Windows and macOS match it, so that a set works on every system."""
    return unicodedata.normalize("NFC", name).casefold().replace("’", "'")
