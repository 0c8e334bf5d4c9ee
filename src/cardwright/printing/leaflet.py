"""A game's rules.md as a leaflet to fold into the box."""

from __future__ import annotations

import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from cardwright.engine.face import Face
from cardwright.faces.fonts import our_folder
from cardwright.faces.pieces import Piece
from cardwright.faces.sizes import Size
from cardwright.printing.typst_job import compiled

NOT_FOR_PLAYERS = re.compile(
    r"(?i)for (designers|programmers|scripts)|your own cards|where the rules come from|at the table$|moves$"
)
# The turn limit is a safety net for simulations. It may be all that a table of options has.
TURN_LIMIT = re.compile(r"(?m)^\| *`max_turns` *\|.*\n?")
EMPTY_TABLE = re.compile(r"(?m)^#+ .*\n+\|.*\n\|[-| :]+\n(?!\|)\s*(?=#|\Z)")
RULE_NUMBER = re.compile(r"[A-Z]{1,3}\d{1,3}")
# The columns that sort a box's cards into piles.
PILES = ("character", "pile", "type")


def print_leaflet(rules: str, contents: Sequence[Face], players: int, paper: Size) -> bytes:
    """Any HTML in the rules stays text, as on the rules page."""
    printed = EMPTY_TABLE.sub("", TURN_LIMIT.sub("", rules))
    tree = SyntaxTreeNode(MarkdownIt("commonmark", {"html": False}).enable("table").parse(printed))
    blocks = [described(block) for block in for_players(tree.children)]
    held = f"In this box, for {players} player{'s' * (players != 1)}: {inventory(contents)}."
    title = blocks.pop(0) if tree.children and tree.children[0].tag == "h1" else None
    job = {"title": title, "held": held, "blocks": blocks, **paper._asdict()}
    borrows_fonts = not re.fullmatch(r"[\0-\u052f\u2000-\u22ff]*", rules)
    return compiled("leaflet.typ", job, (), [our_folder()], borrows_fonts)


def inventory(contents: Sequence[Face]) -> str:
    piles: Counter[str] = Counter()
    for face in (face for face in contents if not isinstance(face, Piece)):
        piles[next(filter(None, map(face.word, PILES)), "")] += face.number("count", 1)
    named = ", ".join(f"{pile}: {count}" for pile, count in piles.items() if pile)
    sorted_into = f" ({named})" * (len(piles) > 1)
    pieces = [f"{face.number('count', 1)} × {face.name}" for face in contents if isinstance(face, Piece)]
    return ", ".join([f"{piles.total()} cards{sorted_into}", *pieces])


def for_players(blocks: Sequence[SyntaxTreeNode]) -> Iterator[SyntaxTreeNode]:
    skipped = ""
    for block in blocks:
        if block.type == "heading" and (not skipped or block.tag <= skipped):
            skipped = block.tag if NOT_FOR_PLAYERS.match(block.children[0].content) else ""
        if not skipped:
            yield block


def described(node: SyntaxTreeNode) -> dict[str, object]:
    children = [described(child) for child in node.children]
    is_number = node.type == "strong" and RULE_NUMBER.fullmatch("".join(str(child["words"]) for child in children))
    words = "" if children else node.content.replace("_", " ") if node.type == "code_inline" else node.content
    return {"kind": "rule_number" if is_number else node.type, "tag": node.tag, "words": words, "children": children}


def bound_together(*pdfs: bytes) -> bytes:
    import pypdfium2

    out = io.BytesIO()
    with pypdfium2.PdfDocument(pdfs[0]) as whole:
        for pdf in pdfs[1:]:
            with pypdfium2.PdfDocument(pdf) as part:
                whole.import_pages(part)
        whole.save(out)
    return out.getvalue()
