"""The numbers on the table's badges. Each comes from the function that the rules use, as things stand now."""

from typing import Any

from cardwright.effects.modifiers import NO_BOOSTS
from cardwright.engine.determinize import unseen_faces
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.monster_fighters.rules import battle, worth
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.turn import FightersState
from cardwright.games.monster_fighters.text.previews import clash


def quotes(state: FightersState, viewer: int) -> dict[str, Any]:
    """Prices and powers for the viewer, or for a spectator those of whoever has the turn.

    Each list of worths matches `cards`, the ids of all that the seat could spend.
    """
    seat = viewer if viewer < state.game.players else state.turn
    purse = [card for card in state.field(seat) if not state.is_a(card, t.UNSPENDABLE)]
    return {
        "seat": seat,
        "cards": purse,
        "battle": worth.worths(state, seat, purse, t.IN_BATTLE),
        "quests": [
            {"id": quest, "cost": worth.price(state, seat, quest), "worths": worth.payments(state, seat, purse, quest)}
            for quest in state.for_sale()
        ],
        "foes": [foe_quote(state, viewer, seat, move, purse) for move in battle.foes(state)],
        "unseen": power_span(state, viewer, seat),
    }


def foe_quote(state: FightersState, viewer: int, seat: int, move: int, purse: list[Card]) -> dict[str, Any]:
    """`power` is None for a monster that the viewer hasn't seen. `worth` is the seat's, in a battle under way."""
    foe = battle.foe_in(state, move)
    army = worth.muster(state, seat, purse, foe)
    quote = {"id": foe, "move": state.say(seat, move), "edge": army.edge, "worths": army.worths, "power": None}
    is_known = state.knows(viewer, foe)
    if is_known:
        result = battle.Result(state, army, foe, state.printing(foe))
        quote["power"] = result.power
        quote["worths"] = [
            worth.boosted(state, card, each, result.conditions) for card, each in zip(purse, army.worths, strict=True)
        ]
    if isinstance(state.task(), battle.Arming) and state.must_act(seat) and viewer == seat:
        quote |= clash(state, seat, move) if is_known else {"worth": blind_worth(state, seat, foe)}
    return quote


def blind_worth(state: FightersState, seat: int, foe: Card) -> int:
    """What the seat brings against a monster whose condition it doesn't know."""
    return worth.army_worth(state, worth.muster(state, seat, state.stack[-1].picks, foe), foe, NO_BOOSTS)


def power_span(state: FightersState, viewer: int, seat: int) -> list[int]:
    """The least and most power among the monsters that the viewer hasn't seen."""
    hidden = [card for card in state.zones[t.TRACK] + state.zones[t.MONSTERS] if not state.knows(viewer, card)]
    if not hidden:
        return [0, 0]
    army = worth.muster(
        state, seat, state.stack[-1].picks if isinstance(state.task(), battle.Arming) else [], hidden[0]
    )
    faces = set(unseen_faces(state, viewer, t.TRACK) or ())
    powers = [battle.Result(state, army, hidden[0], state.rules.printings[face]).power for face in faces]
    return [min(powers, default=0), max(powers, default=0)]


def field_totals(state: FightersState, seat: int) -> dict[str, int]:
    """What a field comes to in battle and in buying, and what the seat adds to any battle."""
    return {
        "worth": worth.field_worth(state, seat, t.IN_BATTLE),
        "buying_worth": worth.field_worth(state, seat, t.BUYING),
        "edge": worth.amount_of(state, worth.boosts(state, seat, 1 << t.EDGE, t.IN_BATTLE), t.EDGE, NO_CARD),
    }


def card_worths(state: FightersState, card: Card) -> dict[str, Any]:
    """The same for one card, if it is on a field and can be spent."""
    seat = state.owner_of(card)
    if seat < 0 or state.where[card] != t.zone_of(seat, t.FIELD) or state.is_a(card, t.UNSPENDABLE):
        return {}
    return {
        "worth": worth.worths(state, seat, [card], t.IN_BATTLE)[0],
        "buying_worth": worth.worths(state, seat, [card], t.BUYING)[0],
    }
