"""What a newcomer would guess of a game from its rules alone, which is where its bots start from."""

from __future__ import annotations

from cardwright.effects.game import IN_PLAY
from cardwright.effects.program import CARD_STAT
from cardwright.effects.script import Step
from cardwright.effects.verbs.moving import destroy, discard
from cardwright.rulebooks.play.board import Board
from cardwright.rulebooks.play.guide import question_at

STOPPING, FREE, PRICED, DEARER, KEEPING = -3.0, 6.0, 2.0, 2.0, 4.0


def prices_in(game: Board) -> dict[str, str]:
    """The column that each action makes a player pay, for those that do."""
    return {
        action.name: game.stats[step.act.amount.key]
        for action in game.rules.actions
        for step in game.rules.texts[action.text].script.steps
        if step.act and step.act.whole and step.act.amount.source == CARD_STAT
    }


def hunches_about(game: Board) -> dict[str, float]:
    """Do something rather than stop. Where cards have a price, play what is free first, buy the dearest,
    and keep what you have.
    """
    hunches, prices = {"done": STOPPING}, prices_in(game)
    for action in game.rules.actions if prices else []:
        if action.name in prices:
            hunches |= {action.name: PRICED, f"{action.name} by {prices[action.name]}": DEARER}
        elif action.place >= 0:
            hunches[action.name] = FREE
    for question in {question_at(step) for script in game.scripts for step in script.steps if gives_up_a_card(step)}:
        hunches |= {f"{question} by {price}": -DEARER for price in prices.values()}
        hunches |= {f"{question}: no": KEEPING} if prices else {}
    return hunches


def gives_up_a_card(step: Step) -> bool:
    act = step.act
    return act is not None and act.verb in (destroy, discard) and not act.targets[0].places >> IN_PLAY & 1
