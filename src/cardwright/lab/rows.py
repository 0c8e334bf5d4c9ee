"""One row of CSV a game."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable

from cardwright.engine.game import Deck
from cardwright.lab.plan import Plan, Played
from cardwright.sheets.delimited import guard

Row = list[str | int]

SEAT_COLUMNS = ("bot", "side", "cards", "score", "won")


def columns(plan: Plan) -> list[str]:
    seats = [f"p{seat}_{column}" for seat in range(plan.game.players) for column in SEAT_COLUMNS]
    return ["game", "part", "seed", "first", "turns", "ending", "unfinished", *seats]


def row(plan: Plan, played: Played) -> Row:
    deal, state, part = played.deal, played.deal.state, plan.parts[played.part]
    cells: Row = [played.number, part.name, played.seed, played.first, state.turns, state.ending, int(state.unfinished)]
    for seat, score in enumerate(state.scores):
        cards = sorted(state.game.faces[face].name for face in deal.held[seat]) if deal.held else []
        bot = plan.bots[seat - played.shift]
        cells += [bot, side_of(played, seat), "; ".join(cards), score, int(seat in state.winners)]
    return cells


def side_of(played: Played, seat: int) -> str:
    deal = played.deal
    if deal.sides:
        return deal.sides[seat]
    if deal.decks and not deal.held and not deal.state.game.sealed_packs:
        return deck_name(deal.decks[seat], (seat - played.shift) % len(deal.decks))
    return ""


def deck_name(deck: Deck, place: int) -> str:
    """What to call a deck that stands at `place` in a plan's list."""
    if deck is None:
        return "random"
    return deck if isinstance(deck, str) else f"deck {place + 1}"


def to_csv(rows: Iterable[Row]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([guard(cell) if isinstance(cell, str) else cell for cell in cells] for cells in rows)
    return text.getvalue()
