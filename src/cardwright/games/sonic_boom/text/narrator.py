"""Sonic Boom in words."""

from dataclasses import replace
from typing import Any

from cardwright.effects import runner
from cardwright.engine.errors import IllegalMove
from cardwright.engine.narrator import Offer, loosely, numbered
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.sonic_boom.cards.vocabulary import WORDS
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.games.sonic_boom.rules import moves as m
from cardwright.games.sonic_boom.rules import turn
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.game import SonicBoomState
from cardwright.games.sonic_boom.text import refusals
from cardwright.games.sonic_boom.text.previews import SonicBoomPreview
from cardwright.language.prompts import ScriptedNarrator

USE_NOTATION = ("play {}", "play {} as shield", "discard {}", "choose {}")
STANCE_LABELS = ("Turn passive", "Attack stance", "Raise shield")


class SonicBoomNarrator(ScriptedNarrator[SonicBoomState]):
    words = WORDS

    def own_notation(self, state: SonicBoomState, seat: int, move: int) -> str:
        return self.write(state, seat, move, whole_table=False)

    def write(self, state: SonicBoomState, seat: int, move: int, whole_table: bool) -> str:
        """A name is numbered among the creatures that could stand in its place, or else over the `whole_table`."""
        if self.is_shared(state, move):
            return self.notate(state, seat, move)
        if move >= m.BY_FACE:
            face, use = m.face_in(move), m.use_in(move)
            return USE_NOTATION[use].format(state.game.faces[face].name)
        if move == m.END:
            return "end"
        if move == m.CHOOSE_PLANET:
            return f"choose {state.name_of(state.top(c.SKY))}" if state.zones[c.SKY] else ""
        if (mover := state.creature_at(m.mover_in(move), seat)) is None:
            return ""
        name = called(state, mover, state.creatures if whole_table else peers(state, seat, move, mover))
        if move >= m.RETREAT:
            return f"choose {name}" if move >= m.CHOOSE else f"retreat {name}"
        if move < m.STRIKE:
            return f"stance {name} {c.STANCES[m.stance_in(move)]}"
        if (target := state.creature_at(m.target_in(move), seat)) is not None:
            rivals = [each for each in state.creatures if whole_table or each.controller == target.controller]
            return f"attack {name} > {called(state, target, rivals)}"
        return f"attack {name} > player" if m.target_in(move) == m.THE_PLAYER else ""

    def parse(self, state: SonicBoomState, seat: int, text: str) -> int:
        """Also takes names numbered over the whole table, and "choose" for a discard that a card asks for."""
        try:
            return super().parse(state, seat, text)
        except IllegalMove:
            for move in state.open_to(seat):
                written = self.write(state, seat, move, whole_table=True)
                if state.in_script():
                    written = written.replace("discard ", "choose ", written.startswith("discard "))
                if loosely(written) == loosely(text):
                    return move
            raise

    def own_prompt(self, state: SonicBoomState, seat: int) -> str:
        if state.phase == turn.DISCARD_PHASE:
            limit = turn.hand_limit(state, seat)
            return f"You can keep {limit} cards. Discard {len(state.zones[c.HAND + seat]) - limit}."
        moves = state.open_to(seat)
        if m.END not in moves:
            return "A creature of yours must attack before your turn ends."
        if state.retreating or len(moves) == 1:
            return "Retreat another creature, or end your turn." if len(moves) > 1 else "End your turn."
        open_now = {
            "attack": any(m.STRIKE <= move < m.RETREAT for move in moves),
            "play a card": any(m.BY_FACE <= move < state.rules.first_shared_move for move in moves),
            "use an ability": any(move >= state.rules.first_shared_move for move in moves),
            "change a stance": any(m.STANCE <= move < m.STRIKE for move in moves),
        }
        choices = ", ".join(words for words, is_open in open_now.items() if is_open) or "retreat a creature"
        return f"{choices.capitalize()}, or end your turn."

    def offer(self, state: SonicBoomState, seat: int, move: int) -> Offer:
        offer, is_a_texts = super().offer(state, seat, move), state.in_script() or self.is_shared(state, move)
        return replace(offer, warning=against_answer(state, seat, move)) if is_a_texts else offer

    def own_offer(self, state: SonicBoomState, seat: int, move: int) -> Offer:
        if move == m.END:
            return Offer("End turn")
        return offer_card(state, seat, move) if move >= m.BY_FACE else offer_order(state, seat, move)

    def why_not(self, state: SonicBoomState, seat: int, move: int) -> str:
        return super().why_not(state, seat, move) or refusals.against_move(state, seat, move)

    def why_idle(self, state: SonicBoomState, seat: int, card: Card) -> str:
        if state.mid_move():
            return super().why_idle(state, seat, card) or self.prompt(state, seat)
        return refusals.against_card(state, seat, card)

    def facts(self, state: SonicBoomState, viewer: int) -> dict[str, Any]:
        return {**super().facts(state, viewer), "starting_health": state.rules.health, "retreating": state.retreating}

    def card_facts(self, state: SonicBoomState, card: Card) -> dict[str, Any]:
        if state.where[card] == c.SKY:
            return {"owner": state.owner[card]}
        if (creature := state.creature(card)) is not None:
            return {
                "stance": c.STANCES[creature.stance],
                "ready": creature.ready,
                "attack": max(0, creature.attack),
                "defense": max(0, creature.defense),
                "strength": creature.strength if creature.stance == c.ATTACKING else 0,
                "cant_attack": creature.has(c.CANT_ATTACK),
                "attacked": creature.attacked,
                "controller": creature.controller,
                **self.counters(state, card),
            }
        if any(scarred.card == card for scarred in state.scarred):
            creature = state.as_it_would_enter(card)
            return {"attack": max(0, creature.attack), "defense": max(0, creature.defense)}
        return {}


