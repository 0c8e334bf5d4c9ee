"""`cardwright tune`: the smallest changes to numbers that make cards even."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import box_for, cards_in
from cardwright.cli.common import print_json, say, warn
from cardwright.cli.lab import Focus, MoreFocus, check_outputs, read_focus, running
from cardwright.cli.lab_options import LabOptions, with_lab_options
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face

if TYPE_CHECKING:
    from cardwright.lab.tune import Tuned

Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write the last sheet with the edits: .csv, .tsv or .xlsx."),
]
RoundGames = Annotated[int, typer.Option("--games", metavar="N", min=1, help="How many games to play in each round.")]


@with_lab_options
def tune(
    lab: LabOptions, more: MoreFocus = None, focus: Focus = None, output: Output = None, games: RoundGames = 10_000
) -> None:
    """Propose the smallest changes to numbers that bring cards within 3 points of even."""
    from cardwright.lab.study import edited
    from cardwright.lab.tune import Tuner

    game = lab.game()
    box, faces = box_for(game), game.setup.faces
    focused = read_focus(lab, game, focus, more) or edited(cards_in(box), faces)
    if not focused:
        raise CardwrightError("No card is new or changed. Give a sheet with --cards, or name cards with --focus.")
    tuner = Tuner(game, focused, games, lab.bot_names, lab.seed or 0)
    check_outputs([output], lab.sheets)
    sheet = Edits(box, faces, lab.sheets, lab.draft)
    if output:
        # A name that no sheet can have is refused before any game.
        sheet.written([], output.suffix)
    with running(lab, None) as runner:
        tuned = tuner.run(runner)
    if output:
        output.write_bytes(sheet.written(tuned, output.suffix))
    if lab.as_json:
        print_json({"cards": [to_json(card) for card in tuned]})
    else:
        show(tuned)
    if output:
        warn(f"\nThe sheet is in {output}.")


class Edits:
    """The last sheet as it stood when the run began, with the designer's own columns."""

    def __init__(self, box: Box, faces: Sequence[Face], sheets: Sequence[Path], draft: bool) -> None:
        from cardwright.catalogue.layers import is_starter, read_layer
        from cardwright.sheets.reading import Reading

        self.whole_set = {face.name: face for face in faces}
        self.rows: Sequence[Face] = faces
        self.header: Sequence[str] = ()
        if sheets and not is_starter(sheets[-1]):
            last = read_layer(box, sheets[-1], draft, Reading(keep_all=True))
            self.rows, self.header = last.faces, last.header

    def written(self, tuned: Sequence["Tuned"], suffix: str) -> bytes:
        """An edited card of an earlier sheet is added, so that it replaces the old one."""
        from cardwright.sheets.export import write_sheet

        rows = {face.name: dict(face.columns) for face in self.rows}
        for card, column, _, new in (proposal for each in tuned for proposal in each.proposals):
            row = rows.setdefault(card, dict(self.whole_set[card].columns))
            row[column] = int(new) if isinstance(row[column], int) else new
        filled = [Face({name: cell for name, cell in row.items() if cell is not None}) for row in rows.values()]
        return write_sheet(filled, suffix, self.header or list(self.rows[0].columns))


def to_json(card: "Tuned") -> dict[str, object]:
    edits = [{"column": it.column, "old": it.old, "new": it.new} for it in card.proposals]
    effects = {"before": asdict(card.before), "after": asdict(card.after)}
    return {"name": card.card, "even": card.even, **effects, "edits": edits, "verdict": card.verdict}


def show(tuned: Sequence["Tuned"]) -> None:
    from cardwright.lab.card_effects import UNKNOWN
    from cardwright.lab.formatting import counted, listed

    for card in tuned:
        say(f"{card.card}. {card.verdict}")
        for proposal in card.proposals:
            say(f"    {proposal.column}: {proposal.old} → {proposal.new}")
    if left := [card.card for card in tuned if not card.even and not card.in_doubt]:
        say(f"\n{counted(len(left), 'card')} couldn't be mended: {listed(left, 20)}.")
    if reaches := [card.after.reach for card in tuned if card.after != UNKNOWN]:
        say(f"\nThe last figures are from fresh seeds, and good to within {100 * max(reaches):.1f} points.")
