"""What the rulebook's editor shows beside its faults: words that could come next, and a sample game."""

from __future__ import annotations

from functools import cache

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import RULES_FILE, cards_in, shipped_rulebooks
from cardwright.engine.events import Event
from cardwright.engine.rng import seeded
from cardwright.engine.zones import ALL_SEEING
from cardwright.language.completion import Completion, completions
from cardwright.records.changes import Json
from cardwright.rulebooks.page import HEADING, HEADINGS, ITEM, PIECES, Page, name_of, read_page
from cardwright.server.projects.snapshot import Snapshot

NAMES = ("Ana", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo")
MOST_MOVES = 3000
MOST_LINES = 400


@cache
def shipped_pages() -> list[Page]:
    return [read_page((folder / RULES_FILE).read_text(encoding="utf-8")) for folder in shipped_rulebooks().values()]


def complete_rule(snapshot: Snapshot, typed: str) -> list[Completion]:
    """`typed` is the rulebook up to the caret."""
    *above, line = typed.split("\n")
    if line.startswith("## "):
        begun = line[3:]
        fresh = (each for each in HEADINGS if each.lower().startswith(begun.lower()) and f"## {each}" not in typed)
        return [Completion(heading, len(begun)) for heading in fresh]
    if not ITEM.fullmatch(f"{line}x") or (words := snapshot.words) is None:
        return []
    section = next((name_of(found[2]) for each in reversed(above) if (found := HEADING.fullmatch(each))), "")
    # Pieces aren't read by the grammar, and other games' rules name other places.
    items = [item.text for page in shipped_pages() for item in page.items(section)]
    own = [found[1] for each in snapshot.document.rules.split("\n") if (found := ITEM.fullmatch(each))]
    examples = items if section == PIECES else [*items, *(text for text in own if text not in line)]
    text = line.lstrip().partition(" ")[2].rpartition(":** ")[2]
    return completions(text, words, examples=[each.rpartition(":** ")[2] for each in examples])


def sample_game(box: Box, players: int | None, seed: int) -> Json:
    """Random players, since they try everything, with every card shown."""
    game, rng, events = box.build(cards_in(box), players), seeded(seed, 1), list[Event]()
    state, lines, moves = game.start(seed, events=events), list[Json](), 0
    turn = 0
    while True:
        texts = (event.text(ALL_SEEING, NAMES) for event in events if len(lines) < MOST_LINES)
        lines += [{"turn": turn, "text": text} for text in texts if text]
        events.clear()
        if state.over or moves == MOST_MOVES:
            break
        turn, moves = state.turns, moves + 1
        state.apply(state.to_act[0], rng.choice(state.legal(state.to_act[0])))
    return {
        "lines": lines,
        "is_cut": len(lines) >= MOST_LINES,
        "turns": state.turns,
        "ended": state.over and not state.unfinished,
        "ending": state.ending,
        "winners": [NAMES[seat] for seat in state.winners],
        "players": game.players,
    }