def peers(state: SonicBoomState, seat: int, move: int, mover: Creature) -> list[Creature]:
    """The creatures that a move's first name has to be told from."""
    if move >= m.CHOOSE:
        frame = state.running()
        cards = runner.candidates(state, frame) if frame and state.must_act(seat) else []
        return [each for each in state.creatures if each.card in cards or mover.card not in cards]
    side = [each for each in state.creatures if each.controller == mover.controller]
    return [each for each in side if each.owner == seat] if move >= m.RETREAT else side


def called(state: SonicBoomState, creature: Creature, among: list[Creature]) -> str:
    name = state.name_of(creature.card)
    earlier = state.creatures[: state.creatures.index(creature)]
    return numbered(name, sum(each in among and state.name_of(each.card) == name for each in earlier))


def against_answer(state: SonicBoomState, seat: int, move: int) -> str:
    """A card's question gets a warning only on an answer that loses the game, when another would not."""
    warning = SonicBoomPreview(state, seat, move, NO_CARD).warning()
    others = (SonicBoomPreview(state, seat, other, NO_CARD) for other in state.open_to(seat) if other != move)
    return warning if warning and not all(other.warning() for other in others) else ""


def offer_card(state: SonicBoomState, seat: int, move: int) -> Offer:
    card, use = turn.in_hand(state, seat, move), m.use_in(move)
    printed = state.print_of(card)
    if use == m.DISCARD:
        return Offer("Discard", (card,))
    if printed.waits:
        return Offer("Lay face down", (card,), outcome="It waits, and fires by itself when its moment comes.")
    preview = SonicBoomPreview(state, seat, move, card)
    if printed.type == c.CREATURE:
        label = "Play as shield" if use == m.PLAY_AS_SHIELD else "Play"
        return Offer(label, (card,), outcome=preview.of_creature(), warning=preview.warning())
    warning = preview.warning() or ("" if printed.type == c.PLANET else preview.waste(card))
    return Offer("Play", (card,), outcome=preview.outcome(), warning=warning)


def offer_order(state: SonicBoomState, seat: int, move: int) -> Offer:
    mover = state.creature_at(m.mover_in(move), seat)
    assert mover is not None
    card = mover.card
    preview = SonicBoomPreview(state, seat, move, card)
    warning = preview.warning()
    if move >= m.RETREAT:
        outcome = f"Back to hand. No more plays or attacks this turn. {preview.outcome()}".strip()
        return Offer("Retreat", (card,), outcome=outcome, warning=warning)
    if move < m.STRIKE:
        stance = m.stance_in(move)
        if stance == c.ATTACKING and preview.fact("cant_attack"):
            warning = f"{state.name_of(card)} can't attack, even in attack stance."
        return Offer(STANCE_LABELS[stance], (card,), outcome=preview.of_creature(), warning=warning)
    target = state.creature_at(m.target_in(move), seat)
    if target is None:
        return Offer("Attack your opponent", (card,), f"p{1 - seat}", preview.of_attack(), warning)
    return Offer(f"Attack {state.name_of(target.card)}", (card, target.card), "", preview.of_attack(), warning)
