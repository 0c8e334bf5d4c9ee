"""Which font draws each letter: the designer's, ours, or else one of this computer's."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any, ClassVar

from cardwright.engine.errors import CardwrightError
from cardwright.sheets.grid import loose

# Glyphs are measured in thousandths of the type size.
EM = 1000
SUFFIXES = (".ttf", ".otf", ".ttc")
OUR_FAMILY = "Source Sans Pro"
OUR_WEIGHTS = {300: "Light", 400: "Regular", 600: "Semibold", 700: "Bold", 900: "Black"}


@dataclass(frozen=True)
class Font:
    """What a layout asks for. A `title` takes the designer's title font, and `bold` is bolder than its neighbours."""

    weight: int = 400
    italic: bool = False
    bold: bool = False
    title: bool = False
    family: str = ""
    # Added after each letter, in thousandths of the type size.
    tracking: int = 0

    BODY: ClassVar[Font]
    TITLE: ClassVar[Font]
    ITALIC: ClassVar[Font]


Font.BODY, Font.TITLE, Font.ITALIC = Font(600), Font(900, title=True), Font(italic=True)


class FontFile:
    def __init__(self, source: bytes | Path, name: str = "") -> None:
        import uharfbuzz

        blob = uharfbuzz.Blob(source) if isinstance(source, bytes) else uharfbuzz.Blob.from_file_path(source)
        self.face = uharfbuzz.Face(blob)
        if not {"glyf", "CFF ", "CFF2"} & set(self.face.table_tags):
            raise CardwrightError(f"The font {name} isn't a TTF or OTF file with outlines.")
        font, names = uharfbuzz.Font(self.face), uharfbuzz.OTNameIdPredefined
        self.family = loose(
            self.face.get_name(names.TYPOGRAPHIC_FAMILY) or self.face.get_name(names.FONT_FAMILY) or name
        )
        self.weight: float = font.get_style_value(uharfbuzz.StyleTag.WEIGHT)
        self.italic = bool(font.get_style_value(uharfbuzz.StyleTag.ITALIC))
        self.is_variable = any(axis.tag == "wght" for axis in self.face.axis_infos)
        self.typefaces: dict[tuple[int, bool, bool], Typeface] = {}

    @cached_property
    def letters(self) -> Any:
        return self.face.unicodes

    def typeface(self, weight: int, italic: bool, thicken: bool) -> Typeface:
        """What the file lacks is imitated: italics by a slant, and with `thicken`, bold by a wider stroke."""
        key = (
            weight * self.is_variable,
            italic and not self.italic,
            thicken and self.weight < 600 and not self.is_variable,
        )
        if key not in self.typefaces:
            self.typefaces[key] = Typeface(self, *key)
        return self.typefaces[key]


class Typeface:
    """One weight and slant of a font file."""

    def __init__(self, file: FontFile, weight: int, slanted: bool, thickened: bool) -> None:
        import uharfbuzz

        self.file = file
        self.font = uharfbuzz.Font(file.face)
        self.font.scale = (EM, EM)
        self.font.set_variations({"wght": weight} if weight else {})
        self.font.synthetic_slant = 0.2 * slanted
        self.font.synthetic_bold = (0.04 * thickened, 0.02 * thickened, False)
        self.outlines: dict[int, str] = {}

    def outline(self, glyph: int) -> str:
        """A glyph as SVG path data, y upward, in relative steps because they are shorter."""
        if glyph not in self.outlines:
            self.outlines[glyph] = trace(self.font, glyph)
        return self.outlines[glyph]


def trace(font: Any, glyph: int) -> str:
    import uharfbuzz

    steps: list[str] = []
    pen = [0, 0]

    def step(command: str, *points: float) -> None:
        rounded = [round(value) for value in points]
        steps.append(command + " ".join(str(value - pen[at % 2]) for at, value in enumerate(rounded)))
        pen[:] = rounded[-2:]

    # HarfBuzz returns to a contour's start before it closes it, so the pen is right after "z".
    drawing = uharfbuzz.DrawFuncs()
    drawing.set_move_to_func(lambda *call: step("m", *call[:-1]))
    drawing.set_line_to_func(lambda *call: step("l", *call[:-1]))
    drawing.set_quadratic_to_func(lambda *call: step("q", *call[:-1]))
    drawing.set_cubic_to_func(lambda *call: step("c", *call[:-1]))
    drawing.set_close_path_func(lambda _: steps.append("z"))
    font.draw_glyph(glyph, drawing, None)
    if len(steps) == len("mllllz"):
        # PDFium would swell a plain rectangle, such as an I, to whole pixels. With a fifth corner it is none.
        steps.insert(-1, "l1 1")
    return re.sub(r"l(-?\d+) 0\b", r"h\1", "".join(steps)).replace("l0 ", "v").replace(" -", "-")


