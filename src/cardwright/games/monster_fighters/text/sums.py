"""The numbers on the table's badges. Each comes from the function that the rules use, as things stand now."""

from typing import Any

from cardwright.engine.determinize import unseen_faces
from cardwright.engine.zones import Card
from cardwright.games.monster_fighters.rules import battle, verbs, worth
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.turn import FightersState
from cardwright.games.monster_fighters.text.previews import clash


def quotes(state: FightersState, viewer: int) -> dict[str, Any]:
    """Prices and powers for the viewer, or for a spectator those of whoever has the turn.

    Each list of worths matches `cards`, the ids of all that the seat could spend.
    """
    seat = viewer if viewer < state.game.players else state.turn
    if state.discount and not verbs.has_this_turn(state, seat):
        state = without_discount(state)
    purse = worth.spendable(state, seat)
    in_buying = worth.worths(state, seat, purse, worth.IN_BUYING)
    in_battle = worth.worths(state, seat, purse, worth.IN_BATTLE)
    return {
        "seat": seat,
        "cards": purse,
        "battle": in_battle,
        "quests": [quest_quote(state, seat, quest, purse, in_buying) for quest in state.for_sale()],
        "foes": [foe_quote(state, viewer, seat, move, purse, in_battle) for move in battle.foes(state)],
        "unseen": power_span(state, viewer, seat),
    }


def without_discount(state: FightersState) -> FightersState:
    twin = state.clone()
    assert isinstance(twin, FightersState)
    twin.discount = 0
    return twin


def quest_quote(state: FightersState, seat: int, quest: Card, purse: list[Card], worths: list[int]) -> dict[str, Any]:
    bonuses = [worth.colour_bonus(state.printing(card), state.printing(quest)) for card in purse]
    with_colours = [each + bonus for each, bonus in zip(worths, bonuses, strict=True)]
    return {"id": quest, "cost": worth.price(state, seat, quest), "worths": with_colours}


def foe_quote(
    state: FightersState, viewer: int, seat: int, move: int, purse: list[Card], worths: list[int]
) -> dict[str, Any]:
    """`power` is None for a monster that the viewer hasn't seen. `worth` is the seat's, in a battle under way."""
    foe = battle.foe_in(state, move)
    edge = battle.edge_in(state, seat, foe)
    quote = {"id": foe, "move": state.say(seat, move), "edge": edge, "worths": worths, "power": None}
    is_known = state.knows(viewer, foe)
    if move == t.FIGHT_BOSS:
        quote["power"] = worth.boss_power(state, seat)
    elif is_known:
        monster = state.printing(foe)
        quote["power"] = worth.monster_power(state, seat, monster, state.is_revealed(foe))
        quote["worths"] = [
            worth.worth_against(state, seat, monster, state.face[card], each)
            for card, each in zip(purse, worths, strict=True)
        ]
    if state.task() == t.ARMING and state.must_act(seat) and viewer == seat:
        quote |= clash(state, seat, move) if is_known else {"worth": blind_worth(state, seat, foe)}
    return quote


def blind_worth(state: FightersState, seat: int, foe: Card) -> int:
    """What the seat brings against a monster whose condition it doesn't know."""
    return max(0, state.worth_chosen() + battle.edge_in(state, seat, foe))


def power_span(state: FightersState, viewer: int, seat: int) -> list[int]:
    """The least and most power among the monsters that the viewer hasn't seen."""
    faces = set(unseen_faces(state, viewer, t.TRACK) or ())
    powers = [worth.monster_power(state, seat, state.rules.printings[face], False) for face in faces]
    return [min(powers, default=0), max(powers, default=0)]


def field_totals(state: FightersState, seat: int) -> dict[str, int]:
    """What a field comes to in battle and in buying, and what the seat adds to any battle."""
    return {
        "worth": worth.total_worth(state, seat, state.field(seat), worth.IN_BATTLE),
        "buying_worth": worth.total_worth(state, seat, state.field(seat), worth.IN_BUYING),
        "edge": worth.edge(state, seat, t.EDGE),
    }


def card_worths(state: FightersState, card: Card) -> dict[str, int]:
    """The same for one card, if it is on a field and can be spent."""
    seat = state.game.zones[state.where[card]].owner
    if seat < 0 or state.where[card] != t.zone_of(seat, t.FIELD) or state.is_a(card, t.UNSPENDABLE):
        return {}
    return {
        "worth": worth.total_worth(state, seat, [card], worth.IN_BATTLE),
        "buying_worth": worth.total_worth(state, seat, [card], worth.IN_BUYING),
    }
