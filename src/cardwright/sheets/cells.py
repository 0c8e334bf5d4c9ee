"""One cell's text as its column's value."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from cardwright.engine.errors import either
from cardwright.engine.face import Cell
from cardwright.language.tokens import words_in
from cardwright.sheets import limits
from cardwright.sheets.columns import Column
from cardwright.sheets.faults import CellError, quoted
from cardwright.sheets.grid import loose, one_line

DASHES = re.compile(r"[-–—−]*")
NOTHING = ("n/a", "none", "null")
SPREADSHEET_ERROR = re.compile(r"#[A-ZÄÖÜ¡¿][A-ZÄÖÜ/0_]+[!?]|#N/A|#NV|Err:5\d\d")
WHOLE = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]0+)?")
THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
EXPONENT = re.compile(r"(?i)[+-]?[0-9]{1,9}(\.[0-9]{1,15})?e[+-]?0?[0-9]")
CHANGES_A_NUMBER = re.compile(r"(?i)minus|negative|half|quarter|third|dozen|score|thousand|illion|double|twice|^-")
LIST_MARKS = re.compile(r"(?i)[,;/&+|]| and ")


def read_cell(text: str, column: Column) -> Cell:
    """Raises CellError, saying what the column takes."""
    text = text if column.prose else one_line(text)
    check_text(text, limits.LONGEST_NAME if column.name == "name" else limits.LONGEST_CELL)
    if is_nothing(text, column):
        if column.required:
            raise CellError(f"The {column.name} is missing.{takes(column)}")
        return None
    if column.numbers is not None:
        return read_number(text, column, column.numbers)
    text = text.lower() if column.lower else text
    if not column.separator:
        return read_choice(text, column) if column.choices else text
    parts = text.split(column.separator)
    if column.choices:
        parts = [read_choice(each.strip(), column) for part in parts for each in LIST_MARKS.split(part) if each.strip()]
    return column.separator.join(dict.fromkeys(filter(None, map(str.strip, parts)))) or read_cell("", column)


def check_text(text: str, longest: int) -> None:
    if len(text) > longest:
        raise CellError(f"This has {len(text):,} characters, and the limit is {longest:,}. Shorten it.")
    if text == "#UNCALCULATED!":
        raise CellError("This formula has no saved result. Open the workbook in a spreadsheet, and save it again.")
    if SPREADSHEET_ERROR.fullmatch(text):
        raise CellError("This cell holds a spreadsheet error. Mend its formula, or type the value.")
    if "\ufffd" in text:
        raise CellError(f"A letter of {quoted(text)} was lost when the file was saved. Type it again.")


def is_nothing(text: str, column: Column) -> bool:
    if DASHES.fullmatch(text):
        return True
    word = text.casefold()
    if column.choices:
        return word in NOTHING and word not in column.choices and word not in column.synonyms
    return word in NOTHING and (column.numbers is not None or column.name in ("text", "art"))


def takes(column: Column) -> str:
    if column.numbers:
        return f" It takes a whole number from {column.numbers[0]} to {column.numbers[-1]}."
    return f" It takes {either(column.choices)}." if column.choices else ""


def whole_number(text: str) -> int | None:
    """The number, however it was typed; None if it isn't whole, or could be read in two ways."""
    text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-").removeprefix("'")
    if EXPONENT.fullmatch(text):
        text = f"{float(text):.15g}"
    found = WHOLE.fullmatch(text)
    return int(found[1]) if found and not THOUSANDS.fullmatch(text) else None


def read_number(text: str, column: Column, allowed: range) -> int:
    number = whole_number(text.strip("xX× ") if column.name == "count" else text)
    if number is not None and number in allowed:
        return number
    if THOUSANDS.fullmatch(text):
        raise CellError(f"{quoted(text)} could be thousands or a decimal. Write the {column.name} with digits only.")
    if re.match(r"\d{4}-\d\d-\d\d", text):
        raise CellError(f"The spreadsheet has turned this into a date.{takes(column)}")
    meant = number_among(text)
    near = str(meant) if meant is not None and meant in allowed else ""
    raise CellError(f"The {column.name} can't be {quoted(text)}.{takes(column)}", near)


def number_among(text: str) -> int | None:
    """The one number in "12 atk" or "about twenty five"."""
    if digits := re.findall(r"-?[0-9]{1,9}", text):
        return int(digits[0]) if len(digits) == 1 else None
    tokens = words_in(re.sub(r"(?i)\band\b|(?<=[a-z])-|[.!]", " ", text))
    numbers = [int(token.word) for token in tokens if token.word.isdecimal()]
    return numbers[0] if len(numbers) == 1 and not CHANGES_A_NUMBER.search(text) else None


def read_choice(text: str, column: Column) -> str:
    if text in column.choices:
        return text
    meanings = {loose(word): meant for word, meant in column.synonyms.items()}
    meanings |= {loose(choice): choice for choice in column.choices}
    word = loose(text)
    for spelling in (word, word.removesuffix("s"), re.sub("ies$", "y", word), word.removesuffix("es")):
        if spelling and spelling in meanings:
            return meanings[spelling]
    near = nearest(word, meanings)
    raise CellError(f"The {column.name} can't be {quoted(text)}.{takes(column)}", meanings[near] if near else "")


def nearest(word: str, words: Iterable[str]) -> str:
    return next(iter(get_close_matches(word, list(words), n=1)), "")