class Fonts:
    """A designer's fonts for `text` and `titles` come before ours. `spare` ones come after, unless asked for."""

    def __init__(
        self, text: Sequence[FontFile] = (), titles: Sequence[FontFile] = (), spare: Sequence[FontFile] = ()
    ) -> None:
        self.text, self.titles, self.spare = text, titles, spare
        self.finders: dict[Font, Callable[[str], Typeface | None]] = {}

    def named(self, family: str) -> list[FontFile]:
        return [file for file in (*self.titles, *self.text, *self.spare) if file.family == loose(family)]

    def finder(self, font: Font) -> Callable[[str], Typeface | None]:
        """Gives the typeface for each letter."""
        if font not in self.finders:
            self.finders[font] = cache(partial(first_with, list(self.chain(font)), font))
        return self.finders[font]

    def chain(self, font: Font) -> Iterator[Typeface]:
        weight = min(900, font.weight + 300 * font.bold)
        # Most families have only a regular and a bold, and our semibold text is their regular.
        simple = 700 if weight > 600 else 400
        yield from nearest(self.named(font.family), weight, font)
        yield from nearest(self.titles if font.title else (), simple, font)
        yield from nearest(self.text, simple, font)
        # Our italics have fewer alphabets than our upright letters.
        yield from (our_font(weight, italic).typeface(weight, font.italic, False) for italic in (font.italic, False))
        yield from nearest(self.spare, simple, font)


OUR_FONTS = Fonts()


def first_with(chain: Sequence[Typeface], font: Font, letter: str) -> Typeface | None:
    for typeface in chain:
        if ord(letter) in typeface.file.letters:
            return typeface
    file = system_font(letter)
    return file.typeface(font.weight, font.italic, font.bold or font.weight > 600) if file else None


def nearest(files: Sequence[FontFile], weight: int, font: Font) -> Iterator[Typeface]:
    """The best suited of each family."""
    for family in dict.fromkeys(file.family for file in files):
        members = (file for file in files if file.family == family)
        best = min(
            members, key=lambda file: (file.italic != font.italic, not file.is_variable, abs(file.weight - weight))
        )
        yield best.typeface(weight, font.italic, font.bold)


def our_folder() -> Path:
    import font_source_sans_pro

    return Path(font_source_sans_pro.font_files_otf["SourceSansProBlack"]).parent


@cache
def our_font(weight: int, italic: bool) -> FontFile:
    name = OUR_WEIGHTS[min(OUR_WEIGHTS, key=lambda ours: abs(ours - weight))]
    return FontFile(our_folder() / f"SourceSansPro-{name.removesuffix('Regular') + 'It' if italic else name}.otf")


@cache
def system_font(letter: str) -> FontFile | None:
    return next((file for path in system_paths() if (file := opened(path)) and ord(letter) in file.letters), None)


@cache
def opened(path: Path) -> FontFile | None:
    try:
        file = FontFile(path)
    except (CardwrightError, OSError, RuntimeError):
        return None
    # A colour font's outlines are empty, and a last resort's are boxes.
    return None if {"COLR", "sbix", "CBDT", "SVG "} & set(file.face.table_tags) or "lastresort" in file.family else file


@cache
def system_paths() -> list[Path]:
    """This computer's fonts, with the plain sans serifs first."""
    folders = [
        *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
        *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
        *("%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts"),
    ]
    roots = (Path(os.path.expanduser(os.path.expandvars(folder))) for folder in folders)  # noqa: PTH111
    paths = [
        path for root in roots if root.is_absolute() for path in root.rglob("*") if path.suffix.lower() in SUFFIXES
    ]

    def plainest_first(path: Path) -> tuple[bool, bool, Path]:
        name = path.stem.lower()
        is_styled = re.search("bold|black|light|thin|ital|oblique|mono|condensed|math", name)
        return bool(is_styled), not re.search("sans|arial|segoe|gothic", name), path

    return sorted(paths, key=plainest_first)
