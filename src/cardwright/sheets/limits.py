"""How much a sheet may hold. Each limit is far above real use, and is checked before the work that it guards."""

from cardwright.engine.errors import CardwrightError

MEGABYTE = 1_000_000

# A zip with its pictures, which is never in memory all at once.
LARGEST_FILE = 1_000 * MEGABYTE
LARGEST_WORKBOOK = 50 * MEGABYTE
LARGEST_TEXT_FILE = 5 * MEGABYTE
LARGEST_UNPACKED = 1_000 * MEGABYTE
LARGEST_WORKBOOK_XML = 30 * MEGABYTE
MOST_PACKED_FILES = 5_000

MOST_TABS = 100
MOST_HEADERS = 20
MOST_ROWS = 20_000
MOST_COLUMNS = 256
MOST_CELLS = 500_000

MOST_CARDS = 5_000
MOST_COPIES = 999
MOST_COPIES_IN_ALL = 20_000
LONGEST_NAME = 100
LONGEST_CELL = 1_000
# Of different texts, which is what the grammar has to read.
MOST_RULES_TEXT = 50_000
MOST_KEYWORDS = 200

LARGEST_PICTURE = 20 * MEGABYTE
MOST_PIXELS = 50_000_000
MOST_PIXELS_IN_ALL = 8_000_000_000
# What a set's pictures are shrunk to fit for play, since every table and saved game carries them.
LARGEST_GALLERY = 20 * MEGABYTE
# Print leaves pictures in their files, except those in SVG.
LARGEST_PRINTED_DRAWINGS = 200 * MEGABYTE
LARGEST_FONT = 40 * MEGABYTE
LARGEST_TEMPLATE = 20 * MEGABYTE


def check_size(what: str, size: int, most: int) -> None:
    if size > most:
        raise CardwrightError(f"{what} is too large: the limit is {most // MEGABYTE} MB.")


def check_count(things: str, count: int, most: int) -> None:
    if count > most:
        raise CardwrightError(f"There are too many {things}: the limit is {most:,}.")
