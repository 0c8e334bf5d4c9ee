"""A set's templates: which one each card's front and back take."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import log
from pathlib import Path

from cardwright.engine.errors import CardwrightError, either, unknown
from cardwright.engine.face import Face
from cardwright.faces.canvas import Canvas
from cardwright.faces.pictures import own_picture, place_back
from cardwright.faces.placing import Plan
from cardwright.faces.render import as_poker_card
from cardwright.faces.sizes import SIZES, Size
from cardwright.faces.style import Style, value_of
from cardwright.faces.svg import Drawing, read_drawing
from cardwright.faces.templates.geometry import trim_of
from cardwright.faces.templates.template import Template
from cardwright.sheets import limits
from cardwright.sheets.folders import DiskFolder, Folder
from cardwright.sheets.grid import loose
from cardwright.sheets.pictures import FILE_NAME, Gallery

# The key of the front, or the back, for cards that have no other.
USUAL = ""
# The folders beside a template in which it may be drawn again for another shape of card.
SHAPES = ("landscape", "portrait", *SIZES, *(f"{name}-landscape" for name in SIZES))
NO_CARD = Face({"name": ""})


@dataclass(eq=False)
class File:
    folder: Folder
    path: str

    @cached_property
    def data(self) -> bytes:
        if (data := self.folder.read(self.path, limits.LARGEST_TEMPLATE)) is None:
            raise CardwrightError(f"There is no file called {self.path}.")
        return data

    @cached_property
    def drawing(self) -> Drawing:
        return read_drawing(self.data, self.path, self.folder, posixpath.dirname(self.path))

    @cached_property
    def size(self) -> Size:
        drawing = self.drawing
        try:
            return trim_of(drawing)[1]
        except CardwrightError as error:
            raise CardwrightError(f"{self.path}: {error}") from None

    def suited_to(self, size: Size) -> File:
        """Itself, or the drawing of it that has to be stretched least."""

        def unlikeness(file: File) -> float:
            across, down = log(size.width / file.size.width), log(size.height / file.size.height)
            return 3 * abs(across - down) + abs(across + down)

        place, name = posixpath.split(self.path)
        others = [File(self.folder, posixpath.join(place, shape, name)) for shape in SHAPES]
        return min([self, *(file for file in others if self.folder.read(file.path, 0) is not None)], key=unlikeness)

    @property
    def is_drawing(self) -> bool:
        return not FILE_NAME.fullmatch(self.path) or self.path.lower().endswith(".svg")


def shipped() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(Path(__file__).parent.glob("*/front.svg"))}


def layout_of(face: Face) -> str:
    return value_of(face, "layout") or value_of(face, "template") or ""


def key_of(name: str) -> str:
    return loose(name.lower().removesuffix(".svg"))


@dataclass
class Layouts:
    """Files by the card type, or the value of a `layout` or `back` column, that calls for them."""

    fronts: dict[str, File] = field(default_factory=dict)
    backs: dict[str, File] = field(default_factory=dict)
    folders: list[Folder] = field(default_factory=list)
    # The types that were each given a file by name.
    types: list[str] = field(default_factory=list)

    def add(self, given: str) -> None:
        """A file, a folder of them, or one of ours by name, any of which may follow TYPE=."""
        kind, _, name = ("", "", given) if Path(given).exists() else given.rpartition("=")
        path = Path(name) if Path(name).exists() else shipped().get(name.lower())
        if path is None:
            raise unknown("file, folder or layout of ours", name, shipped())
        path, others = path.resolve(), Layouts()
        others.add_folder(folder := DiskFolder(path if path.is_dir() else path.parent))
        if path.is_dir() and not (USUAL in others.fronts if kind else others.fronts or others.backs):
            raise CardwrightError(f"There is no front.svg in {name}.")
        fronts = others.fronts if path.is_dir() else {USUAL: File(folder, path.name)}
        fronts = {loose(kind): fronts[USUAL]} if kind else fronts
        for key in fronts.keys() & self.fronts.keys():
            raise CardwrightError(f"Two layouts were given for {key or 'all cards'}. Give each type one, as TYPE=FILE.")
        self.fronts |= fronts
        self.types += [kind] if kind else []
        self.backs = others.backs | self.backs
        self.folders.append(folder)

    def add_folder(self, folder: Folder, inside: str = "") -> None:
        for path in sorted(folder.paths()):
            place, name = posixpath.split(path.lower())
            if place == inside and name.endswith(".svg"):
                stem = name.removesuffix(".svg")
                is_back = stem == "back" or stem.startswith(("back-", "back_", "back "))
                key = loose(stem[4:]) if is_back else USUAL if stem == "front" else loose(stem)
                (self.backs if is_back else self.fronts)[key] = File(folder, path)

    def front_for(self, face: Face) -> File | None:
        keys = [key_of(name) for name in (layout_of(face), face.word("type")) if name]
        return next((self.fronts[key] for key in (*keys, USUAL) if key in self.fronts), None)

    def back_for(self, face: Face, plan: Plan, folders: Sequence[Folder]) -> File | None:
        """The file that its `back` column names, or else the back for that word, for its type, or for all."""
        named = plan.words(face, "back")
        if FILE_NAME.fullmatch(named):
            if named not in self.backs:
                holder = next((folder for folder in folders if folder.read(named, 0) is not None), None)
                if holder is None:
                    raise CardwrightError(f"{face.name}: there is no file called {named} for its back.")
                self.backs[named] = File(holder, named)
            return self.backs[named]
        return self.backs.get(loose(named or face.word("type"))) or self.backs.get(USUAL)


class Dressed:
    """A set in its templates. A card that has none falls back on `style`."""

    def __init__(self, layouts: Layouts, faces: Sequence[Face], plan: Plan, style: Style) -> None:
        self.layouts, self.faces, self.plan, self.under = layouts, faces, plan, style
        self.templates: dict[File, Template] = {}
        self.pictures: dict[File, str] = {}

    def style(self) -> Style:
        back_of = self.back if self.layouts.backs or self.under.back_of or self.plan.columns("back") else None
        return replace(self.under, front=self.front, back=self.back, back_of=back_of, flexible=True)

    def template(self, file: File) -> Template:
        if file not in self.templates:
            suited = file.suited_to(self.under.size)
            try:
                self.templates[file] = Template(suited.drawing, self.plan, self.under.size)
            except CardwrightError as error:
                raise CardwrightError(f"{suited.path}: {error}") from None
        return self.templates[file]

    def front(self, canvas: Canvas, face: Face) -> None:
        if file := self.layouts.front_for(face):
            self.template(file).draw(canvas, face)
        else:
            self.fall_back(canvas, lambda canvas: self.under.front(canvas, face))

    def back(self, canvas: Canvas, face: Face = NO_CARD) -> None:
        file, back_of = self.layouts.back_for(face, self.plan, self.under.supplies.folders), self.under.back_of
        if file is None:
            self.fall_back(canvas, (lambda canvas: back_of(canvas, face)) if back_of else self.under.back)
        elif file.is_drawing:
            self.template(file).draw(canvas, face)
        else:
            if file not in self.pictures:
                self.pictures[file] = Gallery(file.folder, for_print=True).prepare(file.path, lambda: file.data)
            place_back(canvas, self.pictures[file])

    def fall_back(self, canvas: Canvas, draw: Callable[[Canvas], None]) -> None:
        if self.under.flexible:
            draw(canvas)
        else:
            as_poker_card(canvas, draw)

    def notes(self) -> Iterator[str]:
        """What the templates leave out or can't do."""
        fronts = [(file, face) for face in self.faces if (file := self.layouts.front_for(face))]
        for kind in self.layouts.types:
            if all(file is not self.layouts.fronts[loose(kind)] for file, _ in fronts):
                yield f"No card's type or layout is {kind}, so its template isn't used."
        for name, face in {layout_of(face): face for face in reversed(self.faces) if self.layouts.fronts}.items():
            if name and key_of(name) not in (*self.layouts.fronts, "front"):
                yield f"{face.name}: there is no template called {name}."
        for file in dict.fromkeys(file for file, _ in fronts):
            template, faces = self.template(file), [face for each, face in fronts if each is file]
            lost = [name for name in template.values.left_out() if name not in template.steered_by]
            if lost := [name for name in lost if any(face.word(name) for face in faces)]:
                yield f"{file.path} has no frame for these columns, so they aren't printed: {', '.join(lost)}."
            if template.leaves_art_empty and (bare := [face.name for face in faces if not own_picture(face)]):
                who = bare[0] + f" and {len(bare) - 1} more" * (len(bare) > 1)
                yield f'{file.path}: there is no picture for {who}. For one of ours, name the frame "art: drawn".'
            if not (template.drawn_at.is_shaped_like(self.under.size) or template.is_made_to_stretch):
                yield f"{file.path} was drawn at {template.drawn_at}, so it is stretched to {self.under.size}."
        for file in dict.fromkeys(
            self.layouts.back_for(face, self.plan, self.under.supplies.folders) for face in self.faces
        ):
            if file and file.is_drawing:
                self.template(file)
        for file, template in self.templates.items():
            yield from (f"{file.path}: {warning}" for warning in template.warnings)
            if missing := sorted(name for name in template.families() if not self.under.supplies.fonts.named(name)):
                yield f"{file.path}: there is no font file for {either(missing)} in its folder, so another stands in."


def size_of(layouts: Layouts, faces: Sequence[Face]) -> Size | None:
    """The size that the first card's template was drawn at."""
    return next((file.size for file in map(layouts.front_for, faces) if file), None)
