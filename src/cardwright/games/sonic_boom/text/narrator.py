"""Sonic Boom in words."""

from dataclasses import replace
from typing import Any

from cardwright.language.prompts import ScriptedNarrator
from cardwright.engine.errors import IllegalMove
from cardwright.engine.narrator import Offer, loosely, numbered
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.sonic_boom.rules.constants import (
    ATTACK,
    ATTACKING,
    BY_FACE,
    CANT_ATTACK,
    CHOOSE,
    CHOOSE_PLANET,
    CREATURE,
    DISCARD,
    END,
    HAND,
    PLANET,
    PLAY_AS_SHIELD,
    RETREAT,
    SKY,
    STANCE,
    STANCES,
    TARGETS,
    THE_PLAYER,
    USES,
)
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.turn import HAND_LIMIT, SonicBoomState
from cardwright.games.sonic_boom.text import refusals
from cardwright.games.sonic_boom.text.previews import SonicBoomPreview

USE_NOTATION = ("play {}", "play {} as shield", "discard {}", "choose {}")
STANCE_LABELS = ("Turn passive", "Attack stance", "Raise shield")


class SonicBoomNarrator(ScriptedNarrator[SonicBoomState]):
    def notate(self, state: SonicBoomState, seat: int, move: int) -> str:
        return self.write(state, seat, move, whole_table=False)

    def write(self, state: SonicBoomState, seat: int, move: int, whole_table: bool) -> str:
        """A name is numbered among the creatures that could stand in its place, or else over the `whole_table`."""
        if move >= BY_FACE:
            face, use = divmod(move - BY_FACE, USES)
            return USE_NOTATION[use].format(state.game.faces[face].name)
        if move < STANCE:
            return "end" if move == END else super().notate(state, seat, move)
        if move == CHOOSE_PLANET:
            return f"choose {state.name_of(state.top(SKY))}" if state.zones[SKY] else ""
        if (mover := state.mover(seat, move)) is None:
            return ""
        name = called(state, mover, state.creatures if whole_table else peers(state, seat, move, mover))
        if move >= RETREAT:
            return f"choose {name}" if move >= CHOOSE else f"retreat {name}"
        if move < ATTACK:
            return f"stance {name} {STANCES[(move - STANCE) % 3]}"
        if (target := state.target_of(seat, move)) is not None:
            rivals = [each for each in state.creatures if whole_table or each.controller == target.controller]
            return f"attack {name} > {called(state, target, rivals)}"
        return f"attack {name} > player" if (move - ATTACK) % TARGETS == THE_PLAYER else ""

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

    def prompt(self, state: SonicBoomState, seat: int) -> str:
        if state.in_script():
            frame = state.stack[-1]
            step = state.step_of(frame)
            # Where a number matters to the choice, the card's own words ask best.
            if step.verb and not step.verb.ask and state.candidates(frame):
                return f"{state.game.faces[frame.face].name}: {step.text[0].lower()}{step.text[1:]}. Choose which."
            return super().prompt(state, seat)
        if state.stack:
            return f"You can keep {HAND_LIMIT} cards. Discard {len(state.zones[HAND + seat]) - HAND_LIMIT}."
        moves = state.open_to(seat)
        if state.retreating or len(moves) == 1:
            return "Retreat another creature, or end your turn." if len(moves) > 1 else "End your turn."
        open_now = {
            "attack": any(ATTACK <= move < RETREAT for move in moves),
            "play a card": any(move >= BY_FACE for move in moves),
            "change a stance": any(STANCE <= move < ATTACK for move in moves),
        }
        choices = ", ".join(words for words, is_open in open_now.items() if is_open) or "retreat a creature"
        return f"{choices.capitalize()}, or end your turn."

    def offer(self, state: SonicBoomState, seat: int, move: int) -> Offer:
        if state.in_script():
            return replace(super().offer(state, seat, move), warning=against_answer(state, seat, move))
        if move == END:
            return Offer("End turn")
        return offer_card(state, seat, move) if move >= BY_FACE else offer_order(state, seat, move)

    def why_not(self, state: SonicBoomState, seat: int, move: int) -> str:
        return self.prompt(state, seat) if state.stack else refusals.against_move(state, seat, move)

    def why_idle(self, state: SonicBoomState, seat: int, card: Card) -> str:
        if state.in_script():
            return f"That card can't be chosen. The text says: {state.step_of(state.stack[-1]).text}."
        return self.prompt(state, seat) if state.stack else refusals.against_card(state, seat, card)

    def facts(self, state: SonicBoomState, viewer: int) -> dict[str, Any]:
        return {
            **super().facts(state, viewer),
            "p0.health": state.health[0],
            "p1.health": state.health[1],
            "starting_health": state.rules.health,
            "retreating": state.retreating,
        }

    def card_facts(self, state: SonicBoomState, card: Card) -> dict[str, Any]:
        if state.where[card] == SKY:
            return {"owner": state.owner[card]}
        if (creature := state.creature(card)) is not None:
            return {
                "stance": STANCES[creature.stance],
                "ready": creature.ready,
                "attack": max(0, creature.attack),
                "defense": max(0, creature.defense),
                "strength": creature.strength if state.can_attack(creature) else 0,
                "cant_attack": creature.has(CANT_ATTACK),
                "attacked": creature.attacked,
                "controller": creature.controller,
            }
        if any(scarred.card == card for scarred in state.scarred):
            creature = state.as_it_would_enter(card)
            return {"attack": max(0, creature.attack), "defense": max(0, creature.defense)}
        return {}


