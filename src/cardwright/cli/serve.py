"""`cardwright serve`, which is also what plain `cardwright` does."""

from __future__ import annotations

import os
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from cardwright.cli.common import Cards, Draft, find_bots_here, read_cards
from cardwright.engine.errors import CardwrightError

if TYPE_CHECKING:
    from collections.abc import Sequence
    from threading import Thread

    from cardwright.catalogue.box import Box
    from cardwright.engine.face import Face
    from cardwright.server.http.invites import Reach
    from cardwright.server.storage.folder import FolderInUse

USUAL_PORT = 7420
BROWSER_SECONDS = 5
PASSWORD = "CARDWRIGHT_PASSWORD"

Data = Annotated[Path | None, typer.Option(metavar="DIR", help="Where tables are kept. By default, your data folder.")]


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = USUAL_PORT,
    data: Data = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on your network join.")] = False,
    host: Annotated[str | None, typer.Option(metavar="H", help="The address to listen on.")] = None,
    public_url: Annotated[
        str, typer.Option(metavar="URL", help="The address that players use, if that is a proxy or a name.")
    ] = "",
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open a browser.")] = False,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="[NAME=]MODULE:CLASS", help="Offer a bot of your own. May be repeated.")
    ] = None,
    game: Annotated[
        list[Path] | None,
        typer.Option(metavar="PATH", help="Offer a game of your own: its folder, zip or rules.md. May be repeated."),
    ] = None,
    project: Annotated[
        list[Path] | None,
        typer.Option(metavar="FOLDER", help="Open a folder in the Workshop, and follow its files. May be repeated."),
    ] = None,
    cards: Cards = None,
    draft: Draft = False,
) -> None:
    """Open the table, to play in a browser.

    If CARDWRIGHT_PASSWORD is set, opening a table and using the Workshop need that password.
    """
    from cardwright.server import run as server
    from cardwright.server.app import create_app
    from cardwright.server.http.invites import EVERY_INTERFACE, Reach, url_of
    from cardwright.server.storage.database import digest
    from cardwright.server.storage.folder import FolderInUse, Notice

    reach = Reach(host or ("0.0.0.0" if lan else "127.0.0.1"), read_public_url(public_url))
    own_bots, own_cards = read_bots(bot or []), cards_by_game(cards, draft)
    own_games = read_games(game or [])
    folder = data_folder(data)
    locked = bool(os.environ.get(PASSWORD, "").strip())
    settings = {
        "--port": "" if port == USUAL_PORT else str(port),
        "--host" if host else "--lan": reach.host if host or lan else "",
        "--public-url": reach.public_url,
        "--bot": " ".join(bot or []),
        "--cards": contents_of(cards, draft),
        PASSWORD: "set" if locked else "",
        "--game": " ".join(digest(box.rulebook.encode()) for box in own_games),
        "--project": " ".join(str(each.resolve()) for each in project or []),
    }
    try:
        app = create_app(
            folder,
            warm=not no_browser,
            reach=reach,
            own_bots=own_bots,
            own_cards=own_cards,
            own_games=own_games,
            project_folders=project or (),
        )
    except FolderInUse as in_use:
        join_running(in_use, settings, no_browser)
        return
    store = app.state.registry.services.store
    with ExitStack() as undo:
        undo.callback(store.close)
        listener = server.listen(reach.host, port)
        undo.pop_all()
    with listener:
        port = listener.getsockname()[1]
        here = url_of("127.0.0.1" if reach.host in EVERY_INTERFACE else reach.host, port)
        store.folder_lock.post(Notice(here, settings))
        followed = {f"{here}/workshop/{each.id}": each.path for each in app.state.studio.followers.values()}
        print(welcome(here, reach, port, folder, locked), flush=True)
        for address, path in followed.items():
            print(f"Edit {path} at {address}", flush=True)
        if not no_browser:
            open_browser(next(iter(followed), here))
        server.serve(app, listener)


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return given or user_data_path("cardwright", appauthor=False)


def contents_of(sheets: Sequence[Path] | None, draft: bool) -> str:
    """Changes when the sheet is edited, since a server that is running still has the old cards."""
    from hashlib import sha256

    digests = [sha256(sheet.read_bytes()).hexdigest() if sheet.is_file() else str(sheet) for sheet in sheets or ()]
    return f"{' '.join(digests)} {draft}" if sheets else ""


