"""Why a move can't be made, for someone who hasn't read the rules. An empty reason leaves it to the prompt."""

from cardwright.effects.program import NOW
from cardwright.engine.errors import either
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.monster_fighters.rules import actions, worth
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.amethysts import Covering
from cardwright.games.monster_fighters.rules.deck import Spending
from cardwright.games.monster_fighters.rules.turn import FightersState
from cardwright.language.prompts import ALREADY_CHOSEN

NO_ACTION = "You have used your action."
FORBIDDEN = "The text of a card forbids that now."
LACKING = {
    t.DRAW: "Your deck is empty. Restore it first.",
    t.RESTORE: "Your discard is empty.",
    t.BATTLE: "There is no monster to battle.",
}
WHEN_IT_ACTS = {
    t.AGENT: "An Agent acts only as it is drawn. Now you can spend it.",
    t.RANGER: "A Ranger acts when it is drawn or bought. Now you can spend it.",
    t.VANGUARD: "A Vanguard acts when you spend it, on a quest or a battle.",
    t.SPECIALIST: "A Specialist works by itself while it is on your field.",
    t.HERO: "A Hero works by itself, and can't be spent.",
    t.AMETHYST: "An Amethyst can't be spent. If you draw a second, it goes on the board.",
}


def actions_in(state: FightersState, seat: int) -> str:
    moves = state.open_to(seat)
    verbs = {t.verb_in(move) for move in moves if move < state.rules.first_shared}
    words = {
        "draw": t.DRAW in moves,
        "buy": t.BUY in verbs,
        "battle": t.BATTLE in moves,
        "activate": t.ACTIVATE in verbs,
        "restore": t.RESTORE in moves,
    }
    return either(word for word, is_open in words.items() if is_open)


def why_not(state: FightersState, seat: int, move: int) -> str:
    verb = t.verb_in(move) if move < state.rules.first_shared else t.NO_VERB
    if not state.stack:
        if actions.is_barred(state, seat, move):
            return FORBIDDEN
        if any(actions.duties_to(state, seat, it) for it in state.legal(seat) if it != move):
            return "A card says which action you must take."
        if move in LACKING:
            return LACKING[move] if state.actions else NO_ACTION
        if move == t.END_TURN:
            return "You must take your action first."
        if move == t.TOKEN:
            return "Your token flips only once a game."
        if verb == t.BUY:
            return about_named(state, seat, move, state.zones[t.BOARD] + state.for_sale(), "for sale")
    if verb == (t.SPEND if isinstance(state.task(), Spending) else None if state.stack else t.ACTIVATE):
        return about_named(state, seat, move, state.field(seat), "on your field")
    if t.COVER <= move < t.COVER + len(state.spots) and isinstance(state.task(), Covering):
        is_covered = state.is_covered(move - t.COVER)
        return (
            "That spot is already covered." if is_covered else "An Amethyst goes on a card while there is one to cover."
        )
    return ""


def about_named(state: FightersState, seat: int, move: int, cards: list[Card], place: str) -> str:
    face = t.face_in(move)
    card = next((card for card in cards if state.face[card] == face), NO_CARD)
    name, plain = state.game.faces[face].name, t.named(t.verb_in(move), face)
    if card == NO_CARD:
        return f"{name} is not {place}."
    if move != plain and plain in state.open_to(seat):
        return f"Copies of {name} that are alike share one move, so leave out the number."
    return why_idle(state, seat, card)


def why_idle(state: FightersState, seat: int, card: Card) -> str:
    zone = state.where[card]
    if zone == t.BOARD and state.is_covered(state.spots.index(card)):
        return "An Amethyst covers that spot for good."
    if isinstance(state.task(), Spending) and zone == t.zone_of(seat, t.FIELD):
        if card in state.stack[-1].picks:
            return ALREADY_CHOSEN
        return when_it_acts(state, card) if state.is_a(card, t.UNSPENDABLE) else FORBIDDEN
    if state.stack:
        return ""
    if zone in (t.zone_of(seat, t.FIELD), t.zone_of(seat, t.HERO_SPOT)):
        return why_inactive(state, card)
    if card in state.for_sale():
        have, cost = (
            worth.payment(state, seat, worth.spendable(state, seat, t.BUYING), card),
            worth.price(state, seat, card),
        )
        if have >= cost and state.actions and card not in worth.affordable(state, seat):
            return FORBIDDEN
        return f"It costs {cost}, and your field comes to {have} towards it." if state.actions else NO_ACTION
    if zone in (t.TRACK, t.LAIR):
        return "Choose Battle, spend cards, and then pick a monster." if state.actions else NO_ACTION
    return ""


def why_inactive(state: FightersState, card: Card) -> str:
    if not state.is_a(card, t.FREE_TO_USE | t.COSTS_AN_ACTION):
        return when_it_acts(state, card)
    if state.is_marked(card, NOW):
        return "A card runs its effect only once a turn."
    return (
        "" if state.actions else "After the turn it is bought, activating it takes an action, and you have used yours."
    )


def when_it_acts(state: FightersState, card: Card) -> str:
    usual = "This card is only for spending, on a quest or a battle."
    return next((reason for kind, reason in WHEN_IT_ACTS.items() if state.is_a(card, kind)), usual)
