"""`cardwright compare`: what an edit to a sheet changed."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.cli.common import Decks, print_json, read_decks, say
from cardwright.cli.lab import Csv, check_outputs, finish, play, show_table
from cardwright.cli.lab_options import LabOptions, with_lab_options

if TYPE_CHECKING:
    from cardwright.lab.compare import Change, Comparison, Twins

Old = Annotated[Path, typer.Argument(metavar="OLD", help="The sheet before the edit, or starter for the starter set.")]
New = Annotated[Path, typer.Argument(metavar="NEW", help="The sheet after it.")]
Seeds = Annotated[int, typer.Option("--games", metavar="N", min=1, help="How many games to play with each sheet.")]
Beneath = Annotated[
    list[Path] | None,
    typer.Option("--cards", metavar="SHEET", help="A sheet that OLD and NEW both add to. May be repeated."),
]

MOST_EDITS_LISTED = 20


@dataclass(frozen=True)
class CompareOptions(LabOptions):
    cards: Beneath = None


@with_lab_options
def compare(
    lab: CompareOptions, old: Old, new: New, games: Seeds = 10_000, decks: Decks = None, csv: Csv = None
) -> None:
    """Play two sheets on the same seeds, and say what changed."""
    from cardwright.lab.compare import Comparison

    before, after = lab.game(old), lab.game(new)
    comparison = Comparison(before, after, lab.bot_names, read_decks(before, decks), lab.seed or 0, with_rows=bool(csv))
    check_outputs([csv], [*lab.sheets, old, new])
    twins = play(lab, comparison, games, csv)
    if lab.as_json:
        print_json(to_json(comparison, twins))
    else:
        show(comparison, twins)
    finish(twins.games, games)


def to_json(comparison: "Comparison", twins: "Twins") -> dict[str, object]:
    changes = twins.changes()
    return {
        "games": twins.games,
        "differed": twins.differed,
        "only_noise": not any(change.real for change in changes),
        "edits": [{"name": edit.card, "change": edit.change} for edit in comparison.edits],
        "measures": [
            {
                "name": change.measure.name,
                "old": change.old,
                "new": change.new,
                "low": change.difference.low,
                "high": change.difference.high,
                "real": change.real,
            }
            for change in changes
        ],
    }


def show(comparison: "Comparison", twins: "Twins") -> None:
    from cardwright.lab.formatting import counted, listed, percent, who_played

    plan, edits, changes = comparison.plans[0], comparison.edits, twins.changes()
    for edit in edits[:MOST_EDITS_LISTED]:
        say(f"{edit.card}: {edit.change}")
    if len(edits) > MOST_EDITS_LISTED:
        say(f"And {counted(len(edits) - MOST_EDITS_LISTED, 'more edit')}.")
    if not edits:
        say("The two sheets hold the same cards.")
    say(f"\n{counted(twins.games, 'game')} with each sheet by {who_played(plan.bots)}, seed {plan.seed}.")
    if not twins.differed:
        say("No change, not even noise: every game had the same winner, length and ending with both.")
        return
    say(f"{percent(twins.differed / twins.games)} of them had a different winner, length or ending.")
    if real := [change.measure.name for change in changes if change.real]:
        say(f"Really changed: {listed(real)}. The rest is only noise.")
    elif changes:
        say("The differences are only noise: chance alone could explain them. More games would show a smaller change.")
    else:
        say("That is too few games to tell a change from noise.")
    if changes:
        show_table(["Measure", "Old", "New", "Change", ""], [figures(change) for change in changes])


def figures(change: "Change") -> list[str]:
    from cardwright.lab.formatting import percent, signed

    is_share = change.measure.unit == "share"
    scale, name = (100, change.measure.name) if is_share else (1, f"{change.measure.name}, {change.measure.unit}")
    old, new = (percent(value) if is_share else f"{value:.1f}" for value in (change.old, change.new))
    difference = f"{signed(scale * change.difference.value)} ± {scale * change.difference.reach:.1f}"
    return [name, old, new, difference, "real" if change.real else "noise"]
