"""The sums behind a purchase or a battle, worked out for a table that knows no rules."""

from typing import Any

from cardwright.effects.program import FIXED, GAUGE
from cardwright.engine.zones import Card
from cardwright.games.monster_fighters.rules import battle, worth
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.game import Printing
from cardwright.games.monster_fighters.rules.turn import FightersState


def quotes(state: FightersState, seat: int) -> dict[str, Any]:
    """Each list of worths matches `cards`, the ids of all that `seat` could spend."""
    purse = worth.spendable(state, seat)
    in_buying = worth.worths(state, seat, purse, worth.IN_BUYING)
    in_battle = worth.worths(state, seat, purse, worth.IN_BATTLE)
    return {
        "cards": purse,
        "battle": in_battle,
        "quests": [quest_quote(state, seat, quest, purse, in_buying) for quest in state.for_sale()],
        "foes": [foe_quote(state, seat, move, purse, in_battle) for move in battle.foes(state)],
    }


def quest_quote(state: FightersState, seat: int, quest: Card, purse: list[Card], worths: list[int]) -> dict[str, Any]:
    bonuses = [worth.colour_bonus(state.printing(card), state.printing(quest)) for card in purse]
    with_colours = [each + bonus for each, bonus in zip(worths, bonuses, strict=True)]
    return {"id": quest, "cost": worth.price(state, seat, quest), "worths": with_colours}


def foe_quote(state: FightersState, seat: int, move: int, purse: list[Card], worths: list[int]) -> dict[str, Any]:
    """`power` is None for a monster that the seat hasn't seen. Only the `best` few cards count, unless that is 0."""
    foe = battle.foe_in(state, move)
    quote = {"id": foe, "edge": battle.edge_in(state, seat, foe), "worths": worths, "best": 0, "varies": False}
    if move == t.FIGHT_BOSS:
        return {**quote, "move": "fight boss", "power": worth.boss_power(state, seat)}
    quote["move"] = f"fight {move - t.FIGHT + 1}"
    if not state.knows(seat, foe):
        return {**quote, "power": None}
    monster = state.printing(foe)
    return {
        **quote,
        "power": worth.monster_power(state, seat, monster, state.is_revealed(foe)),
        "worths": [
            worth.worth_against(state, seat, monster, state.face[card], each)
            for card, each in zip(purse, worths, strict=True)
        ],
        "best": worth.cards_that_count(state, seat, monster),
        "varies": counts_cards(monster),
    }


def counts_cards(monster: Printing) -> bool:
    """Whether its condition counts cards on the table, so that spending some may change it."""
    amounts = [amount for each in monster.script.modifiers for amount in (each.amount, *(g.amount for g in each.gates))]
    return any(amount.source not in (FIXED, GAUGE) for amount in amounts)


def worth_in(quote: dict[str, Any], purse: list[Card], chosen: list[Card]) -> int:
    """What the chosen cards come to against a quoted foe."""
    worths = sorted((each for card, each in zip(purse, quote["worths"], strict=True) if card in chosen), reverse=True)
    return max(0, sum(worths[: quote["best"] or None]) + int(quote["edge"]))


def power_span(state: FightersState, seat: int) -> list[int]:
    """The least and most that a face-down monster of this set can have for the seat, before its condition."""
    powers = [state.rules.printings[face].power for face in state.rules.monsters] or [0]
    return [bound(powers) + worth.POWER_A_LEVEL * state.level(seat) for bound in (min, max)]
