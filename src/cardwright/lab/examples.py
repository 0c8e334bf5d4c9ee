"""One of a run's games, played again so that a report can show it."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import NamedTuple

from cardwright.engine.events import Event
from cardwright.engine.game import game_of
from cardwright.engine.zones import ALL_SEEING, NO_SEAT
from cardwright.lab.formatting import counted, listed
from cardwright.lab.plan import Plan, Played
from cardwright.lab.rows import side_of
from cardwright.records.recorder import record

# A game that never ends would swamp the report, so a long log loses its middle and has no saved game.
MOST_LINES = 1200
MOST_MOVES_SAVED = 2500


class Line(NamedTuple):
    text: str
    seat: int = NO_SEAT
    # Whether it is about the card in question.
    marked: bool = False


@dataclass(frozen=True)
class Example:
    number: int
    summary: str
    lines: list[Line]
    # A saved game's JSON; empty if this game can't be saved.
    saved: str


def replay(plan: Plan, number: int, face: int | None = None) -> Example:
    """A game's log with every secret shown, and the lines about `face` marked."""
    moves: list[tuple[int, int]] = []
    played = plan.play(number, moves)
    deal, names = played.deal, [f"Player {seat + 1}" for seat in range(plan.game.players)]
    saved = ""
    if not deal.rigged and len(moves) <= MOST_MOVES_SAVED:
        game = record(game_of(deal.state), played.seed, moves, deal.decks, names)
        saved = json.dumps(game.to_json(), separators=(",", ":"))
    return Example(number, summarise(plan, played, names, face), log(played.events or [], names, face), saved)


def summarise(plan: Plan, played: Played, names: list[str], face: int | None) -> str:
    deal, state, part = played.deal, played.deal.state, plan.parts[played.part]
    sentences = [f"This game was at {part.level}."] if part.level else []
    for seat, name in enumerate(names):
        if len(set(plan.bots)) > 1:
            sentences.append(f"{name} is the {plan.bots[seat - played.shift]} bot.")
        if side := side_of(played, seat):
            sentences.append(f"{name} plays {side}.")
        if face is not None and deal.held and face in deal.held[seat]:
            sentences.append(f"{name} {plan.experiment.having} {plan.game.faces[face].name}.")
    winners = listed([names[seat] for seat in state.winners]) or "Nobody"
    return " ".join([*sentences, f"{winners} won after {counted(state.turns, 'turn')}: {state.ending}."])


def log(events: list[Event], names: list[str], face: int | None) -> list[Line]:
    lines = [
        Line(text, event.seat, any(card.face == face for card in event.cards))
        for event in events
        if (text := event.text(ALL_SEEING, names))
    ]
    if len(lines) > MOST_LINES:
        kept = MOST_LINES // 4
        lines[kept:-kept] = [Line(f"… {len(lines) - 2 * kept:,} lines left out …")]
    return lines
