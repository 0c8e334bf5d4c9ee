"""A spreadsheet's number formats (ECMA-376, 18.8.31), such as `0%`, `$#,##0.00` and `+0;-0`, as in English."""

from __future__ import annotations

import datetime
import operator
import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

# The formats that a workbook names only by number.
BUILT_IN = {
    "1": "0",
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "9": "0%",
    "10": "0.00%",
    "11": "0.00E+00",
    "5": "$#,##0;($#,##0)",
    "6": "$#,##0;($#,##0)",
    "7": "$#,##0.00;($#,##0.00)",
    "8": "$#,##0.00;($#,##0.00)",
    "12": "# ?/?",
    "13": "# ??/??",
    "14": "yyyy-mm-dd",
    "15": "d-mmm-yy",
    "16": "d-mmm",
    "17": "mmm-yy",
    "18": "h:mm AM/PM",
    "19": "h:mm:ss AM/PM",
    "20": "h:mm",
    "21": "h:mm:ss",
    "22": "yyyy-mm-dd h:mm",
    "45": "mm:ss",
    "37": "#,##0;(#,##0)",
    "38": "#,##0;(#,##0)",
    "39": "#,##0.00;(#,##0.00)",
    "40": "#,##0.00;(#,##0.00)",
}
LONGEST_FORMAT = 255
TOKEN = re.compile(r'(?is)"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+|e[+-]0+|.')
CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+\.?\d*)\]")
COMPARE = {"<": "lt", "<=": "le", ">": "gt", ">=": "ge", "=": "eq", "<>": "ne"}
FRACTION = re.compile(r"([#0?]+ )?[#0?]+/([#?]+|[1-9]\d*)")
DIGITS = ("0", "#", "?")
DATE_PARTS = {"yy": "%y", "yyyy": "%Y", "mm": "%m", "mmm": "%b", "mmmm": "%B", "dd": "%d", "ddd": "%a", "dddd": "%A"}


def formatted(value: object, code: str) -> str | None:
    """None if the format has nothing to say about this value."""
    if not code or code.lower() in ("general", "@") or len(code) > LONGEST_FORMAT or isinstance(value, bool):
        return None
    sections: list[list[str]] = [[]]
    for token in TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if isinstance(value, datetime.date | datetime.time):
        return as_date(value, sections[0])
    if not isinstance(value, int | float) or not abs(value) < 1e15:
        return None
    tokens, signed = section_for(value, sections)
    text = as_number(Decimal(f"{abs(value):.15g}"), tokens)
    return "-" + text if signed and value < 0 and re.search("[1-9]", text) else text


def section_for(value: float, sections: list[list[str]]) -> tuple[list[str], bool]:
    """The section, and whether it leaves the minus sign to us."""
    if CONDITION.search("".join(sections[0])):
        for section in sections:
            test = CONDITION.search("".join(section))
            if not test or getattr(operator, COMPARE[test[1]])(value, float(test[2])):
                return section, True
    if value < 0 and len(sections) > 1:
        return sections[1], False
    return sections[2 if value == 0 and len(sections) > 2 else 0], True


def literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) == 1:
        return token
    return {'"': token[1:-1], "\\": token[1:], "_": " ", "*": "", "[": ""}.get(token[0], token)


def as_number(value: Decimal, tokens: list[str]) -> str:
    value *= 100 ** min(2, tokens.count("%"))
    places = [at for at, token in enumerate(tokens) if token in DIGITS]
    if not places:
        return "".join(f"{value:f}" if token.lower() in ("general", "@") else literal(token) for token in tokens)
    start = places[0] - (tokens[places[0] - 1 : places[0]] == ["."])
    end = places[-1] + 1
    while end < len(tokens) and re.fullmatch(r"(?i)[,/\d]|e[+-]0+", tokens[end]):
        end += 1
    before, picture, after = ("".join(map(literal, part)) for part in (tokens[:start], tokens[start:end], tokens[end:]))
    return before + figures(value, picture) + after


def figures(value: Decimal, picture: str) -> str:
    if found := FRACTION.fullmatch(picture):
        return as_fraction(value, bool(found[1]), found[2])
    whole, point, decimals = picture.rstrip(",").partition(".")
    if "e" in decimals.lower():
        return f"{float(value):.{decimals.lower().index('e')}E}"
    # Each comma after the digits stands for a thousand.
    value /= 1000 ** (len(picture) - len(picture.rstrip(",")))
    places = min(12, sum(map(decimals.count, DIGITS)))
    left, _, right = f"{value.quantize(Decimal(10) ** -places, ROUND_HALF_UP):f}".partition(".")
    left, right = left.lstrip("0").zfill(whole.count("0")), right.rstrip("0").ljust(decimals.count("0"), "0")
    if "," in whole:
        return re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", left) + point + right
    # Words may stand among the digits, as in 00-00, so these are filled from the right.
    digits = list(left)
    spread = [mark if mark not in DIGITS else digits.pop() if digits else "" for mark in reversed(whole)]
    return "".join([*digits, *reversed(spread)]) + point + right


def as_fraction(value: Decimal, mixed: bool, below: str) -> str:
    whole = int(value) if mixed else 0
    if below.isdigit():
        over, under = round((value - whole) * int(below)), int(below)
    else:
        over, under = Fraction(value - whole).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    if mixed and over in (0, under):
        return str(whole + over // under)
    return f"{whole or ''} {over}/{under}".strip()


def as_date(value: datetime.date | datetime.time, tokens: list[str]) -> str:
    codes = [token.lower() for token in tokens]
    parts = []
    for at, code in enumerate(codes):
        near = "".join(each for each in codes[max(0, at - 2) : at + 3] if each.isalpha())
        if code in ("m", "mm") and re.search("hm|ms", near):
            pattern = "%M"
        else:
            clock = {"hh": "%I" if "am/pm" in codes else "%H", "ss": "%S", "am/pm": "%p"}
            pattern = (DATE_PARTS | clock).get(code * 2 if len(code) == 1 else code, "")
        text = value.strftime(pattern) if pattern else literal(tokens[at])
        parts.append(text.removeprefix("0") if pattern and len(code) == 1 else text)
    return "".join(parts)
