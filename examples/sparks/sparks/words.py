"""The words on the cards, and the one verb that Sparks adds to the shared ones."""

from cardwright import plugin as cw

ALLY, SPELL = 1, 2
TYPES = {"ally": ALLY, "spell": SPELL}
LIFE = 0


@cw.verb("swap|trade life with {player}", about="Each of the two gets the other's life.")
def swap_life(state: cw.EffectState, call: cw.Call) -> bool:
    for rival in call.players:
        mine, theirs = state.number(LIFE, call.seat), state.number(LIFE, rival)
        state.set_number(LIFE, call.seat, theirs)
        state.set_number(LIFE, rival, mine)
        state.tell("swap", "{seat} swapped life with {to}.", call.seat, to=rival)
    return bool(call.players)


WORDS = cw.Vocabulary(
    verbs=[swap_life],
    places=[
        cw.Spot(place=cw.IN_PLAY, phrase="play", common=True, sources=(cw.IN_HAND, cw.IN_DISCARD), needs=ALLY),
        cw.Spot(place=cw.IN_HAND, phrase="hand", hidden=True, sources=(cw.IN_PLAY, cw.IN_DISCARD, cw.IN_DECK)),
        cw.Spot(place=cw.IN_DISCARD, phrase="discard", sources=(cw.IN_HAND, cw.IN_DECK, cw.IN_PLAY)),
        cw.Spot(place=cw.IN_DECK, phrase="deck", hidden=True, pile=True, sources=(cw.IN_HAND, cw.IN_DISCARD)),
    ],
    nouns={"card": cw.term(), "ally": cw.term(ALLY), "spell": cw.term(SPELL)},
    reserved=frozenset(TYPES),
    exclusive=[ALLY | SPELL],
    types={"ally": cw.CardType(traits=ALLY), "spell": cw.CardType(traits=SPELL, stays=False)},
    numbers={"life": LIFE},
    triggers=cw.TRIGGERS,
    modifiers=cw.MODIFIERS,
    player_modifiers=cw.PLAYER_MODIFIERS,
    duel=True,
    damage=True,
)
