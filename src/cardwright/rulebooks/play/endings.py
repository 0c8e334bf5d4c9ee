"""Scores, and who has won."""

from __future__ import annotations

from cardwright.effects.program import UNSET
from cardwright.rulebooks.play import shortcuts
from cardwright.rulebooks.play.plans import ENDING
from cardwright.rulebooks.play.rules import PER_TEAM
from cardwright.rulebooks.play.table import Table


def tallies(table: Table) -> list[int]:
    rules, players = table.rules, table.game.players
    totals = [0] * players
    for text in rules.scoring:
        frame = table.text_frame(text, table.turn)
        while (plan := table.plan_of(frame)).way != ENDING:
            frame.seat = frame.you
            if plan.act is None:
                shortcuts.follow(table, frame, plan)
            elif shortcuts.find_actor(table, frame, plan):
                totals[frame.seat] += plan.gauge.of(table, frame, frame.player) * (plan.sign or 1)
                frame.step += 1
        table.recycle(frame)
    if rules.base_score != UNSET:
        for seat in range(table.board.teams if rules.numbers[rules.base_score].owner == PER_TEAM else players):
            totals[seat] += table.number(rules.base_score, seat)
    return [total + totals[table.partner(seat)] for seat, total in enumerate(totals)] if rules.teams else totals


def show_what_scores(table: Table) -> None:
    places = table.rules.scored_places
    for zone in range(len(table.zones) if places else 0):
        if places >> table.board.place_of[zone] & 1:
            for card in table.zones[zone]:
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
