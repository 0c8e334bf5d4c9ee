"""Shipped rulebooks as a designer has them: in a folder of their own, to edit."""

import shutil
from pathlib import Path

from cardwright.catalogue.games import shipped_rulebooks


def copy_of(name: str, parent: Path) -> Path:
    return shutil.copytree(shipped_rulebooks()[name], parent / name)


def edit(folder: Path, old: str, new: str) -> None:
    [path] = [path for path in (folder / "rules.md", folder / "cards.csv") if old in path.read_text(encoding="utf-8")]
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
