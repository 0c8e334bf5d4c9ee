"""What a newcomer would guess of a game from its rules alone, which is where its bots start from."""

from __future__ import annotations

from cardwright.effects.program import CARD_STAT
from cardwright.rulebooks.play.board import Board

STOPPING, FREE, PRICED, DEARER = -3.0, 5.0, 1.0, 2.0


def prices_in(game: Board) -> dict[str, str]:
    """The column that each action makes a player pay, for those that do."""
    return {
        action.name: game.stats[step.act.amount.key]
        for action in game.rules.actions
        for step in game.rules.texts[action.text].script.steps
        if step.act and step.act.whole and step.act.amount.source == CARD_STAT
    }


def hunches_about(game: Board) -> dict[str, float]:
    """Do something rather than stop. Where cards have a price, play what is free first, and then buy the dearest."""
    hunches, prices = {"done": STOPPING}, prices_in(game)
    for action in game.rules.actions if prices else []:
        if action.name in prices:
            hunches |= {action.name: PRICED, f"{action.name} by {prices[action.name]}": DEARER}
        elif action.place >= 0:
            hunches[action.name] = FREE
    return hunches
