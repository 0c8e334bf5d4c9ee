"""`cardwright new`."""

import re
import shlex
import unicodedata
from pathlib import Path
from typing import Annotated

import typer

from cardwright.catalogue.games import RULES_FILE, find_box, shipped_rulebooks
from cardwright.cli.common import say
from cardwright.engine.errors import CardwrightError, either

USUAL_MODEL = "high-water"
SHEET_FILE = "cards.csv"


def new(
    name: Annotated[Path, typer.Argument(metavar="NAME", help="The folder to make. The game's title follows from it.")],
    like: Annotated[
        str, typer.Option(metavar="GAME", help="The rulebook to start from: one of ours by name, or a path.")
    ] = USUAL_MODEL,
) -> None:
    """Start a game of your own, as a copy of one that works."""
    if name.exists() and (not name.is_dir() or any(name.iterdir())):
        raise CardwrightError(f"{name} is there already. Choose another name.")
    source = shipped_rulebooks().get(like) or Path(like)
    box = find_box(source if like in shipped_rulebooks() else like)
    if not box.rulebook:
        raise CardwrightError(f"{box.title} is written in Python. Start from {either(shipped_rulebooks())}.")
    title = title_from(name.resolve().name)
    files = {**files_of(source), RULES_FILE: retitled(box.rules, title).encode()}
    for path, data in files.items():
        (name / path).parent.mkdir(parents=True, exist_ok=True)
        (name / path).write_bytes(data)
    folder = shlex.quote(str(name))
    say(f"Made {title} from {box.title}, in {name}: {', '.join(sorted({path.split('/')[0] for path in files}))}.")
    say(f"Edit it, and then:\n  cardwright check {folder}\n  cardwright serve --game {folder}")


def files_of(source: Path) -> dict[str, bytes]:
    """All that lies beside or below a game's rules, but for hidden files."""
    from cardwright.sheets.archive import Archive
    from cardwright.sheets.limits import LARGEST_UNPACKED

    if source.suffix.lower() == ".zip" and source.is_file():
        archive = Archive(source)
        page = min((name for name in archive.members if Path(name).name.lower() == RULES_FILE), key=len)
        inside = page[: -len(RULES_FILE)]
        names = [name.removeprefix(inside) for name in archive.members if name.startswith(inside) and name != page]
        return {name: archive.read(inside + name, LARGEST_UNPACKED) for name in names if is_plain(name)}
    folder = source if source.is_dir() else source.parent
    paths = {path.relative_to(folder).as_posix(): path for path in [*folder.glob("*"), *folder.glob("*/*")]}
    return {name: path.read_bytes() for name, path in paths.items() if is_plain(name) and path.is_file()}


def is_plain(path: str) -> bool:
    return ":" not in path and all(part and not part.startswith((".", "__")) for part in path.split("/"))


def title_from(name: str) -> str:
    words = re.sub(r"[-_\s]+", " ", unicodedata.normalize("NFC", name)).split()
    return " ".join(word[0].upper() + word[1:] for word in words) or "My Game"


def retitled(rules: str, title: str) -> str:
    return re.sub(r"(?m)^# .*$", lambda _: f"# {title}", rules, count=1)
