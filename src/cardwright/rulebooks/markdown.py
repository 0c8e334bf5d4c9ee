"""A page as people type it and word processors export it, put into plain Markdown line for line."""

from __future__ import annotations

import re

ESCAPED = re.compile(r"\\([-.#!+()=])")
BULLET = re.compile(r"^(\s*)(?:[•◦▪‣●·]\s*|–\s+)")
# "-1 coin" and "2.5" may begin a line that only goes on from the last.
UNSPACED = re.compile(r"^(\s*(?:-|\d{1,3}[.)]|#{1,6}))(?=[^\W\d_]|\*\*\w)")
UNDERLINE = re.compile(r" {0,3}(={3,}|-{3,})\s*")
RULED_LINE = re.compile(r" {0,3}([-*_])(?: *\1){2,}\s*")
WORDS = re.compile(r" {0,3}[*_]*[^\W\d_].*")


def as_markdown(text: str) -> str:
    """Without this, a rule with a mark that Markdown doesn't know would pass for a paragraph, and be left out."""
    lines, fenced = list[str](), False
    for line in text.lstrip("\ufeff").split("\n"):
        fenced ^= line.lstrip().startswith("```")
        is_under_words = bool(lines and WORDS.fullmatch(lines[-1])) and not "".join(lines[-2:-1]).strip()
        if fenced:
            lines.append(line)
        elif is_under_words and UNDERLINE.fullmatch(line):
            lines[-1:] = [f"{'#' if '=' in line else '##'} {lines[-1].strip()}", ""]
        elif RULED_LINE.fullmatch(line):
            lines.append("___")
        else:
            lines.append(UNSPACED.sub(r"\1 ", BULLET.sub(r"\1- ", ESCAPED.sub(r"\1", line))))
    return "\n".join(lines)
