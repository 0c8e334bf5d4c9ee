"""What a designer brings besides the sheet: fonts, icons and pictures, all from their own folders."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice

from cardwright.engine.errors import CardwrightError
from cardwright.faces.fonts import OUR_FONTS, SUFFIXES, FontFile, Fonts
from cardwright.sheets import limits
from cardwright.sheets.faults import CellError
from cardwright.sheets.folders import Folder
from cardwright.sheets.imaging import shrunk
from cardwright.sheets.pictures import Gallery

MOST_FONTS = 40
# An icon is small, and is on many cards.
ICON_SIDE, ICON_BYTES = 200, 200_000


class Supplies:
    def __init__(
        self, folders: Sequence[Folder] = (), text: Sequence[FontFile] = (), titles: Sequence[FontFile] = ()
    ) -> None:
        self.folders, self.text, self.titles = folders, text, titles
        self.galleries = [Gallery(folder, 100, for_print=True) for folder in folders]
        self.icons: dict[str, str | None] = {}
        # By icon, what its drawing lacks.
        self.losses: dict[str, list[str]] = {}

    @cached_property
    def fonts(self) -> Fonts:
        spare = list(islice(self.font_files(), MOST_FONTS))
        return Fonts(self.text, self.titles, spare) if spare or self.text or self.titles else OUR_FONTS

    def font_files(self) -> Iterator[FontFile]:
        """Those in each folder or its layouts/, and under fonts/ in either."""
        for folder in self.folders:
            for path in sorted(folder.paths()):
                if path.lower().endswith(SUFFIXES) and re.fullmatch(r"(?i)(layouts/)?(fonts/.*|[^/]*)", path):
                    with suppress(CardwrightError):
                        yield FontFile(folder.read(path, limits.LARGEST_FONT) or b"")

    def icon(self, name: str) -> str | None:
        """The file of this name, as SVG that is 100 across and centred. Raises CardwrightError if it is unusable."""
        if name not in self.icons:
            self.icons[name] = next(self.icons_called(name), None)
        return self.icons[name]

    def icons_called(self, name: str) -> Iterator[str]:
        from cardwright.faces.svg import read_drawing

        box = 'x="-50" y="-50" width="100" height="100"'
        for folder in self.folders:
            for path in (
                f"{place}{name}{suffix}"
                for place in ("icons/", "layouts/icons/", "")
                for suffix in (".svg", ".png", ".jpg", ".webp")
            ):
                if (data := folder.read(path)) is None:
                    continue
                if path.endswith(".svg"):
                    drawing = read_drawing(data, path, folder, posixpath.dirname(path))
                    self.losses[name] = drawing.losses()
                    yield drawing.nested(box)
                else:
                    yield f'<image {box} href="{shrunk(data, path, ICON_SIDE, ICON_BYTES)}"/>'

    def picture(self, path: str) -> str:
        """As `Gallery` gives it. Raises CardwrightError if it is in none of the folders."""
        problem = CellError(f"There is no picture called {path[:60]}.")
        for gallery in reversed(self.galleries):
            try:
                return gallery.picture(path)
            except CellError as error:
                problem = error
        raise problem


NO_SUPPLIES = Supplies()
