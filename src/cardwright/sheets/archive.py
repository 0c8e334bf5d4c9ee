"""Zip files, read in memory and within the limits. Workbooks are zip files too."""

from __future__ import annotations

import io
import zipfile
import zlib

from cardwright.engine.errors import CardwrightError
from cardwright.sheets import limits

DAMAGED = "The file is damaged or incomplete. Save it again."
UNZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)


def unpack(data: bytes) -> dict[str, bytes]:
    """Each file by its path. None is read past the size that the zip declares for it."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if member.filename and not member.is_dir()]
            limits.check_count("files in the zip", len(members), limits.MOST_PACKED_FILES)
            limits.check_size("Unpacked, the file", sum(each.file_size for each in members), limits.LARGEST_UNPACKED)
            return {path_of(member): contents(archive, member) for member in members}
    except CardwrightError:
        raise
    except UNZIP_ERRORS:
        raise CardwrightError(DAMAGED) from None


def contents(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & 0x1:
        raise CardwrightError("The file has a password. Save it without one.")
    # Python unpacks the other methods without a bound.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise CardwrightError("The zip is packed in an unusual way. Make it again with the usual settings.")
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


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