def peers(state: SonicBoomState, seat: int, move: int, mover: Creature) -> list[Creature]:
    """The creatures that a move's first name has to be told from."""
    if move >= CHOOSE:
        cards = state.candidates(state.stack[-1]) if state.in_script() and state.must_act(seat) else []
        return [each for each in state.creatures if each.card in cards or mover.card not in cards]
    side = [each for each in state.creatures if each.controller == mover.controller]
    return [each for each in side if each.owner == seat] if move >= RETREAT else side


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
    card, use = state.in_hand(seat, move), (move - BY_FACE) % USES
    printed = state.print_of(card)
    if use == DISCARD:
        return Offer("Discard", (card,))
    if printed.waits:
        return Offer("Lay face down", (card,), outcome="It waits, and fires by itself when its moment comes.")
    preview = SonicBoomPreview(state, seat, move, card)
    if printed.type == CREATURE:
        label = "Play as shield" if use == PLAY_AS_SHIELD else "Play"
        return Offer(label, (card,), outcome=preview.of_creature(), warning=preview.warning())
    warning = preview.warning() or ("" if printed.type == PLANET else preview.waste(card))
    return Offer("Play", (card,), outcome=preview.outcome(), warning=warning)


def offer_order(state: SonicBoomState, seat: int, move: int) -> Offer:
    mover = state.mover(seat, move)
    assert mover is not None
    card = mover.card
    preview = SonicBoomPreview(state, seat, move, card)
    warning = preview.warning()
    if move >= RETREAT:
        outcome = f"Back to hand. No more plays or attacks this turn. {preview.outcome()}".strip()
        return Offer("Retreat", (card,), outcome=outcome, warning=warning)
    if move < ATTACK:
        stance = (move - STANCE) % 3
        if stance == ATTACKING and preview.fact("cant_attack"):
            warning = f"{state.name_of(card)} can't attack, even in attack stance."
        return Offer(STANCE_LABELS[stance], (card,), outcome=preview.of_creature(), warning=warning)
    target = state.target_of(seat, move)
    if target is None:
        return Offer("Attack your opponent", (card,), f"p{1 - seat}", preview.of_attack(), warning)
    return Offer(f"Attack {state.name_of(target.card)}", (card, target.card), "", preview.of_attack(), warning)
