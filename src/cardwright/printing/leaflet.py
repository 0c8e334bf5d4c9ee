"""A game's rules.md as a leaflet to fold into the box."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from cardwright.engine.face import Face
from cardwright.faces.fonts import our_folder
from cardwright.faces.pieces import Piece
from cardwright.faces.sizes import Size
from cardwright.printing.typst_job import compiled

NOT_FOR_PLAYERS = re.compile(r"(?i)for (designers|programmers|scripts)|your own cards|where the rules come from")


def print_leaflet(rules: str, contents: Sequence[Face], players: int, paper: Size) -> bytes:
    """Any HTML in the rules stays text, as on the rules page."""
    tree = SyntaxTreeNode(MarkdownIt("commonmark", {"html": False}).enable("table").parse(rules))
    blocks = [described(block) for block in for_players(tree.children)]
    cards = sum(face.number("count", 1) for face in contents if not isinstance(face, Piece))
    pieces = [f"{face.number('count', 1)} × {face.name}" for face in contents if isinstance(face, Piece)]
    held = f"In this box, for {players} player{'s' * (players != 1)}: {', '.join([f'{cards} cards', *pieces])}."
    title = blocks.pop(0) if tree.children and tree.children[0].tag == "h1" else None
    job = {"title": title, "held": held, "blocks": blocks, **paper._asdict()}
    borrows_fonts = not re.fullmatch(r"[\0-\u052f\u2000-\u22ff]*", rules)
    return compiled("leaflet.typ", job, (), [our_folder()], borrows_fonts)


def for_players(blocks: Sequence[SyntaxTreeNode]) -> Iterator[SyntaxTreeNode]:
    skipped = ""
    for block in blocks:
        if block.type == "heading" and (not skipped or block.tag <= skipped):
            skipped = block.tag if NOT_FOR_PLAYERS.match(block.children[0].content) else ""
        if not skipped:
            yield block


def described(node: SyntaxTreeNode) -> dict[str, object]:
    children = [described(child) for child in node.children]
    return {"kind": node.type, "tag": node.tag, "words": "" if children else node.content, "children": children}


def bound_together(*pdfs: bytes) -> bytes:
    import pypdfium2

    out = io.BytesIO()
    with pypdfium2.PdfDocument(pdfs[0]) as whole:
        for pdf in pdfs[1:]:
            with pypdfium2.PdfDocument(pdf) as part:
                whole.import_pages(part)
        whole.save(out)
    return out.getvalue()
