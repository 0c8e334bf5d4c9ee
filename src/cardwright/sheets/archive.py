"""Zip files, read a member at a time and within the limits. Workbooks are zip files too."""

from __future__ import annotations

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardwright.engine.errors import CardwrightError
from cardwright.sheets import limits

DAMAGED = "The file is damaged or incomplete. Save it again."
UNZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError, OSError)


class Archive:
    def __init__(self, file: bytes | Path) -> None:
        with unzipping():
            self.zip = zipfile.ZipFile(io.BytesIO(file) if isinstance(file, bytes) else file)
            self.members = {path_of(each): each for each in self.zip.infolist() if each.filename and not each.is_dir()}
        limits.check_count("files in the zip", len(self.members), limits.MOST_PACKED_FILES)
        limits.check_size("Unpacked, the file", sum(map(self.size, self.members)), limits.LARGEST_UNPACKED)

    def size(self, name: str) -> int:
        return self.members[name].file_size

    def read(self, name: str, most: int) -> bytes:
        """A byte more than `most`, if the member is longer."""
        with unzipping():
            return contents(self.zip, self.members[name], most)


@contextmanager
def unzipping() -> Iterator[None]:
    try:
        yield
    except CardwrightError:
        raise
    except UNZIP_ERRORS:
        raise CardwrightError(DAMAGED) from None


def contents(archive: zipfile.ZipFile, member: zipfile.ZipInfo, most: int) -> bytes:
    if member.flag_bits & 0x1:
        raise CardwrightError("The file has a password. Save it without one.")
    # Python unpacks the other methods without a bound.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise CardwrightError("The zip is packed in an unusual way. Make it again with the usual settings.")
    with archive.open(member) as file:
        return file.read(min(member.file_size, most) + 1)


def path_of(member: zipfile.ZipInfo) -> str:
    """Some systems write UTF-8 names without saying so, and some write backslashes."""
    try:
        name = member.filename if member.flag_bits & 0x800 else member.filename.encode("cp437").decode()
    except UnicodeError:
        name = member.filename
    return name.replace("\\", "/")


def pack(files: dict[str, bytes]) -> io.BytesIO:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    packed.seek(0)
    return packed
