"""`cardwright backup` and `cardwright restore`."""

from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli.serve import Data, data_folder
from cardwright.engine.errors import CardwrightError


def backup(file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy to make.")], data: Data = None) -> None:
    """Copy a server's tables and players to one file, even while it runs."""
    from cardwright.server.storage.backups import back_up

    contents = back_up(data_folder(data), file)
    print(f"Backed up {contents} to {file}. It holds the seeds of games in play, so keep it private.")


def restore(file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")], data: Data = None) -> None:
    """Put a backup in place of a stopped server's tables and players."""
    from cardwright.server.storage import backups
    from cardwright.server.storage.folder import FolderInUse

    folder = data_folder(data)
    try:
        contents, aside = backups.restore(file, folder)
    except FolderInUse as in_use:
        raise CardwrightError(f"{in_use} Stop it first, with Ctrl-C in its window.") from in_use
    print(f"Restored {contents} to {folder}." + (f" What was there is now in {aside}." if aside else ""))
