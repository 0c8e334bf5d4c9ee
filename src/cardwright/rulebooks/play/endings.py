"""Scores, and who has won."""

from __future__ import annotations

from cardwright.effects.control import next_step, walk
from cardwright.effects.program import UNSET
from cardwright.effects.queries import measure
from cardwright.effects.verbs import numbers
from cardwright.rulebooks.play.rules import PER_TEAM
from cardwright.rulebooks.play.table import Table


def tallies(table: Table) -> list[int]:
    """Each seat's score if the game ended now. A hidden card counts by its true face, unless that has been blinded."""
    rules, players = table.rules, table.game.players
    totals = [0] * players
    for text in rules.scoring:
        frame = table.text_frame(text, table.turn)
        while (act := walk(table, frame, False).act) is not None:
            totals[frame.seat] += measure(table, act.amount, frame) * (-1 if act.verb is numbers.lose else 1)
            next_step(frame)
    if rules.base_score != UNSET:
        for seat in range(table.board.teams if rules.numbers[rules.base_score].owner == PER_TEAM else players):
            totals[seat] += table.number(rules.base_score, seat)
    return [total + totals[table.partner(seat)] for seat, total in enumerate(totals)] if rules.teams else totals


def show_what_scores(table: Table) -> None:
    for zone, cards in enumerate(table.zones):
        if table.rules.scored_places >> table.board.place_of[zone] & 1:
            for card in cards:
                table.reveal(card)


def with_partners(table: Table, seats: int) -> int:
    if table.game.cooperative:
        return -1 if seats else 0
    if table.rules.teams:
        for seat in range(table.game.players):
            seats |= (seats >> seat & 1) << table.partner(seat)
    return seats


def finish(table: Table) -> None:
    """If the rules name only losers, the others win: those who are left in, or if none is, those who got out."""
    everyone, lost = (1 << table.game.players) - 1, with_partners(table, table.lost)
    won = with_partners(table, table.won & ~table.out) & everyone
    if lost and not won:
        won = everyone & ~lost & ~table.out or everyone & ~lost
    text = table.ended_by - table.board.first_text
    if table.ended_by == UNSET:
        ending = "nobody was left to play"
    else:
        ending = "a card decided it" if text < 0 else table.rules.texts[text].ending
    table.finish([seat for seat in range(table.game.players) if won >> seat & 1], ending)
