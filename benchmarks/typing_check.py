"""The server's CPU time for each keystroke in the card editor, and for the mend that follows a pause."""

import statistics
import time

from cardwright.catalogue.sets import sheet_formats
from cardwright.server.projects import checking
from cardwright.server.projects.document import Card
from cardwright.server.projects.routes import NewProject, first_version
from cardwright.server.projects.snapshot import Snapshot

TEXTS_A_GAME = 4


def main() -> None:
    keystrokes, mends = [], []
    for game in (name for name, sheet in sheet_formats().items() if sheet.vocabulary):
        document = first_version(NewProject(kind="set", game=game), keep=lambda data: "")
        snapshot = Snapshot(1, document, fetch=lambda digest: None)
        checking.check(snapshot)
        cards = [card for card in document.cards if card.cells.get("text")]
        for card in cards[:: len(cards) // TEXTS_A_GAME][:TEXTS_A_GAME]:
            text = card.cells["text"]
            for end in range(1, len(text) + 1):
                typed, began = Card(card.id, card.cells | {"text": text[:end]}), time.process_time()
                checking.check_card(snapshot, document.columns, typed)
                checking.complete(snapshot, typed, text[:end])
                keystrokes.append(time.process_time() - began)
            slip, began = Card(card.id, card.cells | {"text": text[:2] + text[1:]}), time.process_time()
            checking.check_card(snapshot, document.columns, slip, mends=True)
            mends.append(time.process_time() - began)
    for name, times in (("keystrokes", keystrokes), ("mends", mends)):
        median, slow = statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1]
        print(f"{len(times)} {name}: median {median:.3f} s, 19 in 20 within {slow:.3f} s, slowest {max(times):.3f} s")


if __name__ == "__main__":
    main()