def join_running(in_use: FolderInUse, settings: dict[str, str], no_browser: bool) -> None:
    """Open the table that is running, if it is all that was asked for."""
    notice, advice = in_use.notice, "Stop it with Ctrl-C in its window, or give this one its own --data and --port."
    if notice is None or no_browser:
        raise CardwrightError(f"{in_use} {advice}")
    if lacking := [flag for flag, value in settings.items() if value and value != notice.settings.get(flag)]:
        raise CardwrightError(f"{in_use} It was not started with this {' and '.join(lacking)}. {advice}")
    print(in_use, flush=True)
    open_browser(notice.url).join(BROWSER_SECONDS)


def welcome(here: str, reach: Reach, port: int, folder: Path, locked: bool = False) -> str:
    lines = [f"Cardwright is at {here}"]
    if reach.loopback_only:
        lines.append("Only this computer can join. To let in phones on your network, start it with --lan.")
    else:
        url = reach.for_friends(port)
        lines += [f"Friends can open {url} or scan this:", qr_code(url, sys.stdout.encoding)]
    lines += who_may_do_what(reach, locked)
    return "\n".join([*lines, f"Games are saved as you play, in {folder}", "Press Ctrl-C to stop."])


def who_may_do_what(reach: Reach, locked: bool) -> list[str]:
    guests = "Anyone with a table's link or code can join it or watch."
    if locked:
        lines = [f"Opening a table or using the Workshop needs the password in {PASSWORD}.", guests]
    elif reach.loopback_only:
        return []
    else:
        anyone = "Anyone who can reach that address" if reach.public_url else "Anyone on your network"
        lines = [f"{anyone} can open tables and use the Workshop. To keep those to yourself, set {PASSWORD}.", guests]
    if not (reach.loopback_only or reach.public_url.startswith("https:")):
        lines.append("Traffic is not encrypted, so others on the same network could read it.")
    return lines


def qr_code(url: str, encoding: str | None) -> str:
    """In half blocks, or where the console's character set has none, in spaces with a background colour."""
    import io

    import segno

    has_blocks = "▀▄█".encode(encoding or "utf-8", errors="replace").count(b"?") == 0
    drawn = io.StringIO()
    segno.make_qr(url).terminal(drawn, compact=has_blocks, border=2)
    return drawn.getvalue().rstrip("\n")


def open_browser(url: str) -> Thread:
    """From a thread, since some launchers wait for the browser to close. A terminal browser would hide our address."""
    import webbrowser
    from threading import Thread

    def launch() -> None:
        if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
            webbrowser.open(url)

    launcher = Thread(target=launch, daemon=True)
    launcher.start()
    return launcher


def read_public_url(given: str) -> str:
    if not given:
        return ""
    try:
        url = urlsplit(given)
        if url.scheme in ("http", "https") and url.hostname and not url.path.strip("/") and url.port != 0:
            usual_port = ":443" if url.scheme == "https" else ":80"
            return f"{url.scheme}://{url.netloc.lower().removesuffix(usual_port)}"
    except ValueError:
        pass
    raise CardwrightError(f"--public-url takes an address with no path, like https://cards.example.com, not {given!r}.")


def read_bots(given: Sequence[str]) -> dict[str, str]:
    """Each bot's `module:Class` by its name at the table. They are imported now, so that a slip shows at once."""
    from pkgutil import resolve_name

    from cardwright.bots.bot import Bot
    from cardwright.catalogue.bots import bot_names

    bots: dict[str, str] = {}
    find_bots_here(given)
    for each in given:
        name, _, place = each.rpartition("=")
        try:
            kind = resolve_name(place) if ":" in place else None
        except (ImportError, AttributeError, ValueError) as error:
            raise CardwrightError(f"The bot {place} can't be imported: {error}.") from error
        if not (isinstance(kind, type) and issubclass(kind, Bot)):
            raise CardwrightError(f"--bot takes a subclass of cardwright.Bot, named as module:Class, not {place!r}.")
        name = name or kind.__name__
        if name in bots or name in bot_names():
            raise CardwrightError(f"There is already a bot called {name}. Name yours with --bot NAME={place}.")
        bots[name] = place
    return bots


def read_games(paths: Sequence[Path]) -> list[Box]:
    """Games that share a title are numbered."""
    from cardwright.catalogue.games import find_box

    boxes: dict[str, Box] = {}
    for path in paths:
        box = first = find_box(path)
        number = 1
        while box.name in boxes:
            number += 1
            box = replace(first, name=f"{first.name}-{number}")
        boxes[box.name] = box
    return list(boxes.values())


def cards_by_game(sheets: Sequence[Path] | None, draft: bool) -> dict[str, Sequence[Face]]:
    if not sheets:
        return {}
    from cardwright.catalogue.layers import is_starter
    from cardwright.catalogue.sets import game_of

    box = next((game_of(sheet) for sheet in sheets if not is_starter(sheet)), None)
    return {box.name: read_cards(box, sheets, draft)} if box else {}
