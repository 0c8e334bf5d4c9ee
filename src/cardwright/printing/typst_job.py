"""Running typst. This is all that a worker needs of typesetting, so it imports little."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from cardwright.engine.errors import CardwrightError
from cardwright.faces.crops import Crop, Sketch


@dataclass(frozen=True)
class Job:
    """`pages` are as pages.typ takes them, and name their `sketches` by number."""

    pages: Sequence[Mapping[str, object]]
    sketches: Sequence[Sketch]
    # For each page, the sketches on it, from the lowest up.
    placed: Sequence[Sequence[int]]
    font_folders: Sequence[Path]
    borrows_fonts: bool

    def crops_on(self, page: int) -> list[Crop]:
        return [crop for number in self.placed[page] for crop in self.sketches[number].crops]

    def loaded(self) -> Job:
        """With its pictures in memory, for another process."""
        return replace(self, sketches=[Sketch(svg, [crop.loaded() for crop in crops]) for svg, crops in self.sketches])

    def pdf(self, svgs: Iterable[str]) -> bytes:
        """With one of `svgs` for each sketch."""
        files = ((f"{number}.svg", svg) for number, svg in enumerate(svgs))
        return compiled("pages.typ", {"pages": self.pages}, files, self.font_folders, self.borrows_fonts)


def compiled(
    source: str,
    job: Mapping[str, object],
    files: Iterable[tuple[str, str]],
    font_folders: Sequence[Path],
    borrows_fonts: bool,
) -> bytes:
    """Run one of our typst files on a job. It can read only that and the `files`, each a name and its text."""
    import typst

    with TemporaryDirectory() as folder:
        for name, text in files:
            Path(folder, name).write_text(text, encoding="utf-8")
        Path(folder, "job.json").write_text(json.dumps(job), encoding="utf-8")
        (main := Path(folder, source)).write_bytes(Path(__file__).with_name(source).read_bytes())
        compiler = typst.Compiler(main, font_paths=list(font_folders), ignore_system_fonts=not borrows_fonts)
        try:
            pdf = compiler.compile(format="pdf", pdf_tags=False)
        except typst.TypstError as error:
            raise CardwrightError(f"The cards couldn't be printed: {error.message}. Check their pictures.") from error
    assert isinstance(pdf, bytes)
    return pdf
