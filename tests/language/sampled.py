"""Sample texts as cards. They are model-written and model-labelled, and are no publisher's cards.

A file has `name`, `type`, `text` and `meaning`. Its `reads as` is the read-back that was found to say that meaning,
and is empty if the text is refused. To measure a folder of such files, or to pin what it reads as today:

    python -m tests.language.sampled FOLDER [--show] [--pin]
"""

import argparse
import csv
from pathlib import Path

from cardwright.catalogue.games import open_box
from cardwright.language.compiler import Context, compiled
from cardwright.language.errors import TextError
from cardwright.sheets.rules_text import reads_as
from cardwright.sheets.sheet import read_text

SAMPLES = Path(__file__).with_name("samples")
# A row that suits each type.
CELLS = {
    "sonic-boom": {"creature": {"species": "monster", "attack": 9, "defense": 9}},
    "monster-fighters": {
        "": {"pile": "basic", "colour": "red", "cost": 4, "worth": 2},
        "event": {"pile": "basic"},
        "monster": {"pile": "monster", "power": 12},
    },
    "mosh-pit": {},
}


def rows_in(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def sheet_of(game, row):
    cells = {"name": row["name"], "text": row["text"], **CELLS[game].get(row["type"], CELLS[game].get("", {}))}
    cells |= {"logo": "Aztec"} if game == "mosh-pit" else {"type": row["type"]}
    quoted = ['"' + str(cell).replace('"', '""') + '"' for cell in cells.values()]
    return read_text(f"{','.join(cells)}\n{','.join(quoted)}", open_box(game).sheet)


def reading(game, row):
    """Its read-back and no fault, or no read-back and its faults."""
    # A sheet would also look for a suggestion, which takes far longer.
    try:
        compiled(row["text"], open_box(game).sheet.vocabulary, Context(row["name"], row["type"] * (game != "mosh-pit")))
    except TextError as error:
        return "", error.reason
    sheet = sheet_of(game, row)
    if sheet.faults:
        return "", " ".join(fault.message for fault in sheet.faults)
    return reads_as(sheet.faces[0], open_box(game).sheet) or "Do nothing.", ""


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--game", choices=CELLS)
    parser.add_argument("--show", action="store_true", help="print each text that reads otherwise than is pinned")
    parser.add_argument("--pin", action="store_true")
    asked = parser.parse_args()
    for path in sorted(asked.folder.glob(f"**/{asked.game or '*'}.tsv")):
        rows = rows_in(path)
        for row in rows:
            said, fault = reading(path.stem, row)
            if asked.show and said != row.get("reads as"):
                print(f"{'+' if said else '-'} {row['type']}: {row['text']}  =>  {said or fault[:200]}")
            row["reads as"] = said
        clear = [row for row in rows if not row["meaning"].startswith("REFUSE")]
        print(f"{path}: {sum(bool(row['reads as']) for row in clear)} of {len(clear)} clear texts are accepted")
        if asked.pin:
            lines = ["\t".join(rows[0]), *("\t".join(row.values()) for row in rows)]
            path.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
