"""Bytes to text. A CSV file doesn't say how it is encoded, so anything but Unicode is a judgement, and is noted."""

# ruff: noqa: RUF001

from __future__ import annotations

import codecs
import re
from contextlib import suppress

from cardwright.engine.errors import CardwrightError

SAVE_AS_UTF8 = 'Save it as "CSV UTF-8", or as XLSX.'
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# What a sheet from outside western Europe is likely to be, when it isn't Unicode.
FURTHER_AFIELD = ["cp1250", "cp1251", "cp1253", "cp1254", "cp932", "gb18030", "big5", "cp949"]
BINARY = re.compile(rb"[\x01-\x08\x0e-\x19\x1c-\x1f]")
UTF8_LETTER = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
# What Western text looks like in the wrong encoding: a run of accents, a capital or a symbol inside a word,
# or a character that nobody types.
GARBLED = re.compile(
    r"[^\x00-\xa0‘’“”«»–—…•★]{3}|[a-z][À-ÖØ-Þ]|[A-Za-z][^\x00-\xa0À-ÿŒœŠšŽž‘’´–—…·][A-Za-z]"
    r"|[a-z][ŒŠŽ]|[¤¦¨¯¸ƒˆ˜‚‰‹›√∫∂∑∏≈◊ˇ˘˙˚˝˛ıﬁﬂ\uf8ff]"
)
DASH_IN_A_WORD = re.compile(r"[a-z]–[a-z]")


def decode(data: bytes, notes: list[str]) -> str:
    if encoding := declared(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise CardwrightError(f"The file starts as Unicode text, but part of it isn't. {SAVE_AS_UTF8}") from None
    if len(BINARY.findall(data[:4096])) > 4:
        raise CardwrightError("This is not a spreadsheet. Give a CSV, TSV, XLSX or ODS file.")
    try:
        return repaired(data.decode("utf-8"), notes)
    except UnicodeDecodeError as error:
        line = len(data[: error.start + 1].splitlines())
    if (guess := legacy_encoding(data)) is None:
        raise CardwrightError(f"Line {line} isn't UTF-8, and its encoding can't be told for sure. {SAVE_AS_UTF8}")
    notes.append(f"The file isn't UTF-8, so it was read as {guess}. If any letters look wrong: {SAVE_AS_UTF8}")
    return data.decode(guess)


def declared(data: bytes) -> str:
    """The encoding that a byte-order mark shows, or else the zero bytes of UTF-16."""
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:200]
    for zeros, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if zeros.count(0) > len(start) / 4:
            return encoding
    return ""


def repaired(text: str, notes: list[str]) -> str:
    """Undo a spreadsheet's opening UTF-8 as Windows-1252 and saving the result, which makes "Ã±" of "ñ"."""
    with suppress(UnicodeError):
        if not text.isascii() and UTF8_LETTER.search(original := text.encode("cp1252")):
            text = original.decode("utf-8")
            notes.append("The file's accents had been encoded twice, and were put right.")
    return text


def legacy_encoding(data: bytes) -> str | None:
    windows, mac = data.decode("cp1252", "replace"), data.decode("mac_roman")
    mixed = UTF8_LETTER.search(data)
    if "\ufffd" not in windows and not GARBLED.search(windows) and not mixed:
        # The one byte is a dash in Windows and an ñ on a Mac.
        return None if DASH_IN_A_WORD.search(windows) and not GARBLED.search(mac) else "windows-1252"
    if not GARBLED.search(mac) and not mixed:
        return "macintosh"
    return foreign_encoding(data)


def foreign_encoding(data: bytes) -> str | None:
    """A detector's guess, believed only for a fair amount of text that then reads as a language."""
    from charset_normalizer import from_bytes

    # Headers and English text would drown out the words that matter.
    words = b" ".join(
        re.findall(rb"(?:[\x80-\xff]|[A-Za-z]{1,12}(?=[\x80-\xff]))[\x40-\x7e\x80-\xff]*", data[:200_000])
    )
    best = from_bytes(words, cp_isolation=FURTHER_AFIELD).best()
    if best is None or best.chaos >= 0.1:
        return None
    two_bytes_a_letter = len(str(best)) < 0.65 * len(words)
    if best.coherence >= 0.3 or (two_bytes_a_letter and best.chaos == 0 and len(words) >= 40):
        with suppress(UnicodeDecodeError):
            data.decode(best.encoding)
            return best.encoding
    return None
