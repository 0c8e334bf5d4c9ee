r"""A card's text as it is written: **bold**, *italics*, simple tags, line breaks, {column} values and {icons}."""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

# Marks that print as nothing, but that steer how letters join and which way they run.
JOINERS = "\u200c\u200d\u200e\u200f"
# A lone star or underscore inside a word is no emphasis, so that 2*3*4 and a blank such as ___ stay as they are.
EMPHASIS = (
    (re.compile(r"(?<![\\*])\*\*\*(?=[^\s*])(.+?)(?<=[^\s\\*])\*\*\*"), r"<b><i>\1</i></b>"),
    (re.compile(r"(?<![\\*])\*\*(?=[^\s*])(.+?)(?<=[^\s\\])\*\*(?!\*)", re.DOTALL), r"<b>\1</b>"),
    (re.compile(r"(?<![\\\w])__(?=[^\s_])([^_]+?)(?<=\S)__(?!\w)"), r"<b>\1</b>"),
    (re.compile(r"(?<![\\*A-Za-z0-9])\*(?=[^\s*/])([^*]+?)(?<=[^\s\\])\*(?![*A-Za-z0-9])"), r"<i>\1</i>"),
    (re.compile(r"(?<![\\\w{])_(?=[^\s_])([^_]+?)(?<=[^\s\\])_(?!\w)"), r"<i>\1</i>"),
)
TOKEN = re.compile(
    r"(?i)<(?P<end>/?)(?P<tag>b|strong|i|em|p|br) ?/?>|\\(?P<escaped>[*_{}<\\n])|\{\{?(?P<name>[^{}\n]{1,60})\}\}?"
    r"|(?P<entity>&(?:amp|lt|gt|quot|nbsp|#[0-9]{1,6});)"
)
PLACEHOLDER = re.compile(r"(?<!\\)\{([^{}\n]{1,60})\}")
STRAY_MARK = re.compile(r"(?i)<([a-z]+)>(?=.*</\1>)|</[a-z]+>|(?<![\\*\w])\*\*(?=\w)|~~(?=\w)")
# A template may name a column whose text names another.
DEEPEST = 2
LONGEST = 10_000


class Span(NamedTuple):
    """With `icon`, which is SVG about 100 across, `text` is the icon's name."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: str = ""


Text = tuple[Span, ...]


def clean(text: str) -> str:
    """Text with single spaces, and without the characters that XML refuses or that print as nothing."""
    lines = (" ".join(printable(line).split()) for line in text.splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def printable(text: str) -> str:
    if text.isascii() and text.isprintable() and "  " not in text:
        return text
    text = unicodedata.normalize("NFC", re.sub(r"[^\S\n]+", " ", text))
    return "".join(letter for letter in text if letter.isprintable() or letter in JOINERS or letter == "\n")


def words_of(text: Text) -> str:
    return clean("".join(span.text for span in text))


@dataclass(frozen=True)
class Markup:
    """Reads one card's texts. Each look-up gives None for a name that it doesn't know."""

    value: Callable[[str], str | None]
    icon: Callable[[str], str | None]
    warn: Callable[[str], None]
    # The known name that a misspelled one may mean.
    nearest: Callable[[str], str] = lambda name: ""

    def read(self, text: str) -> Text:
        spans, length = [], 0
        for span in self.spans(text[: 2 * LONGEST], Span(""), 0):
            spans.append(span)
            if (length := length + len(span.text) + 1) > LONGEST:
                self.warn(f"a text runs to over {LONGEST:,} characters, so the rest is left out.")
                break
        return tuple(span for span in spans if span.text)

    def spans(self, text: str, around: Span, depth: int) -> Iterator[Span]:
        for pattern, tags in EMPHASIS:
            text = pattern.sub(tags, text)
        style, start = around, 0
        for token in TOKEN.finditer(text):
            yield self.literal(text[start : token.start()], style)
            start, tag = token.end(), (token["tag"] or "").lower()
            if tag in ("b", "strong"):
                style = style._replace(bold=around.bold or not token["end"])
            elif tag in ("i", "em"):
                style = style._replace(italic=around.italic or not token["end"])
            elif tag:
                yield Span("\n" if tag == "br" else "\n\n")
            elif token["entity"]:
                yield style._replace(text=printable(html.unescape(token["entity"])))
            elif token["escaped"]:
                yield style._replace(text=token["escaped"].replace("n", "\n"))
            else:
                yield from self.fill_in(token["name"].strip(), style, depth)
        yield self.literal(text[start:], style)

    def literal(self, text: str, style: Span) -> Span:
        if stray := STRAY_MARK.search(text):
            self.warn(f"{stray[0]} is printed as it is. Text can be **bold** or *italic*, with a mark at each end.")
        return style._replace(text=printable(text))

    def fill_in(self, name: str, style: Span, depth: int) -> Iterator[Span]:
        """A column's value comes before an icon of the same name, which {icon:name} asks for."""
        bare = re.sub(r"(?i)^icon: *", "", name)
        if bare == name and (value := self.value(name)) is not None:
            yield from (
                self.spans(value, style, depth + 1) if depth < DEEPEST else [style._replace(text=printable(value))]
            )
        elif icon := self.icon(bare):
            yield style._replace(text=printable(bare), icon=icon)
        else:
            advice = f"Add icons/{bare}.svg or .png."
            advice += f" Or did you mean {{{meant}}}?" if (meant := self.nearest(bare)) else ""
            self.warn(f"{{{name}}} is neither a column nor an icon, so it is printed as it is. {advice}")
            yield style._replace(text=printable(f"{{{name}}}"))
