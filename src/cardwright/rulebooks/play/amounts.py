"""The amounts that only rulebooks have."""

from __future__ import annotations

from cardwright.effects.program import UNSET, Amount
from cardwright.effects.queries import about, measure, seats_meant, select
from cardwright.effects.tasks import Frame
from cardwright.engine.tabletop import HIDDEN
from cardwright.engine.zones import Card
from cardwright.rulebooks.play import actions, melds
from cardwright.rulebooks.play.rules import (
    BEST_OF_PLAYERS,
    BEST_TOTAL,
    CAN_ACT,
    CARDS_PLAYED_BY,
    DEADWOOD,
    DIFFERENCE,
    HIGHER,
    HIGHEST_STAT,
    ITS_CARDS,
    LARGEST_SET,
    LATEST_ACTION,
    LONGEST_RUN,
    LOWEST_STAT,
    MOST_STATS,
    NAMED_VALUE,
    PLAYERS_IN,
    PRODUCT,
    QUOTIENT,
    REMAINDER,
    ROUND_NUMBER,
    SCORE,
    SEAT_NUMBER,
    TEAM_COUNT,
    TEAM_NUMBER,
    TEAMS_IN,
    TRICK_NUMBER,
    TURN_NUMBER,
    WAYS_TO_MAKE,
    WINNING_RANK,
    WINNING_SUIT,
)
from cardwright.rulebooks.play.table import Table


def quantity(table: Table, amount: Amount, frame: Frame) -> int:
    source = amount.source
    if source == ITS_CARDS:
        return 0
    if source >= PRODUCT:
        return combined(source, measure(table, amount.operands[0], frame), measure(table, amount.operands[1], frame))
    if amount.cards is not None and source != CARDS_PLAYED_BY:
        cards = [card for card in select(table, amount.cards, frame) if table.face[card] != HIDDEN]
        return of_cards(table, amount, cards, frame) if cards else 0
    if source == ROUND_NUMBER:
        return table.round
    if source == TURN_NUMBER:
        return table.turns - table.turns_before
    if source == TRICK_NUMBER:
        return table.tricks_led + int(not table.cards_in(table.rules.trick, 0))
    if source in (WINNING_SUIT, WINNING_RANK):
        return table.best_suit if source == WINNING_SUIT else table.best_rank
    if source == TEAM_COUNT:
        return table.board.teams
    if source == TEAMS_IN:
        return len({seat % table.board.teams for seat in range(table.game.players) if table.is_in(seat)})
    if source == NAMED_VALUE:
        return table.rules.trait_values[frame.word.bit_length() - 1] if frame.word > 0 else 0
    total = 0
    for seat in seats_meant(table, amount.who, frame):
        if source == BEST_OF_PLAYERS and amount.who.most is not None:
            return measure(table, amount.who.most, about(frame, seat))
        total += of_player(table, amount, seat, frame)
    return total


def combined(source: int, one: int, other: int) -> int:
    if source == PRODUCT:
        return one * other
    if source in (QUOTIENT, REMAINDER):
        return 0 if other == 0 else one // other if source == QUOTIENT else one % other
    if source == DIFFERENCE:
        return abs(one - other)
    return max(one, other) if source == HIGHER else min(one, other)


def of_player(table: Table, amount: Amount, seat: int, frame: Frame) -> int:
    source = amount.source
    if source == PLAYERS_IN:
        return int(table.is_in(seat))
    if source == SEAT_NUMBER:
        return 1 + (seat if amount.key == 0 else table.seat_along(seat, amount.key * table.direction))
    if source == TEAM_NUMBER:
        return 1 + seat % table.board.teams
    if source == LATEST_ACTION:
        return amount.key << 1 >> table.latest_action(seat) & 1
    if source == CAN_ACT:
        return int(len(actions.open_moves(table, seat, amount.key)) > 0)
    if source == SCORE:
        return table.tallies()[seat]
    assert amount.cards is not None
    return len([card for card in select(table, amount.cards, frame) if table.played_by[card] == seat])


def of_cards(table: Table, amount: Amount, cards: list[Card], frame: Frame) -> int:
    source, rules = amount.source, table.rules
    if source == BEST_TOTAL:
        totals: dict[int, int] = {}
        for card in cards:
            sort = table.stat(card, amount.key % MOST_STATS)
            totals[sort] = totals.get(sort, 0) + table.stat(card, amount.key // MOST_STATS)
        return max(totals.values())
    stats = stats_of(table, cards, amount.key)
    if source in (HIGHEST_STAT, LOWEST_STAT):
        return max(stats) if source == HIGHEST_STAT else min(stats)
    if source == LARGEST_SET:
        return max([stats.count(it) for it in stats])
    if source == WAYS_TO_MAKE:
        return melds.ways_to_make(measure(table, amount.operands[0], frame), stats)
    ranks, suits = stats_of(table, cards, rules.rank), stats_of(table, cards, rules.suit)
    if source == LONGEST_RUN:
        return melds.longest_run(ranks, stats)
    return melds.deadwood(ranks, suits, stats) if source == DEADWOOD else melds.poker_worth(ranks, suits)


def stats_of(table: Table, cards: list[Card], stat: int) -> list[int]:
    return [1 if stat == UNSET else table.stat(card, stat) for card in cards]
